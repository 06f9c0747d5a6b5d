//! What each instrument has just given, shown beside it, and the lines of its cues.

use icondata_lu::LuUsers;

use super::super::machine::Machine;
use super::{HYPE, instruments};
use crate::scenes::Context;
use crate::tour::{Event, Gain, Member};
use crate::ui::theme::{AMBER, CREAM, CYAN, INK, PINK, WHITE};
use crate::ui::{Icon, Rect, RectExt, Style, Ui, motion, vec2};
use crate::wording::Msg;

const POPUP_SECONDS: f32 = 1.4;
const CUE_SECONDS: f32 = 0.7;
const PULSE_SECONDS: f32 = 0.3;

#[derive(Clone, Copy)]
struct Popup {
    member: usize,
    gain: Gain,
    age: f32,
}

struct Play {
    member: usize,
    cued_by: Option<usize>,
    age: f32,
}

#[derive(Default)]
pub struct Popups {
    popups: Vec<Popup>,
    plays: Vec<Play>,
}

/// `None` if they are of different kinds.
fn sum(gains: [Gain; 2]) -> Option<Gain> {
    match gains {
        [Gain::Notes(a), Gain::Notes(b)] => Some(Gain::Notes(a + b)),
        [Gain::Hype(a), Gain::Hype(b)] => Some(Gain::Hype(a + b)),
        _ => None,
    }
}

impl Popups {
    pub fn add(&mut self, event: Event) {
        match event {
            Event::Played { member, cued_by } => self.plays.push(Play { member, cued_by, age: 0.0 }),
            Event::Gained { member, gain } => {
                let mut own = self.popups.iter_mut().filter(|popup| popup.member == member);
                match own.find_map(|popup| Some((sum([popup.gain, gain])?, popup))) {
                    Some((gain, popup)) => *popup = Popup { member, gain, age: 0.0 },
                    None => self.popups.push(Popup { member, gain, age: 0.0 }),
                }
            }
            _ => {}
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.popups.iter_mut().for_each(|popup| popup.age += dt);
        self.plays.iter_mut().for_each(|play| play.age += dt);
        self.popups.retain(|popup| popup.age < POPUP_SECONDS);
        self.plays.retain(|play| play.age < CUE_SECONDS);
    }

    /// From 1 as a member plays, down to 0.
    pub fn pulse(&self, member: usize) -> f32 {
        let latest = self.plays.iter().rfind(|play| play.member == member);
        latest.map_or(0.0, |play| 1.0 - motion::out_quad(play.age / PULSE_SECONDS))
    }

    pub fn draw_cues(&self, ui: &mut Ui, machine: &Machine, band: &[Member]) {
        for play in &self.plays {
            let Some(by) = play.cued_by else { continue };
            let [from, to] = [by, play.member].map(|member| machine.point(band[member].spot.position()));
            let left = 1.0 - play.age / CUE_SECONDS;
            ui.line(from, to, 0.26 * machine.unit, AMBER.alpha(0.3 * left));
            ui.line(from, to, 0.08 * machine.unit, CREAM.alpha(left));
        }
    }

    /// An instrument's gains share one label, which fits between two rows, so that a full band hides nothing.
    pub fn draw(&self, cx: &Context, ui: &mut Ui, machine: &Machine, band: &[Member]) {
        let (unit, height) = (machine.unit, (0.62 * machine.unit).max(15.0).round());
        let style = Style::heavy((height * 0.72).round(), INK).centred();
        for (index, member) in band.iter().enumerate() {
            let own = || self.popups.iter().filter(move |popup| popup.member == index);
            let Some(age) = own().map(|popup| popup.age).reduce(f32::min) else { continue };
            let mut part = |popup: &Popup| {
                let (amount, sign, fill) = match popup.gain {
                    Gain::Notes(notes) => (notes, None, CREAM),
                    Gain::Hype(hype) => (hype, Some(HYPE), PINK.mix(WHITE, 0.55)),
                    Gain::Crowd(crowd) => (crowd, Some(Icon::Line(LuUsers)), CYAN.mix(WHITE, 0.4)),
                };
                let text = cx.tf(Msg::GainBare, &[("n", amount.into())]);
                let width = ui.text_width(&text, style) + 7.0 + sign.map_or(0.0, |_| height * 0.6);
                (instruments::gain_text(cx, popup.gain), text, sign, fill, width)
            };
            let parts: Vec<_> = own().map(&mut part).collect();
            let centre = machine.point(member.spot.position()) - vec2(0.0, 0.44 * unit + height / 2.0);
            let mut label = Rect::around(centre, vec2(parts.iter().map(|part| part.4).sum(), height));
            ui.cover(label);
            ui.posed(centre, 0.6 + 0.4 * ui.pop(age), 0.0, |ui| {
                for (meaning, text, sign, fill, width) in parts {
                    let mut cell = label.cut_left(width);
                    ui.caption(cell, &meaning);
                    ui.fill(cell, height * 0.3, fill);
                    if let Some(sign) = sign {
                        ui.icon(
                            sign,
                            cell.cut_right(height * 0.6).at(0.3, 0.5),
                            (height * 0.66).round(),
                            INK,
                        );
                    }
                    ui.text(&text, cell, style);
                }
            });
        }
    }
}
