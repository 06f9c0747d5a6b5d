//! The rules of the Tour: eight gigs on a Plinko board whose pegs are the player's band.

mod applause;
mod band;
pub mod bots;
mod flight;
mod imagination;
mod instrument;
mod plan;
mod play;
mod run;
mod survey;
#[cfg(test)]
mod tests;
mod venue;

pub use applause::Silence;
pub use applause::{Factor, Gain, Gig, NOTES_FOR_A_PLAY, Performance};
pub use band::{Member, Preview, moved, preview};
pub use instrument::{Effect, Filter, Instrument, Trigger};
pub use plan::{GIGS, Headliner, LEVELS, Plan};
pub use play::{Event, Refusal, Tour};
#[cfg(test)]
pub use run::Bar;
pub use run::{ENCORES_TO_SKIP_A_LEVEL, Phase, RING_REACH, Run};
pub use survey::survey;
pub use venue::{Spot, Venue};
