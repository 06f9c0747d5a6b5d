//! Reasoning as a player does. It remembers only what is shelved or chalked, and takes the easiest step.

use std::hint::select_unpredictable;
use std::rc::Rc;

use serde::Serialize;

use super::filling::{
    ANY_STICKER, Bits, Slots, anyone_in, anywhere, members, only, place, slots_of, sticker, sticker_genres,
};
use super::judge::Judge;
use super::puzzle::{GENRES, Puzzle};
use crate::shop::Genre;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Technique {
    /// One wish settles it, or there is no other place left.
    Read,
    /// Two wishes cross off options in turn.
    Combine,
    /// Three do.
    Chain,
    /// Two options remain, and one makes up to three wishes clash.
    Suppose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conclusion {
    Shelve { record: usize, slot: usize },
    Chalk { slot: usize, genre: Genre },
    Sticker(Genre),
}

/// One look at a wish, or at two marked ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Crossing {
    pub wishes: Vec<usize>,
    crossed: Bits,
}

impl Crossing {
    pub fn slots_crossed_for(&self, record: usize) -> Vec<usize> {
        members(slots_of(self.crossed, record)).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub conclusion: Conclusion,
    pub crossings: Vec<Crossing>,
    /// The slot that was supposed, and the wishes that then clash.
    pub refuted: Option<(usize, Vec<usize>)>,
}

impl Step {
    pub fn wishes(&self) -> Vec<usize> {
        let read = self.crossings.iter().flat_map(|crossing| &crossing.wishes);
        let mut wishes: Vec<usize> =
            read.chain(self.refuted.iter().flat_map(|(_, wishes)| wishes)).copied().collect();
        wishes.sort_unstable();
        wishes.dedup();
        wishes
    }
}

/// What is on the shelf and in chalk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
pub struct Memory {
    pub slots: [Option<usize>; 8],
    pub chalk: [Option<Genre>; 8],
    pub sticker: Option<Genre>,
}

impl Memory {
    pub fn slot_of(&self, record: usize) -> Option<usize> {
        self.slots.iter().position(|&own| own == Some(record))
    }

    pub fn genre_of(&self, puzzle: &Puzzle, record: usize) -> Option<Genre> {
        puzzle.records[record].0.or(self.sticker)
    }

    pub fn is_complete(&self, puzzle: &Puzzle) -> bool {
        (0..puzzle.size())
            .all(|record| self.slot_of(record).is_some() && self.genre_of(puzzle, record).is_some())
    }

    pub fn note(&mut self, conclusion: Conclusion) {
        match conclusion {
            Conclusion::Shelve { record, slot } => self.slots[slot] = Some(record),
            Conclusion::Chalk { slot, genre } => self.chalk[slot] = Some(genre),
            Conclusion::Sticker(genre) => self.sticker = Some(genre),
        }
    }

    pub(super) fn options(&self, puzzle: &Puzzle) -> Bits {
        let mut options = puzzle.all_options();
        if let Some(genre) = self.sticker {
            options &= !ANY_STICKER | sticker(genre as usize);
        }
        for slot in 0..puzzle.size() {
            if let Some(record) = self.slots[slot] {
                options = with(options, record, slot);
            } else if let Some(chalked) = self.chalk[slot] {
                let is_other =
                    |&record: &usize| self.genre_of(puzzle, record).is_some_and(|genre| genre != chalked);
                (0..puzzle.size()).filter(is_other).for_each(|record| options &= !place(record, slot));
            }
        }
        options
    }
}

fn with(options: Bits, record: usize, slot: usize) -> Bits {
    options & (!(anywhere(record) | anyone_in(slot)) | place(record, slot))
}

/// A clause, as the fillings that keep it.
#[derive(Clone)]
pub(super) struct Reading {
    pub wishes: Vec<usize>,
    fillings: Rc<Vec<Bits>>,
    /// The options that any of them uses.
    used: Bits,
}

impl Reading {
    pub fn new(wishes: Vec<usize>, fillings: Vec<Bits>) -> Self {
        Self {
            wishes,
            used: fillings.iter().fold(0, |used, filling| used | filling),
            fillings: fillings.into(),
        }
    }

