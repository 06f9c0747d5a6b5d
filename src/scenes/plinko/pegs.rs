//! Drawing pins, lamps, glass, bumpers, spinners and portals. Each has a shape of its own.

use super::machine::Machine;
use crate::plinko::{Board, PORTAL_RADIUS, PegKind, SPINNER_REACH};
use crate::ui::theme::{AMBER, CREAM, CYAN, GREEN, NIGHT, PINK, WHITE};
use crate::ui::{Colour, Icon, Ui, Vec2, dial, square};

const PORTAL: Colour = Colour::hex(0xb58cff);

fn pin(ui: &mut Ui, centre: Vec2, radius: f32, colour: Colour) {
    ui.glow(centre, radius * 4.5, colour.alpha(0.55));
    ui.circle(centre, radius, colour.mix(WHITE, 0.6));
    ui.circle(centre - radius * 0.25, radius * 0.45, WHITE);
}

/// `seconds` is how long the moving parts have run.
pub fn draw(
    ui: &mut Ui,
    machine: &Machine,
    board: &Board,
    seconds: f32,
    has_live_bumpers: bool,
    is_marked: impl Fn(usize) -> bool,
) {
    let unit = machine.unit;
    for [from, to] in board.portals().into_iter().map(|ends| ends.map(|at| machine.point(at))) {
        let dots = (from.distance(to) / 12.0) as usize;
        (1..dots).for_each(|dot| ui.circle(from.lerp(to, dot as f32 / dots as f32), 1.6, PORTAL.alpha(0.7)));
    }
    for (index, peg) in board.pegs().into_iter().enumerate() {
        let (centre, radius, marked) = (machine.point(peg.at), board.pin_radius * unit, is_marked(index));
        match peg.kind {
            PegKind::Pin => pin(ui, centre, radius, machine.finish().pins),
            // The Tour draws its own instruments.
            PegKind::Post => {}
            PegKind::Lamp if marked => {
                ui.glow(centre, unit * 1.1, AMBER.alpha(0.8));
                ui.icon(Icon::Solid("star"), centre, (unit * 0.62).round(), AMBER.mix(WHITE, 0.3));
            }
            PegKind::Lamp => {
                ui.ring(centre, unit * 0.3, 2.0, AMBER.alpha(0.8 + 0.2 * ui.sway(1.6, peg.at[0])));
                pin(ui, centre, radius, AMBER);
            }
            PegKind::Glass if marked => ui.circle(centre, 1.5, CREAM.alpha(0.25)),
            PegKind::Glass => {
                ui.glow(centre, unit * 0.7, GREEN.alpha(0.5));
                ui.icon(Icon::Solid("gem"), centre, (unit * 0.64).round(), GREEN.mix(WHITE, 0.45));
            }
            PegKind::Bumper if !has_live_bumpers => {
                ui.circle(centre, unit * 0.36, PINK.mix(NIGHT, 0.7));
                ui.ring(centre, unit * 0.35, 1.5, CREAM.alpha(0.5));
            }
            PegKind::Bumper => {
                ui.glow(centre, unit, PINK.alpha(0.5));
                ui.gradient(square(centre, unit * 0.72), unit, PINK.mix(WHITE, 0.3), PINK.mix(NIGHT, 0.3));
                ui.ring(centre, unit * 0.35, 1.5, CREAM);
                ui.icon(Icon::Solid("rock"), centre, (unit * 0.44).round(), WHITE);
            }
            PegKind::Spinner => {
                let arm = Vec2::from_angle(-peg.spin() * seconds) * SPINNER_REACH * unit;
                ui.ring(centre, SPINNER_REACH * unit, 1.0, CYAN.alpha(0.18));
                for (width, colour) in [(0.3, AMBER.alpha(0.25)), (0.16, AMBER), (0.05, WHITE)] {
                    ui.line(centre - arm, centre + arm, width * unit, colour);
                }
                ui.circle(centre, 0.14 * unit, CREAM);
            }
            PegKind::PortalIn => {
                ui.glow(centre, unit * 1.3, PORTAL.alpha(0.6));
                ui.circle(centre, PORTAL_RADIUS * unit, NIGHT);
                let turn = if ui.reduced_motion { 0.0 } else { seconds * 0.6 };
                for ring in 1..=3 {
                    let start = turn * (4 - ring) as f32 + ring as f32 * 0.3;
                    ui.arc(
                        centre,
                        PORTAL_RADIUS * unit * ring as f32 / 3.0,
                        2.5,
                        [start, start + 0.7],
                        PORTAL.mix(WHITE, 0.6 - 0.2 * ring as f32),
                    );
                }
            }
            PegKind::PortalOut => {
                ui.dashed_ring(centre, PORTAL_RADIUS * unit * 0.85, 2.0, PORTAL);
                ui.icon(
                    Icon::Line(icondata_lu::LuChevronsDown),
                    centre + dial(0.5) * ui.sway(1.2, 0.0) * 2.0,
                    (unit * 0.6).round(),
                    PORTAL,
                );
            }
        }
    }
}
