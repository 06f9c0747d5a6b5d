//! Which fillings keep a wish. There are 40,320 of eight records, so they are judged 64 at a time, a bit each.

use super::filling::{Bits, Lanes, Layer, Orders, Slots, members, sticker, sticker_genres};
use super::puzzle::{Clause, GENRES, Puzzle};
use super::wish::{Area, Row, Side, Subject, Wish};

/// The slots of a shelf of two rows.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    top: Slots,
    left: Slots,
    right: Slots,
}

impl Grid {
    fn of(size: usize) -> Self {
        let columns = size / 2;
        let left = 1 | 1 << columns;
        Self { columns, top: (1 << columns) - 1, left, right: left << (columns - 1) }
    }

    fn all(self) -> Slots {
        self.top | self.row(Row::Bottom)
    }

    fn row(self, row: Row) -> Slots {
        if row == Row::Top { self.top } else { self.top << self.columns }
    }

    fn area(self, area: Area) -> Slots {
        match area {
            Area::Top => self.row(Row::Top),
            Area::Bottom => self.row(Row::Bottom),
            Area::Corners => self.left | self.right,
            Area::Inside => self.all() & !(self.left | self.right),
            Area::Left => self.left,
            Area::Right => self.right,
        }
    }

    /// The slots that are on that side of any of these.
    fn beside(self, slots: Slots, side: Side) -> Slots {
        let (left, right) = ((slots & !self.left) >> 1, (slots & !self.right) << 1);
        let (above, under) = (slots >> self.columns, (slots & self.top) << self.columns);
        match side {
            Side::Left => left,
            Side::Right => right,
            Side::Above => above,
            Side::Under => under,
            Side::Any => left | right | above | under,
        }
    }
}

fn in_any(layer: &Layer, slots: Slots) -> Lanes {
    members(slots).fold(0, |lanes, slot| lanes | layer[slot])
}

/// The fillings of which something is true in none of the slots.
fn nowhere(slots: Slots, is_true: impl Fn(usize) -> Lanes) -> Lanes {
    !members(slots).fold(0, |lanes, slot| lanes | is_true(slot))
}

/// The fillings that are among just so many of these.
fn exactly(wanted: u32, each: impl Iterator<Item = Lanes>) -> Lanes {
    let mut counts = [!0, 0, 0, 0, 0];
    for lanes in each {
        counts = std::array::from_fn(|count| {
            counts[count] & !lanes | count.checked_sub(1).map_or(0, |less| counts[less] & lanes)
        });
    }
    counts.get(wanted as usize).copied().unwrap_or(0)
}

/// A batch of full shelves. Their records are in order of age, the oldest first.
struct Shelves<'a> {
    grid: Grid,
    records: &'a [Layer; 8],
    /// For each genre, the set of its records.
    genres: [u8; 4],
}

impl Shelves<'_> {
    fn holding(&self, records: u8) -> Layer {
        members(records)
            .fold([0; 8], |sum, record| std::array::from_fn(|slot| sum[slot] | self.records[record][slot]))
    }

    fn layer(&self, subject: Subject) -> Layer {
        match subject {
            Subject::Record(record) => self.records[record],
            Subject::Genre(genre) => self.holding(self.genres[genre as usize]),
        }
    }

    fn for_any_genre(&self, is_true: impl Fn(Layer) -> Lanes) -> Lanes {
        self.genres.iter().fold(0, |lanes, &records| lanes | is_true(self.holding(records)))
    }

    /// The slots that are on that side of what the layer holds.
    fn beside(&self, layer: &Layer, side: Side) -> Layer {
        let mut beside = [0; 8];
        for from in members(self.grid.all()) {
            members(self.grid.beside(1 << from, side)).for_each(|slot| beside[slot] |= layer[from]);
        }
        beside
    }

    fn never_both(&self, one: &Layer, other: &Layer) -> Lanes {
        nowhere(self.grid.all(), |slot| one[slot] & other[slot])
    }

    /// Whether each record in these slots is newer than the one on that side of it, if there is one.
    fn is_newer_than_beside(&self, slots: Slots, side: Side) -> Lanes {
        nowhere(slots, |slot| {
            let other = self.grid.beside(1 << slot, side);
            let (mut has_passed, mut is_older) = (0, 0);
            for layer in self.records {
                is_older |= has_passed & in_any(layer, other);
                has_passed |= layer[slot];
            }
            is_older
        })
    }

    fn keep(&self, wish: Wish) -> Lanes {
        let grid = self.grid;
        let of = |genre| self.layer(Subject::Genre(genre));
        let around = |record: usize| self.beside(&self.records[record], Side::Any);
        let count =
            |layer: Layer, slots: Slots, wanted| exactly(wanted, members(slots).map(|slot| layer[slot]));
        match wish {
            Wish::In(who, area) => !in_any(&self.layer(who), !grid.area(area)),
            Wish::Beside(who, side, whom) => {
                self.never_both(&self.layer(who), &self.beside(&self.layer(whom), side).map(|lanes| !lanes))
            }
            Wish::Apart(who, whom) => {
                self.never_both(&self.layer(who), &self.beside(&self.layer(whom), Side::Any))
            }
            Wish::RowGetsNewer(row) => self.is_newer_than_beside(grid.row(row), Side::Left),
            Wish::RowGetsOlder(row) => self.is_newer_than_beside(grid.row(row), Side::Right),
            Wish::NewerIn(Row::Top) => self.is_newer_than_beside(grid.top, Side::Under),
            Wish::NewerIn(Row::Bottom) => self.is_newer_than_beside(grid.row(Row::Bottom), Side::Above),
            Wish::Newest(record) => self.never_both(&around(record), &self.holding(u8::MAX << record)),
            Wish::Oldest(record) => self.never_both(&around(record), &self.holding(!(u8::MAX << record))),
            Wish::Count(area, genre, wanted) => count(of(genre), grid.area(area), wanted),
            Wish::TouchCount(record, genre, wanted) => {
                let (around, own) = (around(record), of(genre));
                count(std::array::from_fn(|slot| around[slot] & own[slot]), grid.all(), wanted)
            }
            Wish::NoTwinsTouch => {
                !self.for_any_genre(|own| !self.never_both(&own, &self.beside(&own, Side::Any)))
            }
            Wish::NoTwinsIn(row) => {
                !self.for_any_genre(|own| !count(own, grid.row(row), 0) & !count(own, grid.row(row), 1))
            }
            Wish::EndsMatch(row) => {
                self.for_any_genre(|own| count(own, grid.row(row) & grid.area(Area::Corners), 2))
            }
            Wish::InOneRow(genre) => !in_any(&of(genre), grid.top) | !in_any(&of(genre), !grid.top),
        }
    }
}

