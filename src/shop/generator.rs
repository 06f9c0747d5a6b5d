//! Makes a level from a recipe: lays a finished shelf, hides what the recipe says, and keeps it if it is fair.

use serde::Deserialize;

use super::check::check;
use super::level::{Constraint, Level, Note, Pick, Shelf, SortBy, Tag};
use super::record::{Genre, Hue, Record};
use super::rules::Placement;
use super::solver::solutions;
use crate::random::Random;

const ATTEMPTS: usize = 3000;
/// More solutions than this, and a level solves itself.
const MOST_SOLUTIONS: usize = 150;
const MOST_NOTES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Detail {
    Genre,
    Year,
    Decade,
    Color,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Recipe {
    /// What the level teaches, as the end of its rule card's key.
    pub idea: String,
    shelf: [u8; 2],
    /// The slots take these tags in turn. An empty one is a blank.
    tags: Vec<Vec<Detail>>,
    genres: Option<usize>,
    sort_by: Option<SortBy>,
    no_gaps: bool,
    blocked: usize,
    boxes: usize,
    spares: usize,
    customers: usize,
    /// Whether customers ask for the oldest or the newest.
    picky: bool,
    notes: bool,
    fade_after: Option<u16>,
    time_limit: Option<u16>,
    puzzle: bool,
}

impl Recipe {
    pub fn make(&self, id: &str, seed: u64) -> Option<Level> {
        let mut random = Random::new(seed, 0);
        (0..ATTEMPTS).find_map(|_| self.attempt(id, &mut random))
    }

    fn crate_of(&self, count: usize, random: &mut Random) -> Vec<Record> {
        let coloured = self.sort_by == Some(SortBy::Color)
            || self.tags.iter().flatten().any(|&detail| detail == Detail::Color);
        let (mut genres, mut hues, mut years) = (Genre::ALL, Hue::ALL, Vec::from_iter(1955..2025));
        random.shuffle(&mut genres);
        random.shuffle(&mut years);
        let record = |index: usize| {
            let genre = genres[index % self.genres.unwrap_or(genres.len())];
            // Hip-hop is too young for the first decades.
            let year = years
                .iter()
                .position(|&year| genre != Genre::HipHop || year >= 1979)
                .map_or(2025, |at| years.remove(at));
            if index.is_multiple_of(hues.len()) {
                random.shuffle(&mut hues);
            }
            Record {
                color: coloured.then_some(hues[index % hues.len()]),
                ..Record::invent(genre, year, random)
            }
        };
        let mut records: Vec<Record> = (0..count).map(record).collect();
        random.shuffle(&mut records);
        (1..).zip(&mut records).for_each(|(number, record)| record.id = format!("v{number}"));
        records
    }

    fn attempt(&self, id: &str, random: &mut Random) -> Option<Level> {
        let [rows, cols] = self.shelf;
        let mut slots = vec![Tag::default(); usize::from(rows * cols)];
        let shelf_end = slots.len() - self.customers;
        let mut free: Vec<usize> = (0..shelf_end).collect();
        random.shuffle(&mut free);
        free.drain(..self.blocked).for_each(|slot| slots[slot].blocked = true);
        let shelved = free.len() - self.boxes;
        let mut records = self.crate_of(shelved + self.customers + self.spares, random);
        let mut order: Vec<usize> = (0..records.len()).collect();
        random.shuffle(&mut order);
        order[..self.boxes].iter().for_each(|&record| records[record].width = 2);
        random.shuffle(&mut order[..shelved]);
        let lead = random.below(Genre::ALL.len());
        order[..shelved].sort_by_key(|&record| match self.sort_by {
            Some(SortBy::Year) => usize::from(records[record].year),
            Some(SortBy::Color) => records[record].color.map_or(0, |hue| hue as usize),
            Some(SortBy::Genre) => (records[record].genre as usize + lead) % Genre::ALL.len(),
            None => 0,
        });
        let mut level = Level {
            id: id.to_owned(),
            shelf: Shelf { rows, cols },
            slots,
            records,
            constraints: vec![Constraint::Tags {}],
            allow_gaps: !self.no_gaps,
            fill_all_slots: self.spares > 0,
            sort_by: self.sort_by,
            notes: Vec::new(),
            separate_rows: self.notes && rows > 1,
            fade_after: self.fade_after,
            time_limit: self.time_limit,
            puzzle: self.puzzle,
        };
        let mut laid: Vec<Placement> = Vec::new();
        let first_tag = random.below(self.tags.len().max(1));
        for (nth, &record) in order[..shelved + self.customers].iter().enumerate() {
            let placement = (record, level.first_free(&laid)?);
            level
                .judge(&laid, placement)
                .or_else(|fault| if placement.1 >= shelf_end { Ok(()) } else { Err(fault) })
                .ok()?;
            let details =
                self.tags.get((first_tag + nth) % self.tags.len().max(1)).map_or(&[][..], Vec::as_slice);
            let tag = if placement.1 >= shelf_end {
                self.request(&level, record, nth, random)?
            } else {
                tag_of(&level.records[record], details)
            };
            level.span(placement).for_each(|slot| level.slots[slot] = tag);
            laid.push(placement);
        }
        if self.notes {
            write_notes(&mut level, &laid, random)?;
        }
        let few = solutions(&level, &[], MOST_SOLUTIONS).is_some_and(|all| all.len() < MOST_SOLUTIONS);
        (few && level.problems().is_empty() && check(&level).is_ok()).then_some(level)
    }

    fn request(&self, level: &Level, record: usize, nth: usize, random: &mut Random) -> Option<Tag> {
        let (wanted, face) = (&level.records[record], (level.records[0].year as usize + nth * 3) % 8);
        let detail = if self.picky || random.below(2) == 0 { Detail::Genre } else { Detail::Decade };
        let tag = Tag { customer: Some(face as u8), ..tag_of(wanted, &[detail]) };
        if !self.picky {
            return Some(tag);
        }
        let rivals =
            level.records.iter().filter(|other| other.genre == wanted.genre && other.id != wanted.id);
        match rivals.fold([false; 2], |[older, newer], other| {
            [older || other.year < wanted.year, newer || other.year > wanted.year]
        }) {
            [false, true] => Some(Tag { pick: Some(Pick::Oldest), ..tag }),
            [true, false] => Some(Tag { pick: Some(Pick::Newest), ..tag }),
            _ => None,
        }
    }
}

fn tag_of(record: &Record, details: &[Detail]) -> Tag {
    let has = |detail| details.contains(&detail);
    Tag {
        genre: has(Detail::Genre).then_some(record.genre),
        year: has(Detail::Year).then_some(record.year),
        decade: has(Detail::Decade).then_some(record.year / 10 * 10),
        color: record.color.filter(|_| has(Detail::Color)),
        ..Tag::default()
    }
}

/// Adds true notes until one order is left, then drops those that it can do without.
fn write_notes(level: &mut Level, laid: &[Placement], random: &mut Random) -> Option<()> {
    let is_settled =
        |level: &Level| solutions(level, &[], 2).is_some_and(|all| all.len() == 1) && check(level).is_ok();
    for _ in 0..200 {
        let [a, b] = [(); 2].map(|()| level.records[random.below(level.records.len())].id.clone());
        let note = match random.below(10) {
            0 | 1 => Note::Before(a, b),
            2 => Note::RightBefore(a, b),
            3 => Note::Beside(a, b),
            4 => Note::Apart(a, b),
            5 => Note::AtAnEnd(a),
            6 => Note::InTheMiddle(a),
            7 | 8 => Note::BetweenOlder(a),
            _ => Note::BetweenNewer(a),
        };
        level.notes.push(note);
        if !level.problems().is_empty()
            || (0..laid.len()).any(|nth| level.judge(&laid[..nth], laid[nth]).is_err())
        {
            level.notes.pop();
        } else if is_settled(level) {
            for index in (0..level.notes.len()).rev() {
                let note = level.notes.remove(index);
                if !is_settled(level) {
                    level.notes.insert(index, note);
                }
            }
            return (2..=MOST_NOTES).contains(&level.notes.len()).then_some(());
        }
    }
    None
}