    pub fn all_of(puzzle: &Puzzle) -> Vec<Self> {
        let judge = Judge::of(puzzle);
        let read = |(clause, wishes)| Self::new(wishes, judge.list(&judge.all_allowed(clause)));
        puzzle.clauses().into_iter().map(read).collect()
    }

    /// Those of the options with which it can still be kept. Nothing, if it cannot.
    pub fn leaves(&self, options: Bits) -> Bits {
        let (mut left, most) = (0, self.used & options);
        if most == self.used {
            return most;
        }
        for chunk in self.fillings.chunks(64) {
            left = chunk.iter().fold(left, |left, &filling| {
                left | select_unpredictable(filling & !options == 0, filling, 0)
            });
            if left == most {
                break;
            }
        }
        left
    }

    pub fn within(&self, options: Bits) -> Self {
        if self.used & !options == 0 {
            return self.clone();
        }
        // Dealing a shelf spends most of its time here, and a `filter` would guess wrong at every few fillings.
        let mut kept = Vec::with_capacity(self.fillings.len() / 4);
        for chunk in self.fillings.chunks(64) {
            let fitting =
                chunk.iter().rev().fold(0, |lanes, filling| lanes << 1 | u64::from(filling & !options == 0));
            kept.extend(members(fitting).map(|lane| chunk[lane]));
        }
        Self::new(self.wishes.clone(), kept)
    }
}

pub(super) struct Solver<'a> {
    puzzle: &'a Puzzle,
    pub memory: Memory,
    readings: Vec<Reading>,
}