/// Some of a puzzle's fillings: each batch, once for each genre that the sticker may hide.
pub type FillingSet = Vec<Lanes>;

pub struct Judge {
    grid: Grid,
    orders: &'static Orders,
    /// The set of genres that the sticker may hide.
    hidden: u8,
    /// The records of each genre, for each that it hides.
    genres: [[u8; 4]; 4],
}

impl Judge {
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let genres = GENRES.map(|hidden| {
            GENRES.map(|genre| {
                let own = (0..size).filter(|&record| puzzle.records[record].0.unwrap_or(hidden) == genre);
                own.fold(0, |set, record| set | 1 << record)
            })
        });
        Self {
            grid: Grid::of(size),
            orders: Orders::of(size),
            hidden: sticker_genres(puzzle.all_options()),
            genres,
        }
    }

    fn allowed(&self, batch: usize, hidden: usize, clause: Clause) -> Lanes {
        let shelves =
            Shelves { grid: self.grid, records: &self.orders.batches[batch], genres: self.genres[hidden] };
        // The last batch is not full.
        let in_use = in_any(&shelves.records[0], self.grid.all());
        in_use & (shelves.keep(clause.wish) ^ clause.rival.map_or(0, |rival| shelves.keep(rival)))
    }

    pub fn allows(&self, filling: Bits, clause: impl Into<Clause>) -> bool {
        let (hidden, clause) = (sticker_genres(filling).trailing_zeros() as usize % 4, clause.into());
        let index = self.orders.index_of(filling);
        index.is_some_and(|index| self.allowed(index / 64, hidden, clause) >> (index % 64) & 1 == 1)
    }

    /// How many of the sets lack a filling.
    pub fn count_lacking(&self, filling: Bits, sets: &[FillingSet]) -> usize {
        let index = self.orders.index_of(filling).unwrap_or(0);
        let earlier_genres = self.hidden & sticker_genres(filling).saturating_sub(1);
        let batch = index / 64 * self.hidden.count_ones() as usize + earlier_genres.count_ones() as usize;
        sets.iter().filter(|set| set[batch] >> (index % 64) & 1 == 0).count()
    }

    fn batches(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.orders.batches.len())
            .flat_map(|batch| members(self.hidden).map(move |hidden| (batch, hidden)))
    }

    pub fn all_allowed(&self, clause: impl Into<Clause>) -> FillingSet {
        let clause = clause.into();
        self.batches().map(|(batch, hidden)| self.allowed(batch, hidden, clause)).collect()
    }

    pub fn all_with(&self, record: usize, slot: usize) -> FillingSet {
        self.batches().map(|(batch, _)| self.orders.batches[batch][record][slot]).collect()
    }

    pub fn list(&self, set: &[Lanes]) -> Vec<Bits> {
        let mut list = Vec::with_capacity(count(set));
        let genres: Vec<Bits> = members(self.hidden).map(sticker).collect();
        for (orders, batch) in self.orders.list.chunks(64).zip(set.chunks(genres.len().max(1))) {
            for (&lanes, &genre) in batch.iter().zip(&genres) {
                list.extend(members(lanes).map(|lane| Bits::from(orders[lane]) | genre));
            }
        }
        list
    }
}

pub fn count(set: &[Lanes]) -> usize {
    set.iter().filter(|&&lanes| lanes != 0).map(|lanes| lanes.count_ones() as usize).sum()
}

pub fn in_both(mut one: FillingSet, other: &[Lanes]) -> FillingSet {
    one.iter_mut().zip(other).for_each(|(one, other)| *one &= other);
    one
}
