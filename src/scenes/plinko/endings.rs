//! How a solo board and a replay end.

use icondata_lu::{LuCheck, LuClapperboard, LuHouse, LuMap, LuRotateCcw, LuShare};

use super::{Action, Plinko, modes};
use crate::plinko::{BOARDS, Challenge};
use crate::scenes::Context;
use crate::scenes::map::draw_stars;
use crate::scenes::sheet::{PLAY, emblem, heading, prose};
use crate::ui::theme::LILAC;
use crate::ui::{Button, Icon, RectExt, Style, Ui};
use crate::wording::Msg;

impl Plinko {
    /// For a result's sheet, once there is a drop to watch.
    pub(super) fn replay_button(&self, cx: &Context) -> Option<Button> {
        self.party.last_drop().map(|_| cx.secondary(Action::Replay, Msg::Replay, Icon::Line(LuClapperboard)))
    }

    pub(super) fn draw_board_result(&self, cx: &Context, ui: &mut Ui, challenge: &Challenge) {
        let (stars, again) = (self.party.stars(), Icon::Line(LuRotateCcw));
        let mut buttons = match modes::number_of(challenge) {
            _ if stars == 0 => vec![cx.primary(Action::Restart, Msg::TryAgain, again)],
            Some(number) if number + 1 < BOARDS => {
                vec![
                    cx.primary(Action::Next, Msg::NextBoard, PLAY),
                    cx.secondary(Action::Restart, Msg::Restart, again),
                ]
            }
            _ => vec![
                cx.primary(Action::Next, Msg::Done, PLAY),
                cx.secondary(Action::Restart, Msg::Restart, again),
            ],
        };
        buttons.extend(self.replay_button(cx));
        buttons.extend([
            cx.secondary(Action::Boards, Msg::BoardsShort, Icon::Line(LuMap)),
            cx.secondary(Action::Home, Msg::Home, Icon::Line(LuHouse)),
        ]);
        ui.scrim(self.phase_age);
        ui.sheet("results", self.phase_age, &buttons, |ui, top| {
            let mut column = top;
            draw_stars(
                cx,
                ui,
                column.cut_top(if ui.screen.is_short() { 44.0 } else { 84.0 }),
                stars,
                self.phase_age,
            );
            heading(ui, &mut column, &cx.t(if stars > 0 { Msg::BoardWon } else { Msg::BoardLost }));
            let figures = [
                ("used", self.party.pucks_used().into()),
                ("par", challenge.par.into()),
                ("progress", cx.strings.number(self.party.progress()).into()),
                ("target", cx.strings.number(challenge.target()).into()),
            ];
            prose(
                ui,
                &mut column,
                &cx.tf(if stars > 0 { Msg::BoardUsed } else { Msg::BoardReached }, &figures),
                Style::bold(15.0, LILAC).centred(),
            );
            column.y - top.y
        });
    }

    pub(super) fn draw_hopeless(&self, cx: &Context, ui: &mut Ui, challenge: &Challenge) {
        let buttons = [
            cx.primary(Action::Restart, Msg::TryAgain, Icon::Line(LuRotateCcw)),
            cx.secondary(Action::Dismiss, Msg::PlayOn, PLAY),
            cx.secondary(Action::Boards, Msg::BoardsShort, Icon::Line(LuMap)),
        ];
        let figures = [
            ("missing", cx.strings.number(challenge.target().saturating_sub(self.party.progress())).into()),
            ("count", challenge.pucks.saturating_sub(self.party.pucks_used()).into()),
        ];
        ui.scrim(self.phase_age);
        ui.sheet("hopeless", self.phase_age, &buttons, |ui, top| {
            let mut column = top;
            emblem(ui, &mut column, Icon::Line(LuRotateCcw));
            heading(ui, &mut column, &cx.t(Msg::BoardHopeless));
            prose(
                ui,
                &mut column,
                &cx.tf(Msg::BoardHopelessWhy, &figures),
                Style::bold(15.0, LILAC).centred(),
            );
            column.y - top.y
        });
    }

    pub(super) fn draw_replay_end(&self, cx: &Context, ui: &mut Ui) {
        let buttons = [
            cx.primary(Action::Dismiss, Msg::Close, Icon::Line(LuCheck)),
            cx.secondary(Action::Restart, Msg::WatchAgain, Icon::Line(LuRotateCcw)),
            cx.secondary(Action::Share, Msg::Share, Icon::Line(LuShare)),
        ];
        let age = self.phase_age - super::REPLAY_LINGERS;
        ui.scrim(age);
        ui.sheet("replay", age, &buttons, |ui, top| {
            let mut column = top;
            let points = cx.strings.number(self.party.last_turn().map_or(0, |(_, points)| points));
            let title = if self.party.do_prizes_count() { Msg::PromptScored } else { Msg::Replay };
            heading(ui, &mut column, &cx.tf(title, &[("points", points.into())]));
            column.y - top.y
        });
    }
}
