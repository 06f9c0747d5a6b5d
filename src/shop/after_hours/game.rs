//! One shelf in play: moves, chalk, undo, the wishes' lights and hints.

use serde::{Deserialize, Serialize};

use super::filling::{Bits, fillings, only, place, sticker_genres};
use super::judge::Judge;
use super::puzzle::{GENRES, Puzzle};
use super::solver::{Conclusion, Memory, Solver, Step, Technique};
use super::wish::{Subject, Wish};
use crate::random::Random;
use crate::shop::Genre;

const UNDOS_KEPT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Whatever is in the slot goes where the record came from.
    Put {
        record: usize,
        slot: usize,
    },
    TakeOff(usize),
    Chalk {
        slot: usize,
        genre: Option<Genre>,
    },
    Sticker(Genre),
    Undo,
}

impl From<Conclusion> for Command {
    fn from(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Shelve { record, slot } => Self::Put { record, slot },
            Conclusion::Chalk { slot, genre } => Self::Chalk { slot, genre: Some(genre) },
            Conclusion::Sticker(genre) => Self::Sticker(genre),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Finished,
    Impossible,
    NoChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    /// However the shelf is filled from here.
    Kept,
    Broken,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Misplaced(usize),
    WrongChalk(usize),
    WrongSticker,
    /// Any chalk marks that come first, and then a move.
    Steps(Vec<Step>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    puzzle: Puzzle,
    now: Memory,
    earlier: Vec<Memory>,
    moves: u32,
    has_had_a_hint: bool,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, now: Memory::default(), earlier: Vec::new(), moves: 0, has_had_a_hint: false }
    }

    /// Whether the rules take what was read from a file.
    pub fn is_legal(&self) -> bool {
        let size = self.puzzle.size();
        let is_possible = |memory: &Memory| {
            let stands_well = |(slot, record): (usize, &Option<usize>)| {
                record
                    .is_none_or(|record| record < size && slot < size && memory.slot_of(record) == Some(slot))
            };
            memory.slots.iter().enumerate().all(stands_well)
                && memory.chalk.iter().flatten().all(|genre| GENRES.contains(genre))
                && memory.sticker.is_none_or(|genre| self.can_name(genre))
        };
        self.puzzle.is_legal() && self.earlier.iter().chain([&self.now]).all(is_possible)
    }

    fn can_name(&self, genre: Genre) -> bool {
        self.puzzle.hidden().is_some() && self.puzzle.genres().contains(&genre)
    }

