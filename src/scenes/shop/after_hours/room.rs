//! A regular's room: the wall, the regular and what they say, their story's objects, and the header.

use icondata_lu::{LuLightbulb, LuUndo2};

use super::super::room;
use super::layout::Layout;
use super::{Action, ShelfScreen};
use crate::profile::Occasion;
use crate::scenes::Context;
use crate::shop::after_hours::{Light, Regular, SHELVES_EACH};
use crate::ui::theme::{AMBER, CARD, CREAM, INK, LAMPLIGHT, LILAC, NIGHT, PANEL, PAPER, RAISED};
use crate::ui::{Colour, Icon, Rect, RectExt, Style, Ui, square, vec2};
use crate::wording::{Family, Msg};

/// The light and the dark of each regular's shelf.
pub fn wood(regular: Regular) -> [Colour; 2] {
    const WOODS: [[u32; 2]; 8] = [
        [0xd9a05c, 0xa5672f],
        [0xf1e3c4, 0xc9b088],
        [0x9aa3b5, 0x5f677c],
        [0xb8703c, 0x7d4224],
        [0xecd9b0, 0xc2a172],
        [0xd98c8c, 0x9c5560],
        [0x7f93b0, 0x475673],
        [0xc9a23f, 0x7d5a1c],
    ];
    WOODS[regular as usize].map(Colour::hex)
}

pub fn draw_bust(ui: &mut Ui, regular: Regular, mood: &str, rect: Rect) {
    ui.art(&format!("regulars/{regular}-{mood}"), rect);
}

/// Objects count from 0.
pub fn draw_object(ui: &mut Ui, regular: Regular, object: usize, rect: Rect) {
    ui.art(&format!("regulars/{regular}-{}", object + 1), rect);
}

