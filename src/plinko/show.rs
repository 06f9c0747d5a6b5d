//! The Show: a party in which each round has another board, and the last is a finale.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::fall::Tally;
use crate::json;
use crate::random::Random;

/// The most that toys add to one drop, so that no single drop settles a game.
pub const MOST_FROM_TOYS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Toy {
    Lamps,
    Bumpers,
    Spinners,
    Sliders,
    Portals,
    Finale,
}

/// One round of a Show.
#[derive(Debug, Deserialize)]
pub struct Act {
    pub toy: Toy,
    /// The points for each hit on the toy.
    pub each: u32,
    /// The set of solo boards whose cabinet it has.
    pub set: usize,
    pub board: Board,
}

/// Two boards for each toy, and then the finale. Saved Shows count on this order.
pub static ACTS: LazyLock<Vec<Act>> = LazyLock::new(|| {
    json::parse(include_str!("../../assets/plinko/show.json")).expect("the tests play every act")
});

impl Act {
    /// Rounds count from 1. Every toy has its turn before any has a second, and tie-breaks stay on the finale.
    pub fn of_round(seed: u64, round: u32, rounds: u32) -> &'static Self {
        let (finale, toys) = (ACTS.len() - 1, ACTS.len() / 2);
        if round >= rounds {
            return &ACTS[finale];
        }
        let mut random = Random::new(seed, u64::MAX);
        let mut order: Vec<usize> = (0..toys).map(|toy| 2 * toy + random.below(2)).collect();
        random.shuffle(&mut order);
        let earlier = round as usize - 1;
        &ACTS[order[earlier % toys] ^ (earlier / toys)]
    }

    pub fn toy_points(&self, tally: &Tally) -> u32 {
        (self.each * (tally.lamps + tally.bumpers + tally.spinners + tally.portals)).min(MOST_FROM_TOYS)
    }
}