/// A set of readings, as bits.
type Group = u8;

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle, memory: Memory) -> Self {
        Self::with_readings(puzzle, memory, Reading::all_of(puzzle))
    }

    pub fn with_readings(puzzle: &'a Puzzle, memory: Memory, readings: Vec<Reading>) -> Self {
        Self { puzzle, memory, readings }
    }

    /// Those of so many wishes. Two marked ones count as two.
    fn groups(&self, wishes: usize) -> impl Iterator<Item = Group> {
        let weight =
            |&group: &Group| members(group).map(|index| self.readings[index].wishes.len()).sum::<usize>();
        (1..1 << self.readings.len()).filter(move |group| weight(group) == wishes)
    }

    fn everything(&self) -> Group {
        (1 << self.readings.len()) - 1
    }

    /// Reads a group's wishes in turn, until they cross off no more or `is_enough` is left.
    fn narrow(
        readings: &[Reading],
        group: Group,
        mut options: Bits,
        is_enough: impl Fn(Bits) -> bool,
    ) -> (Bits, Vec<Crossing>) {
        let (mut crossings, mut unread) = (Vec::new(), group);
        while unread != 0 {
            for index in members(unread) {
                let left = readings[index].leaves(options);
                if left != options {
                    crossings
                        .push(Crossing { wishes: readings[index].wishes.clone(), crossed: options & !left });
                    (options, unread) = (left, group);
                    if left == 0 || is_enough(left) {
                        return (left, crossings);
                    }
                }
                unread &= !(1 << index);
            }
        }
        (options, crossings)
    }

    fn shelving(&self, options: Bits) -> Option<Conclusion> {
        let mut waiting = (0..self.puzzle.size()).filter(|&record| self.memory.slot_of(record).is_none());
        waiting.find_map(|record| Some(Conclusion::Shelve { record, slot: only(slots_of(options, record))? }))
    }

    fn marking(&self, options: Bits) -> Option<Conclusion> {
        let (puzzle, memory) = (self.puzzle, &self.memory);
        let named =
            only(sticker_genres(options)).filter(|_| puzzle.hidden().is_some() && memory.sticker.is_none());
        let chalk = |slot: usize| {
            let mut genres = (0..puzzle.size())
                .filter(|&record| options & place(record, slot) != 0)
                .map(|record| memory.genre_of(puzzle, record));
            let genre = genres.next()??;
            genres.all(|other| other == Some(genre)).then_some(Conclusion::Chalk { slot, genre })
        };
        let mut blank =
            (0..puzzle.size()).filter(|&slot| memory.slots[slot].is_none() && memory.chalk[slot].is_none());
        named.map(|genre| Conclusion::Sticker(GENRES[genre])).or_else(|| blank.find_map(chalk))
    }

    /// By one technique that only crosses off. Shelving comes before chalking.
    fn cross_off(&self, technique: Technique, options: Bits) -> Option<Step> {
        let mut marking = None;
        for group in self.groups(technique as usize + 1) {
            let (left, crossings) =
                Self::narrow(&self.readings, group, options, |left| self.shelving(left).is_some());
            let step = |conclusion| Step { technique, conclusion, crossings, refuted: None };
            if let Some(conclusion) = self.shelving(left) {
                return Some(step(conclusion));
            }
            marking = marking.or_else(|| self.marking(left).map(step));
        }
        marking
    }

    fn suppose(&self, options: Bits) -> Option<Step> {
        let mut tried = 0;
        for group in [0].into_iter().chain(self.groups(1)).chain(self.groups(2)) {
            let (left, crossings) = Self::narrow(&self.readings, group, options, |_| false);
            for record in (0..self.puzzle.size()).filter(|&record| slots_of(left, record).count_ones() == 2) {
                let both: Slots = slots_of(left, record);
                for supposed in members(both) {
                    if tried & place(record, supposed) != 0 {
                        continue;
                    }
                    tried |= place(record, supposed);
                    if let Some(clash) = self.clash(with(options, record, supposed)) {
                        let conclusion = Conclusion::Shelve { record, slot: only(both & !(1 << supposed))? };
                        return Some(Step {
                            technique: Technique::Suppose,
                            conclusion,
                            crossings,
                            refuted: Some((supposed, clash)),
                        });
                    }
                }
            }
        }
        None
    }

    /// The fewest wishes, up to three, that cannot all be kept within these options.
    fn clash(&self, options: Bits) -> Option<Vec<usize>> {
        let readings: Vec<_> = self.readings.iter().map(|reading| reading.within(options)).collect();
        let clashes = |&group: &Group| Self::narrow(&readings, group, options, |_| false).0 == 0;
        let group = clashes(&self.everything())
            .then(|| (1..=3).flat_map(|wishes| self.groups(wishes)).find(clashes))??;
        Some(members(group).flat_map(|index| readings[index].wishes.clone()).collect())
    }

    /// `None` if it would take more than the `hardest` technique, or the shelf is complete.
    pub fn next_step(&self, hardest: Technique) -> Option<Step> {
        let options = self.memory.options(self.puzzle);
        let last_place = self.shelving(options).map(|conclusion| Step {
            technique: Technique::Read,
            conclusion,
            crossings: Vec::new(),
            refuted: None,
        });
        let mut allowed = [Technique::Read, Technique::Combine, Technique::Chain]
            .into_iter()
            .filter(|&technique| technique <= hardest);
        last_place
            .or_else(|| allowed.find_map(|technique| self.cross_off(technique, options)))
            .or_else(|| (hardest == Technique::Suppose).then(|| self.suppose(options))?)
    }

    pub fn take(&mut self, step: &Step) {
        self.memory.note(step.conclusion);
        let options = self.memory.options(self.puzzle);
        self.readings = self.readings.iter().map(|reading| reading.within(options)).collect();
    }

    /// As far as it gets, with two chains and one supposition at most.
    pub fn solve(&mut self, hardest: Technique) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        loop {
            let used = |technique| steps.iter().filter(|step| step.technique == technique).count();
            let may_suppose = used(Technique::Suppose) == 0;
            let step = self.next_step(if may_suppose { hardest } else { hardest.min(Technique::Chain) });
            let Some(step) =
                step.filter(|step| step.technique != Technique::Chain || used(Technique::Chain) < 2)
            else {
                return steps;
            };
            self.take(&step);
            steps.push(step);
        }
    }
}