impl ShelfScreen {
    fn mood(&self) -> &'static str {
        let puzzle = self.shelf.game.puzzle();
        let is_alarming =
            |(wish, &(light, _)): (usize, &(Light, f32))| light == Light::Broken && !puzzle.is_marked(wish);
        let is_fresh_tick = |&(light, age): &(Light, f32)| light == Light::Kept && age < 2.0;
        if self.lights.iter().enumerate().any(is_alarming) && self.practice.is_none() {
            "worried"
        } else if self.finished_for.is_some() || self.lights.iter().any(is_fresh_tick) {
            "glad"
        } else {
            "calm"
        }
    }

    pub(super) fn draw_room(&self, cx: &Context, ui: &mut Ui, layout: &Layout) {
        let (regular, bounds) = (self.shelf.regular, ui.screen.bounds());
        room::wallpaper(ui, &format!("regulars/{regular}-wall"), layout.scale);
        ui.oval_glow(layout.shelf.inset(-layout.shelf.w * 0.4, -layout.shelf.h), LAMPLIGHT.alpha(0.2));
        ui.wash(Rect { h: layout.header.bottom(), ..bounds }, &[NIGHT, NIGHT, NIGHT.alpha(0.75)]);
        ui.wash(
            Rect { y: layout.header.bottom(), h: 24.0, ..bounds },
            &[NIGHT.alpha(0.75), NIGHT.alpha(0.0)],
        );
        let edge = Rect { y: layout.carousel.y - 6.0 * layout.scale, h: 6.0 * layout.scale, ..bounds };
        room::counter(ui, edge, layout.carousel.bottom());
        ui.wash(Rect { y: layout.carousel.bottom(), ..bounds }, &[Colour::hex(0x2e1832), NIGHT]);
        ui.fill(Rect { y: layout.carousel.bottom() - 1.0, h: 4.0, ..bounds }, 0.0, wood(Regular::Pia)[0]);
        if let Some(band) = layout.band {
            self.draw_band(cx, ui, Rect { x: layout.header.x, w: layout.header.w, ..band }, layout);
        }
        if let Some(panel) = layout.panel.filter(|_| ui.screen.is_tablet()) {
            self.draw_panel(cx, ui, panel);
        }
    }

    fn draw_band(&self, cx: &Context, ui: &mut Ui, band: Rect, layout: &Layout) {
        let (regular, shelf) = (self.shelf.regular, layout.shelf);
        let width = band.w.min((band.h - 2.0) * 400.0 / 150.0).round();
        let decor = Rect::new(
            band.center().x - width / 2.0,
            band.bottom() - (width * 0.375).round(),
            width,
            (width * 0.375).round(),
        );
        ui.art(&format!("regulars/{regular}-decor"), decor);
        let side = (decor.h * 0.8).min(shelf.w * 0.3).round();
        let bust = Rect::new(shelf.x.max(decor.x), shelf.y - side + 1.0, side, side);
        let nod = if ui.reduced_motion { 0.0 } else { 0.05 * (1.0 - self.spoke_for / 0.4).max(0.0) };
        ui.posed(bust.at(0.5, 1.0), 1.0 + nod + 0.008 * ui.sway(3.4, 0.0), 0.0, |ui| {
            draw_bust(ui, regular, self.mood(), bust)
        });

        let ledge = Rect::new(bust.right(), 0.0, shelf.right().min(decor.right()) - bust.right() - 4.0, 0.0);
        let size = (ledge.w / SHELVES_EACH as f32).min(decor.h * 0.3).floor();
        for (object, place) in ledge.columns(SHELVES_EACH, 0.0).into_iter().enumerate() {
            let number = regular.first_shelf() + object;
            let age = self
                .finished_for
                .filter(|_| self.shelf.occasion == Occasion::Campaign(number))
                .unwrap_or(9.0);
            if cx.profile.after_hours.stars_of(number) > 0 {
                let rect = square(vec2(place.center().x, shelf.y - size / 2.0 + 1.0), size);
                ui.glow(rect.center(), size * 1.6, AMBER.alpha((1.0 - age / 4.0).clamp(0.0, 0.8)));
                ui.posed(rect.at(0.5, 1.0), ui.pop(age - 0.3), 0.0, |ui| {
                    draw_object(ui, regular, object, rect)
                });
            }
        }
        if self.finished_for.is_none() && (self.note.is_none() || !layout.note.overlaps(&band)) {
            let (text, style) = (cx.text(self.speech), Style::bold((13.0 * layout.scale).round(), INK));
            let width = (decor.w * 0.47).min(ui.text_width(text, style) + 26.0);
            let height = ui.paragraph_height(text, width - 20.0, style) + 14.0;
            let bubble = Rect::new(bust.right() + 8.0, shelf.y - size - 5.0 - height, width, height);
            ui.posed(bubble.at(0.0, 0.7), 0.8 + 0.2 * ui.pop(self.spoke_for), 0.0, |ui| {
                let root = bubble.at(0.0, 1.0) + vec2(4.0, -12.0);
                ui.wedge(
                    [root - vec2(0.0, 14.0), root, root + vec2(-16.0, 2.0), root + vec2(-16.0, 2.0)]
                        .map(|corner| (corner, PAPER)),
                );
                ui.panel(bubble, 14.0, CARD, PAPER);
                ui.paragraph(text, bubble.inset(10.0, 7.0), style);
            });
        }
    }

    fn occasion_line(&self, cx: &Context) -> String {
        let place = match self.shelf.occasion {
            Occasion::Campaign(number) => cx.tf(
                Msg::ShelfOf,
                &[("number", (number % SHELVES_EACH + 1).into()), ("total", SHELVES_EACH.into())],
            ),
            Occasion::Endless => cx.t(Msg::EndlessShelves),
            Occasion::Daily(_) => cx.t(Msg::DailyShelf),
        };
        format!("{place} · {}", cx.term(Family::ShelfGrade, self.shelf.grade))
    }

    fn draw_panel(&self, cx: &Context, ui: &mut Ui, panel: Rect) {
        let mut room = panel.inset(20.0, 12.0);
        ui.panel(panel, 26.0, RAISED, PANEL);
        if self.finished_for.is_none() {
            let name = [("name", cx.text(&self.shelf.regular.words().name).into())];
            ui.label(&cx.tf(Msg::WishesOf, &name), room.cut_top(32.0), Style::heavy(23.0, CREAM));
            ui.label(&self.occasion_line(cx), room.cut_top(22.0), Style::bold(16.0, LILAC));
        }
    }

    pub(super) fn draw_header(&self, cx: &Context, ui: &mut Ui, layout: &Layout) {
        let (mut row, game, words) = (layout.header, &self.shelf.game, self.shelf.regular.words());
        if self.finished_for.is_none() {
            ui.round_button(Action::Pause, &cx.t(Msg::Pause), Icon::Solid("pause"), row.cut_left(row.h));
            let hint = row.cut_right(row.h);
            ui.glow(hint.center(), 56.0, AMBER.alpha(if self.hint.is_some() { 0.8 } else { 0.0 }));
            ui.stepper(Action::Hint, &cx.t(Msg::Hint), Icon::Line(LuLightbulb), hint);
            row.cut_right(4.0);
            ui.stepper(Action::Undo, &cx.t(Msg::Undo), Icon::Line(LuUndo2), row.cut_right(row.h));
        }
        if layout.band.is_none() && row.w > 150.0 {
            draw_bust(ui, self.shelf.regular, self.mood(), row.cut_left(row.h));
        }
        let mut titles = row.inset(if layout.band.is_some() { 10.0 } else { 4.0 }, 2.0);
        let is_roomy = titles.w > 180.0;
        let title = cx.text(if is_roomy { &words.room } else { &words.name });
        let size = if is_roomy { 20.0 * layout.scale.sqrt() } else { 15.0 };
        ui.label(title, titles.cut_top(titles.h * 0.56), Style::heavy(size.round(), CREAM));
        let line = match self.practice {
            Some(_) => cx.t(Msg::PracticeMoves),
            None => cx
                .tf(Msg::MovesAndPar, &[("moves", game.moves().into()), ("par", game.puzzle().par().into())]),
        };
        ui.label(&line, titles, Style::bold(if is_roomy { 15.0 } else { 13.0 }, LILAC));
        ui.describe(|label| label.id = "moves".to_owned());
    }
}
