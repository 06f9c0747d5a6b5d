//! Where the parts of a gig and of a pick go.

use super::super::machine::Machine;
use crate::ui::theme::TARGET;
use crate::ui::{Rect, RectExt, Screen, vec2};

/// How much larger than on a phone the panels are.
pub fn scale(screen: Screen) -> f32 {
    if screen.is_tablet() { 1.3 } else { 1.0 }
}

pub struct GigLayout {
    pub header: Rect,
    pub applause: Rect,
    pub machine: Machine,
    pub sum: Rect,
    pub shoves: Rect,
    /// Only a tablet on its side has room for it.
    pub line_up: Option<Rect>,
}

impl GigLayout {
    pub fn new(screen: Screen) -> Self {
        let (mut room, scale) = (screen.content(), scale(screen));
        let (gap, panel) = if screen.is_short() { (5.0, 50.0) } else { (10.0, 66.0 * scale) };
        if screen.is_wide() {
            let machine = Machine::fitting(room);
            let side = (room.w - machine.cabinet.w) / 2.0 - 12.0;
            let (mut left, right) = (room.cut_left(side), room.cut_right(side));
            let mut right = Rect::around(right.center(), vec2(side.min(240.0), right.h.min(320.0 * scale)));
            let line_up = screen.is_tablet().then(|| left.cut_bottom(left.h - 290.0 * scale).inset(0.0, gap));
            left.h = left.h.min(if screen.is_tablet() { 290.0 * scale } else { 320.0 });
            let applause = left.cut_bottom(96.0 * scale);
            let shoves = right.cut_bottom(panel);
            right.cut_bottom(gap);
            return Self { header: left, applause, machine, sum: right, shoves, line_up };
        }
        let mut room = room.narrowed(680.0);
        let header = room.cut_top(TARGET * scale);
        room.cut_top(gap);
        let applause = room.cut_top(panel);
        let mut sum = room.cut_bottom(panel);
        let shoves = sum.cut_right(62.0 * scale);
        sum.cut_right(6.0);
        Self {
            header,
            applause,
            machine: Machine::fitting(room.inset(-6.0, gap)),
            sum,
            shoves,
            line_up: None,
        }
    }
}

pub struct PickLayout {
    pub header: Rect,
    /// Left out where height is scarce.
    pub route: Option<Rect>,
    pub machine: Machine,
    pub cards: Rect,
    pub buttons: Rect,
}

impl PickLayout {
    pub fn new(screen: Screen) -> Self {
        let (mut room, scale, short) = (screen.content(), scale(screen), screen.is_short());
        let gap = if short { 4.0 } else { 10.0 };
        let mut beside = None;
        if screen.is_wide() {
            beside = Some(room.cut_left((room.h * 1.04).min(room.w * 0.56)));
            room.cut_left(2.0 * gap);
        }
        let mut room = room.narrowed(680.0);
        let header = room.cut_top(if short { 44.0 } else { TARGET * scale });
        let route = (!short).then(|| room.cut_top(TARGET * scale));
        let buttons = room.cut_bottom(if short { TARGET } else { 56.0 });
        let mut room = room.inset(0.0, gap);
        let (board, cards) = match beside {
            Some(board) => (board, Rect::around(room.center(), vec2(room.w, room.h.min(340.0)))),
            None => {
                let height = (room.h - room.w - gap).clamp(140.0, 230.0 * scale).max(room.h * 0.28);
                let cards = room.cut_bottom(height);
                room.cut_bottom(gap);
                (room.inset(-6.0, 0.0), cards)
            }
        };
        Self { header, route, machine: Machine::cropped(board), cards, buttons }
    }
}
