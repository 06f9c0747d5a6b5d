//! The rules of the Shop: put each record where the level's constraints allow it.

pub mod after_hours;
mod campaign;
mod check;
mod combo;
mod game;
mod generator;
mod level;
mod record;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

pub use campaign::{CHAPTER_LENGTH, LEVELS, built_in, daily, level_id, shift};
pub use check::{Report, check};
pub use combo::Tier;
pub use game::{Event, Game, Status, Target};
pub use generator::Recipe;
#[cfg(test)]
pub use level::Pick;
pub use level::{Level, Note, SortBy, Tag};
pub use record::{Genre, Hue, Record};
pub use rules::Fault;
