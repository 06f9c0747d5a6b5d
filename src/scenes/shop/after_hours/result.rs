//! A finished shelf's stars and story. They take the wishes' place, so that the shelf stays in view.

use icondata_lu::{LuHouse, LuMap, LuRotateCcw};

use super::layout::Layout;
use super::{Action, ShelfScreen, room};
use crate::profile::Occasion;
use crate::scenes::Context;
use crate::scenes::map::draw_stars;
use crate::scenes::sheet::PLAY;
use crate::shop::after_hours::SHELVES_EACH;
use crate::ui::theme::{AMBER, CREAM, LILAC, PANEL, RAISED};
use crate::ui::{Icon, Rect, RectExt, Role, Style, Ui, square, vec2};
use crate::wording::Msg;

impl ShelfScreen {
    fn verdict(&self, cx: &Context) -> String {
        let game = &self.shelf.game;
        let figures = [("moves", game.moves().into()), ("par", game.puzzle().par().into())];
        let par =
            cx.tf(if game.moves() <= game.puzzle().par() { Msg::ParMade } else { Msg::ParMissed }, &figures);
        format!("{par} {}", cx.t(if game.has_had_a_hint() { Msg::HintTaken } else { Msg::NoHintTaken }))
    }

    pub(super) fn draw_result(&self, cx: &Context, ui: &mut Ui, layout: &Layout, age: f32) {
        let (panel, regular, scale) = (layout.result, self.shelf.regular, layout.scale.sqrt());
        let next = match self.shelf.occasion {
            Occasion::Campaign(number) if cx.profile.after_hours.next_shelf(number).is_some() => {
                Msg::NextShelf
            }
            Occasion::Endless => Msg::NextShelf,
            _ => Msg::Done,
        };
        let mut buttons = vec![cx.primary(Action::Next, next, PLAY)];
        if matches!(self.shelf.occasion, Occasion::Campaign(_)) {
            buttons.push(cx.secondary(Action::Restart, Msg::PlayAgain, Icon::Line(LuRotateCcw)));
        }
        buttons.push(cx.secondary(Action::Levels, Msg::AfterHours, Icon::Line(LuMap)));
        buttons.push(cx.secondary(Action::Home, Msg::Home, Icon::Line(LuHouse)));
        ui.take_over_touches();
        ui.group(Role::Dialog, panel, |ui| {
            ui.entering(age, vec2(0.0, 24.0), |ui| {
                ui.panel(panel, 24.0, RAISED, PANEL);
                let mut room = panel.inset(12.0 * layout.scale, 10.0);
                room = Rect::around(room.center(), vec2(room.w, room.h.min(380.0 * scale)));
                ui.button_row(&buttons, room.cut_bottom(ui.button_height()));
                let stars = room.cut_top((room.h * 0.2).min(72.0));
                ui.paragraph_in(
                    &self.verdict(cx),
                    room.cut_top(42.0 * scale),
                    Style::bold((14.0 * scale).round(), LILAC).centred(),
                );
                draw_stars(cx, ui, stars, self.shelf.game.stars(), age);
                let mut story = room.inset(0.0, 4.0);
                let side = (story.w * 0.24).min(story.h).round();
                let picture = square(story.cut_left(side + 10.0).center() - vec2(5.0, 0.0), side);
                ui.glow(picture.center(), side, AMBER.alpha(0.4));
                let (title, text) = if let Occasion::Campaign(number) = self.shelf.occasion {
                    let chapter = &regular.words().shelves[number % SHELVES_EACH];
                    ui.posed(picture.center(), ui.pop(age - 0.3), 0.0, |ui| {
                        room::draw_object(ui, regular, number % SHELVES_EACH, picture)
                    });
                    (&chapter.object, &chapter.story)
                } else {
                    room::draw_bust(ui, regular, "glad", picture);
                    (&regular.words().name, self.speech)
                };
                let (text, mut size) = (cx.text(text), (16.0 * scale).round());
                let mut height = |size| ui.paragraph_height(text, story.w, Style::body(size, CREAM)) + 24.0;
                while size > 11.0 && height(size) > story.h {
                    size -= 1.0;
                }
                let mut story = Rect::around(story.center(), vec2(story.w, height(size).min(story.h)));
                ui.label(cx.text(title), story.cut_top(24.0), Style::heavy((16.0 * scale).round(), AMBER));
                ui.paragraph_in(text, story, Style::body(size, CREAM));
            });
        });
    }
}
