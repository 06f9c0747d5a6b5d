//! One puck's way down, from its release to its outcome.

use serde::{Deserialize, Serialize};

use super::board::{Board, HEIGHT, START_Y};
use super::party::{Event, Refusal};
use super::pegs::{PORTAL_RADIUS, Peg, PegKind};
use super::table::{Obstacle, Puck, STEPS_PER_SECOND, Scene, Table};
use crate::random::Random;

pub const SHOVES: usize = 2;
pub const MAX_IMPULSE: f32 = 5.0;
const POINTS_PER_SECOND_PER_IMPULSE: f32 = 250.0;
const SLOWEST_FLICK: f32 = 200.0;

const REST_SPEED: f32 = 0.12;
const REST_STEPS: u32 = STEPS_PER_SECOND / 2;
const GRACE_STEPS: u32 = STEPS_PER_SECOND / 2;
/// Leaves room for the longest notice within a turn of 20 seconds.
const LIMIT_STEPS: u32 = 18 * STEPS_PER_SECOND;
const RELEASE_JITTER: f32 = 0.12;
pub(super) const BUMPER_KICK: f32 = 2.2;
/// Bumpers then switch off, or they could keep a puck in the air until its time is up.
const BUMPER_STEPS: u32 = 7 * STEPS_PER_SECOND;
/// Later than any real release, and early enough that no clock overflows.
const LATEST_RELEASE: u32 = 1 << 20;

/// The impulse of a flick, from its velocity in points a second. A slow move is no flick.
pub fn flick_impulse([x, y]: [f32; 2]) -> Option<[f32; 2]> {
    (length([x, y]) >= SLOWEST_FLICK)
        .then(|| capped([x / POINTS_PER_SECOND_PER_IMPULSE, y / POINTS_PER_SECOND_PER_IMPULSE]))
}

/// Not `hypot`, whose last bit differs between platforms.
pub(super) fn length([x, y]: [f32; 2]) -> f32 {
    (x * x + y * y).sqrt()
}

pub fn capped(impulse: [f32; 2]) -> [f32; 2] {
    impulse.map(|part| part * (MAX_IMPULSE / length(impulse)).min(1.0))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Bucket(usize),
    OutOfBounds,
}

impl Outcome {
    pub fn bucket(self) -> Option<usize> {
        if let Self::Bucket(bucket) = self { Some(bucket) } else { None }
    }
}

/// What one puck has hit or gone through.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub pegs: u32,
    pub lamps: u32,
    pub glass: u32,
    pub walls: u32,
    pub bumpers: u32,
    pub spinners: u32,
    pub portals: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Shove {
    step: u32,
    impulse: [f32; 2],
}

/// All that a player did to a fall. With the seed and the pile, this repeats it exactly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    x: f32,
    timed_out: bool,
    shoves: Vec<Shove>,
    steps: u32,
    /// The steps for which the board's moving parts had run at the release.
    clock: u32,
}

impl Inputs {
    pub fn release(x: f32, timed_out: bool) -> Self {
        Self { x, timed_out, shoves: Vec::new(), steps: 0, clock: 0 }
    }

    pub fn after(self, clock: u32) -> Self {
        Self { clock, ..self }
    }

    pub fn at_release(&self) -> Self {
        Self::release(self.x, self.timed_out).after(self.clock)
    }

    /// A drop with two flicks, at a pace that a hand could keep.
    pub fn at_random(reach: f32, random: &mut Random) -> Self {
        let (mut inputs, mut step) =
            (Self::release(random.between(-reach, reach), false).after(random.below(600) as u32), 0);
        for _ in 0..SHOVES {
            step += 40 + random.below(200) as u32;
            let impulse =
                [random.below(81), random.below(51) + 20].map(|tenths| (tenths as f32 - 40.0) / 10.0);
            inputs.shoves.push(Shove { step, impulse });
        }
        inputs
    }
}

pub struct Fall {
    pub table: Table,
    pub nudges: u32,
    pub tally: Tally,
    pub marks: Vec<usize>,
    board: Board,
    pegs: Vec<Peg>,
    portals: Vec<[[f32; 2]; 2]>,
    shoves: Option<usize>,
    inputs: Inputs,
    random: Random,
    steps_at_rest: u32,
    steps_outside: u32,
}

