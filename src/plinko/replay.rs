//! One drop, kept so that it can be watched again or sent to someone.

use serde::{Deserialize, Serialize};

use super::fall::Inputs;
use super::party::{Party, Stored};
use super::setup::{MAX_PLAYERS, Seat};

/// Raised whenever a change to the table or to rapier makes the same inputs fall differently.
const PHYSICS: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    physics: u32,
    /// The game as the drop found it.
    before: Stored,
    inputs: Inputs,
    /// Where the puck came to rest, to the last bit.
    end: [f32; 2],
}

impl Replay {
    pub(super) fn new(before: Stored, inputs: Inputs, end: [f32; 2]) -> Self {
        Self { physics: PHYSICS, before, inputs, end }
    }

    /// Players' names stay on this device.
    pub fn anonymous(&self) -> Self {
        let mut shared = self.clone();
        shared.before.setup.names = Default::default();
        shared.before.setup.seats = [Seat::Guest; MAX_PLAYERS];
        shared
    }

    pub(super) fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// A game that plays the drop by itself.
    pub fn start(&self) -> Result<Party, String> {
        let mut party = Party::restore(&self.before)?;
        party.follow(&self.inputs);
        Ok(party)
    }

    /// Whether this device's physics takes the puck to the very same spot.
    pub fn is_faithful(&self) -> Result<bool, String> {
        let mut party = Party::restore(&self.before)?;
        party.play_out(&self.inputs);
        Ok(self.physics == PHYSICS && party.last_drop().is_some_and(|again| again.end == self.end))
    }
}
