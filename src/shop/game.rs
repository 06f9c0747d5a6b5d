//! One level in play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::combo::{Combo, Tier};
use super::level::Level;
use super::rules::{Fault, Placement};
use super::solver::{deduce, solutions};

const POINTS_PER_RECORD: u32 = 10;
const INVALID_DROP_PENALTY: u32 = 2;
/// Wrong drops, undos and hints together, up to which a level still earns two stars.
const SLIPS_FOR_TWO_STARS: u32 = 3;

/// Where a record was let go. Putting it back on the carousel is free, and no command at all.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Slot(usize),
    Elsewhere,
    /// The last record comes off the shelf again.
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Completed,
    /// Time ran out.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Placed {
        record: usize,
        slot: usize,
        points: u32,
        streak: u32,
    },
    TierReached(Tier),
    Rejected {
        record: usize,
        fault: Fault,
    },
    Undone {
        record: usize,
        slot: usize,
    },
    Completed,
    /// One of the last five seconds has begun.
    Tick,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("that record is not on the carousel")]
    NotOnCarousel,
    #[error("the shelf has no such slot")]
    NoSuchSlot,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("the level is over")]
    Over,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Move {
    record: usize,
    target: Target,
    at_ms: u64,
}

/// A game is stored as its level and its moves, and replayed on loading, so that no file can
/// describe a state that the rules would not reach.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stored {
    level: Level,
    moves: Vec<Move>,
    clock_ms: u64,
    hints: u32,
    relaxed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Game {
    /// Whether its clock has ever been held, which keeps its score out of the bests.
    pub relaxed: bool,
    level: Level,
    moves: Vec<Move>,
    clock: Duration,
    /// Oldest first, and what each earned.
    placed: Vec<Placement>,
    earned: Vec<u32>,
    combo: Combo,
    invalid_drops: u32,
    hints: u32,
}

impl Game {
    pub fn new(level: Level) -> Self {
        let (moves, placed, earned) = Default::default();
        Self {
            relaxed: false,
            level,
            moves,
            clock: Duration::ZERO,
            placed,
            earned,
            combo: Combo::default(),
            invalid_drops: 0,
            hints: 0,
        }
    }

