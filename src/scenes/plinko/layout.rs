//! Where Plinko's parts go on a screen.

use super::machine::Machine;
use crate::ui::theme::TARGET;
use crate::ui::{Rect, RectExt, Screen, vec2};

pub struct Layout {
    pub pause: Rect,
    /// Fast-forward, or the replay.
    pub extra: Rect,
    /// The logo, or what matters more: whose turn it is, or which board.
    pub headline: Rect,
    pub round: Rect,
    pub players: Vec<Rect>,
    /// In place of the players, on a solo board.
    pub goal: Rect,
    pub machine: Machine,
    pub prompt: Rect,
}

impl Layout {
    pub fn new(screen: Screen, players: usize) -> Self {
        let (mut room, short) = (screen.content(), screen.is_short());
        let scale = if screen.is_tablet() { 1.4 } else { 1.0 };
        let (pause, extra, headline, round, chips, goal, machine, prompt);
        if screen.is_wide() {
            machine = Machine::fitting(room);
            let side = (room.w - machine.cabinet.w) / 2.0 - 20.0;
            let (mut left, right) = (room.cut_left(side), room.cut_right(side));
            let mut header = left.cut_top(TARGET);
            (pause, round) = (header.cut_left(TARGET), header.cut_right(100.0));
            prompt = left.cut_bottom(132.0 * scale);
            extra = left.cut_top(TARGET + 6.0).cut_bottom(TARGET).cut_left(TARGET);
            headline = left.inset(0.0, if short { 6.0 } else { 16.0 });
            let height = (right.h / 4.0).min(96.0 * scale) * players as f32;
            chips = Rect::around(right.center(), vec2(right.w, height - 8.0)).rows(players, 10.0);
            goal = Rect::around(right.center(), vec2(right.w, 84.0 * scale));
        } else {
            let band = room.cut_top(if screen.is_tablet() { 84.0 } else { TARGET });
            let mut header = Rect::around(band.center(), vec2(band.w, TARGET));
            (pause, round) = (header.cut_left(TARGET), header.cut_right(72.0));
            extra = header.cut_left(TARGET + 6.0).cut_right(TARGET);
            header.cut_right(if header.w > 200.0 { 30.0 } else { 0.0 });
            headline = Rect { y: band.y, h: band.h, ..header };
            room.cut_top(if short { 4.0 } else { 12.0 });
            let band = room.cut_top(if short { 46.0 } else { 62.0 * scale });
            chips = band.narrowed(190.0 * scale * players as f32).columns(players, 6.0 * scale);
            goal = band.narrowed(620.0);
            prompt = room.cut_bottom(if short { 48.0 } else { 60.0 * scale }).narrowed(620.0);
            machine = Machine::fitting(room.inset(-6.0, if short { 7.0 } else { 14.0 }));
        }
        Self { pause, extra, headline, round, players: chips, goal, machine, prompt }
    }
}
