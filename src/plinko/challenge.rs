//! A solo board: what to do on it, and with how many pucks.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::fall::{Inputs, Tally};
use super::pegs::PegKind;
use super::setup::MAX_ROUNDS;

pub const SETS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Every lamp.
    Light,
    /// So many glass pins.
    Break(u32),
    Score(u32),
    /// Pucks that hit a wall and then land in one of the three middle buckets.
    Bank(u32),
    Bump(u32),
    Spin(u32),
    Warp(u32),
}

impl Goal {
    /// Whether it is where a puck ends that counts.
    pub fn is_about_buckets(self) -> bool {
        matches!(self, Self::Score(_) | Self::Bank(_))
    }

    pub fn counts(self, kind: PegKind) -> bool {
        matches!(
            (self, kind),
            (Self::Light, PegKind::Lamp)
                | (Self::Break(_), PegKind::Glass)
                | (Self::Bump(_), PegKind::Bumper)
                | (Self::Spin(_), PegKind::Spinner)
                | (Self::Warp(_), PegKind::PortalIn)
        )
    }

    /// The lamps are as many as they are.
    pub fn with_target(mut self, target: u32) -> Self {
        use Goal::*;
        if let Break(count) | Score(count) | Bank(count) | Bump(count) | Spin(count) | Warp(count) = &mut self
        {
            *count = target;
        }
        self
    }

    /// What one fall adds. `bucket` is where it ended, once it has.
    pub fn gain(self, board: &Board, tally: &Tally, bucket: Option<usize>) -> u32 {
        match self {
            Self::Light => tally.lamps,
            Self::Break(_) => tally.glass,
            Self::Score(_) => bucket.map_or(0, |bucket| board.bucket_scores[bucket]),
            Self::Bank(_) => (tally.walls > 0 && bucket.is_some_and(|bucket| board.is_inner(bucket))).into(),
            Self::Bump(_) => tally.bumpers,
            Self::Spin(_) => tally.spinners,
            Self::Warp(_) => tally.portals,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: String,
    /// From 0: the set whose cabinet it has.
    #[serde(default)]
    pub set: usize,
    pub board: Board,
    pub goal: Goal,
    pub pucks: u32,
    /// The pucks for three stars. One more earns two.
    pub par: u32,
    /// A board has one seed, so that the same moves always do the same.
    pub seed: u64,
    /// Drops that earn three stars.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solution: Vec<Inputs>,
}

impl Challenge {
    /// Set for a daily board.
    pub fn date(&self) -> Option<jiff::civil::Date> {
        self.id.strip_prefix("daily-")?.parse().ok()
    }

    pub fn problem(&self) -> Option<String> {
        let pucks_fit = (1..=MAX_ROUNDS).contains(&self.pucks) && (1..=self.pucks).contains(&self.par);
        let counts = (!pucks_fit).then(|| format!("expected 1 to {MAX_ROUNDS} pucks, and a par of no more"));
        let board = self.board.check().err().map(|jam| jam.to_string());
        let set = (self.set >= SETS).then(|| format!("expected a set from 0 to {}", SETS - 1));
        board
            .or(counts)
            .or(set)
            .or_else(|| (self.target() == 0).then(|| "the goal asks for nothing".to_owned()))
    }

    pub fn target(&self) -> u32 {
        match self.goal {
            Goal::Light => self.board.pegs().iter().filter(|peg| peg.kind == PegKind::Lamp).count() as u32,
            Goal::Break(count)
            | Goal::Score(count)
            | Goal::Bank(count)
            | Goal::Bump(count)
            | Goal::Spin(count)
            | Goal::Warp(count) => count,
        }
    }

    pub fn gain(&self, tally: &Tally, bucket: Option<usize>) -> u32 {
        self.goal.gain(&self.board, tally, bucket)
    }

    /// Whether so many pucks could not add what is missing, however well they fell.
    pub fn is_out_of_reach(&self, progress: u32, pucks: u32) -> bool {
        let best_drop = match self.goal {
            Goal::Score(_) => self.board.bucket_scores.iter().copied().max().unwrap_or(0),
            Goal::Bank(_) => 1,
            _ => return false,
        };
        progress.saturating_add(best_drop * pucks) < self.target()
    }

    pub fn stars(&self, pucks_used: u32) -> u8 {
        1 + u8::from(pucks_used <= self.par + 1) + u8::from(pucks_used <= self.par)
    }
}
