//! A shelf as it is dealt: its records and its wishes. It holds no solution.

use serde::{Deserialize, Serialize};

use super::filling::{Bits, place, sticker};
use super::judge::{Judge, in_both};
use super::wish::{Kind, Subject, Wish};
use crate::shop::Genre;

pub const MAX_WISHES: usize = 6;
/// Their names need no plural or gender in Italian, as that of classical music would.
pub const GENRES: [Genre; 4] = [Genre::Rock, Genre::Jazz, Genre::Pop, Genre::HipHop];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Each one's genre and year, the oldest first. A sticker hides the genre of at most one.
    pub records: Vec<(Option<Genre>, u16)>,
    pub wishes: Vec<Wish>,
    /// Of these two wishes, exactly one must be broken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fibs: Option<[usize; 2]>,
}

/// What must hold: a wish, or that exactly one of it and its rival does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clause {
    pub wish: Wish,
    pub rival: Option<Wish>,
}

impl From<Wish> for Clause {
    fn from(wish: Wish) -> Self {
        Self { wish, rival: None }
    }
}

impl Puzzle {
    pub fn size(&self) -> usize {
        self.records.len()
    }

    /// With a fourth move to spare, trial and error would make par too often.
    pub fn par(&self) -> u32 {
        self.size() as u32 + 3
    }

    pub fn hidden(&self) -> Option<usize> {
        self.records.iter().position(|(genre, _)| genre.is_none())
    }

    /// Those that show. A sticker hides one of them.
    pub fn genres(&self) -> Vec<Genre> {
        GENRES
            .into_iter()
            .filter(|&genre| self.records.iter().any(|record| record.0 == Some(genre)))
            .collect()
    }

    pub fn has_kind(&self, kind: Kind) -> bool {
        match kind {
            Kind::Stickers => self.hidden().is_some(),
            Kind::Fibs => self.fibs.is_some(),
            _ => self.wishes.iter().any(|wish| wish.kind() == kind),
        }
    }

    pub fn is_marked(&self, wish: usize) -> bool {
        self.fibs.is_some_and(|pair| pair.contains(&wish))
    }

    /// Each with the wishes that it stands for.
    pub(super) fn clauses(&self) -> Vec<(Clause, Vec<usize>)> {
        let plain = (0..self.wishes.len()).filter(|&wish| !self.is_marked(wish)).map(|wish| vec![wish]);
        let clause = |own: Vec<usize>| {
            (Clause { wish: self.wishes[own[0]], rival: own.get(1).map(|&rival| self.wishes[rival]) }, own)
        };
        plain.chain(self.fibs.map(Vec::from)).map(clause).collect()
    }

    /// Any record anywhere. Without a sticker, its genre makes no difference and is given as the first.
    pub(super) fn all_options(&self) -> Bits {
        let places =
            (0..self.size()).flat_map(|record| (0..self.size()).map(move |slot| place(record, slot)));
        let genres = if self.hidden().is_some() { self.genres() } else { vec![GENRES[0]] };
        places.chain(genres.into_iter().map(|genre| sticker(genre as usize))).fold(0, |all, bit| all | bit)
    }

    pub(super) fn solution(&self) -> Option<Bits> {
        let judge = Judge::of(self);
        let sets = self.clauses().into_iter().map(|(clause, _)| judge.all_allowed(clause));
        judge.list(&sets.reduce(|kept, set| in_both(kept, &set))?).pop()
    }

    /// Whether the rules take what was read from a file.
    pub fn is_legal(&self) -> bool {
        let is_known = |subject| match subject {
            Subject::Record(record) => record < self.size(),
            Subject::Genre(genre) => GENRES.contains(&genre),
        };
        let genres = || self.records.iter().filter_map(|record| record.0);
        matches!(self.size(), 6 | 8)
            && self.records.is_sorted_by(|older, newer| older.1 < newer.1)
            && self.records.iter().all(|record| (1900..=2099).contains(&record.1))
            && genres().count() + 1 >= self.size()
            && genres().all(|genre| GENRES.contains(&genre))
            && (1..=MAX_WISHES).contains(&self.wishes.len())
            && self.wishes.iter().all(|wish| wish.subjects().into_iter().all(is_known))
            && self.fibs.is_none_or(|[first, second]| first < second && second < self.wishes.len())
            && self.solution().is_some()
    }
}