impl Fall {
    /// Releases a puck and plays `inputs` up to where they end.
    pub fn new(scene: &Scene<'_>, mut random: Random, inputs: &Inputs) -> Self {
        let (board, clock) = (scene.board, inputs.clock.min(LATEST_RELEASE));
        let x = inputs.x.clamp(-board.reach(), board.reach());
        let mut table =
            Table::new(scene, Puck { player: scene.player, x, y: START_Y, ..Puck::default() }, clock);
        table.push([random.sign() * random.between(0.2, 1.0) * RELEASE_JITTER, 0.0]);
        let mut fall = Self {
            table,
            nudges: 0,
            tally: Tally::default(),
            marks: scene.marks.to_vec(),
            board: board.clone(),
            pegs: board.pegs(),
            portals: board.portals(),
            shoves: scene.shoves,
            inputs: Inputs::release(x, inputs.timed_out).after(clock),
            random,
            steps_at_rest: 0,
            steps_outside: 0,
        };
        loop {
            fall.follow(inputs);
            if fall.inputs.steps >= inputs.steps.min(LIMIT_STEPS) {
                return fall;
            }
            fall.step(&mut Vec::new());
        }
    }

    /// Makes the shoves that are due now. One that the rules refuse is one that never happened.
    pub fn follow(&mut self, script: &Inputs) -> Vec<Event> {
        let now = self.inputs.steps;
        script
            .shoves
            .iter()
            .filter(|shove| shove.step == now)
            .filter_map(|shove| self.shove(shove.impulse).ok())
            .collect()
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    pub fn seconds(&self) -> f32 {
        self.inputs.steps as f32 / STEPS_PER_SECOND as f32
    }

    pub fn is_out_of_time(&self) -> bool {
        self.inputs.steps >= LIMIT_STEPS
    }

    pub fn has_live_bumpers(&self) -> bool {
        self.inputs.steps < BUMPER_STEPS
    }

    pub fn shoves_left(&self) -> usize {
        let left = self.shoves.map_or(SHOVES, |shoves| shoves - self.inputs.shoves.len());
        if self.inputs.timed_out { 0 } else { left }
    }

    pub fn can_shove(&self) -> Result<(), Refusal> {
        if self.shoves_left() == 0 {
            Err(Refusal::NoShovesLeft)
        } else if self.table.position()[1] <= self.board.shove_line() {
            Err(Refusal::BelowShoveLine)
        } else {
            Ok(())
        }
    }

    pub fn shove(&mut self, impulse: [f32; 2]) -> Result<Event, Refusal> {
        self.can_shove()?;
        if !length(impulse).is_normal() {
            return Err(Refusal::NoForce);
        }
        self.inputs.shoves.push(Shove { step: self.inputs.steps, impulse });
        let impulse = capped(impulse);
        self.table.push(impulse);
        Ok(Event::Shoved { impulse })
    }

    fn strike(&mut self, obstacle: Obstacle, force: f32, events: &mut Vec<Event>) {
        events.push(Event::Hit { obstacle, force, run: self.tally.pegs });
        self.tally.walls += u32::from(obstacle == Obstacle::Wall);
        if let Obstacle::Pin(peg) = obstacle {
            self.tally.pegs += 1;
            self.tally.spinners += u32::from(self.pegs[peg].kind == PegKind::Spinner);
        }
    }

    pub fn kick_from(&mut self, at: [f32; 2]) {
        let away = [0, 1].map(|axis| self.table.position()[axis] - at[axis]);
        self.table.push(away.map(|part| part / length(away).max(0.01) * BUMPER_KICK));
    }

    pub fn close_portals(&mut self) {
        self.portals.clear();
    }

    /// The lightest touch is enough for a lamp, glass or a bumper.
    fn touch(&mut self, index: usize, events: &mut Vec<Event>) {
        let Peg { at, kind } = self.pegs[index];
        match kind {
            PegKind::Bumper if self.has_live_bumpers() => {
                self.kick_from(at);
                return self.tally.bumpers += 1;
            }
            _ if self.marks.contains(&index) => return,
            PegKind::Lamp => self.tally.lamps += 1,
            PegKind::Glass => {
                self.table.remove(Obstacle::Pin(index));
                self.tally.glass += 1;
            }
            _ => return,
        }
        self.marks.push(index);
        events.push(Event::Marked(index));
    }

    pub fn step(&mut self, events: &mut Vec<Event>) -> Option<Outcome> {
        self.inputs.steps += 1;
        self.table.step().into_iter().for_each(|(obstacle, force)| self.strike(obstacle, force, events));
        for obstacle in self.table.pressing.clone() {
            if let Obstacle::Pin(peg) = obstacle {
                self.touch(peg, events);
            }
        }
        let [x, y] = self.table.position();
        if let Some(&[_, to]) =
            self.portals.iter().find(|[from, _]| length([from[0] - x, from[1] - y]) < PORTAL_RADIUS)
        {
            self.table.warp(to);
            self.tally.portals += 1;
            events.push(Event::Warped { to });
        }

        let outside = y - self.board.puck_radius > HEIGHT / 2.0;
        self.steps_outside = if outside { self.steps_outside + 1 } else { 0 };
        if self.steps_outside >= GRACE_STEPS {
            return Some(Outcome::OutOfBounds);
        }

        let at_rest = length(self.table.velocity()) < REST_SPEED;
        self.steps_at_rest = if at_rest { self.steps_at_rest + 1 } else { 0 };
        let rested = self.steps_at_rest >= REST_STEPS;
        if rested && self.table.is_bedded() || self.is_out_of_time() {
            return Some(Outcome::Bucket(self.board.bucket_at(x - self.table.shift)));
        }
        if rested {
            self.table.push([self.random.sign() * self.random.between(0.3, 0.6), 0.2]);
            self.steps_at_rest = 0;
            self.nudges += 1;
            events.push(Event::Nudged);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fall whose puck stands still at a chosen spot.
    fn placed(board: &Board, pile: &[Puck], x: f32, y: f32) -> Fall {
        let scene = Scene { pile, ..Scene::bare(board) };
        let mut fall = Fall::new(&scene, Random::new(1, 0), &Inputs::release(0.0, false));
        fall.table = Table::new(&scene, Puck { x, y, ..Puck::default() }, 0);
        fall
    }

    fn finish(fall: &mut Fall) -> Outcome {
        std::iter::repeat_with(|| fall.step(&mut Vec::new())).flatten().next().unwrap()
    }

    #[test]
    fn a_puck_balanced_on_a_pin_or_a_divider_is_nudged_off() {
        for (x, y) in [(0.0, 2.9 + 0.62), (1.0, -5.0)] {
            let mut fall = placed(&Board::default(), &[], x, y);
            finish(&mut fall);
            assert!(fall.nudges >= 1 && !fall.is_out_of_time(), "at {x}, {y}");
            assert!(fall.table.position()[1] < -6.4);
        }
    }

    #[test]
    fn a_puck_scores_after_half_a_second_at_rest() {
        let mut fall = placed(&Board::default(), &[], 2.0, -6.5);
        assert_eq!((finish(&mut fall), fall.seconds()), (Outcome::Bucket(3), 0.5));
    }

    #[test]
    fn a_puck_resting_on_other_pucks_scores() {
        let pile = [(-0.46, -6.5), (0.46, -6.1)].map(|(x, y)| Puck { player: 1, x, y, ..Puck::default() });
        let mut fall = placed(&Board::default(), &pile, -0.4, -5.4);
        assert_eq!((finish(&mut fall), fall.nudges), (Outcome::Bucket(2), 0));
        assert!(fall.table.position()[1] > -6.0);
    }

    #[test]
    fn a_wedged_puck_scores_the_bucket_below_it_in_time() {
        let jamming = Board { puck_radius: 0.9, pin_spacing: 1.0, pins_per_row: 11, ..Board::default() };
        let mut fall = placed(&jamming, &[], 0.5, 5.5);
        assert_eq!((finish(&mut fall), fall.seconds()), (Outcome::Bucket(2), 18.0));
    }

    #[test]
    fn a_bumper_kicks_for_seven_seconds_and_is_then_a_plain_post() {
        let mut pattern = ["oooooo", "ooooo"].repeat(3).into_iter().map(str::to_owned).collect::<Vec<_>>();
        pattern[1] = "ooBoo".to_owned();
        let board = Board { pattern, ..Board::default() };
        for (seconds, kicks) in [(6, 1), (7, 0)] {
            let mut fall = placed(&board, &[], 0.0, 4.0);
            fall.inputs.steps = seconds * STEPS_PER_SECOND;
            (0..STEPS_PER_SECOND / 3).for_each(|_| assert_eq!(fall.step(&mut Vec::new()), None));
            assert_eq!((fall.tally.pegs, fall.tally.bumpers), (1, kicks));
        }
    }

    #[test]
    fn flicks_scale_with_speed_between_a_threshold_and_a_cap() {
        assert_eq!(flick_impulse([199.0, 0.0]), None);
        assert_eq!(flick_impulse([0.0, -200.0]), Some([0.0, -0.8]));
        assert_eq!(flick_impulse([500.0, 0.0]), Some([2.0, 0.0]));
        assert_eq!(flick_impulse([3000.0, 4000.0]), Some([3.0, 4.0]));
    }
}
