//! What a save holds of a game. The physics is not stored: a fall in progress is replayed from its inputs.

use serde::{Deserialize, Serialize};

use super::{AIM_STEPS, PUCKS_KEPT_PER_BUCKET, Party};
use crate::plinko::board::{Board, HEIGHT, WIDTH};
use crate::plinko::challenge::Challenge;
use crate::plinko::fall::{Inputs, Outcome};
use crate::plinko::replay::Replay;
use crate::plinko::scorecard::Scorecard;
use crate::plinko::setup::Setup;
use crate::plinko::table::Puck;

/// Far above any real prize, and low enough that no game's total overflows.
const MOST_POINTS: u32 = 10_000_000;

/// What the party options added to a turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extra {
    /// In a Show, whose board does not stay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<u32>,
    pub bonus: u32,
    /// Who lost how much.
    pub stolen: Vec<(usize, u32)>,
    /// What the thief got of that.
    #[serde(default)]
    pub loot: u32,
    #[serde(default)]
    pub pins: u32,
}

/// A turn that has been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub player: usize,
    pub outcome: Outcome,
    /// The loot included.
    pub points: u32,
    pub loot: u32,
    pub pins: u32,
}

impl Turn {
    /// Of drops that earned the same, the livelier is the better.
    pub fn merit(&self) -> (u32, u32) {
        (self.points, self.pins)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub setup: Setup,
    pub(super) board: Board,
    pub(super) seed: u64,
    pub(super) outcomes: Vec<Outcome>,
    /// The pucks in the buckets as the current turn found them, oldest first.
    pub(super) pile: Vec<Puck>,
    pub(super) aim: f32,
    pub(super) aim_steps: u32,
    pub(super) fall: Option<Inputs>,
    pub(super) extras: Vec<Extra>,
    pub challenge: Option<Challenge>,
    /// Towards its goal, and the pegs that are lit or broken, as the current turn found them.
    pub(super) progress: u32,
    pub(super) marks: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) best_drop: Option<Box<Replay>>,
}

impl Stored {
    /// Puts a turn on the card.
    pub(super) fn settle_turn(&self, turn: usize, player: usize, card: &mut Scorecard) -> Turn {
        let (outcome, extra) = (self.outcomes[turn], self.extras.get(turn).cloned().unwrap_or_default());
        let prize = extra.prize.or(outcome.bucket().map(|bucket| self.board.bucket_scores[bucket]));
        let points = prize.unwrap_or(0) + extra.bonus + extra.loot;
        card.score(player, points);
        for (loser, points) in extra.stolen {
            card.scores[loser] = card.scores[loser].saturating_sub(points);
        }
        Turn { player, outcome, points, loot: extra.loot, pins: extra.pins }
    }

    fn check(&self) -> Result<(), String> {
        self.setup.check()?;
        self.board.check().map_err(|jam| jam.to_string())?;
        let (players, buckets) = (self.setup.players, self.board.bucket_scores.len());
        let on_board = |puck: &Puck| {
            puck.player < players
                && puck.x.abs() <= WIDTH / 2.0
                && puck.y.abs() <= HEIGHT
                && puck.angle.is_finite()
                && puck.stake.is_none_or(|(_, points)| points <= MOST_POINTS)
        };
        let possible = |extra: &Extra| {
            [extra.prize.unwrap_or(0), extra.bonus, extra.loot].iter().all(|&points| points <= MOST_POINTS)
                && extra.stolen.iter().all(|&(loser, _)| loser < players)
        };
        if self.pile.len() > buckets * PUCKS_KEPT_PER_BUCKET || !self.pile.iter().all(on_board) {
            Err("the pucks do not fit the board".to_owned())
        } else if self.outcomes.iter().any(|outcome| outcome.bucket() >= Some(buckets))
            || !self.extras.iter().all(possible)
        {
            Err("a turn ended in a way that the game does not allow".to_owned())
        } else {
            let mismatch = |challenge: &Challenge| {
                (challenge.board != self.board || self.setup.show)
                    .then(|| "its board is not its goal's".to_owned())
            };
            self.challenge
                .as_ref()
                .and_then(|challenge| challenge.problem().or(mismatch(challenge)))
                .map_or(Ok(()), Err)
        }
    }
}

impl Party {
    pub fn restore(stored: &Stored) -> Result<Self, String> {
        stored.check()?;
        let mut party = Self::at_start(Stored { fall: None, ..stored.clone() });
        for turn in 0..stored.outcomes.len() {
            let player = party.card.player().ok_or("more turns than the game has")?;
            party.turns.push(stored.settle_turn(turn, player, &mut party.card));
            party.card.end_turn();
        }
        if let Some(player) = party.card.player() {
            party.player = player;
            party.set_the_stage();
            party.stored.aim = stored.aim.clamp(-stored.board.reach(), stored.board.reach());
            party.stored.aim_steps =
                stored.aim_steps.min(if stored.setup.aim_timer { AIM_STEPS - 1 } else { 8 * AIM_STEPS });
            party.fall = stored.fall.as_ref().map(|inputs| party.start_fall(inputs));
        }
        Ok(party)
    }

    pub fn store(&self) -> Stored {
        Stored { fall: self.falling().map(|fall| fall.inputs().clone()), ..self.stored.clone() }
    }
}
