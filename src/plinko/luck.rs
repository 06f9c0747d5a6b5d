//! How far a solo board is won by chance, and how far by skill.

use std::time::Duration;

use serde::Serialize;

use super::challenge::Challenge;
use super::computer::Strength;
use super::fall::Inputs;
use super::party::{Party, Phase};
use crate::random::Random;

/// A tenth of a unit apart, which is three points on a phone.
pub const SPOTS: u32 = 91;
/// The steps after which the buckets have slid there and back.
const LONGEST_WAIT: usize = 600;

#[derive(Clone, Copy)]
pub enum Hand {
    /// Lets go anywhere, at any moment, and never shoves.
    Random,
    /// Taps here, at once, every time.
    Spot(f32),
    Volt,
}

/// One game on a board, played a puck at a time.
pub struct Trial {
    party: Party,
    hand: Hand,
    random: Random,
    pub drops: Vec<Inputs>,
    /// After each puck.
    pub progress: Vec<u32>,
}

impl Trial {
    pub fn new(challenge: &Challenge, hand: Hand, mut random: Random) -> Self {
        let party = match hand {
            Hand::Volt => Party::solo_by(challenge.clone(), Strength::Hard, random.seed()),
            _ => Party::solo(challenge.clone()),
        };
        Self { party, hand, random, drops: Vec::new(), progress: Vec::new() }
    }

    /// So many games that differ in every drop.
    pub fn sample(challenge: &Challenge, hand: Hand, games: u32, seed: u64) -> Vec<Self> {
        (0..games).map(|game| Self::new(challenge, hand, Random::new(seed, game.into()))).collect()
    }

    fn drop_one(&mut self) {
        let (reach, used) = (self.party.board().reach(), self.party.pucks_used());
        match self.hand {
            Hand::Random => {
                let inputs = Inputs::release(self.random.between(-reach, reach), false);
                self.party.play_out(&inputs.after(self.random.below(LONGEST_WAIT) as u32));
            }
            Hand::Spot(x) => drop(self.party.play_out(&Inputs::release(x, false))),
            Hand::Volt => {
                while self.party.pucks_used() == used {
                    self.party.advance(Duration::from_millis(100));
                }
                self.party.skip_the_turn();
            }
        }
        self.drops.extend(self.party.last_drop().map(|drop| drop.inputs().clone()));
        self.progress.push(self.party.progress());
    }

    /// Plays on as far as it must to tell.
    pub fn reaches(&mut self, target: u32, pucks: u32) -> bool {
        while self.party.progress() < target
            && self.party.pucks_used() < pucks
            && self.party.phase() != Phase::Over
        {
            let left = pucks - self.party.pucks_used();
            let goal = self
                .party
                .challenge()
                .map(|own| Challenge { goal: own.goal.with_target(target), ..own.clone() });
            if goal.is_some_and(|goal| goal.is_out_of_reach(self.party.progress(), left)) {
                return false;
            }
            self.drop_one();
        }
        self.progress.iter().take(pucks as usize).any(|&progress| progress >= target)
    }
}

pub fn count_reaching(trials: &mut [Trial], target: u32, pucks: u32) -> u32 {
    trials.iter_mut().map(|trial| u32::from(trial.reaches(target, pucks))).sum()
}

/// For each of so many spots across the board, whether tapping it again and again earns three stars.
pub fn spots_with_three_stars(challenge: &Challenge, spots: u32) -> impl Iterator<Item = bool> {
    (0..spots).map(move |spot| {
        let x = challenge.board.reach() * (2.0 * spot as f32 / (spots - 1).max(1) as f32 - 1.0);
        Trial::new(challenge, Hand::Spot(x), Random::new(0, 0)).reaches(challenge.target(), challenge.par)
    })
}

#[derive(Debug, Serialize)]
pub struct Results {
    pub games: u32,
    pub cleared: u32,
    pub three_stars: u32,
}

#[derive(Debug, Serialize)]
pub struct Luck {
    pub random: Results,
    pub volt: Results,
    pub spots: u32,
    pub spots_with_three_stars: u32,
}

impl Luck {
    /// Volt is slower, and plays half as many games.
    pub fn of(challenge: &Challenge, games: u32, seed: u64) -> Self {
        let results = |hand, games| {
            let mut trials = Trial::sample(challenge, hand, games, seed);
            let cleared = count_reaching(&mut trials, challenge.target(), challenge.pucks);
            Results {
                games,
                cleared,
                three_stars: count_reaching(&mut trials, challenge.target(), challenge.par),
            }
        };
        let spots = games.min(SPOTS);
        Self {
            random: results(Hand::Random, games),
            volt: results(Hand::Volt, games.div_ceil(2)),
            spots,
            spots_with_three_stars: spots_with_three_stars(challenge, spots).map(u32::from).sum(),
        }
    }
}
