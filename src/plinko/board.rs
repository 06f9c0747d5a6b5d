//! The board's geometry, and the reasons a changed one is refused.

use serde::{Deserialize, Serialize};

use super::pegs::{PegKind, SIGNS};

pub const WIDTH: f32 = 10.0;
pub const HEIGHT: f32 = 14.0;
pub const START_Y: f32 = HEIGHT / 2.0 - 1.0;
pub(super) const DIVIDER_HEIGHT: f32 = 1.5;
pub const DIVIDER_RADIUS: f32 = 0.04;
const FIRST_ROW_Y: f32 = 4.5;
/// A gap has to be this much wider than the puck before the puck reliably passes.
const CLEARANCE: f32 = 0.05;

/// Every field has a default, so an override names only what it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Board {
    pub pin_rows: u8,
    /// In even rows. Odd rows have one fewer, halfway between.
    pub pins_per_row: u8,
    pub pin_spacing: f32,
    pub row_spacing: f32,
    pub pin_radius: f32,
    pub puck_radius: f32,
    pub bucket_scores: Vec<u32>,
    pub divider_height: f32,
    /// How far the buckets move to each side.
    pub slide: f32,
    /// A sign for each pin's place, row by row. Without one, all are plain pins.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pattern: Vec<String>,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            pin_rows: 6,
            pins_per_row: 6,
            // At 2.0 the short rows leave 0.88 to the wall, and a third of all pucks wedge there.
            pin_spacing: 1.9,
            row_spacing: 1.6,
            pin_radius: 0.12,
            puck_radius: 0.5,
            bucket_scores: vec![100, 1000, 10_000, 1000, 100],
            divider_height: DIVIDER_HEIGHT,
            slide: 0.0,
            pattern: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Jam {
    #[error("{0}")]
    Unreadable(String),
    #[error("{field} must be from {low} to {high}")]
    OutOfRange { field: &'static str, low: f32, high: f32 },
    #[error("the pins do not fit on the board")]
    PinsOutside,
    #[error("a puck {puck:.2} wide would jam in the gap of {gap:.2} between a pin and the wall")]
    AtWall { gap: f32, puck: f32 },
    #[error("a puck {puck:.2} wide would jam in the gap of {gap:.2} between two pins")]
    BetweenPins { gap: f32, puck: f32 },
    #[error("a puck {puck:.2} wide would jam in the gap of {gap:.2} at a bucket's mouth")]
    AtBucket { gap: f32, puck: f32 },
}

impl Board {
    pub fn is_jackpot(&self, outcome: super::Outcome) -> bool {
        outcome.bucket().map(|bucket| &self.bucket_scores[bucket]) == self.bucket_scores.iter().max()
    }

    /// Whether a bucket has another on each side.
    pub fn is_inner(&self, bucket: usize) -> bool {
        bucket > 0 && bucket + 1 < self.bucket_scores.len()
    }

    /// Reads overrides, and refuses a board that would jam.
    pub fn from_text(text: &str) -> Result<Self, Jam> {
        let board: Self = crate::json::parse(text).map_err(|problem| Jam::Unreadable(problem.to_string()))?;
        board.check().map(|()| board)
    }

    pub fn row_y(&self, row: u8) -> f32 {
        FIRST_ROW_Y - f32::from(row) * self.row_spacing
    }

    /// Row by row from the top, left to right.
    pub fn pins(&self) -> Vec<[f32; 2]> {
        let row = |row: u8| {
            let count = self.pins_per_row - row % 2;
            let x = move |pin: u8| (f32::from(pin) - f32::from(count - 1) / 2.0) * self.pin_spacing;
            (0..count).map(move |pin| [x(pin), self.row_y(row)])
        };
        (0..self.pin_rows).flat_map(row).collect()
    }

    /// Shoves work above the pin row three quarters of the way down: row 5 of 6.
    pub fn shove_line(&self) -> f32 {
        self.row_y((self.pin_rows * 3).div_ceil(4) - 1)
    }

    pub fn bucket_width(&self) -> f32 {
        WIDTH / self.bucket_scores.len() as f32
    }

    pub fn dividers(&self) -> impl Iterator<Item = f32> {
        (1..self.bucket_scores.len()).map(|index| index as f32 * self.bucket_width() - WIDTH / 2.0)
    }

    pub fn bucket_at(&self, x: f32) -> usize {
        (((x + WIDTH / 2.0) / self.bucket_width()) as usize).min(self.bucket_scores.len() - 1)
    }

    pub fn bucket_centre(&self, bucket: usize) -> f32 {
        (bucket as f32 + 0.5) * self.bucket_width() - WIDTH / 2.0
    }

    /// How far from the middle a puck can be held.
    pub fn reach(&self) -> f32 {
        WIDTH / 2.0 - self.puck_radius
    }

    pub fn check(&self) -> Result<(), Jam> {
        let top_score = self.bucket_scores.iter().copied().max().unwrap_or(0);
        let ranges = [
            ("pinRows", f32::from(self.pin_rows), 2.0, 12.0),
            ("pinsPerRow", f32::from(self.pins_per_row), 2.0, 12.0),
            ("pinSpacing", self.pin_spacing, 0.5, 5.0),
            ("rowSpacing", self.row_spacing, 0.5, 5.0),
            ("pinRadius", self.pin_radius, 0.05, 0.5),
            ("puckRadius", self.puck_radius, 0.2, 0.9),
            ("bucketScores.length", self.bucket_scores.len() as f32, 2.0, 9.0),
            ("bucketScores[]", top_score as f32, 0.0, 1_000_000.0),
            ("dividerHeight", self.divider_height, 0.1, DIVIDER_HEIGHT),
            ("slide", self.slide, 0.0, 1.0),
        ];
        match ranges.into_iter().find(|&(_, value, low, high)| !(low..=high).contains(&value)) {
            Some((field, _, low, high)) => Err(Jam::OutOfRange { field, low, high }),
            None => self.check_pattern().and_then(|()| self.check_gaps()),
        }
    }

    fn check_pattern(&self) -> Result<(), Jam> {
        let refuse = |why: String| Err(Jam::Unreadable(why));
        if !self.pattern.is_empty() && self.pattern.len() != usize::from(self.pin_rows) {
            return refuse(format!("the pattern needs {} rows", self.pin_rows));
        }
        for (row, text) in self.pattern.iter().enumerate() {
            let (signs, pins) =
                (text.replace(char::is_whitespace, ""), usize::from(self.pins_per_row) - row % 2);
            if signs.len() != pins || !signs.chars().all(|sign| SIGNS.contains(sign)) {
                return refuse(format!("pattern[{row}] needs {pins} of the signs {SIGNS}"));
            }
        }
        let count = |kind| self.pegs().iter().filter(|peg| peg.kind == kind).count();
        if count(PegKind::PortalIn) != count(PegKind::PortalOut) {
            return refuse("the pattern needs one U for each I".to_owned());
        }
        Ok(())
    }

    fn check_gaps(&self) -> Result<(), Jam> {
        let puck = 2.0 * self.puck_radius;
        let too_narrow = |gap: f32| gap < puck + CLEARANCE;
        let divider_top = self.divider_height - HEIGHT / 2.0;
        let gap =
            self.pin_spacing.min((self.pin_spacing / 2.0).hypot(self.row_spacing)) - 2.0 * self.pin_radius;
        if too_narrow(gap) {
            return Err(Jam::BetweenPins { gap, puck });
        }
        let mut mouth = self.bucket_width() - self.slide - 2.0 * DIVIDER_RADIUS;
        for [x, y] in self.pins() {
            let to_wall = WIDTH / 2.0 - x.abs();
            if to_wall < 0.0 || y < divider_top {
                return Err(Jam::PinsOutside);
            }
            // A pin nearer to the wall than the puck's centre can get rolls the puck back inwards.
            if to_wall > self.puck_radius - CLEARANCE && too_narrow(to_wall - self.pin_radius) {
                return Err(Jam::AtWall { gap: to_wall - self.pin_radius, puck });
            }
            for divider in self.dividers() {
                mouth = mouth.min((x - divider).hypot(y - divider_top) - self.pin_radius - DIVIDER_RADIUS);
            }
        }
        if too_narrow(mouth) { Err(Jam::AtBucket { gap: mouth, puck }) } else { Ok(()) }
    }
}
