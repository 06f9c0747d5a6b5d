//! A game for one to four players, or on a solo board: aiming, falling, scoring and passing the device on.

mod landing;
mod standing;
mod stored;

use std::time::Duration;

use serde::Serialize;

pub use self::stored::Stored;
use self::stored::Turn;
use super::board::{Board, START_Y};
use super::challenge::Challenge;
use super::computer::{Command, Computer, Strength, Wish};
use super::fall::{Fall, Inputs, Outcome, SHOVES, Tally};
use super::foresight::Ball;
use super::pace::Pace;
use super::replay::Replay;
use super::scorecard::Scorecard;
use super::setup::Setup;
use super::show::Act;
use super::table::{Obstacle, Puck, STEPS_PER_SECOND, Scene};
use super::toys::Sight;
use crate::random::Random;

const PUCKS_KEPT_PER_BUCKET: usize = 2;
const AIM_STEPS: u32 = 15 * STEPS_PER_SECOND;
/// With steals on. Nothing could be knocked over the standard dividers.
const LOW_DIVIDERS: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Aim,
    Fall,
    Result,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// One of the aim timer's last five seconds has begun.
    TimerTick,
    Dropped {
        timed_out: bool,
    },
    Shoved {
        impulse: [f32; 2],
    },
    /// `force` is the puck's change of speed, and `run` the pegs that it hit before this one.
    Hit {
        obstacle: Obstacle,
        force: f32,
        run: u32,
    },
    /// A lamp is lit, or a glass pin broken.
    Marked(usize),
    Warped {
        to: [f32; 2],
    },
    Nudged,
    Stolen {
        from: usize,
        points: u32,
    },
    TurnEnded {
        outcome: Outcome,
        points: u32,
    },
    TurnBegan {
        player: usize,
    },
    /// Comes before the round's first turn, in a Show.
    ActBegan,
    TieBreakBegan,
    /// The goal has been met, perhaps with the puck still in the air.
    BoardWon,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    WrongPhase,
    NoShovesLeft,
    BelowShoveLine,
    NoForce,
}

pub struct Party {
    stored: Stored,
    card: Scorecard,
    player: usize,
    /// From the release until the next turn begins.
    fall: Option<Fall>,
    computer: Option<Computer>,
    computer_seed: u64,
    /// Inputs that the fall is following in place of a player's.
    script: Option<Inputs>,
    last_drop: Option<Replay>,
    turns: Vec<Turn>,
    notice_steps: u32,
    pace: Pace,
}

impl Party {
    /// `setup` and `board` must have passed their checks.
    pub fn new(setup: Setup, mut board: Board, seed: u64) -> Self {
        if setup.steals {
            // Buckets that slid would move from under the pucks.
            (board.divider_height, board.slide) = (board.divider_height.min(LOW_DIVIDERS), 0.0);
        }
        let mut party = Self::at_start(Stored { setup, board, seed, ..Stored::default() });
        party.set_the_stage();
        party
    }

    pub fn solo(challenge: Challenge) -> Self {
        let setup = Setup { players: 1, rounds: challenge.pucks, ..Setup::default() };
        let (board, seed) = (challenge.board.clone(), challenge.seed);
        Self::at_start(Stored {
            setup,
            board,
            seed,
            challenge: Some(Challenge { solution: Vec::new(), ..challenge }),
            ..Stored::default()
        })
    }

    /// A board has one seed, so the computer takes another for its slips.
    pub(super) fn solo_by(challenge: Challenge, strength: Strength, computer_seed: u64) -> Self {
        let mut party = Self { computer_seed, ..Self::solo(challenge) };
        party.stored.setup.computers[0] = Some(strength);
        party
    }

    fn at_start(stored: Stored) -> Self {
        let card = Scorecard::new(&stored.setup);
        let (fall, computer, script, last_drop) = (None, None, None, None);
        Self {
            player: stored.setup.leader,
            computer_seed: !stored.seed,
            stored,
            card,
            turns: Vec::new(),
            fall,
            computer,
            script,
            last_drop,
            notice_steps: 0,
            pace: Pace::default(),
        }
    }

    /// In a Show, puts up the round's board with empty buckets, unless it is up already.
    fn set_the_stage(&mut self) {
        let Some(act) = self.act() else { return };
        let mut board = act.board.clone();
        if self.stored.setup.steals && board.slide == 0.0 {
            board.divider_height = LOW_DIVIDERS;
        }
        if board != self.stored.board {
            self.stored.board = board;
            self.stored.pile.clear();
        }
    }

    pub fn aim(&mut self, x: f32) -> Result<(), Refusal> {
        if self.phase() != Phase::Aim {
            return Err(Refusal::WrongPhase);
        }
        let reach = self.board().reach();
        self.stored.aim = x.max(-reach).min(reach);
        Ok(())
    }

