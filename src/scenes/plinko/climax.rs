//! The moments after the hit that wins a board: time slows, and the picture closes in on it.

use super::machine::Machine;
use crate::scenes::Context;
use crate::ui::theme::{AMBER, CREAM, NIGHT, PANEL, PILL};
use crate::ui::{Rect, RectExt, Style, Ui, motion, vec2};
use crate::wording::Msg;

const SECONDS: f32 = 1.3;
/// Of the game's time.
pub const SPEED: f32 = 0.12;
const CLOSEST: f32 = 1.7;

#[derive(Clone, Copy)]
pub struct Climax {
    /// Where the puck was.
    pub at: [f32; 2],
    pub age: f32,
}

impl Climax {
    pub fn is_over(self) -> bool {
        self.age >= SECONDS
    }

    pub fn zoom(self, reduced_motion: bool) -> f32 {
        if reduced_motion { 1.0 } else { motion::lerp(1.0, CLOSEST, motion::out_cubic(self.age / 0.45)) }
    }

    pub fn draw(self, cx: &Context, ui: &mut Ui, machine: &Machine, cabinet: impl FnOnce(&mut Ui)) {
        let (centre, unit) = (machine.point(self.at), machine.unit);
        ui.clipped(machine.cabinet, |ui| {
            ui.posed(centre, self.zoom(ui.reduced_motion), 0.0, |ui| {
                cabinet(ui);
                let spread = motion::out_cubic(self.age / SECONDS);
                ui.rays(centre, 7.0 * unit * spread, 12, 0.04 * spread, AMBER.alpha(0.55));
                ui.ring(centre, unit * (0.7 + 3.0 * spread), 3.0, CREAM.alpha(1.0 - spread));
            });
        });
        let text = cx.t(Msg::BoardWon);
        let away = if self.at[1] > 0.0 { 0.78 } else { 0.2 };
        let sign = Rect::around(machine.board.at(0.5, away), vec2(machine.board.w - unit, 1.8 * unit));
        ui.readout("notice", sign, &text, &text);
        ui.cover(machine.cabinet);
        ui.posed(sign.center(), 0.5 + 0.5 * ui.pop(self.age), 0.0, |ui| {
            ui.panel(sign, PILL, PANEL, NIGHT);
            ui.neon(sign, PILL, 2.2, AMBER);
            ui.text(&text, sign.inset(14.0, 0.0), Style::heavy((0.85 * unit).round(), CREAM).centred());
        });
    }
}
