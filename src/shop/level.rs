//! A level as data. `docs/shop.md` describes each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{Genre, Hue, Record};
use crate::json::{self, Problem};

/// More would not fit a small phone on its side.
const MAX_SLOTS: usize = 12;
const MAX_SLOTS_WITH_BOXES: usize = 10;
const MAX_COLS: u8 = 5;
const MAX_RECORDS: usize = 16;
const MAX_NOTES: usize = 8;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    Oldest,
    Newest,
}

/// What a slot asks for. With nothing on it, it takes whatever the level's other rules allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tag {
    #[serde(skip_serializing_if = "is_default")]
    pub genre: Option<Genre>,
    #[serde(skip_serializing_if = "is_default")]
    pub year: Option<u16>,
    /// Its first year.
    #[serde(skip_serializing_if = "is_default")]
    pub decade: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<Hue>,
    /// Of the crate's records that match the rest.
    #[serde(skip_serializing_if = "is_default")]
    pub pick: Option<Pick>,
    /// Who waits here for the record, which then is no part of the shelf's order.
    #[serde(skip_serializing_if = "is_default")]
    pub customer: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub blocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    pub rows: u8,
    pub cols: u8,
}

/// One condition on where a record may go. A placement must meet all of a level's constraints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", deny_unknown_fields, rename_all = "camelCase")]
pub enum Constraint {
    /// The record matches everything on the slot's tag.
    // Serde refuses unknown fields only in a variant that has braces.
    Tags {},
    /// The record has the genre on the slot's tag.
    TagGenre {},
    /// Each record listed goes in that slot and no other. The player is not shown this.
    FixedSlots { slots: BTreeMap<String, usize> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SortBy {
    /// Each genre's records stand together.
    Genre,
    Year,
    #[serde(alias = "colour")]
    Color,
}

/// It speaks of records by their ids, and of the shelf in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Note {
    Before(String, String),
    RightBefore(String, String),
    Beside(String, String),
    Apart(String, String),
    AtAnEnd(String),
    InTheMiddle(String),
    BetweenOlder(String),
    BetweenNewer(String),
}

impl Note {
    pub fn ids(&self) -> Vec<&str> {
        match self {
            Self::Before(a, b) | Self::RightBefore(a, b) | Self::Beside(a, b) | Self::Apart(a, b) => {
                vec![a, b]
            }
            Self::AtAnEnd(a) | Self::InTheMiddle(a) | Self::BetweenOlder(a) | Self::BetweenNewer(a) => {
                vec![a]
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Level {
    pub id: String,
    pub shelf: Shelf,
    pub slots: Vec<Tag>,
    /// In the order they first pass on the carousel.
    pub records: Vec<Record>,
    pub constraints: Vec<Constraint>,
    /// Without gaps, each record goes in the first free slot.
    pub allow_gaps: bool,
    /// The level ends when the shelf is full, and may have records to spare.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fill_all_slots: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sort_by: Option<SortBy>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    /// Whether a row's last slot and the next row's first are no neighbours. Version 1 files count them as such.
    #[serde(default, skip_serializing_if = "is_default")]
    pub separate_rows: bool,
    /// Seconds until the tags fade, and until the level is lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fade_after: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_limit: Option<u16>,
    /// Whether the shelf keeps the right slot to itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: bool,
}

impl Level {
    pub fn from_text(text: &str) -> Result<Self, Vec<Problem>> {
        let level: Self = json::parse(text).map_err(|problem| vec![problem])?;
        Some(level.problems()).filter(|problems| !problems.is_empty()).map_or(Ok(level), Err)
    }

    pub fn record_with_id(&self, id: &str) -> Option<usize> {
        self.records.iter().position(|record| record.id == id)
    }

    pub fn open_slots(&self) -> usize {
        self.slots.iter().filter(|tag| !tag.blocked).count()
    }

    pub fn total_width(&self) -> usize {
        self.records.iter().map(|record| record.width).sum()
    }

    /// What would stop it from being played at all. Whether it can be won is for `check`.
    pub fn problems(&self) -> Vec<Problem> {
        let size = usize::from(self.shelf.rows) * usize::from(self.shelf.cols);
        let most =
            if self.records.iter().any(|record| record.width > 1) { MAX_SLOTS_WITH_BOXES } else { MAX_SLOTS };
        let mut problems = Vec::new();
        let mut require = |holds: bool, path: &str, message: &str| {
            problems.extend((!holds).then(|| Problem::new(path, message)))
        };
        let fits =
            size == self.slots.len() && size <= most && self.shelf.cols <= MAX_COLS && self.shelf.rows <= 3;
        require(
            fits && self.open_slots() > 0,
            "slots",
            &format!("expected rows x cols slots: at most {most}, in up to 3 rows of {MAX_COLS}"),
        );
        require(
            (1..=MAX_RECORDS).contains(&self.records.len()),
            "records",
            &format!("expected 1 to {MAX_RECORDS} records"),
        );
        require(self.notes.len() <= MAX_NOTES, "notes", &format!("expected at most {MAX_NOTES} notes"));
        for (index, record) in self.records.iter().enumerate().take(MAX_RECORDS) {
            let path = format!("records[{index}]");
            require(
                self.record_with_id(&record.id) == Some(index),
                &path,
                &format!("the id `{}` is used twice", record.id),
            );
            require((1..=2).contains(&record.width), &format!("{path}.width"), "expected 1 or 2");
            require(
                record.color.is_some() || self.sort_by != Some(SortBy::Color),
                &path,
                "sorting by colour needs its `color`",
            );
        }
        for (index, note) in self.notes.iter().enumerate() {
            let ids = note.ids();
            let known = ids.iter().all(|id| self.record_with_id(id).is_some()) && ids.get(1) != ids.first();
            require(known, &format!("notes[{index}]"), "expected the ids of different records");
        }
        let exact =
            self.records.iter().all(|record| record.width == 1) && self.records.len() == self.open_slots();
        let plain = self.slots.iter().all(|tag| tag.customer.is_none());
        let message = "notes and sorting by genre need one single record for each slot, and no customers";
        require(
            exact && plain || self.notes.is_empty() && self.sort_by != Some(SortBy::Genre),
            "slots",
            message,
        );
        require(self.allow_gaps || plain, "allowGaps", "a level with customers has to allow gaps");
        problems
    }
}
