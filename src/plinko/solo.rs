//! The built-in solo boards and the daily one, and finding and checking their solutions.

use include_dir::{Dir, include_dir};
use jiff::civil::Date;
use serde::Serialize;

use super::challenge::Challenge;
use super::fall::Inputs;
use super::luck::Luck;
use super::party::{Party, Phase};
use super::survey::{Survey, survey};
use crate::json;
use crate::random::Random;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/plinko");

pub const BOARDS: usize = 30;
pub const SET_LENGTH: usize = 6;
const FIRST_DAILY: Date = jiff::civil::date(2027, 1, 1);

/// Boards count from 0 here, and from 1 for people.
pub fn board_id(number: usize) -> String {
    format!("board-{}", number + 1)
}

pub fn built_in(number: usize) -> Challenge {
    let file = FILES.get_file(format!("board-{:02}.json", number % BOARDS + 1));
    json::parse(file.and_then(|file| file.contents_utf8()).unwrap_or_default())
        .expect("the tests read every board")
}

/// Takes the best of so many random drops for each puck. `None` if the pucks run out.
pub fn solve(challenge: &Challenge, tries: usize, seed: u64) -> Option<Vec<Inputs>> {
    let (mut party, mut drops, mut random) =
        (Party::solo(challenge.clone()), Vec::new(), Random::new(seed, 0));
    while party.phase() != Phase::Over {
        let attempt = |_| {
            let inputs = Inputs::at_random(challenge.board.reach(), &mut random);
            let mut tried = Party::restore(&party.store()).ok()?;
            let inputs = tried.play_out(&inputs);
            Some((tried, inputs))
        };
        let (best, inputs) = (0..tries).filter_map(attempt).max_by_key(|(tried, _)| tried.progress())?;
        party = best;
        drops.push(inputs);
    }
    (party.stars() > 0).then_some(drops)
}

/// The pucks that it usually takes someone who picks the best of a few drops.
pub fn par(challenge: &Challenge) -> u32 {
    let mut pucks = [0, 1, 2, 3, 4]
        .map(|seed| solve(challenge, 6, seed).map_or(challenge.pucks, |drops| drops.len() as u32));
    pucks.sort_unstable();
    pucks[2]
}

/// The dailies that `needledrop plinko generate` has made, one on each line.
fn dailies() -> impl Iterator<Item = &'static str> {
    FILES.get_file("dailies.jsonl").and_then(|file| file.contents_utf8()).unwrap_or_default().lines()
}

/// They take turns, so a layout comes back only after more than a year.
pub fn daily(date: Date) -> Challenge {
    let days = date.duration_since(FIRST_DAILY).as_hours() / 24;
    let line = dailies().nth(days.rem_euclid(dailies().count() as i64) as usize).unwrap_or_default();
    Challenge { id: format!("daily-{date}"), ..json::parse(line).expect("the tests read every daily") }
}

#[derive(Serialize)]
pub struct Report {
    /// That the stored solution earns.
    pub stars: u8,
    #[serde(flatten)]
    pub survey: Survey,
    #[serde(flatten)]
    pub luck: Luck,
}

/// Replays the stored solution, drops so many pucks to look for jams, and plays as many games to weigh luck.
pub fn check(challenge: &Challenge, drops: u32, seed: u64) -> Result<Report, String> {
    challenge.problem().map_or(Ok(()), Err)?;
    let mut party = Party::solo(challenge.clone());
    challenge.solution.iter().for_each(|inputs| drop(party.play_out(inputs)));
    let survey = survey(&challenge.board, drops, None, challenge.seed, || {});
    let report = Report { stars: party.stars(), survey, luck: Luck::of(challenge, drops, seed) };
    match report.survey.forced {
        // A daily keeps no solution, and Volt's three stars stand for one.
        _ if report.stars < 3 && challenge.date().is_none() => {
            Err(format!("its solution earns {} stars, not 3", report.stars))
        }
        0 => Ok(report),
        jams => Err(format!("{jams} of {drops} pucks jam")),
    }
}
