//! A wish in words, with each record and genre shown by its sign.

use super::super::disc;
use crate::json;
use crate::scenes::Context;
use crate::shop::Genre;
use crate::shop::after_hours::{Game, Subject, Wish};
use crate::ui::theme::{FADED_INK, INK, WHITE};
use crate::ui::{Rect, RectExt, Style, Ui, Vec2, square};
use crate::wording::{Family, Msg};

/// Stands in a sentence for its first subject, and the next letter for its second.
const SUBJECT_MARKS: [&str; 2] = ["@a", "@b"];

pub struct Word {
    text: String,
    /// Set for a subject. A record under a sticker has no genre.
    sign: Option<Option<Genre>>,
}

fn sentence(cx: &Context, wish: Wish) -> String {
    use Subject::{Genre, Record};
    let (family, member, count) = match wish {
        Wish::In(Record(_), area) => (Family::WishRecordIn, json::name(area), 0),
        Wish::In(Genre(_), area) => (Family::WishGenreIn, json::name(area), 0),
        Wish::Beside(Record(_), side, Record(_)) => (Family::WishRecordByRecord, json::name(side), 0),
        Wish::Beside(Record(_), side, Genre(_)) => (Family::WishRecordByGenre, json::name(side), 0),
        Wish::Beside(Genre(_), side, Record(_)) => (Family::WishGenreByRecord, json::name(side), 0),
        Wish::Beside(Genre(_), side, Genre(_)) => (Family::WishGenreByGenre, json::name(side), 0),
        Wish::Apart(Record(_), Record(_)) => (Family::WishRecordByRecord, "apart".to_owned(), 0),
        Wish::Apart(Record(_), Genre(_)) => (Family::WishRecordByGenre, "apart".to_owned(), 0),
        Wish::Apart(Genre(_), Record(_)) => (Family::WishGenreByRecord, "apart".to_owned(), 0),
        Wish::Apart(Genre(_), Genre(_)) => (Family::WishGenreByGenre, "apart".to_owned(), 0),
        Wish::RowGetsNewer(row) => (Family::WishGetsNewer, json::name(row), 0),
        Wish::RowGetsOlder(row) => (Family::WishGetsOlder, json::name(row), 0),
        Wish::NewerIn(row) => (Family::WishNewerIn, json::name(row), 0),
        Wish::NoTwinsIn(row) => (Family::WishNoTwinsIn, json::name(row), 0),
        Wish::EndsMatch(row) => (Family::WishEndsMatch, json::name(row), 0),
        Wish::Count(area, _, count) => (Family::WishCount, json::name(area), count),
        Wish::Newest(_) => (Family::WishOther, "newest".to_owned(), 0),
        Wish::Oldest(_) => (Family::WishOther, "oldest".to_owned(), 0),
        Wish::TouchCount(.., count) => (Family::WishOther, "touches".to_owned(), count),
        Wish::NoTwinsTouch => (Family::WishOther, "twins".to_owned(), 0),
        Wish::InOneRow(_) => (Family::WishOther, "together".to_owned(), 0),
    };
    let [a, b] = SUBJECT_MARKS;
    cx.strings.term_with(family, member, &[("a", a.into()), ("b", b.into()), ("n", count.into())])
}

pub fn genre_word(cx: &Context, genre: Genre) -> String {
    disc::genre_name(cx, genre).to_lowercase()
}

pub fn words(cx: &Context, game: &Game, wish: Wish) -> Vec<Word> {
    let (subjects, puzzle) = (wish.subjects(), game.puzzle());
    let word = |text: &str| match SUBJECT_MARKS
        .iter()
        .position(|&mark| mark == text)
        .and_then(|nth| subjects.get(nth))
    {
        Some(&Subject::Genre(genre)) => Word { text: genre_word(cx, genre), sign: Some(Some(genre)) },
        Some(&Subject::Record(record)) => Word {
            text: puzzle.records[record].1.to_string(),
            sign: Some(game.shelf().genre_of(puzzle, record)),
        },
        None => Word { text: text.to_owned(), sign: None },
    };
    sentence(cx, wish).split(' ').map(word).collect()
}

pub fn plain(words: &[Word]) -> String {
    words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// Such as "JAZZ 1970".
pub fn record_name(cx: &Context, genre: Option<Genre>, year: u16) -> String {
    format!("{} {year}", genre.map_or_else(|| cx.t(Msg::UnderSticker), |genre| disc::genre_name(cx, genre)))
}

pub fn draw_sign(ui: &mut Ui, genre: Option<Genre>, centre: Vec2, diameter: f32) {
    ui.circle(centre, diameter / 2.0, genre.map_or(FADED_INK, disc::colour));
    match genre {
        Some(genre) => ui.icon(disc::sign(genre), centre, (diameter * 0.72).round(), WHITE),
        None => drop(ui.text(
            "?",
            square(centre, diameter),
            Style::heavy((diameter * 0.75).round(), WHITE).centred(),
        )),
    }
}

/// Each word's line and its distance from the left.
fn places(ui: &mut Ui, words: &[Word], width: f32, size: f32) -> Vec<(usize, f32)> {
    let (mut line, mut x) = (0, 0.0);
    let place = |word: &Word| {
        let needed = ui.text_width(&word.text, style(word, size)) + word.sign.map_or(0.0, |_| 1.25 * size);
        if x > 0.0 && x + needed > width {
            (line, x) = (line + 1, 0.0);
        }
        x += needed + 0.3 * size;
        (line, x - needed - 0.3 * size)
    };
    words.iter().map(place).collect()
}

fn style(word: &Word, size: f32) -> Style {
    if word.sign.is_some() { Style::heavy(size, INK) } else { Style::body(size, INK) }
}

/// In as large letters as fit on two lines.
pub fn draw(ui: &mut Ui, words: &[Word], rect: Rect, largest: f32) {
    let mut size = largest.min(rect.h / 2.3).floor().max(11.0);
    while size > 11.0 && places(ui, words, rect.w, size).last().is_some_and(|&(line, _)| line > 1) {
        size -= 1.0;
    }
    let places = places(ui, words, rect.w, size);
    let lines = places.last().map_or(1, |(line, _)| line + 1);
    let step = (1.3 * size).min(rect.h / lines as f32 + 1.0);
    let top = rect.center().y - step * lines as f32 / 2.0;
    for (word, (line, x)) in words.iter().zip(places) {
        let mut room = Rect::new(rect.x + x, top + step * line as f32, rect.w, step);
        if let Some(genre) = word.sign {
            draw_sign(ui, genre, room.cut_left(1.25 * size).at(0.44, 0.5), 1.12 * size);
        }
        ui.text(&word.text, room, style(word, size));
    }
}