    pub fn release(&mut self) -> Result<Event, Refusal> {
        if self.phase() != Phase::Aim {
            return Err(Refusal::WrongPhase);
        }
        // A person's fall counts its steps from this moment, wherever in a frame it comes.
        if !self.is_computers_turn() {
            self.pace = Pace::default();
        }
        Ok(self.let_go(false))
    }

    pub fn shove(&mut self, impulse: [f32; 2]) -> Result<Event, Refusal> {
        match (self.phase(), &mut self.fall) {
            (Phase::Fall, Some(fall)) => fall.shove(impulse),
            _ => Err(Refusal::WrongPhase),
        }
    }

    /// Releases the puck as `inputs` say, and leaves its shoves to them.
    pub(super) fn follow(&mut self, inputs: &Inputs) {
        if self.phase() == Phase::Aim {
            self.fall = Some(self.start_fall(&inputs.at_release()));
            self.script = Some(inputs.clone());
        }
    }

    /// Plays a whole turn at once, and returns those of its inputs that the rules allowed.
    pub(super) fn play_out(&mut self, inputs: &Inputs) -> Inputs {
        self.follow(inputs);
        let mut allowed = inputs.clone();
        while let Some(fall) = &self.fall {
            if self.notice_steps > 0 {
                (allowed, self.notice_steps) = (fall.inputs().clone(), 1);
            }
            self.step(&mut Vec::new());
        }
        allowed
    }

    /// Runs out the turn unseen. Of its events, only the last matter then.
    pub fn skip_the_turn(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.fall.is_some() {
            self.step(&mut events);
        }
        events.retain(|event| matches!(event, Event::TurnEnded { .. } | Event::GameOver));
        events
    }

