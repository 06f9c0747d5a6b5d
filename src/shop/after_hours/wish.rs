//! What a regular can wish for.

use serde::{Deserialize, Serialize};

use crate::shop::Genre;

/// In the order in which the regulars bring them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Places,
    Neighbours,
    Stacks,
    Years,
    Counts,
    Patterns,
    Stickers,
    Fibs,
}

/// A record is an index into its puzzle's. A genre means each of its records, or as the second of two, any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Record(usize),
    Genre(Genre),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Row {
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    Top,
    Bottom,
    Corners,
    /// Whatever is no corner.
    Inside,
    Left,
    Right,
}

/// Where the first of two records is, seen from the second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
    Above,
    Under,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Wish {
    In(Subject, Area),
    Beside(Subject, Side, Subject),
    Apart(Subject, Subject),
    /// From left to right.
    RowGetsNewer(Row),
    RowGetsOlder(Row),
    /// In each column, this row has the newer record.
    NewerIn(Row),
    /// Than all that it touches.
    Newest(usize),
    Oldest(usize),
    Count(Area, Genre, u32),
    TouchCount(usize, Genre, u32),
    NoTwinsTouch,
    NoTwinsIn(Row),
    EndsMatch(Row),
    InOneRow(Genre),
}

impl Wish {
    pub fn kind(self) -> Kind {
        match self {
            Self::In(..) | Self::Beside(_, Side::Left | Side::Right, _) => Kind::Places,
            Self::Beside(_, Side::Any, _) | Self::Apart(..) => Kind::Neighbours,
            Self::Beside(..) => Kind::Stacks,
            Self::RowGetsNewer(_)
            | Self::RowGetsOlder(_)
            | Self::NewerIn(_)
            | Self::Newest(_)
            | Self::Oldest(_) => Kind::Years,
            Self::Count(..) | Self::TouchCount(..) => Kind::Counts,
            Self::NoTwinsTouch | Self::NoTwinsIn(_) | Self::EndsMatch(_) | Self::InOneRow(_) => {
                Kind::Patterns
            }
        }
    }

    /// Those that it names.
    pub fn subjects(self) -> Vec<Subject> {
        match self {
            Self::In(who, _) => vec![who],
            Self::Beside(who, _, whom) | Self::Apart(who, whom) => vec![who, whom],
            Self::Newest(record) | Self::Oldest(record) => vec![Subject::Record(record)],
            Self::Count(_, genre, _) | Self::InOneRow(genre) => vec![Subject::Genre(genre)],
            Self::TouchCount(record, genre, _) => vec![Subject::Record(record), Subject::Genre(genre)],
            _ => Vec::new(),
        }
    }
}
