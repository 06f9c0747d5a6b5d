//! The eight regulars, their 48 shelves, and the daily one.

use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::generator::{Grade, Order};
use super::puzzle::Puzzle;
use super::wish::Kind;
use crate::json;
use crate::language::Text;
use crate::random::Random;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/after-hours");

pub const SHELVES_EACH: usize = 6;
pub const SHELVES: usize = SHELVES_EACH * Regular::ALL.len();

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display,
)]
#[serde(rename_all = "lowercase")]
#[display(rename_all = "lowercase")]
pub enum Regular {
    Pia,
    Bice,
    Dex,
    Alder,
    Otto,
    Colette,
    Zuri,
    Baron,
}

/// What a regular says about one of their shelves.
#[derive(Deserialize)]
pub struct Chapter {
    pub greeting: Text,
    pub object: Text,
    pub story: Text,
}

#[derive(Deserialize)]
pub struct Words {
    pub name: Text,
    pub room: Text,
    pub shelves: [Chapter; SHELVES_EACH],
    /// When a wish gets its tick, and its cross.
    pub pleased: [Text; 3],
    pub worried: [Text; 3],
    /// For a shelf that is no part of their story.
    pub welcome: Text,
}

fn text_of(file: &str) -> &'static str {
    FILES.get_file(file).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

impl Regular {
    pub const ALL: [Self; 8] =
        [Self::Pia, Self::Bice, Self::Dex, Self::Alder, Self::Otto, Self::Colette, Self::Zuri, Self::Baron];

    /// The kind of wish that they bring. Each of their shelves needs it.
    pub fn kind(self) -> Kind {
        use Kind::*;
        [Places, Neighbours, Stacks, Years, Counts, Patterns, Stickers, Fibs][self as usize]
    }

    pub fn words(self) -> &'static Words {
        static WORDS: [OnceLock<Words>; 8] = [const { OnceLock::new() }; 8];
        WORDS[self as usize].get_or_init(|| {
            json::parse(text_of(&format!("regulars/{self}.json"))).expect("the tests read every regular")
        })
    }

    pub fn first_shelf(self) -> usize {
        self as usize * SHELVES_EACH
    }
}

/// Shelves count from 0 here, and from 1 for people.
pub fn shelf_id(number: usize) -> String {
    format!("shelf-{}", number + 1)
}

/// What a shelf of the campaign was chosen from. With another seed, it gives a replay.
pub fn order_of(number: usize) -> Order {
    use Grade::*;
    let regular = Regular::ALL[number / SHELVES_EACH];
    let grades = match regular {
        Regular::Pia | Regular::Bice => [Gentle, Gentle, Gentle, Steady, Steady, Steady],
        Regular::Dex | Regular::Alder => [Gentle, Gentle, Steady, Steady, Tricky, Tricky],
        _ => [Gentle, Steady, Steady, Tricky, Tricky, Knotty],
    };
    Order { regular, grade: grades[number % SHELVES_EACH], seed: number as u64 }
}

/// `needledrop shop shelf --campaign` writes the file, so that a change to the generator changes no shelf unasked.
pub fn built_in(number: usize) -> Puzzle {
    json::parse(text_of("shelves.jsonl").lines().nth(number).unwrap_or_default())
        .expect("the tests read every shelf")
}

/// Gentle on Monday, and then two days of each other grade. Stickers and fibs are left out, since they need teaching.
pub fn daily_order(date: Date) -> Order {
    let mut random = Random::named(&format!("shelf {date}"));
    let grade = Grade::ALL[(date.weekday().to_monday_zero_offset() as usize).div_ceil(2)];
    Order { regular: Regular::ALL[2 + random.below(4)], grade, seed: random.seed() }
}
