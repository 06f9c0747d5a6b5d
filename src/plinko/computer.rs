//! Computer players. They see what a person sees, and give the same commands.

use serde::{Deserialize, Serialize};

use super::board::{Board, HEIGHT, START_Y};
use super::challenge::Goal;
use super::foresight::{Ball, STRIDE};
use super::pegs::Peg;
use super::show::Act;
use super::table::GRAVITY;
use super::toys::{Sight, Toys};
use crate::random::Random;

/// The steps spent sliding the puck to its place, and then hesitating.
const AIM_STEPS: [u32; 2] = [90, 30];
/// The steps between two looks at a falling puck.
const GLANCE_STEPS: u32 = 10;
/// The falls that it imagines from each place where it might let go.
const RELEASE_SAMPLES: usize = 5;
/// In a Show, toys that pay this much tempt it as the best bucket does.
const POINTS_LIKE_THE_BEST_BUCKET: f32 = 350.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

pub struct Skill {
    /// The imagined steps that it looks ahead, for each of so many flicks.
    horizon: u32,
    flicks: usize,
    /// The real steps from deciding to flicking.
    pub reaction: u32,
    /// How far off its aim and its flicks can be.
    aim_error: f32,
    pub flick_error: f32,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill { horizon: 50, flicks: 1, reaction: 64, aim_error: 9.0, flick_error: 3.0 },
            Self::Medium => Skill { horizon: 70, flicks: 4, reaction: 40, aim_error: 3.0, flick_error: 0.9 },
            Self::Hard => Skill { horizon: 130, flicks: 24, reaction: 24, aim_error: 0.4, flick_error: 0.08 },
        }
    }
}

pub enum Command {
    Aim(f32),
    Release,
    Shove([f32; 2]),
}

/// What a turn is played for.
#[derive(Clone, Copy)]
pub enum Wish {
    BestBucket,
    Goal(Goal),
    Act(&'static Act),
}

/// One turn's worth of thinking.
pub struct Computer {
    skill: Skill,
    wish: Wish,
    board: Board,
    toys: Toys,
    random: Random,
    /// The middle of the best bucket.
    goal: f32,
    aim: f32,
    steps: u32,
    /// A flick that has been decided on, and the step at which the hand gets there.
    intent: Option<([f32; 2], u32)>,
}

impl Computer {
    pub fn new(strength: Strength, wish: Wish, board: &Board, sight: &Sight, random: Random) -> Self {
        let best =
            (0..board.bucket_scores.len()).max_by_key(|&bucket| board.bucket_scores[bucket]).unwrap_or(0);
        let (goal, skill, toys) = (board.bucket_centre(best), strength.skill(), Toys::of(board));
        let mut computer =
            Self { skill, wish, board: board.clone(), toys, random, goal, aim: goal, steps: 0, intent: None };
        if matches!(wish, Wish::Goal(_)) {
            computer.aim = computer.best_release(sight);
        }
        computer.aim += computer.random.between(-1.0, 1.0) * computer.skill.aim_error;
        computer
    }

    fn best_release(&mut self, sight: &Sight) -> f32 {
        let (reach, clock) = (self.board.reach(), sight.clock + AIM_STEPS[0] + AIM_STEPS[1]);
        let mut best = (f32::MIN, 0.0);
        for _ in 0..self.skill.flicks {
            let x = self.random.between(-reach, reach);
            let mut imagine = |_| {
                let at = [
                    (x + self.random.between(-1.0, 1.0) * self.skill.aim_error).clamp(-reach, reach),
                    START_Y,
                ];
                self.worth(&Sight { ball: Ball { at, velocity: [0.0; 2] }, clock, ..sight.clone() })
            };
            let prospect = (0..RELEASE_SAMPLES).map(&mut imagine).sum::<f32>();
            if prospect > best.0 {
                best = (prospect, x);
            }
        }
        best.1
    }

    pub fn aiming(&mut self) -> Command {
        self.steps += 1;
        let along = (self.steps as f32 / AIM_STEPS[0] as f32).min(1.0);
        // It overshoots a little and comes back, as a hand does.
        let wander = 2.5 * along * (1.0 - along) * if self.aim < self.goal { -1.0 } else { 1.0 };
        if self.steps < AIM_STEPS[0] + AIM_STEPS[1] {
            Command::Aim(self.aim * along + wander)
        } else {
            Command::Release
        }
    }

    /// Called once a step, for as long as the puck can be shoved.
    pub fn watching(&mut self, sight: &Sight, shoves_left: usize) -> Option<Command> {
        self.steps += 1;
        if let Some((flick, _)) = self.intent.take_if(|&mut (_, due)| due <= self.steps) {
            return Some(Command::Shove(self.unsteady(flick)));
        }
        if self.intent.is_none() && self.steps.is_multiple_of(GLANCE_STEPS) {
            self.intent =
                self.think(sight, shoves_left).map(|flick| (flick, self.steps + self.skill.reaction));
        }
        None
    }

    fn unsteady(&mut self, flick: [f32; 2]) -> [f32; 2] {
        flick.map(|part| part + self.random.between(-1.0, 1.0) * self.skill.flick_error)
    }

