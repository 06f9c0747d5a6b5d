//! The band as a list beside a tablet's board, with what each has given in the drop.

use super::{TourScreen, instruments};
use crate::scenes::Context;
use crate::tour::{Gain, Gig};
use crate::ui::theme::{AMBER, CREAM, LILAC, NIGHT, RAISED};
use crate::ui::{Rect, RectExt, Style, Ui};

const TALLEST_ROW: f32 = 56.0;

impl TourScreen {
    pub(super) fn draw_line_up(&self, cx: &Context, ui: &mut Ui, mut room: Rect, gig: &Gig) {
        let height = (room.h / gig.band.len() as f32).min(TALLEST_ROW).floor();
        for (index, &member) in gig.band.iter().enumerate() {
            let mut row = room.cut_top(height).inset(0.0, 2.0);
            ui.fill(row, 14.0, NIGHT.alpha(0.75).mix(RAISED, self.popups.pulse(index)));
            if index == gig.request {
                ui.stroke(row, 14.0, 1.5, AMBER);
            }
            instruments::disc(ui, member, row.cut_left(height + 2.0).center(), height - 12.0);
            row.cut_right(10.0);
            let share = self.tour.flight().map(|flight| flight.performance.shares[index]);
            let gains =
                share.into_iter().flat_map(|share| [Gain::Hype(share.hype), Gain::Notes(share.notes)]);
            let gains: Vec<String> = gains
                .filter(|gain| !matches!(gain, Gain::Hype(0) | Gain::Notes(0)))
                .map(|gain| instruments::gain_text(cx, gain))
                .collect();
            let name = if gains.is_empty() { row } else { row.cut_top(row.h * 0.55) };
            ui.label(&instruments::name(cx, member.instrument), name, Style::bold(15.0, CREAM));
            if !gains.is_empty() {
                ui.label(&gains.join(" · "), Rect { y: row.y - 2.0, ..row }, Style::bold(13.0, LILAC));
            }
        }
    }
}
