//! Dealing a shelf: pick an arrangement, add true wishes until it is the only one, drop the spare ones, and grade it.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::bots::is_easy_to_stumble_on;
use super::campaign::Regular;
use super::filling::{place, sticker};
use super::judge::{FillingSet, Judge, count, in_both};
use super::puzzle::{Clause, GENRES, MAX_WISHES, Puzzle};
use super::solver::{Memory, Reading, Solver, Technique};
use super::wish::{Area, Kind, Row, Side, Subject, Wish};
use crate::random::Random;
use crate::shop::Genre;

/// Working out which fillings keep a wish takes time, so each deal draws its sets of wishes from a few.
const POOL: usize = 50;
const SETS_A_DEAL: usize = 100;
/// The wishes in which one set may differ from the best so far.
const CHANGED: usize = 3;
/// Each wish of a set is the most telling of so many.
const CHOICES: usize = 7;
/// The batches of fillings by which that is judged.
const SAMPLE: usize = 64;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display,
)]
#[serde(rename_all = "lowercase")]
#[display(rename_all = "lowercase")]
pub enum Grade {
    Gentle,
    Steady,
    Tricky,
    Knotty,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Steady, Self::Tricky, Self::Knotty];

    pub fn size(self) -> usize {
        if self == Self::Gentle { 6 } else { 8 }
    }

    /// The fewest fillings that must break just one wish. It is on those that trial and error gets stuck.
    fn near_misses(self) -> usize {
        [30, 70, 100, 100][self as usize]
    }

    /// The percentage of its tries in which the sharp swapper may make par, at first.
    fn luck_allowed(self) -> usize {
        [17, 6, 5, 5][self as usize]
    }

    /// The hardest that it needs.
    pub fn technique(self) -> Technique {
        match self {
            Self::Gentle | Self::Steady => Technique::Combine,
            Self::Tricky => Technique::Chain,
            Self::Knotty => Technique::Suppose,
        }
    }
}

/// All that decides a shelf.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub regular: Regular,
    pub grade: Grade,
    pub seed: u64,
}

fn deal_records(size: usize, random: &mut Random) -> Vec<(Option<Genre>, u16)> {
    let shares: &[&[usize]] =
        if size == 6 { &[&[2, 2, 2], &[3, 2, 1]] } else { &[&[3, 3, 2], &[3, 2, 2, 1], &[2, 2, 2, 2]] };
    let mut genres = GENRES;
    random.shuffle(&mut genres);
    let shares = shares[random.below(shares.len())].iter().zip(genres);
    let mut dealt: Vec<Genre> = shares.flat_map(|(&count, genre)| vec![genre; count]).collect();
    random.shuffle(&mut dealt);
    // Years are far enough apart to be told at a glance, and hip-hop is too young for the first decades.
    let mut year = 1954;
    let mut next = |genre| {
        year = (year + 2 + random.below(if year < 1985 { 9 } else { 4 }) as u16)
            .max(if genre == Genre::HipHop { 1979 } else { 0 });
        (Some(genre), year)
    };
    dealt.into_iter().map(&mut next).collect()
}

/// Every wish that can be put into words about these records, true or not.
fn all_wishes(puzzle: &Puzzle) -> Vec<Wish> {
    use Area::*;
    let count_of = |genre| puzzle.records.iter().filter(|record| record.0 == Some(genre)).count() as u32;
    let genres: Vec<Genre> = puzzle
        .genres()
        .into_iter()
        .filter(|&genre| count_of(genre) > 1 || puzzle.hidden().is_some())
        .collect();
    let subjects: Vec<Subject> = (0..puzzle.size())
        .map(Subject::Record)
        .chain(genres.iter().map(|&genre| Subject::Genre(genre)))
        .collect();
    let genre_of = |subject| match subject {
        Subject::Record(record) => puzzle.records[record].0,
        Subject::Genre(genre) => Some(genre),
    };
    let mut wishes = vec![Wish::NoTwinsTouch];
    for row in [Row::Top, Row::Bottom] {
        wishes.extend(
            [Wish::RowGetsNewer, Wish::RowGetsOlder, Wish::NewerIn, Wish::NoTwinsIn, Wish::EndsMatch]
                .map(|wish| wish(row)),
        );
    }
    // The very oldest and newest are so wherever they stand.
    wishes.extend((1..puzzle.size() - 1).flat_map(|record| [Wish::Newest(record), Wish::Oldest(record)]));
    for &genre in &genres {
        wishes.push(Wish::InOneRow(genre));
        for count in 1..count_of(genre) + u32::from(puzzle.hidden().is_some()) {
            wishes.extend([Top, Bottom, Corners].map(|area| Wish::Count(area, genre, count)));
        }
        let others = (0..puzzle.size()).filter(|&record| puzzle.records[record].0 != Some(genre));
        wishes.extend(others.flat_map(|record| [1, 2].map(|count| Wish::TouchCount(record, genre, count))));
    }
    for (index, &who) in subjects.iter().enumerate() {
        wishes.extend([Top, Bottom, Corners, Inside, Left, Right].map(|area| Wish::In(who, area)));
        for (other, &whom) in subjects.iter().enumerate().filter(|&(other, _)| other != index) {
            let are_records = matches!((who, whom), (Subject::Record(_), Subject::Record(_)));
            if !are_records && genre_of(who) == genre_of(whom) {
                continue;
            }
            // Between two records, the other sides would say the same again.
            let sides: &[Side] = match (who, whom) {
                _ if are_records && index < other => &[Side::Left, Side::Above, Side::Any],
                _ if are_records => &[Side::Left, Side::Above],
                (Subject::Genre(_), Subject::Record(_)) => &[Side::Any],
                _ => &[Side::Left, Side::Right, Side::Above, Side::Under, Side::Any],
            };
            wishes.extend(sides.iter().map(|&side| Wish::Beside(who, side, whom)));
            wishes.extend((index < other && !are_records).then_some(Wish::Apart(who, whom)));
        }
    }
    wishes
}

