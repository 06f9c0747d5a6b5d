//! Counting a shelf's solutions by trying everything. It shares no code with the solver, so that it can catch that out.

use super::puzzle::Puzzle;
use super::wish::{Area, Row, Side, Subject, Wish};
use crate::shop::Genre;

#[derive(Clone, Copy)]
struct Placed {
    record: usize,
    genre: Genre,
    year: u16,
    row: Row,
    column: usize,
}

impl Placed {
    fn is(&self, subject: Subject) -> bool {
        subject == Subject::Record(self.record) || subject == Subject::Genre(self.genre)
    }

    fn is_in(&self, area: Area, columns: usize) -> bool {
        let is_at_an_end = self.column == 0 || self.column + 1 == columns;
        match area {
            Area::Top => self.row == Row::Top,
            Area::Bottom => self.row == Row::Bottom,
            Area::Corners => is_at_an_end,
            Area::Inside => !is_at_an_end,
            Area::Left => self.column == 0,
            Area::Right => self.column + 1 == columns,
        }
    }

    fn is_beside(&self, side: Side, other: &Self) -> bool {
        match side {
            Side::Left => self.row == other.row && self.column + 1 == other.column,
            Side::Above => self.column == other.column && (self.row, other.row) == (Row::Top, Row::Bottom),
            Side::Right => other.is_beside(Side::Left, self),
            Side::Under => other.is_beside(Side::Above, self),
            Side::Any => [Side::Left, Side::Right, Side::Above, Side::Under]
                .into_iter()
                .any(|side| self.is_beside(side, other)),
        }
    }
}

fn is_kept(wish: Wish, shelf: &[Placed]) -> bool {
    let columns = shelf.len() / 2;
    let each = |who: Subject| shelf.iter().filter(move |one| one.is(who));
    let no_pair = |is_bad: &dyn Fn(&Placed, &Placed) -> bool| {
        !shelf.iter().any(|a| shelf.iter().any(|b| a.record != b.record && is_bad(a, b)))
    };
    match wish {
        Wish::In(who, area) => each(who).all(|one| one.is_in(area, columns)),
        Wish::Beside(who, side, whom) => {
            each(who).all(|one| each(whom).any(|other| one.is_beside(side, other)))
        }
        Wish::Apart(who, whom) => no_pair(&|a, b| a.is(who) && b.is(whom) && a.is_beside(Side::Any, b)),
        Wish::RowGetsNewer(row) => {
            no_pair(&|a, b| a.row == row && a.is_beside(Side::Left, b) && a.year > b.year)
        }
        Wish::RowGetsOlder(row) => {
            no_pair(&|a, b| a.row == row && a.is_beside(Side::Left, b) && a.year < b.year)
        }
        Wish::NewerIn(row) => no_pair(&|a, b| a.row == row && a.column == b.column && a.year < b.year),
        Wish::Newest(record) => {
            no_pair(&|a, b| a.record == record && a.is_beside(Side::Any, b) && a.year < b.year)
        }
        Wish::Oldest(record) => {
            no_pair(&|a, b| a.record == record && a.is_beside(Side::Any, b) && a.year > b.year)
        }
        Wish::Count(area, genre, count) => {
            each(Subject::Genre(genre)).filter(|one| one.is_in(area, columns)).count() == count as usize
        }
        Wish::TouchCount(record, genre, count) => each(Subject::Record(record)).all(|one| {
            each(Subject::Genre(genre)).filter(|other| one.is_beside(Side::Any, other)).count()
                == count as usize
        }),
        Wish::NoTwinsTouch => no_pair(&|a, b| a.genre == b.genre && a.is_beside(Side::Any, b)),
        Wish::NoTwinsIn(row) => no_pair(&|a, b| a.genre == b.genre && a.row == row && b.row == row),
        Wish::EndsMatch(row) => no_pair(&|a, b| {
            a.row == row && b.row == row && a.column + columns == b.column + 1 && a.genre != b.genre
        }),
        Wish::InOneRow(genre) => no_pair(&|a, b| a.genre == genre && b.genre == genre && a.row != b.row),
    }
}

fn count_from(puzzle: &Puzzle, hidden: Genre, shelf: &mut Vec<Placed>) -> usize {
    let (size, slot) = (puzzle.records.len(), shelf.len());
    if slot == size {
        let is_kept = |wish: usize| is_kept(puzzle.wishes[wish], shelf);
        let are_plain_ones_kept =
            (0..puzzle.wishes.len()).all(|wish| puzzle.is_marked(wish) || is_kept(wish));
        return usize::from(are_plain_ones_kept && puzzle.fibs.is_none_or(|[a, b]| is_kept(a) != is_kept(b)));
    }
    let mut count = 0;
    for (record, &(genre, year)) in puzzle.records.iter().enumerate() {
        if shelf.iter().all(|placed| placed.record != record) {
            let row = if slot < size / 2 { Row::Top } else { Row::Bottom };
            shelf.push(Placed {
                record,
                genre: genre.unwrap_or(hidden),
                year,
                row,
                column: slot % (size / 2),
            });
            count += count_from(puzzle, hidden, shelf);
            shelf.pop();
        }
    }
    count
}

/// Another genre under the sticker makes another solution.
pub fn count_solutions(puzzle: &Puzzle) -> usize {
    let hidden = if puzzle.hidden().is_some() { puzzle.genres() } else { vec![Genre::Rock] };
    hidden.into_iter().map(|genre| count_from(puzzle, genre, &mut Vec::new())).sum()
}
