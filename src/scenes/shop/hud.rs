//! The Shop's figures: level, score, clock and combo, and its notes and tools.

use icondata_lu::{LuLightbulb, LuUndo2, LuX};

use super::layout::Layout;
use super::{Action, Shop, disc, tags};
use crate::profile::{Origin, STRIKES};
use crate::scenes::Context;
use crate::shop::Tier;
use crate::ui::theme::{AMBER, CARD, CREAM, INK, NIGHT, PAPER, PILL, RED, STAMP, TARGET, WHITE};
use crate::ui::{Colour, Icon, Rect, RectExt, Style, Ui, dial, square, vec2};
use crate::wording::Msg;

const QUIET: Colour = Colour::hex(0xa9dcdc);

pub fn figure(
    ui: &mut Ui,
    id: &str,
    mut rect: Rect,
    (title, quiet): (&str, Colour),
    value: &str,
    colour: Colour,
) {
    ui.label(title, rect.cut_top(rect.h * 0.38), Style::caps(quiet).centred());
    ui.text(value, rect, Style::heavy(28.0, colour).centred());
    ui.readout(id, rect, title, value);
}

impl Shop {
    pub(super) fn draw_hud(&self, cx: &Context, ui: &mut Ui, layout: &Layout) {
        let (mut hud, level) = (layout.hud, self.game.level());
        ui.round_button(Action::Pause, &cx.t(Msg::Pause), Icon::Solid("pause"), hud.cut_left(TARGET));
        let width = if hud.w < 280.0 { 56.0 } else { 64.0 * layout.scale };
        let (id, title, value, colour) =
            match self.game.seconds_left().filter(|_| !cx.profile.settings.relaxed) {
                Some(seconds) => (
                    "time",
                    Msg::Time,
                    seconds.ceil() as u32,
                    if seconds <= 10.0 { RED.mix(WHITE, 0.45) } else { CREAM },
                ),
                None => ("moves", Msg::Moves, self.game.moves(), CREAM),
            };
        figure(ui, id, hud.cut_right(width), (&cx.t(title), QUIET), &value.to_string(), colour);
        ui.fill(hud.cut_right(9.0).inset(4.0, 5.0), 0.0, WHITE.alpha(0.18));
        figure(
            ui,
            "score",
            hud.cut_right(width),
            (&cx.t(Msg::Score), QUIET),
            &cx.strings.number(self.score.shown()),
            AMBER,
        );
        let mut titles = hud.inset(8.0, 1.0);
        let beside = layout.combo.filter(|badge| badge.y < hud.bottom());
        titles.w = beside.map_or(titles.w, |badge| titles.w.min(badge.x - titles.x));
        let title = match self.origin {
            Origin::Daily(_) => cx.t(Msg::Today),
            Origin::Shift { shelf, .. } => cx.tf(Msg::Shelf, &[("number", shelf.saturating_add(1).into())]),
            Origin::Campaign => cx.tf(Msg::Level, &[("level", (self.number + 1).into())]),
        };
        ui.label(&title, titles.cut_top(26.0), Style::heavy(22.0, CREAM));
        let [placed, total] = self.game.progress();
        ui.label(
            &cx.tf(Msg::Shelved, &[("placed", placed.into()), ("total", total.into())]),
            titles,
            Style::body(15.0, QUIET),
        );

        let (mut edge, ink) =
            (Rect { x: layout.hud.x, w: layout.hud.w, ..layout.counter }, Colour::hex(0x2a1208));
        if let Some(strikes) = self.strikes() {
            let tray = edge.cut_right(edge.h * 2.6);
            ui.readout("strikes", tray, &cx.t(Msg::Errors), &strikes.to_string());
            for (strike, cell) in (0..STRIKES).zip(tray.columns(STRIKES as usize, 0.0)) {
                ui.circle(
                    cell.center(),
                    edge.h * 0.38,
                    if strike < strikes { STAMP } else { ink.alpha(0.3) },
                );
                ui.icon(
                    Icon::Line(LuX),
                    cell.center(),
                    (edge.h * 0.6).round(),
                    WHITE.alpha(f32::from(u8::from(strike < strikes))),
                );
            }
        }
        ui.label(&tags::rule(cx, level), edge, Style::bold(13.0 * layout.scale, ink).centred());
        if let Some(notes) = layout.notes {
            self.draw_notes(cx, ui, notes, layout.scale);
        }
        layout.combo.into_iter().for_each(|badge| self.draw_combo(cx, ui, badge));
        if self.has_tools() {
            let [undo, hint] = layout.tools;
            ui.glow(
                undo.center(),
                60.0,
                AMBER.alpha(if self.stuck { 0.8 + 0.2 * ui.sway(1.2, 0.0) } else { 0.0 }),
            );
            ui.stepper(Action::Undo, &cx.t(Msg::Undo), Icon::Line(LuUndo2), undo);
            ui.round_button(Action::Hint, &cx.t(Msg::Hint), Icon::Line(LuLightbulb), hint);
            if let Some(left) = self.origin.hints_left(&self.game) {
                ui.describe(|widget| widget.value = Some(left.to_string()));
                let badge = square(hint.at(0.12, 0.12), 18.0);
                ui.fill(badge, PILL, CREAM);
                ui.text(&left.to_string(), badge, Style::heavy(12.0, INK).centred());
            }
        }
    }

