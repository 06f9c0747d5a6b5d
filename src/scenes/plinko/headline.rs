//! The most prominent words of a game: whose turn it is, or which board and what three stars take.

use super::layout::Layout;
use super::seats::Occupant;
use super::{Plinko, modes};
use crate::plinko::{Challenge, Phase};
use crate::scenes::Context;
use crate::ui::theme::{AMBER, CREAM, INK, LILAC, NIGHT, PANEL, PILL, PINK, RAISED, WHITE};
use crate::ui::{Rect, RectExt, Style, Ui, square, vec2};
use crate::wording::Msg;

const ANNOUNCEMENT_SECONDS: f32 = 1.6;

impl Plinko {
    pub(super) fn draw_headline(&self, cx: &Context, ui: &mut Ui, rect: Rect, seats: &[Occupant]) {
        match self.party.challenge() {
            Some(challenge) => self.draw_board_title(cx, ui, rect, challenge),
            None if ui.screen.is_tablet() && seats.len() > 1 => {
                self.draw_turn(cx, ui, rect, &seats[self.party.player()])
            }
            None => {
                let logo = rect.inset(0.0, -6.0).fit(vec2(160.0, 60.0));
                ui.oval_glow(logo.inset(-logo.w * 0.4, -logo.h * 0.6), PINK.alpha(0.3));
                ui.art("plinko/logo", logo);
            }
        }
    }

    fn draw_board_title(&self, cx: &Context, ui: &mut Ui, rect: Rect, challenge: &Challenge) {
        let scale = match (ui.screen.is_tablet(), rect.h > 120.0) {
            (true, true) => 1.9,
            (true, false) => 1.5,
            (false, _) => 1.0,
        };
        let title = match modes::number_of(challenge) {
            Some(number) => cx.tf(Msg::BoardNumber, &[("number", (number + 1).into())]),
            None => cx.t(Msg::DailyBoard),
        };
        let mut room = Rect::around(rect.center(), vec2(rect.w - 8.0, 46.0 * scale));
        ui.label(&title, room.cut_top(26.0 * scale), Style::heavy((20.0 * scale).round(), CREAM).centred());
        ui.describe(|label| label.id = "board-title".to_owned());
        // The most stars that are still to be had, and the pucks that they allow.
        let has_landed = matches!(self.party.phase(), Phase::Result | Phase::Over);
        let stars = challenge.stars(self.party.pucks_used() + u32::from(!has_landed));
        let allowed =
            [challenge.pucks, challenge.par + 1, challenge.par][usize::from(stars) - 1].min(challenge.pucks);
        let (words, style) = (
            cx.tf(Msg::WithinPucks, &[("count", allowed.into())]),
            Style::bold((13.0 * scale).round(), LILAC),
        );
        let mut line = room.narrowed(ui.text_width(&words, style) + 48.0 * scale);
        ui.readout("par", line, &words, &format!("{} {words}", "★".repeat(stars.into())));
        ui.stars(line.cut_left(44.0 * scale).inset(0.0, 3.0 * scale), stars);
        ui.text(&words, line.offset(vec2(3.0 * scale, 0.0)), style);
    }

    fn draw_turn(&self, cx: &Context, ui: &mut Ui, rect: Rect, seat: &Occupant) {
        let is_tall = rect.h > 160.0;
        let card = if is_tall { rect } else { rect.narrowed(440.0) };
        ui.readout("turn", card, &cx.t(Msg::NowPlaying), &seat.name);
        ui.posed(card.center(), 0.85 + 0.15 * ui.pop(self.turn_age), 0.0, |ui| {
            ui.panel(card, 28.0, RAISED.mix(seat.colour, 0.22), PANEL);
            ui.neon(card, 28.0, 2.2, seat.colour);
            let mut room = card.inset(14.0, 10.0);
            let (face, mut words) = if is_tall {
                let side = (room.h - 130.0).min(room.w - 40.0).round();
                let mut room = Rect::around(room.center(), vec2(room.w, side + 104.0));
                (square(room.cut_top(side).center(), side), room.cut_bottom(88.0))
            } else {
                (room.cut_left(room.h), room.inset(10.0, 0.0))
            };
            ui.glow(face.center(), face.w, seat.colour.alpha(0.45));
            seat.draw_face(ui, face);
            ui.text(&cx.t(Msg::NowPlaying), words.cut_top(words.h * 0.3), Style::caps(CREAM).centred());
            let width = ui.text_width(&seat.name, Style::heavy(42.0, CREAM));
            let size = (42.0 * (words.w / width).min(1.0)).floor();
            ui.text(&seat.name, words, Style::heavy(size, seat.colour.mix(WHITE, 0.35)).centred());
        });
    }

    /// Across the middle of the board, well below the aiming lane.
    pub(super) fn draw_announcement(&self, cx: &Context, ui: &mut Ui, layout: &Layout, seats: &[Occupant]) {
        let is_due = self.party.phase() == Phase::Aim
            && self.turn_age < ANNOUNCEMENT_SECONDS
            && !self.hands.is_aiming();
        if !is_due || seats.len() == 1 || self.is_watching() {
            return;
        }
        let (seat, Layout { machine, .. }) = (&seats[self.party.player()], layout);
        let (text, unit) = (cx.tf(Msg::YourTurn, &[("name", seat.name.as_str().into())]), machine.unit);
        let mut sign =
            Rect::around(machine.board.at(0.5, 0.56), vec2(machine.board.w - 0.6 * unit, 2.3 * unit));
        ui.readout("announcement", sign, &text, &text);
        ui.cover(sign);
        ui.posed(sign.center(), 0.5 + 0.5 * ui.pop(self.turn_age), 0.0, |ui| {
            ui.panel(sign, PILL, seat.colour.mix(WHITE, 0.35), seat.colour);
            let face = square(sign.cut_left(sign.h).center(), (1.8 * unit).round());
            ui.fill(face.inset(-3.0, -3.0), PILL, NIGHT);
            seat.draw_face(ui, face);
            sign.cut_right(0.5 * unit);
            let width = ui.text_width(&text, Style::heavy(unit, AMBER));
            ui.text(&text, sign, Style::heavy((unit * (sign.w / width).min(0.9)).floor(), INK).centred());
        });
    }
}
