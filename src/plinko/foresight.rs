//! How a computer player imagines a fall: a bare ball among pins, with no spin, friction or other pucks.
//!
//! It is some hundred times cheaper than the real physics, and like a person's hunch it is only good
//! for a bounce or two.

use super::board::{Board, DIVIDER_RADIUS, HEIGHT, WIDTH};
use super::fall::capped;
use super::pegs::{BUMPER_RADIUS, PegKind};
use super::table::{GRAVITY, PIN_RESTITUTION, SOFTEST_HIT, STEPS_PER_SECOND};

/// The real steps that one imagined step stands for.
pub const STRIDE: u32 = 2;
pub(super) const DT: f32 = STRIDE as f32 / STEPS_PER_SECOND as f32;

#[derive(Clone, Copy)]
pub struct Ball {
    pub at: [f32; 2],
    pub velocity: [f32; 2],
}

#[derive(Clone)]
pub struct Picture {
    /// Each has a position, and the distance at which the ball touches it.
    posts: Vec<([f32; 2], f32)>,
    reach: f32,
    mass: f32,
    pub mouth: f32,
}

impl Picture {
    pub fn of(board: &Board) -> Self {
        let (radius, mouth) = (board.puck_radius, board.divider_height - HEIGHT / 2.0);
        let touch = |kind| match kind {
            PegKind::Bumper | PegKind::Post => radius + BUMPER_RADIUS,
            PegKind::PortalIn | PegKind::PortalOut => 0.0,
            _ => radius + board.pin_radius,
        };
        let pins = board.pegs().into_iter().map(|peg| (peg.at, touch(peg.kind)));
        let posts = pins.chain(board.dividers().map(|x| ([x, mouth], radius + DIVIDER_RADIUS))).collect();
        Self { posts, reach: WIDTH / 2.0 - radius, mass: std::f32::consts::PI * radius * radius, mouth }
    }

    pub fn shoved(&self, ball: Ball, impulse: [f32; 2]) -> Ball {
        Ball { velocity: [0, 1].map(|axis| ball.velocity[axis] + impulse[axis] / self.mass), ..ball }
    }

    /// The flick that comes nearest to giving the ball a velocity.
    pub fn flick_for(&self, ball: Ball, velocity: [f32; 2]) -> [f32; 2] {
        capped([0, 1].map(|axis| (velocity[axis] - ball.velocity[axis]) * self.mass))
    }

    /// Stops early once the ball is in a bucket.
    pub fn after(&self, ball: Ball, steps: u32) -> Ball {
        self.watch(ball, steps, |_, _, _| {})
    }

    /// The same, and tells `on_hit` each hit's step, peg and change of speed. The dividers come after the pegs.
    pub fn watch(&self, ball: Ball, steps: u32, mut on_hit: impl FnMut(u32, usize, f32)) -> Ball {
        let mut ball = ball;
        for step in 0..steps {
            if ball.at[1] < self.mouth {
                break;
            }
            ball = self.step(ball, |peg, force| {
                if force > SOFTEST_HIT {
                    on_hit(step, peg, force);
                }
            });
        }
        ball
    }

    /// For glass that has broken, and for what is imagined in another way.
    pub(super) fn remove(&mut self, peg: usize) {
        self.posts[peg].1 = 0.0;
    }

    /// Tells `on_touch` each peg that the ball touches, and its change of speed.
    pub(super) fn step(&self, ball: Ball, mut on_touch: impl FnMut(usize, f32)) -> Ball {
        let Ball { at: [mut x, mut y], velocity: [mut vx, mut vy] } = ball;
        vy -= GRAVITY * DT;
        (x, y) = (x + vx * DT, y + (vy + GRAVITY * DT / 2.0) * DT);
        if x.abs() > self.reach {
            (x, vx) = (self.reach.copysign(x), -vx * PIN_RESTITUTION);
        }
        for (peg, &([post_x, post_y], touch)) in
            self.posts.iter().enumerate().filter(move |(_, (post, touch))| (y - post[1]).abs() < *touch)
        {
            let distance = ((x - post_x) * (x - post_x) + (y - post_y) * (y - post_y)).sqrt().max(1e-3);
            if distance < touch {
                let (nx, ny) = ((x - post_x) / distance, (y - post_y) / distance);
                let bounce = (1.0 + PIN_RESTITUTION) * (vx * nx + vy * ny).min(0.0);
                (x, y, vx, vy) =
                    (post_x + nx * touch, post_y + ny * touch, vx - bounce * nx, vy - bounce * ny);
                on_touch(peg, -bounce);
            }
        }
        Ball { at: [x, y], velocity: [vx, vy] }
    }
}
