//! The rules of After Hours: fill a regular's shelf so that every wish is kept. `docs/after-hours.md` has them in words.

pub mod bots;
mod brute_force;
mod campaign;
mod filling;
mod game;
mod generator;
mod judge;
mod puzzle;
mod solver;
#[cfg(test)]
mod tests;
mod wish;

pub use brute_force::count_solutions;
pub use campaign::{Regular, SHELVES, SHELVES_EACH, built_in, daily_order, order_of, shelf_id};
pub use game::{Command, Game, Hint, Light};
pub use generator::{Grade, Order};
pub use puzzle::Puzzle;
pub use solver::{Conclusion, Memory, Step};
pub use wish::{Kind, Subject, Wish};
