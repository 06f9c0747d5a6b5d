//! The overlay on the home screen that asks who is playing.

use std::time::Duration;

use icondata_lu::{LuCheck, LuUserPlus};

use super::{avatar, name_of};
use crate::scenes::sheet::heading;
use crate::scenes::{Actions, Context, Cue, Nav, Scene, home};
use crate::ui::theme::{AMBER, CREAM, LILAC, NIGHT};
use crate::ui::{Icon, RectExt, Role, Style, Ui, square};
use crate::wording::Msg;

#[derive(Clone, derive_more::Display)]
#[display(rename_all = "kebab-case")]
pub enum Action {
    /// To one of the other players.
    #[display("switch:{_0}")]
    Switch(usize),
    Stay,
    AddPlayer,
    Dismiss,
}

impl crate::ui::Action for Action {}

#[derive(Default)]
pub struct Picker {
    age: f32,
}

impl Scene for Picker {
    fn update(&mut self, _: &mut Context, elapsed: Duration) {
        self.age += elapsed.as_secs_f32();
    }

    fn draw(&self, cx: &Context, ui: &mut Ui) {
        let mut buttons = vec![cx.secondary(Action::Dismiss, Msg::Close, Icon::Line(LuCheck))];
        if cx.profile.has_room_for_a_player() {
            buttons.insert(0, cx.secondary(Action::AddPlayer, Msg::AddShort, Icon::Line(LuUserPlus)));
        }
        ui.scrim(self.age);
        ui.sheet("players", self.age, &buttons, |ui, top| {
            let mut column = top;
            heading(ui, &mut column, &cx.t(Msg::WhoIsPlaying));
            for (index, player) in cx.profile.players().enumerate() {
                let (mut row, name) = (column.cut_top(58.0).cut_bottom(52.0), name_of(cx, player));
                let press = ui.widget(
                    index.checked_sub(1).map_or(Action::Stay, Action::Switch),
                    row,
                    &name,
                    Role::Choice,
                );
                ui.describe(|widget| widget.state.selected = index == 0);
                ui.fill(row, 16.0, NIGHT.alpha(0.5).mix(LILAC, 0.25 * press));
                ui.art(&avatar(player), square(row.cut_left(58.0).center(), 40.0));
                let end = row.cut_right(38.0);
                if index == 0 {
                    ui.icon(Icon::Line(LuCheck), end.center(), 22.0, AMBER);
                }
                ui.text(&name, row, Style::bold(18.0, CREAM));
            }
            column.y - top.y
        });
    }
}

impl Actions for Picker {
    type Action = Action;

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Switch(index) => {
                cx.change_player(|profile| profile.switch_to(index));
                cx.cue(Cue::Travel);
            }
            Action::AddPlayer => return cx.answer(home::Action::AddPlayer),
            Action::Stay | Action::Dismiss => {}
        }
        cx.go(Nav::Pop);
    }
}
