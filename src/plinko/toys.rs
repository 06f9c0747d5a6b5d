//! How a computer player imagines the toys: what a fall would light, break, bounce off and go through.

use super::board::Board;
use super::fall::{BUMPER_KICK, Tally, length};
use super::foresight::{Ball, DT, Picture, STRIDE};
use super::pegs::{PORTAL_RADIUS, Peg, PegKind, SPINNER_REACH};
use super::table::{PIN_RESTITUTION, SOFTEST_HIT, STEPS_PER_SECOND};

/// Half the thickness of a spinner's arm.
const ARM: f32 = 0.08;

/// What there is to see of a board at one moment.
#[derive(Clone)]
pub struct Sight {
    pub ball: Ball,
    /// The steps for which the moving parts have run.
    pub clock: u32,
    /// The lamps that are lit, and the glass that is broken.
    pub marks: Vec<usize>,
    /// What this puck has done so far.
    pub tally: Tally,
    pub has_live_bumpers: bool,
}

pub struct Toys {
    pub pegs: Vec<Peg>,
    pub picture: Picture,
    portals: Vec<[[f32; 2]; 2]>,
    spinners: Vec<Peg>,
    radius: f32,
    reach: f32,
}

/// Not `sin_cos`, whose last bit differs between systems.
fn direction(angle: f32) -> [f32; 2] {
    let turned = rapier2d::math::Rotation::new(angle);
    [turned.re, turned.im]
}

impl Toys {
    pub fn of(board: &Board) -> Self {
        let (pegs, mut picture) = (board.pegs(), Picture::of(board));
        let mut spinners = Vec::new();
        for (index, &peg) in pegs.iter().enumerate().filter(|(_, peg)| peg.kind == PegKind::Spinner) {
            picture.remove(index);
            spinners.push(peg);
        }
        Self {
            pegs,
            picture,
            portals: board.portals(),
            spinners,
            radius: board.puck_radius,
            reach: board.reach(),
        }
    }

    /// What there would be to see so many imagined steps later, or once the ball is in a bucket.
    pub fn after(&self, sight: &Sight, steps: u32) -> Sight {
        let (mut sight, mut picture) = (sight.clone(), self.picture.clone());
        for &peg in &sight.marks {
            if self.pegs.get(peg).is_some_and(|peg| peg.kind == PegKind::Glass) {
                picture.remove(peg);
            }
        }
        for _ in 0..steps {
            if sight.ball.at[1] < picture.mouth {
                break;
            }
            let mut touched = None;
            sight.ball = picture.step(sight.ball, |peg, _| touched = Some(peg));
            sight.clock += STRIDE;
            let Ball { at: [x, _], velocity: [vx, _] } = sight.ball;
            sight.tally.walls += u32::from(x.abs() >= self.reach && vx.abs() > SOFTEST_HIT);
            if let Some(peg) = touched.filter(|&peg| peg < self.pegs.len()) {
                self.touch(&mut sight, &mut picture, peg);
            }
            for &spinner in &self.spinners {
                self.meet_spinner(&mut sight, spinner);
            }
            let is_near =
                |at: &[f32; 2]| length([0, 1].map(|axis| at[axis] - sight.ball.at[axis])) < PORTAL_RADIUS;
            if let Some(&[_, to]) = self.portals.iter().find(|[from, _]| is_near(from)) {
                sight.ball = Ball { at: to, velocity: sight.ball.velocity.map(|speed| speed * 0.6) };
                sight.tally.portals += 1;
            }
        }
        sight
    }

    fn touch(&self, sight: &mut Sight, picture: &mut Picture, peg: usize) {
        let Peg { at, kind } = self.pegs[peg];
        match kind {
            PegKind::Bumper if sight.has_live_bumpers => {
                let away = [0, 1].map(|axis| sight.ball.at[axis] - at[axis]);
                sight.ball = picture.shoved(sight.ball, away.map(|part| part / length(away) * BUMPER_KICK));
                sight.tally.bumpers += 1;
            }
            PegKind::Lamp if !sight.marks.contains(&peg) => {
                sight.marks.push(peg);
                sight.tally.lamps += 1;
            }
            PegKind::Glass => {
                picture.remove(peg);
                sight.marks.push(peg);
                sight.tally.glass += 1;
            }
            _ => {}
        }
    }

    fn meet_spinner(&self, sight: &mut Sight, spinner: Peg) {
        let Ball { at, velocity } = &mut sight.ball;
        let offset = [at[0] - spinner.at[0], at[1] - spinner.at[1]];
        if length(offset) > SPINNER_REACH + self.radius {
            return;
        }
        let arm = direction(spinner.spin() * sight.clock as f32 / STEPS_PER_SECOND as f32);
        let along = (offset[0] * arm[0] + offset[1] * arm[1]).clamp(ARM - SPINNER_REACH, SPINNER_REACH - ARM);
        let away = [0, 1].map(|axis| offset[axis] - arm[axis] * along);
        let overlap = self.radius + ARM - length(away);
        if overlap <= 0.0 {
            return;
        }
        let normal = away.map(|part| part / length(away).max(DT));
        let arm_velocity = [-arm[1], arm[0]].map(|part| part * along * spinner.spin());
        let closing: f32 = (0..2).map(|axis| (velocity[axis] - arm_velocity[axis]) * normal[axis]).sum();
        let bounce = -(1.0 + PIN_RESTITUTION) * closing.min(0.0);
        for axis in 0..2 {
            at[axis] += normal[axis] * overlap;
            velocity[axis] += normal[axis] * bounce;
        }
        sight.tally.spinners += u32::from(bounce > SOFTEST_HIT);
    }
}
