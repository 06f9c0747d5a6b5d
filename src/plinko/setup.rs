//! Who plays a party game, and by which rules.

use serde::{Deserialize, Serialize};

use super::computer::Strength;
use super::fall::SHOVES;

pub const MAX_PLAYERS: usize = 4;
const EXTRA_SHOVES: usize = 2;
pub const MAX_ROUNDS: u32 = 10;
pub const MAX_NAME_CHARS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub players: usize,
    /// Kept for empty seats too. A seat without a name is called by its number.
    pub names: [Option<String>; MAX_PLAYERS],
    pub computers: [Option<Strength>; MAX_PLAYERS],
    pub rounds: u32,
    pub aim_timer: bool,
    /// Each pin hit adds a tenth to the prize.
    pub bounce_bonus: bool,
    /// A puck that is knocked out of its bucket loses its score.
    pub steals: bool,
    pub unlimited_shoves: bool,
    /// Each round has a board of its own. If not, it is the Classic party.
    #[serde(default)]
    pub show: bool,
    /// Of four players, the first and third against the others.
    #[serde(default)]
    pub teams: bool,
    /// The handicap, by seat.
    #[serde(default)]
    pub extra_shoves: [bool; MAX_PLAYERS],
    #[serde(default)]
    pub seats: [Seat; MAX_PLAYERS],
    /// Whether a tablet's picture turns to each player.
    #[serde(default)]
    pub table_mode: bool,
    /// Who drops first.
    #[serde(default)]
    pub leader: usize,
}

/// Whom a person's results belong to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The first seat is the current player's, and the others are guests'.
    #[default]
    Usual,
    Guest,
    /// One of the device's players, by id.
    Player(u64),
}

impl Default for Setup {
    fn default() -> Self {
        let (names, computers, extra_shoves, seats) = Default::default();
        Self {
            players: 2,
            names,
            computers,
            rounds: 5,
            aim_timer: false,
            bounce_bonus: false,
            steals: false,
            unlimited_shoves: false,
            show: false,
            teams: false,
            extra_shoves,
            seats,
            table_mode: false,
            leader: 0,
        }
    }
}

impl Setup {
    pub fn has_teams(&self) -> bool {
        self.teams && self.players == MAX_PLAYERS
    }

    pub fn has_only_computers(&self) -> bool {
        self.computers[..self.players].iter().all(Option::is_some)
    }

    /// `None` if there is no limit.
    pub fn shoves(&self, player: usize) -> Option<usize> {
        (!self.unlimited_shoves).then_some(SHOVES + if self.extra_shoves[player] { EXTRA_SHOVES } else { 0 })
    }

    /// The next player leads off.
    pub fn for_a_rematch(&self) -> Self {
        Self { leader: (self.leader + 1) % self.players, ..self.clone() }
    }

    pub fn check(&self) -> Result<(), String> {
        let fits = |name: &String| (1..=MAX_NAME_CHARS).contains(&name.chars().count());
        if !(1..=MAX_PLAYERS).contains(&self.players) {
            Err(format!("a game has 1 to {MAX_PLAYERS} players"))
        } else if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            Err(format!("a game has 1 to {MAX_ROUNDS} rounds"))
        } else if self.leader >= self.players {
            Err("the first to drop is not playing".to_owned())
        } else if !self.names.iter().flatten().all(fits) {
            Err(format!("a name has 1 to {MAX_NAME_CHARS} characters"))
        } else {
            Ok(())
        }
    }
}
