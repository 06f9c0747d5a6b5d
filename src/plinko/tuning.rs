//! Setting a solo board's target, pucks, par and seed, so that skill wins it and chance does not.

use super::challenge::{Challenge, Goal};
use super::luck::{Hand, SPOTS, Trial, count_reaching, spots_with_three_stars};
use super::survey::survey;
use crate::random::Random;

/// In percent. Each is well inside the figure that docs/plinko.md promises, since a sample errs.
const MOST_CLEARED_BY_CHANCE: u32 = 13;
const MOST_THREE_STARS_BY_CHANCE: u32 = 1;
const LEAST_CLEARED_BY_VOLT: u32 = 95;
const LEAST_THREE_STARS_BY_VOLT: u32 = 20;
const MOST_PUCKS: u32 = 8;
const SEEDS_TRIED: u64 = 5;
const JAM_DROPS: u32 = 200;

struct Samples {
    random: Vec<Trial>,
    volt: Vec<Trial>,
}

impl Samples {
    /// Stops at the first game that makes it too many.
    fn is_rare_by_chance(&mut self, percent: u32, target: u32, pucks: u32) -> bool {
        let allowed = self.random.len() * percent as usize / 100;
        self.random
            .iter_mut()
            .map(|trial| trial.reaches(target, pucks))
            .filter(|&won| won)
            .nth(allowed)
            .is_none()
    }

    fn is_usual_for_volt(&mut self, percent: u32, target: u32, pucks: u32) -> bool {
        100 * count_reaching(&mut self.volt, target, pucks) >= percent * self.volt.len() as u32
    }
}

/// Lamps get as many pucks as chance allows. Any other goal keeps its pucks, and gets as low a target as chance allows.
pub fn tune(draft: &Challenge, games: u32, seed: u64) -> Result<Challenge, &'static str> {
    if survey(&draft.board, JAM_DROPS.max(games / 3), None, seed, || {}).forced > 0 {
        return Err("pucks jam on it");
    }
    let endless = Challenge {
        goal: draft.goal.with_target(u32::MAX),
        pucks: MOST_PUCKS.max(draft.pucks),
        ..draft.clone()
    };
    let mut samples = Samples {
        random: Trial::sample(&endless, Hand::Random, games, seed),
        volt: Trial::sample(&endless, Hand::Volt, games.div_ceil(3), seed),
    };
    let (mut target, mut pucks) = (draft.target(), draft.pucks);
    if draft.goal == Goal::Light {
        pucks = (1..=MOST_PUCKS)
            .take_while(|&pucks| samples.is_rare_by_chance(MOST_CLEARED_BY_CHANCE, target, pucks))
            .count() as u32;
    } else {
        let step = if let Goal::Score(_) = draft.goal {
            draft.board.bucket_scores.iter().copied().max().unwrap_or(0)
        } else {
            1
        };
        target = step.max(1);
        while !samples.is_rare_by_chance(MOST_CLEARED_BY_CHANCE, target, pucks) {
            target += step.max(1);
        }
    }
    if !samples.is_usual_for_volt(LEAST_CLEARED_BY_VOLT, target, pucks) {
        return Err("Volt does too little better than chance");
    }
    let par = (1..pucks.saturating_sub(1))
        .rfind(|&par| samples.is_rare_by_chance(MOST_THREE_STARS_BY_CHANCE, target, par));
    let par = par.filter(|&par| samples.is_usual_for_volt(LEAST_THREE_STARS_BY_VOLT, target, par));
    let par = par.ok_or("no par is out of chance's reach and within Volt's")?;
    let tuned =
        Challenge { goal: draft.goal.with_target(target), pucks, par, solution: Vec::new(), ..draft.clone() };
    let mut seeded =
        (0..SEEDS_TRIED).map(|more| Challenge { seed: draft.seed.wrapping_add(more), ..tuned.clone() });
    let is_safe =
        |challenge: &Challenge| !spots_with_three_stars(challenge, SPOTS).any(|has_three| has_three);
    seeded.find(is_safe).ok_or("one spot earns three stars with every seed")
}

/// The same board with one of Volt's three-star games as its solution.
pub fn with_solution(challenge: Challenge) -> Result<Challenge, &'static str> {
    let solved = (0..100).find_map(|attempt| {
        let mut trial = Trial::new(&challenge, Hand::Volt, Random::new(attempt, 0));
        trial.reaches(challenge.target(), challenge.par).then_some(trial.drops)
    });
    Ok(Challenge { solution: solved.ok_or("Volt found no solution")?, ..challenge })
}
