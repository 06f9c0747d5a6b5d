//! The board and its pucks as a rapier world.

use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::{Board, DIVIDER_HEIGHT, DIVIDER_RADIUS, HEIGHT, WIDTH};
use super::pegs::{BUMPER_RADIUS, Peg, PegKind, SPINNER_REACH};

pub const STEPS_PER_SECOND: u32 = 120;
pub const GRAVITY: f32 = 10.0;
pub const PIN_RESTITUTION: f32 = 0.5;
const PUCK_RESTITUTION: f32 = 1.5 * PIN_RESTITUTION;
const FRICTION: f32 = 0.1;
/// Felt in the buckets, so that a puck does not roll to and fro for seconds.
const BUCKET_DAMPING: f32 = 2.5;
/// The side walls go on unseen, higher than any shove can throw a puck.
const WALL_HALF_HEIGHT: f32 = 100.0;
/// Gentler changes of speed than this are rolling, not hitting.
pub const SOFTEST_HIT: f32 = 0.35;

/// What a puck is released into.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub pile: &'a [Puck],
    /// The lamps that are lit, and the glass that is broken.
    pub marks: &'a [usize],
    pub player: usize,
    /// `None` if there is no limit.
    pub shoves: Option<usize>,
    /// Whether pucks in the buckets are slowed so little that they can be knocked out.
    pub loose_pile: bool,
}