    /// Drops, swaps and changes of the sticker are moves, and undoing one does not give it back.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        let (size, mut next) = (self.puzzle.size(), self.now);
        match command {
            _ if self.is_finished() => return Err(Refusal::Finished),
            Command::Undo => {
                return self.earlier.pop().map(|earlier| self.now = earlier).ok_or(Refusal::NoChange);
            }
            Command::Put { record, slot } if record < size && slot < size => {
                if let Some(from) = next.slot_of(record) {
                    next.slots[from] = next.slots[slot];
                }
                next.slots[slot] = Some(record);
            }
            Command::TakeOff(record) => next.slots[next.slot_of(record).ok_or(Refusal::NoChange)?] = None,
            Command::Chalk { slot, genre }
                if slot < size && genre.is_none_or(|genre| GENRES.contains(&genre)) =>
            {
                next.chalk[slot] = genre
            }
            Command::Sticker(genre) if self.can_name(genre) => next.sticker = Some(genre),
            _ => return Err(Refusal::Impossible),
        }
        if next == self.now {
            return Err(Refusal::NoChange);
        }
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDOS_KEPT));
        self.earlier.push(std::mem::replace(&mut self.now, next));
        self.moves =
            self.moves.saturating_add(matches!(command, Command::Put { .. } | Command::Sticker(_)).into());
        Ok(())
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn shelf(&self) -> &Memory {
        &self.now
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn has_had_a_hint(&self) -> bool {
        self.has_had_a_hint
    }

    /// The ways to fill the shelf from here. Chalk is only a note, and has no say.
    fn ways_on(&self) -> impl Iterator<Item = Bits> {
        fillings(self.puzzle.size(), Memory { chalk: [None; 8], ..self.now }.options(&self.puzzle))
    }

    pub fn lights(&self) -> Vec<Light> {
        let judge = Judge::of(&self.puzzle);
        let light = |&wish: &Wish| {
            let mut verdicts = self.ways_on().map(|filling| judge.allows(filling, wish));
            let first = verdicts.next().unwrap_or_default();
            match verdicts.all(|verdict| verdict == first) {
                false => Light::Open,
                true if first => Light::Kept,
                true => Light::Broken,
            }
        };
        self.puzzle.wishes.iter().map(light).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.now.is_complete(&self.puzzle) && {
            let (judge, filling) = (Judge::of(&self.puzzle), self.now.options(&self.puzzle));
            self.puzzle.clauses().into_iter().all(|(clause, _)| judge.allows(filling, clause))
        }
    }

    /// One each for finishing, for needing no hint, and for making par.
    pub fn stars(&self) -> u8 {
        u8::from(self.is_finished())
            * (1 + u8::from(!self.has_had_a_hint) + u8::from(self.moves <= self.puzzle.par()))
    }

    /// Whether a wish speaks of a record, as far as the sticker has been named.
    pub fn is_named_by(&self, wish: usize, record: usize) -> bool {
        let genre = self.now.genre_of(&self.puzzle, record).map(Subject::Genre);
        self.puzzle.wishes[wish]
            .subjects()
            .into_iter()
            .any(|subject| subject == Subject::Record(record) || Some(subject) == genre)
    }

    /// A shelf that keeps one wish, whatever it does to the others, and the genre that it takes the sticker for.
    pub fn example(&self, wish: usize) -> Memory {
        let (judge, size) = (Judge::of(&self.puzzle), self.puzzle.size());
        let kept = judge.list(&judge.all_allowed(self.puzzle.wishes[wish]));
        let filling = kept.get(Random::new(0, wish as u64).below(kept.len())).copied().unwrap_or(0);
        let slots = std::array::from_fn(|slot| {
            (0..size).find(|&record| slot < size && filling & place(record, slot) != 0)
        });
        Memory {
            slots,
            sticker: only(sticker_genres(filling)).map(|genre| GENRES[genre]),
            ..Memory::default()
        }
    }

    fn mistake(&self) -> Option<Hint> {
        let (solution, size) = (self.puzzle.solution()?, self.puzzle.size());
        let hidden = GENRES[only(sticker_genres(solution))?];
        let right = |slot: usize| (0..size).find(|&record| solution & place(record, slot) != 0);
        let right_genre = |slot| right(slot).map(|record| self.puzzle.records[record].0.unwrap_or(hidden));
        let misplaced =
            (0..size).find_map(|slot| self.now.slots[slot].filter(|&record| Some(record) != right(slot)));
        let is_miswritten = |&slot: &usize| {
            self.now.slots[slot].is_none()
                && self.now.chalk[slot].is_some_and(|genre| Some(genre) != right_genre(slot))
        };
        misplaced.map(Hint::Misplaced).or((0..size).find(is_miswritten).map(Hint::WrongChalk)).or(self
            .now
            .sticker
            .filter(|&genre| genre != hidden)
            .map(|_| Hint::WrongSticker))
    }

    fn steps_to_a_move(&self) -> Option<Hint> {
        let (mut solver, mut steps) = (Solver::new(&self.puzzle, self.now), Vec::new());
        loop {
            let step = solver.next_step(Technique::Suppose)?;
            let is_a_move = !matches!(step.conclusion, Conclusion::Chalk { .. });
            solver.take(&step);
            steps.push(step);
            if is_a_move {
                return Some(Hint::Steps(steps));
            }
        }
    }

    /// `None` costs nothing. It comes only of a shelf that the generator did not deal.
    pub fn take_hint(&mut self) -> Option<Hint> {
        let hint = self.mistake().or_else(|| self.steps_to_a_move());
        self.has_had_a_hint |= hint.is_some();
        hint
    }
}