    fn draw_notes(&self, cx: &Context, ui: &mut Ui, paper: Rect, scale: f32) {
        let level = self.game.level();
        ui.panel(paper, 6.0, CARD, PAPER);
        ui.fill(square(paper.at(1.0, 0.0) + 8.0 * scale * vec2(-1.0, 1.0), 8.0 * scale), PILL, RED);
        for (note, mut row) in
            level.notes.iter().zip(paper.inset(8.0 * scale, 7.0 * scale).rows(level.notes.len(), 0.0))
        {
            // A record shows its genre by its sign alone, so the note shows the signs too.
            let (mut signs, side) =
                (row.cut_left(if paper.w > 260.0 { 2.0 } else { 1.0 } * row.h * 0.92 + 3.0), row.h * 0.92);
            for record in note
                .ids()
                .into_iter()
                .filter_map(|id| level.record_with_id(id))
                .take((signs.w / side) as usize)
            {
                let (centre, genre) = (signs.cut_left(side).center(), level.records[record].genre);
                ui.circle(centre, side * 0.46, disc::colour(genre));
                ui.icon(disc::sign(genre), centre, (side * 0.68).round(), WHITE);
            }
            ui.label(&tags::note(cx, level, note), row, Style::bold((row.h * 0.68).round().max(13.0), INK));
        }
    }

    fn draw_combo(&self, cx: &Context, ui: &mut Ui, rect: Rect) {
        let time_left = self.game.combo_time_left();
        let tier = time_left.map_or(Tier::Plain, |_| self.game.combo().tier());
        let (key, colour) = match tier {
            Tier::Plain => (Msg::Combo, 0x5f93a8),
            Tier::Nice => (Msg::ComboNice, 0x22c55e),
            Tier::Great => (Msg::ComboGreat, 0x3b82f6),
            Tier::Amazing => (Msg::ComboAmazing, 0xa855f7),
            Tier::Legendary => (Msg::ComboLegendary, 0xf59e0b),
        };
        let (colour, lit) = (Colour::hex(colour), tier != Tier::Plain);
        let value = if lit { format!("x{}", cx.strings.decimal(tier.multiplier())) } else { "--".to_owned() };
        ui.readout("combo", rect, &cx.t(Msg::Combo), &format!("{} {value}", cx.t(key)));
        let scale = if lit { 0.75 + 0.25 * ui.pop(self.since_placed) } else { 0.86 };
        ui.posed(rect.center(), scale, 0.0, |ui| {
            ui.oval_glow(rect.inset(-40.0, -30.0), colour.alpha(if lit { 0.55 } else { 0.0 }));
            ui.panel(rect, PILL, colour.mix(NIGHT, 0.6), colour.mix(NIGHT, 0.8));
            ui.stroke(rect, PILL, 1.5, colour.mix(WHITE, 0.2).alpha(if lit { 1.0 } else { 0.4 }));
            let mut line = rect;
            let (centre, radius, light) =
                (line.cut_left(rect.h).center(), rect.h * 0.33, colour.mix(WHITE, 0.5));
            ui.ring(centre, radius, 4.0, WHITE.alpha(0.15));
            if let Some(left) = time_left {
                ui.arc(centre, radius, 4.0, [0.0, left], light);
                ui.circle(centre + dial(left) * radius, 3.5, WHITE);
            }
            ui.icon(
                Icon::Solid("flame"),
                centre,
                rect.h * 0.36,
                if time_left.is_some() { AMBER } else { QUIET },
            );
            line.cut_right(rect.h * 0.28);
            let size = (rect.h * 0.4).max(18.0).round();
            ui.text(
                &value,
                line.cut_right(size * 2.3),
                Style::heavy(size - 2.0, if lit { AMBER } else { QUIET }).right(),
            );
            ui.text(&cx.t(key), line.inset(2.0, 0.0), Style::heavy(size, if lit { WHITE } else { QUIET }));
        });
    }
}