struct Candidate {
    clause: Clause,
    allowed: FillingSet,
    /// Made when the solver first asks for it.
    reading: OnceCell<Reading>,
}

/// Records, their arrangement, and some clauses that are true of it.
struct Deal {
    bare: Puzzle,
    judge: Judge,
    pool: Vec<Candidate>,
    /// So many at the start of the pool are of the regular's own kind.
    own: usize,
}

impl Deal {
    fn new(kind: Kind, size: usize, random: &mut Random) -> Option<Self> {
        let mut bare = Puzzle { records: deal_records(size, random), wishes: Vec::new(), fibs: None };
        let hidden =
            if kind == Kind::Stickers { bare.records[random.below(size)].0.take()? } else { GENRES[0] };
        let mut slots: Vec<usize> = (0..size).collect();
        random.shuffle(&mut slots);
        let solution = slots
            .into_iter()
            .enumerate()
            .fold(sticker(hidden as usize), |bits, (record, slot)| bits | place(record, slot));
        let (judge, mut wishes) = (Judge::of(&bare), all_wishes(&bare));
        random.shuffle(&mut wishes);
        wishes.retain(|wish| wish.kind() <= kind);
        let (mut kept, broken): (Vec<Wish>, Vec<Wish>) =
            wishes.into_iter().partition(|&wish| judge.allows(solution, wish));
        // Wishes about whole genres and rows are the rarer, and make the better puzzles.
        let names = |wish: &Wish| {
            wish.subjects().iter().filter(|subject| matches!(subject, Subject::Record(_))).count()
        };
        kept.sort_by_cached_key(|wish| random.below(4 + 5 * names(wish)));
        let mut pool: Vec<Clause> = Vec::new();
        if kind == Kind::Fibs {
            let is_likely =
                |wish: &&Wish| matches!(wish, Wish::In(..) | Wish::Beside(Subject::Record(_), ..));
            let pairs = kept.iter().rev().filter(is_likely).zip(broken.iter().filter(is_likely)).take(4);
            pool.extend(pairs.map(|(&wish, &rival)| Clause { wish, rival: Some(rival) }));
        }
        let plain = |&wish: &Wish| Clause::from(wish);
        let is_own = |wish: &&Wish| match kind {
            Kind::Stickers => wish.subjects().contains(&Subject::Genre(hidden)),
            _ => wish.kind() == kind,
        };
        pool.extend(
            kept.iter().filter(is_own).take(if kind == Kind::Places { POOL } else { POOL / 4 }).map(plain),
        );
        let own = pool.len();
        pool.extend(kept.iter().filter(|wish| !is_own(wish)).take(POOL - own).map(plain));
        let is_possible = own > 0 && solution & !bare.all_options() == 0;
        let candidate =
            |clause| Candidate { clause, allowed: judge.all_allowed(clause), reading: OnceCell::new() };
        let pool = is_possible.then(|| pool.into_iter().map(candidate).collect())?;
        Some(Self { bare, judge, own, pool })
    }

    fn allowed_by(&self, set: &[usize]) -> FillingSet {
        let first = self.pool[set[0]].allowed.clone();
        set[1..].iter().fold(first, |left, &index| in_both(left, &self.pool[index].allowed))
    }

    fn allowed_without(&self, set: &[usize], left_out: usize) -> usize {
        count(&self.allowed_by(&[&set[..left_out], &set[left_out + 1..]].concat()))
    }