    /// Runs the clocks. Only time spent playing is passed in.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Event> {
        let before = self.seconds_left().filter(|_| self.status() == Status::Playing).map(f32::ceil);
        if before.is_some() || self.level.time_limit.is_none() {
            self.clock = self.clock.saturating_add(elapsed);
        }
        match (before?, self.seconds_left()?.ceil()) {
            (_, 0.0) => Some(Event::TimeUp),
            (before, now) => (now < before && now <= 5.0).then_some(Event::Tick),
        }
    }

    pub fn drop_record(&mut self, record: usize, target: Target) -> Result<Vec<Event>, Refusal> {
        if target == Target::Undone {
            return self.undo().map(|event| vec![event]);
        } else if record >= self.level.records.len() || self.is_shelved(record) {
            return Err(Refusal::NotOnCarousel);
        } else if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let verdict = match target {
            Target::Slot(slot) if slot >= self.level.slots.len() => return Err(Refusal::NoSuchSlot),
            Target::Slot(slot) => self.judge(record, slot).map(|()| slot),
            _ => Err(Fault::OffShelf),
        };
        self.moves.push(Move { record, target, at_ms: self.now_ms() });
        Ok(match verdict {
            Ok(slot) => self.place(record, slot),
            Err(fault) => {
                self.combo.reset();
                self.invalid_drops += 1;
                vec![Event::Rejected { record, fault }]
            }
        })
    }

    fn place(&mut self, record: usize, slot: usize) -> Vec<Event> {
        let tier_before = self.combo.tier();
        let points = POINTS_PER_RECORD + self.combo.place(self.now_ms());
        self.placed.push((record, slot));
        self.earned.push(points);
        let mut events = vec![Event::Placed { record, slot, points, streak: self.combo.streak }];
        if self.combo.tier() > tier_before {
            events.push(Event::TierReached(self.combo.tier()));
        }
        if self.status() == Status::Completed {
            events.push(Event::Completed);
        }
        events
    }

    /// Takes the last record back, and its points with it.
    pub fn undo(&mut self) -> Result<Event, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let (record, slot) = self.placed.pop().ok_or(Refusal::NothingToUndo)?;
        self.earned.pop();
        self.combo.reset();
        self.moves.push(Move { record, target: Target::Undone, at_ms: self.now_ms() });
        Ok(Event::Undone { record, slot })
    }

    /// The right move that is easiest to deduce. `None` at a dead end.
    pub fn advice(&self) -> Option<Placement> {
        let mut duties = deduce(&self.level, &self.placed);
        duties.sort_by_key(Vec::len);
        duties.into_iter().flatten().find(|&(record, slot)| self.leads_on(record, slot))
    }

    pub fn take_hint(&mut self) -> Option<Placement> {
        self.hints = self.hints.saturating_add(1);
        self.advice()
    }

    /// Whether a drop is allowed and the level can still be finished after it.
    pub fn leads_on(&self, record: usize, slot: usize) -> bool {
        let after = [&self.placed[..], &[(record, slot)]].concat();
        self.judge(record, slot).is_ok()
            && solutions(&self.level, &after, 1).is_some_and(|found| !found.is_empty())
    }

    /// Whether the shelf cannot be finished without an undo.
    pub fn is_stuck(&self) -> bool {
        self.status() == Status::Playing
            && solutions(&self.level, &self.placed, 1).is_some_and(|found| found.is_empty())
    }

    /// What a drop would do, for previews.
    pub fn judge(&self, record: usize, slot: usize) -> Result<(), Fault> {
        self.level.judge(&self.placed, (record, slot))
    }

    /// Those from which the level can still be finished.
    pub fn right_slots(&self, record: usize) -> impl Iterator<Item = usize> {
        (0..self.level.slots.len()).filter(move |&slot| self.leads_on(record, slot))
    }

    /// The slot that a drop on `slot` means: a box set can be dropped by its right half.
    pub fn anchor(&self, record: usize, slot: usize) -> usize {
        let by_right_half =
            self.level.records[record].width > 1 && slot > 0 && self.judge(record, slot).is_err();
        slot - usize::from(by_right_half && self.judge(record, slot - 1).is_ok())
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn placements(&self) -> &[Placement] {
        &self.placed
    }

    pub fn record_in(&self, slot: usize) -> Option<usize> {
        self.placed
            .iter()
            .find(|&&placement| self.level.span(placement).contains(&slot))
            .map(|&(record, _)| record)
    }

    pub fn is_shelved(&self, record: usize) -> bool {
        self.placed.iter().any(|placement| placement.0 == record)
    }

    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        (0..self.level.records.len()).filter(|&record| !self.is_shelved(record))
    }

    pub fn placed(&self) -> u32 {
        self.placed.len() as u32
    }

    /// How many records the finished shelf holds. Where some are to spare, slots are counted.
    pub fn progress(&self) -> [usize; 2] {
        if self.level.uses_every_record() {
            return [self.placed.len(), self.level.records.len()];
        }
        [self.placed.iter().map(|&placement| self.level.span(placement).len()).sum(), self.level.open_slots()]
    }

    pub fn status(&self) -> Status {
        match self.seconds_left() {
            _ if self.level.is_finished(&self.placed) => Status::Completed,
            Some(0.0) => Status::Failed,
            _ => Status::Playing,
        }
    }

    pub fn seconds(&self) -> f32 {
        self.clock.as_secs_f32()
    }

    pub fn seconds_left(&self) -> Option<f32> {
        self.level
            .time_limit
            .map(|limit| (u64::from(limit) * 1000).saturating_sub(self.now_ms()) as f32 / 1000.0)
    }

    /// Drops, right or wrong. An undo is none, and gives none back.
    pub fn moves(&self) -> u32 {
        self.moves.iter().filter(|made| made.target != Target::Undone).count() as u32
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn invalid_drops(&self) -> u32 {
        self.invalid_drops
    }

    pub fn score(&self) -> u32 {
        self.earned.iter().sum::<u32>().saturating_sub(self.invalid_drops * INVALID_DROP_PENALTY)
    }

    /// Three for par: no wrong drop, undo or hint. Speed earns points, and never stars.
    pub fn stars(&self) -> u8 {
        let undos = self.moves() - self.placed() - self.invalid_drops;
        match (self.invalid_drops + undos).saturating_add(self.hints) {
            _ if self.status() != Status::Completed => 0,
            0 => 3,
            1..=SLIPS_FOR_TWO_STARS => 2,
            _ => 1,
        }
    }

    pub fn combo(&self) -> &Combo {
        &self.combo
    }

    pub fn combo_time_left(&self) -> Option<f32> {
        self.combo.time_left(self.now_ms())
    }

    /// To the nearest millisecond, since frames do not divide a second evenly.
    fn now_ms(&self) -> u64 {
        u64::try_from((self.clock.as_micros() + 500) / 1000).unwrap_or(u64::MAX)
    }
}

impl From<Game> for Stored {
    fn from(game: Game) -> Self {
        Self {
            clock_ms: game.now_ms(),
            level: game.level,
            moves: game.moves,
            hints: game.hints,
            relaxed: game.relaxed,
        }
    }
}

impl TryFrom<Stored> for Game {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        if let Some(problem) = stored.level.problems().first() {
            return Err(problem.to_string());
        }
        let mut game = Self { hints: stored.hints, relaxed: stored.relaxed, ..Self::new(stored.level) };
        for Move { record, target, at_ms } in stored.moves {
            game.clock = Duration::from_millis(at_ms);
            game.drop_record(record, target).map_err(|refusal| refusal.to_string())?;
        }
        game.clock = Duration::from_millis(stored.clock_ms);
        Ok(game)
    }
}
