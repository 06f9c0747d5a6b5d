//! One drop of a gig: a fall on the real physics, whose hits are played to the band.

use serde::{Deserialize, Serialize};

use super::applause::{Gig, Hit, Performance};
use super::plan::Headliner;
use super::play::{Event, Refusal};
use super::venue::Venue;
use crate::plinko::{self, Board, Fall, Inputs, Obstacle, Outcome, Peg, SHOVES, Scene};
use crate::random::Random;

/// All that the player has done to a drop. With the plan, this repeats it exactly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub x: f32,
    /// Each with its step.
    shoves: Vec<(u32, [f32; 2])>,
    steps: u32,
    /// Whether the game stood still at `steps`. If not, the player may have seen what comes after.
    pub is_paused: bool,
    has_lost_shoves: bool,
}

impl Throw {
    pub fn from(x: f32) -> Self {
        Self { x, ..Self::default() }
    }
}

/// Who stands on each of a board's pegs.
pub fn members_by_peg(gig: &Gig, pegs: &[Peg]) -> Vec<Option<usize>> {
    let places: Vec<[f32; 2]> = gig.band.iter().map(|member| member.spot.position()).collect();
    pegs.iter().map(|peg| places.iter().position(|&place| place == peg.at)).collect()
}

pub fn shoves_allowed(gig: &Gig) -> usize {
    if gig.has(Headliner::Volt) { 1 } else { SHOVES }
}

pub struct Flight {
    pub gig: Gig,
    pub performance: Performance,
    pub throw: Throw,
    pub fall: Fall,
    pub outcome: Option<Outcome>,
    board: Board,
    pegs: Vec<Peg>,
    members: Vec<Option<usize>>,
    random: Random,
    has_warped: bool,
}

fn release(board: &Board, broken: &[usize], x: f32, random: &mut Random) -> Fall {
    // Shoves are counted here, since a drop can have two falls.
    let scene = Scene { marks: broken, shoves: None, ..Scene::bare(board) };
    Fall::new(&scene, Random::new(random.seed(), 0), &Inputs::release(x, false))
}

impl Flight {
    pub fn new(gig: Gig, venue: Venue, mut random: Random, x: f32) -> Self {
        let board = venue.board(gig.band.iter().map(|member| member.spot));
        let pegs = board.pegs();
        Self {
            performance: Performance::default(),
            throw: Throw::from(x),
            fall: release(&board, &[], x, &mut random),
            outcome: None,
            members: members_by_peg(&gig, &pegs),
            has_warped: false,
            gig,
            board,
            pegs,
            random,
        }
    }

    /// Plays a stored drop up to where it was stored.
    pub fn catch_up(&mut self, stored: &Throw) {
        loop {
            let now = self.throw.steps;
            for &(_, impulse) in stored.shoves.iter().filter(|&&(step, _)| step == now) {
                // One that the rules refuse is one that never happened.
                self.shove(impulse).ok();
            }
            if now >= stored.steps || self.outcome.is_some() {
                break;
            }
            self.step(&mut Vec::new());
        }
        self.throw.has_lost_shoves = stored.has_lost_shoves || !stored.is_paused;
    }

    pub fn steps(&self) -> u32 {
        self.throw.steps
    }

    pub fn shoves_left(&self) -> usize {
        if self.throw.has_lost_shoves { 0 } else { shoves_allowed(&self.gig) - self.throw.shoves.len() }
    }

    pub fn can_shove(&self) -> bool {
        self.shoves_left() > 0 && self.fall.can_shove().is_ok()
    }

    pub fn shove(&mut self, impulse: [f32; 2]) -> Result<Event, Refusal> {
        if !self.can_shove() {
            return Err(Refusal::NoShove);
        }
        let event = self.fall.shove(impulse).or(Err(Refusal::NoShove))?;
        self.throw.shoves.push((self.throw.steps, impulse));
        self.performance.shoves += 1;
        Ok(Event::Fell(event))
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.throw.steps += 1;
        let (mut physical, first) = (Vec::new(), events.len());
        self.outcome = self.fall.step(&mut physical);
        for event in physical {
            events.push(Event::Fell(event));
            match event {
                plinko::Event::Hit { obstacle: Obstacle::Pin(peg), force, .. } => {
                    let hit = Hit { peg, member: self.members[peg], force, step: self.throw.steps };
                    self.performance.hit(&self.gig, hit, events);
                }
                plinko::Event::Warped { .. } => self.has_warped = true,
                _ => {}
            }
        }
        for &event in &events[first..] {
            match event {
                Event::Kicked { member } if self.fall.has_live_bumpers() => {
                    self.fall.kick_from(self.gig.band[member].spot.position());
                }
                Event::SentToTop { .. } => {
                    self.fall = release(&self.board, &self.fall.marks, self.throw.x, &mut self.random);
                    self.outcome = None;
                }
                _ => {}
            }
        }
        if self.has_warped {
            self.fall.close_portals();
        }
        if let Some(Outcome::Bucket(bucket)) = self.outcome {
            self.performance.land(&self.gig, bucket, events);
        }
    }

    pub fn peg(&self, index: usize) -> Peg {
        self.pegs[index]
    }
}