    /// Adds to a set until it leaves one solution, and drops the spare clauses. One of the regular's own kind must stay.
    fn complete(&self, mut set: Vec<usize>, random: &mut Random) -> Option<Vec<usize>> {
        let has_own = |set: &[usize]| set.iter().any(|&index| index < self.own);
        if !has_own(&set) {
            set.insert(0, random.below(self.own));
        }
        let mut left = self.allowed_by(&set);
        let has_fibs = self.pool[0].clause.rival.is_some();
        let others = if has_fibs { self.own } else { 0 }..self.pool.len();
        loop {
            // The fillings are well mixed, so some batches are a fair sample of all.
            let in_use: Vec<usize> = (0..left.len()).filter(|&batch| left[batch] != 0).take(SAMPLE).collect();
            // Near the end, a wish that tells the last few fillings apart is too rare to be met by chance.
            let choices = match in_use.iter().map(|&batch| left[batch].count_ones()).sum() {
                1 => break,
                _ if set.len() + usize::from(has_fibs) == MAX_WISHES => return None,
                ..100 => 4 * CHOICES,
                _ => CHOICES,
            };
            let leaves = |&index: &usize| -> u32 {
                in_use.iter().map(|&batch| (left[batch] & self.pool[index].allowed[batch]).count_ones()).sum()
            };
            let drawn = (0..choices).filter_map(|_| others.clone().nth(random.below(others.len())));
            let index = drawn.min_by_key(leaves)?;
            left = in_both(left, &self.pool[index].allowed);
            set.push(index);
        }
        for spare in (0..set.len()).rev() {
            if self.allowed_without(&set, spare) == 1 {
                set.remove(spare);
            }
        }
        set.sort_unstable();
        has_own(&set).then_some(set)
    }

    /// With its readings, in the order of [`Puzzle::clauses`].
    fn puzzle(&self, mut set: Vec<usize>, random: &mut Random) -> (Puzzle, Vec<Reading>) {
        random.shuffle(&mut set);
        set.sort_by_key(|&index| self.pool[index].clause.rival.is_some());
        let (mut puzzle, mut readings) = (self.bare.clone(), Vec::new());
        for index in set {
            let Candidate { clause: Clause { wish, rival }, allowed, reading } = &self.pool[index];
            let first = puzzle.wishes.len();
            puzzle.wishes.extend([wish].into_iter().chain(rival));
            random.shuffle(&mut puzzle.wishes[first..]);
            puzzle.fibs = rival.map(|_| [first, first + 1]);
            let mut reading =
                reading.get_or_init(|| Reading::new(Vec::new(), self.judge.list(allowed))).clone();
            reading.wishes.extend(first..puzzle.wishes.len());
            readings.push(reading);
        }
        (puzzle, readings)
    }
}

/// How many records the grade's techniques shelve, and whether the shelf has that grade.
fn try_to_solve(puzzle: &Puzzle, readings: &[Reading], grade: Grade) -> (usize, bool) {
    let mut solver = Solver::with_readings(puzzle, Memory::default(), readings.to_vec());
    let steps = solver.solve(grade.technique());
    let beyond_reading = steps.iter().filter(|step| step.technique > Technique::Read).count();
    let has_grade = solver.memory.is_complete(puzzle)
        && steps.iter().any(|step| step.technique == grade.technique())
        && (grade == Grade::Gentle || beyond_reading >= 2);
    (solver.memory.slots.iter().flatten().count(), has_grade)
}

impl Order {
    pub fn deal(self) -> Puzzle {
        let random = &mut Random::new(self.seed, 4 * self.regular as u64 + self.grade as u64);
        // Each deal is a little less choosy than the last, so that no shelf takes long.
        let mut luck_allowed = self.grade.luck_allowed();
        loop {
            let Some(deal) = Deal::new(self.regular.kind(), self.grade.size(), random) else { continue };
            match self.search(&deal, luck_allowed, random) {
                Some(puzzle) => return puzzle,
                None => luck_allowed = (luck_allowed + 1).min(self.grade.luck_allowed() + 10),
            }
        }
    }

    /// Few sets have a given grade, so each try changes some wishes of the best so far:
    /// the one with the most near misses or, once there are enough, the one that the solver got furthest with.
    fn search(self, deal: &Deal, luck_allowed: usize, random: &mut Random) -> Option<Puzzle> {
        let (mut best, mut best_score) = (Vec::new(), (0, 0));
        let mut seen: Vec<Vec<usize>> = Vec::new();
        for _ in 0..SETS_A_DEAL {
            let mut kept = best.clone();
            random.shuffle(&mut kept);
            kept.truncate(kept.len().saturating_sub(CHANGED));
            let Some(set) = deal.complete(kept, random).filter(|set| !seen.contains(set)) else { continue };
            seen.push(set.clone());
            let near_misses: usize = (0..set.len()).map(|wish| deal.allowed_without(&set, wish) - 1).sum();
            if near_misses < self.grade.near_misses() {
                if (near_misses, 0) > best_score {
                    (best, best_score) = (set, (near_misses, 0));
                }
                continue;
            }
            let (puzzle, readings) = deal.puzzle(set.clone(), random);
            let (shelved, has_grade) = try_to_solve(&puzzle, &readings, self.grade);
            if has_grade && !is_easy_to_stumble_on(&puzzle, &readings, luck_allowed, random) {
                return Some(puzzle);
            }
            if (usize::MAX, shelved) >= best_score && shelved < puzzle.size() {
                (best, best_score) = (set, (usize::MAX, shelved));
            }
        }
        None
    }
}