    /// Runs as many fixed steps as fit in the time that has passed.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..self.pace.steps_due(elapsed) {
            self.step(&mut events);
        }
        events
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        events.extend(self.computers_move());
        match self.phase() {
            Phase::Aim => self.step_aim(events),
            Phase::Fall => self.step_fall(events),
            Phase::Result => self.step_notice(events),
            Phase::Over => {}
        }
    }

    /// What anyone who looks at the board can see.
    fn sight(&self) -> Sight {
        let ball = Ball { at: self.position(), velocity: self.velocity() };
        let (clock, marks, tally) = match &self.fall {
            Some(fall) => (fall.table.clock, &fall.marks, fall.tally),
            None => (self.stored.aim_steps, &self.stored.marks, Tally::default()),
        };
        Sight { ball, clock, marks: marks.clone(), tally, has_live_bumpers: self.has_live_bumpers() }
    }

    fn computers_move(&mut self) -> Option<Event> {
        let strength = self.stored.setup.computers[self.player].filter(|_| self.script.is_none())?;
        let (phase, can_shove, left) = (self.phase(), self.can_shove().is_ok(), self.shoves_left());
        let wish = match (self.challenge(), self.act()) {
            (Some(challenge), _) => Wish::Goal(challenge.goal),
            (_, Some(act)) => Wish::Act(act),
            _ => Wish::BestBucket,
        };
        let (sight, turn) = (self.sight(), self.stored.outcomes.len() as u64);
        let computer = self.computer.get_or_insert_with(|| {
            Computer::new(strength, wish, &self.stored.board, &sight, Random::new(self.computer_seed, turn))
        });
        let command = if phase == Phase::Aim {
            computer.aiming()
        } else {
            can_shove.then(|| computer.watching(&sight, left))??
        };
        match command {
            Command::Aim(x) => self.aim(x).ok().and(None),
            Command::Release => self.release().ok(),
            Command::Shove(impulse) => self.shove(impulse).ok(),
        }
    }

    fn let_go(&mut self, timed_out: bool) -> Event {
        self.fall =
            Some(self.start_fall(&Inputs::release(self.stored.aim, timed_out).after(self.stored.aim_steps)));
        Event::Dropped { timed_out }
    }

    fn start_fall(&self, inputs: &Inputs) -> Fall {
        let Stored { board, pile, marks, setup, seed, outcomes, .. } = &self.stored;
        let scene = Scene {
            board,
            pile,
            marks,
            player: self.player,
            shoves: setup.shoves(self.player),
            loose_pile: setup.steals && board.slide == 0.0,
        };
        Fall::new(&scene, Random::new(*seed, outcomes.len() as u64), inputs)
    }

    /// The board's moving parts run on this count too.
    fn step_aim(&mut self, events: &mut Vec<Event>) {
        self.stored.aim_steps = (self.stored.aim_steps + 1) % (8 * AIM_STEPS);
        match AIM_STEPS.saturating_sub(self.stored.aim_steps) {
            _ if !self.stored.setup.aim_timer => {}
            0 => events.push(self.let_go(true)),
            left if left <= 5 * STEPS_PER_SECOND && left.is_multiple_of(STEPS_PER_SECOND) => {
                events.push(Event::TimerTick)
            }
            _ => {}
        }
    }

    fn step_fall(&mut self, events: &mut Vec<Event>) {
        let was_won = self.has_won_the_board();
        let Some(fall) = &mut self.fall else { return };
        events.extend(self.script.iter().flat_map(|script| fall.follow(script)));
        if let Some(outcome) = fall.step(events) {
            self.land(outcome, events);
        }
        if self.has_won_the_board() && !was_won {
            events.push(Event::BoardWon);
        }
    }

    fn step_notice(&mut self, events: &mut Vec<Event>) {
        self.notice_steps -= 1;
        if self.notice_steps > 0 {
            return;
        }
        (self.fall, self.computer, self.script) = (None, None, None);
        let round = self.card.round;
        self.card.end_turn();
        let Some(player) = self.card.player().filter(|_| !self.is_goal_met()) else {
            return events.push(Event::GameOver);
        };
        if self.card.round > round && self.card.is_tie_break() {
            events.push(Event::TieBreakBegan);
        } else if self.card.round > round && self.stored.setup.show {
            self.set_the_stage();
            events.push(Event::ActBegan);
        }
        self.player = player;
        events.push(Event::TurnBegan { player });
    }

    pub fn phase(&self) -> Phase {
        match self.fall {
            Some(_) if self.notice_steps > 0 => Phase::Result,
            Some(_) => Phase::Fall,
            None if self.card.player().is_some() && !self.is_goal_met() => Phase::Aim,
            None => Phase::Over,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.stored.setup
    }

    pub fn board(&self) -> &Board {
        &self.stored.board
    }

    pub fn card(&self) -> &Scorecard {
        &self.card
    }

    pub fn player(&self) -> usize {
        self.player
    }

    pub fn is_computers_turn(&self) -> bool {
        self.stored.setup.computers[self.player].is_some()
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.stored.challenge.as_ref()
    }

    /// The round of a Show.
    pub fn act(&self) -> Option<&'static Act> {
        self.stored.setup.show.then(|| Act::of_round(self.stored.seed, self.card.round, self.card.rounds))
    }

    fn falling(&self) -> Option<&Fall> {
        self.fall.as_ref().filter(|_| self.phase() == Phase::Fall)
    }

    /// With the points that it earned.
    pub fn last_turn(&self) -> Option<(Outcome, u32)> {
        self.turns.last().map(|turn| (turn.outcome, turn.points))
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The party's drop that earned the most.
    pub fn best_drop(&self) -> Option<&Replay> {
        self.stored.best_drop.as_deref()
    }

    pub fn last_drop(&self) -> Option<&Replay> {
        self.last_drop.as_ref()
    }

    /// The pegs that the puck in play has hit.
    pub fn run(&self) -> u32 {
        self.fall.as_ref().map_or(0, |fall| fall.tally.pegs)
    }

    pub fn has_live_bumpers(&self) -> bool {
        self.fall.as_ref().is_none_or(Fall::has_live_bumpers)
    }

    /// Whether a lamp is lit or a glass pin broken.
    pub fn is_marked(&self, peg: usize) -> bool {
        self.fall.as_ref().map_or(&self.stored.marks, |fall| &fall.marks).contains(&peg)
    }

    /// The seconds that the spinners have turned for, and how far the buckets have slid.
    pub fn machinery(&self) -> (f32, f32) {
        let (steps, shift) = match &self.fall {
            Some(fall) => (fall.table.clock, fall.table.shift),
            None => (self.stored.aim_steps, self.board().shift(self.stored.aim_steps)),
        };
        (steps as f32 / STEPS_PER_SECOND as f32, shift)
    }

    pub fn shoves_left(&self) -> usize {
        self.fall.as_ref().map_or(self.setup().shoves(self.player).unwrap_or(SHOVES), Fall::shoves_left)
    }

    pub fn can_shove(&self) -> Result<(), Refusal> {
        self.falling().ok_or(Refusal::WrongPhase)?.can_shove()
    }

    /// Seconds left to aim, while the timer runs.
    pub fn aim_time_left(&self) -> Option<f32> {
        let running = self.stored.setup.aim_timer && self.phase() == Phase::Aim;
        running.then(|| AIM_STEPS.saturating_sub(self.stored.aim_steps) as f32 / STEPS_PER_SECOND as f32)
    }

    /// Every puck that has been released, oldest first.
    pub fn pucks(&self) -> Vec<Puck> {
        self.fall.as_ref().map_or_else(|| self.stored.pile.clone(), |fall| fall.table.pucks())
    }

    /// Of the current player's puck.
    pub fn position(&self) -> [f32; 2] {
        self.fall.as_ref().map_or([self.stored.aim, START_Y], |fall| fall.table.position())
    }

    pub fn velocity(&self) -> [f32; 2] {
        self.fall.as_ref().map_or([0.0; 2], |fall| fall.table.velocity())
    }

    /// Time that has passed since the last step, for drawing between steps.
    pub fn unspent(&self) -> Duration {
        self.pace.unspent
    }
}