impl<'a> Scene<'a> {
    pub fn bare(board: &'a Board) -> Self {
        Self { board, pile: &[], marks: &[], player: 0, shoves: Some(super::SHOVES), loose_pile: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puck {
    pub player: usize,
    pub x: f32,
    pub y: f32,
    pub angle: f32,
    /// With steals on: the bucket that it has to stay in, and the points that depend on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stake: Option<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// An index into [`Board::pegs`].
    Pin(usize),
    Wall,
    Divider,
    Floor,
    Puck,
}

/// Rapier would average two pucks' own coefficients, which are tuned for the pins.
struct LivelyPucks;

impl PhysicsHooks for LivelyPucks {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext<'_>) {
        let is_puck =
            |body: Option<RigidBodyHandle>| body.is_some_and(|body| context.bodies[body].is_dynamic());
        let both_pucks = is_puck(context.rigid_body1) && is_puck(context.rigid_body2);
        if both_pucks && let Some(contact) = context.rigid_mut() {
            *contact.restitution = PUCK_RESTITUTION;
        }
    }
}

/// The last puck is the one in play.
pub struct Table {
    /// The steps for which the moving parts have run, and how far the buckets have slid.
    pub clock: u32,
    pub shift: f32,
    world: PhysicsWorld,
    board: Board,
    /// Indexed by each collider's user data.
    obstacles: Vec<Obstacle>,
    pucks: Vec<(Puck, RigidBodyHandle)>,
    live: RigidBodyHandle,
    /// Carries the dividers, until the puck is between them.
    slider: Option<RigidBodyHandle>,
    /// Pucks below this height are slowed.
    bed: f32,
    pub pressing: Vec<Obstacle>,
}

impl Table {
    pub fn new(scene: &Scene<'_>, live: Puck, clock: u32) -> Self {
        let (mut world, board, floor) = (PhysicsWorld::new(), scene.board, -HEIGHT / 2.0);
        world.gravity = Vector::new(0.0, -GRAVITY);
        world.integration_parameters.dt = 1.0 / STEPS_PER_SECOND as f32;
        let mut table = Self {
            clock,
            shift: board.shift(clock),
            world,
            board: board.clone(),
            obstacles: Vec::new(),
            pucks: Vec::new(),
            live: RigidBodyHandle::invalid(),
            slider: None,
            bed: floor + if scene.loose_pile { board.puck_radius + 0.02 } else { DIVIDER_HEIGHT },
            pressing: Vec::new(),
        };
        table.fix(Obstacle::Floor, ColliderBuilder::cuboid(WIDTH, 2.0), [0.0, floor - 2.0]);
        for side in [-1.0, 1.0] {
            let wall = ColliderBuilder::cuboid(2.0, WALL_HALF_HEIGHT);
            table.fix(Obstacle::Wall, wall, [side * (WIDTH / 2.0 + 2.0), 0.0]);
        }
        table.add_dividers(board);
        for (index, peg) in board.pegs().into_iter().enumerate() {
            if peg.kind != PegKind::Glass || !scene.marks.contains(&index) {
                table.add_peg(Obstacle::Pin(index), peg);
            }
        }
        for &puck in scene.pile.iter().chain([&live]) {
            table.live = table.add_puck(puck, board.puck_radius);
        }
        table
    }

    fn add_dividers(&mut self, board: &Board) {
        let slider = RigidBodyBuilder::kinematic_position_based().translation(Vector::new(self.shift, 0.0));
        self.slider = (board.slide > 0.0).then(|| self.world.bodies.insert(slider));
        for x in board.dividers() {
            let shape = ColliderBuilder::capsule_y(board.divider_height - DIVIDER_RADIUS, DIVIDER_RADIUS);
            let divider = self.material(Obstacle::Divider, shape).translation(Vector::new(x, -HEIGHT / 2.0));
            match self.slider {
                Some(slider) => {
                    self.world.colliders.insert_with_parent(divider, slider, &mut self.world.bodies)
                }
                None => self.world.colliders.insert(divider),
            };
        }
    }

    fn add_peg(&mut self, obstacle: Obstacle, peg: Peg) {
        match peg.kind {
            PegKind::PortalIn | PegKind::PortalOut => {}
            PegKind::Bumper | PegKind::Post => {
                self.fix(obstacle, ColliderBuilder::ball(BUMPER_RADIUS), peg.at)
            }
            PegKind::Spinner => {
                let body = RigidBodyBuilder::kinematic_velocity_based()
                    .translation(peg.at.into())
                    .rotation(peg.spin() * self.clock as f32 / STEPS_PER_SECOND as f32)
                    .angvel(peg.spin());
                let arm = self.material(obstacle, ColliderBuilder::capsule_x(SPINNER_REACH - 0.08, 0.08));
                self.world.insert(body, arm);
            }
            _ => self.fix(obstacle, ColliderBuilder::ball(self.board.pin_radius), peg.at),
        }
    }

    pub fn remove(&mut self, obstacle: Obstacle) {
        let mut colliders = self.world.colliders.iter_mut();
        if let Some((_, collider)) =
            colliders.find(|(_, collider)| self.obstacles[collider.user_data as usize] == obstacle)
        {
            collider.set_enabled(false);
        }
    }

    fn material(&mut self, obstacle: Obstacle, shape: ColliderBuilder) -> ColliderBuilder {
        self.obstacles.push(obstacle);
        let restitution = if obstacle == Obstacle::Floor { 0.1 } else { PIN_RESTITUTION };
        shape.restitution(restitution).friction(FRICTION).user_data(self.obstacles.len() as u128 - 1)
    }

    fn fix(&mut self, obstacle: Obstacle, shape: ColliderBuilder, [x, y]: [f32; 2]) {
        let collider = self.material(obstacle, shape).translation(Vector::new(x, y));
        self.world.colliders.insert(collider);
    }

    fn add_puck(&mut self, puck: Puck, radius: f32) -> RigidBodyHandle {
        let body = RigidBodyBuilder::dynamic()
            .translation(Vector::new(puck.x, puck.y))
            .rotation(puck.angle)
            .angular_damping(0.8)
            .can_sleep(false);
        let collider = self
            .material(Obstacle::Puck, ColliderBuilder::ball(radius))
            .density(1.0)
            .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
        let (handle, _) = self.world.insert(body, collider);
        self.pucks.push((puck, handle));
        handle
    }

    /// Advances one fixed step. Returns what the live puck struck, and its change of speed.
    pub fn step(&mut self) -> Vec<(Obstacle, f32)> {
        for &(_, handle) in &self.pucks {
            let body = &mut self.world.bodies[handle];
            let in_bucket = body.translation().y < self.bed;
            body.set_linear_damping(if in_bucket { BUCKET_DAMPING } else { 0.0 });
        }
        self.clock += 1;
        let landed = self.position()[1] < self.bed;
        self.slider.take_if(|_| landed);
        if let Some(slider) = self.slider {
            self.shift = self.board.shift(self.clock);
            self.world.bodies[slider].set_next_kinematic_translation(Vector::new(self.shift, 0.0));
        }
        let before = self.world.bodies[self.live].linvel();
        self.world.step_with_events(&LivelyPucks, &());

        let body = &self.world.bodies[self.live];
        let force = (body.linvel() - before).length();
        let own = body.colliders()[0];
        self.pressing.clear();
        for pair in self.world.contact_pairs_with(own).filter(|pair| pair.total_impulse_magnitude() > 0.0) {
            let other = if pair.collider1 == own { pair.collider2 } else { pair.collider1 };
            self.pressing.push(self.obstacles[self.world.colliders[other].user_data as usize]);
        }
        self.pressing.iter().filter(|_| force > SOFTEST_HIT).map(|&obstacle| (obstacle, force)).collect()
    }

    pub fn push(&mut self, [x, y]: [f32; 2]) {
        self.world.bodies[self.live].apply_impulse(Vector::new(x, y), true);
    }

    /// Moves the live puck at once, and lets it go on more slowly.
    pub fn warp(&mut self, to: [f32; 2]) {
        let body = &mut self.world.bodies[self.live];
        body.set_translation(to.into(), true);
        body.set_linvel(body.linvel() * 0.6, true);
    }

    /// Whether the live puck lies on the floor or on other pucks, as opposed to balancing.
    pub fn is_bedded(&self) -> bool {
        self.pressing.iter().any(|obstacle| matches!(obstacle, Obstacle::Floor | Obstacle::Puck))
    }

    pub fn position(&self) -> [f32; 2] {
        self.world.bodies[self.live].translation().into()
    }

    pub fn velocity(&self) -> [f32; 2] {
        self.world.bodies[self.live].linvel().into()
    }

    /// Oldest first.
    pub fn pucks(&self) -> Vec<Puck> {
        let puck = |&(puck, handle): &(Puck, RigidBodyHandle)| {
            let body = &self.world.bodies[handle];
            Puck { x: body.translation().x, y: body.translation().y, angle: body.rotation().angle(), ..puck }
        };
        self.pucks.iter().map(puck).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puck(x: f32, y: f32) -> Puck {
        Puck { x, y, ..Puck::default() }
    }

    /// Throws the live puck sideways without gravity; returns parting speed over closing speed.
    fn restitution(mut table: Table) -> f32 {
        table.world.gravity = Vector::ZERO;
        table.step();
        table.push([3.0, 0.0]);
        let closing = table.velocity()[0];
        (0..40).for_each(|_| drop(table.step()));
        let struck = table.pucks.iter().find(|(_, handle)| *handle != table.live);
        let carried = struck.map_or(0.0, |&(_, handle)| table.world.bodies[handle].linvel().x);
        (carried - table.velocity()[0]) / closing
    }

    #[test]
    fn fr_009b_pucks_bounce_off_each_other_half_again_as_hard_as_off_pins() {
        let board = Board::default();
        let off_pin = restitution(Table::new(&Scene::bare(&board), puck(0.0, 4.5), 0));
        let off_puck = restitution(Table::new(
            &Scene { pile: &[puck(1.5, 6.0)], ..Scene::bare(&board) },
            puck(0.0, 6.0),
            0,
        ));
        assert!((off_pin - 0.5).abs() < 0.02, "{off_pin}");
        assert!((off_puck - 0.75).abs() < 0.02, "{off_puck}");
    }
}