    /// Whether it plays for hits on the way down, and not for where the puck ends.
    fn wants_hits(&self) -> bool {
        matches!(self.wish, Wish::Goal(goal) if !goal.is_about_buckets())
    }

    /// A hit that counts is worth 1, and so is the best bucket.
    fn worth(&self, sight: &Sight) -> f32 {
        let end = self.toys.after(sight, self.skill.horizon);
        let [x, y] = [end.ball.at[0] - self.board.shift(end.clock), end.ball.at[1]];
        let bucket = (y < self.toys.picture.mouth).then(|| self.board.bucket_at(x));
        let nearness = 0.4 - 0.12 * (x - self.goal).abs();
        let landing = if bucket == Some(self.board.bucket_at(self.goal)) { 1.0 } else { nearness };
        match self.wish {
            _ if y > HEIGHT / 2.0 => -1.0,
            Wish::BestBucket | Wish::Goal(Goal::Score(_)) => landing,
            Wish::Act(act) => landing + act.toy_points(&end.tally) as f32 / POINTS_LIKE_THE_BEST_BUCKET,
            Wish::Goal(Goal::Bank(_)) if end.tally.walls == 0 => 0.0,
            Wish::Goal(goal @ Goal::Bank(_)) => {
                (goal.gain(&self.board, &end.tally, bucket) as f32).max(0.2 + nearness)
            }
            // A puck that is still high up has more to hit.
            Wish::Goal(goal) => goal.gain(&self.board, &end.tally, None) as f32 + 0.03 * y,
        }
    }

    /// Averaged over slips of the hand and the eye, so that it prefers a shot that forgives them.
    fn prospect(&mut self, sight: &Sight, flick: Option<[f32; 2]>, samples: usize) -> f32 {
        let sample = |_| {
            let mut blur = |parts: [f32; 2], by: f32| parts.map(|part| part + self.random.between(-by, by));
            let blurred = Ball { at: blur(sight.ball.at, 0.04), velocity: blur(sight.ball.velocity, 0.15) };
            let flick = flick.map_or([0.0; 2], |flick| self.unsteady(flick));
            self.worth(&Sight { ball: self.toys.picture.shoved(blurred, flick), ..sight.clone() })
        };
        (0..samples).map(sample).sum::<f32>() / samples as f32
    }

    /// A velocity that might be worth giving the puck.
    fn idea(&mut self, sight: &Sight) -> [f32; 2] {
        let [x, y] = sight.ball.at;
        match self.wish {
            Wish::Goal(Goal::Bank(_)) => [self.random.between(-7.0, 7.0), self.random.between(-3.0, 3.0)],
            Wish::Goal(goal) if self.wants_hits() => {
                let is_wanted =
                    |&(index, peg): &(usize, &Peg)| goal.counts(peg.kind) && !sight.marks.contains(&index);
                let wanted: Vec<[f32; 2]> =
                    self.toys.pegs.iter().enumerate().filter(is_wanted).map(|(_, peg)| peg.at).collect();
                let at = wanted.get(self.random.below(wanted.len())).copied().unwrap_or_default();
                let seconds = self.random.between(0.3, 1.0);
                [
                    (at[0] + self.random.between(-0.5, 0.5) - x) / seconds,
                    (at[1] - y) / seconds + GRAVITY * seconds / 2.0,
                ]
            }
            _ => [self.goal - x + self.random.between(-2.5, 2.5), self.random.between(-4.0, 1.0)],
        }
    }

    fn think(&mut self, now: &Sight, shoves_left: usize) -> Option<[f32; 2]> {
        let then = self.toys.after(now, self.skill.reaction / STRIDE);
        let height = then.ball.at[1] - self.board.shove_line();
        // For a bucket, the last shove is kept for just above the line, where least can go wrong after it.
        let highest = match self.wish {
            _ if self.wants_hits() => HEIGHT,
            Wish::Goal(Goal::Bank(_)) if shoves_left > 1 => HEIGHT,
            _ if shoves_left > 1 => 3.0,
            _ => 1.3,
        };
        if height < 0.05 || height > highest {
            return None;
        }
        let mut shots = Vec::new();
        for _ in 0..self.skill.flicks {
            let wanted = self.idea(&then);
            let flick = self.toys.picture.flick_for(then.ball, wanted);
            shots.push((self.prospect(&then, Some(flick), 1), flick));
        }
        shots.sort_by(|a, b| b.0.total_cmp(&a.0));
        let second_looks =
            shots.into_iter().take(4).map(|(_, flick)| (self.prospect(&then, Some(flick), 6), flick));
        let (prospect, flick) = second_looks.max_by(|a, b| a.0.total_cmp(&b.0))?;
        // Higher up there will be other chances, so only a much better course is worth a shove.
        let margin = match shoves_left {
            _ if self.wants_hits() => (0.15 + 0.25 * height).min(0.9),
            2.. => 0.35,
            _ => 0.5 * height,
        };
        (prospect > self.prospect(&then, None, 6) + margin).then_some(flick)
    }
}
