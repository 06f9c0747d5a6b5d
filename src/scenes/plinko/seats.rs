//! What each seat's holder is called, and looks like.

use crate::plinko::{MAX_PLAYERS, Setup};
use crate::profile::{DESIGNS, unlike};
use crate::scenes::{Context, player};
use crate::ui::theme::{AMBER, CYAN, PINK};
use crate::ui::{Colour, Rect, Ui, Vec2, square};
use crate::wording::{Family, Msg};

pub const COLOURS: [Colour; MAX_PLAYERS] = [AMBER, CYAN, PINK, Colour::hex(0xa5f25c)];

pub struct Occupant {
    pub name: String,
    /// Whether they have only their seat's number.
    pub is_nameless: bool,
    pub puck: String,
    /// A guest has none.
    pub avatar: Option<String>,
    pub colour: Colour,
}

impl Occupant {
    /// Their avatar in a ring of their colour, or else their puck.
    pub fn draw_face(&self, ui: &mut Ui, rect: Rect) {
        ui.art(self.avatar.as_ref().unwrap_or(&self.puck), rect);
        if self.avatar.is_some() {
            ui.ring(rect.center(), rect.w / 2.0, (rect.w / 24.0).max(1.5), self.colour);
        }
    }
}

pub fn design_art(design: usize) -> String {
    format!("plinko/puck-{}", MAX_PLAYERS + design % DESIGNS)
}

/// Of the current player, in a game of their own.
pub fn own_puck(cx: &Context) -> String {
    cx.profile.plinko.design.map_or_else(|| "plinko/puck-0".to_owned(), design_art)
}

pub fn draw_puck(ui: &mut Ui, art: &str, centre: Vec2, diameter: f32, scale: f32, angle: f32) {
    ui.posed(centre, scale, -angle, |ui| ui.art(art, square(centre, diameter)));
}

/// Before two alike have been told apart. `None` for someone who has only a number.
pub fn given_name(cx: &Context, setup: &Setup, seat: usize) -> Option<String> {
    let player = cx.profile.seated(setup, seat).and_then(|index| cx.profile.players().nth(index));
    match (setup.computers[seat], player) {
        (Some(strength), _) => Some(cx.term(Family::Robot, strength)),
        // Someone who has the device to themselves has had no need of a name.
        (_, Some(player))
            if player.name.is_none() && (cx.profile.others.is_empty() || setup.names[seat].is_some()) =>
        {
            setup.names[seat].clone()
        }
        (_, Some(player)) => Some(player::name_of(cx, player)),
        (_, None) => setup.names[seat].clone(),
    }
}

/// No two have the same name or puck.
pub fn occupants(cx: &Context, setup: &Setup) -> Vec<Occupant> {
    let (mut all, mut names) = (Vec::<Occupant>::new(), Vec::new());
    for (seat, colour) in COLOURS.into_iter().enumerate().take(setup.players) {
        let player = cx.profile.seated(setup, seat).and_then(|index| cx.profile.players().nth(index));
        let given = given_name(cx, setup, seat);
        let is_nameless = given.is_none();
        let name =
            unlike(&names, given.unwrap_or_else(|| cx.tf(Msg::Player, &[("number", (seat + 1).into())])));
        let design = player.and_then(|player| player.plinko.design).map(design_art);
        let puck = design.filter(|design| all.iter().all(|other| other.puck != *design));
        let robot = setup.computers[seat].map(|strength| format!("plinko/robot-{}", strength as u8));
        names.push(name.clone());
        all.push(Occupant {
            name,
            is_nameless,
            puck: puck.unwrap_or_else(|| format!("plinko/puck-{seat}")),
            avatar: robot.or(player.map(player::avatar)),
            colour,
        });
    }
    all
}

/// A team is called by its two names.
pub fn side_name(cx: &Context, seats: &[Occupant], mates: &[usize]) -> String {
    match *mates {
        [first, second] => cx.tf(
            Msg::Team,
            &[("first", seats[first].name.as_str().into()), ("second", seats[second].name.as_str().into())],
        ),
        _ => mates.first().map(|&seat| seats[seat].name.clone()).unwrap_or_default(),
    }
}

/// A and B.
pub fn team_letter(seat: usize) -> &'static str {
    if seat.is_multiple_of(2) { "A" } else { "B" }
}
