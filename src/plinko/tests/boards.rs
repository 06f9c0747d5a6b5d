//! The solo boards and the dailies.

use std::collections::BTreeSet;

use jiff::ToSpan;

use super::super::luck::{Hand, Trial, count_reaching};
use super::*;

fn year_of_dailies() -> Vec<Challenge> {
    jiff::civil::date(2027, 5, 9).series(1.day()).take(366).map(daily).collect()
}

/// The same for a board and its mirror image.
fn layout(board: &Board) -> Vec<String> {
    let rows = || board.pattern.iter().map(|row| row.replace(' ', ""));
    rows().collect::<Vec<_>>().min(rows().map(|row| row.chars().rev().collect()).collect())
}

#[test]
fn every_board_has_a_three_star_solution_and_no_jam_in_a_sample() {
    for number in 0..BOARDS {
        let challenge = built_in(number);
        let stars = check(&challenge, 1, 0).map(|report| report.stars);
        assert_eq!((stars, &challenge.id, challenge.set), (Ok(3), &board_id(number), number / SET_LENGTH));
        assert_eq!(survey(&challenge.board, 30, None, challenge.seed, || {}).forced, 0, "{number}");
    }
}

#[test]
fn volt_clears_a_sample_of_boards_that_chance_does_not() {
    let boards = (SET_LENGTH..BOARDS).step_by(3).map(built_in).chain(year_of_dailies().into_iter().take(4));
    let cleared = |challenge: &Challenge, hand, games| {
        count_reaching(&mut Trial::sample(challenge, hand, games, 77), challenge.target(), challenge.pucks)
    };
    let (mut by_volt, mut by_chance) = (0, 0);
    for challenge in boards {
        by_volt += cleared(&challenge, Hand::Volt, 3);
        by_chance += cleared(&challenge, Hand::Random, 6);
    }
    assert!(100 * by_volt >= 85 * 36 && 100 * by_chance <= 25 * 72, "{by_volt} of 36, and {by_chance} of 72");
}

#[test]
fn no_daily_has_the_layout_of_a_board_or_of_another_day_in_a_year() {
    let all: Vec<Challenge> =
        year_of_dailies().into_iter().chain((SET_LENGTH..BOARDS).map(built_in)).collect();
    assert_eq!(all.iter().filter_map(Challenge::problem).next(), None);
    assert_eq!(
        all.iter().map(|challenge| layout(&challenge.board)).collect::<BTreeSet<_>>().len(),
        all.len()
    );
    assert_eq!(daily(jiff::civil::date(1999, 12, 31)).id, "daily-1999-12-31");
}

#[test]
fn a_board_is_won_by_the_hit_and_not_by_the_landing() {
    let challenge = built_in(0);
    let mut party = Party::solo(challenge.clone());
    let (last, earlier) = challenge.solution.split_last().unwrap();
    earlier.iter().for_each(|inputs| drop(party.play_out(inputs)));
    party.follow(last);
    while !party.advance(TICK).contains(&Event::BoardWon) {
        assert!(!party.has_won_the_board());
    }
    assert_eq!((party.phase(), party.progress()), (Phase::Fall, challenge.target()));
    assert_eq!((party.skip_the_turn().last(), party.stars()), (Some(&Event::GameOver), 3));
}

#[test]
fn a_goal_is_out_of_reach_only_when_the_best_drops_would_not_do() {
    let with = |goal| Challenge { goal, ..built_in(0) };
    assert_eq!(
        [10_000, 9999].map(|score| with(Goal::Score(30_000)).is_out_of_reach(score, 2)),
        [false, true]
    );
    assert_eq!([2, 1].map(|pucks| with(Goal::Bank(3)).is_out_of_reach(1, pucks)), [false, true]);
    assert!(!with(Goal::Bump(30)).is_out_of_reach(0, 1));
}
