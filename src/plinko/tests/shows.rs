//! The Show, and the handicap.

use super::super::show::{ACTS, Toy};
use super::*;

#[test]
fn no_act_jams_and_no_single_drop_before_the_finale_settles_a_show() {
    for act in ACTS.iter() {
        assert_eq!(
            (act.board.check(), survey(&act.board, 30, None, 0, || {}).forced),
            (Ok(()), 0),
            "{act:?}"
        );
        let prizes = &act.board.bucket_scores;
        assert!(prizes[2] + MOST_FROM_TOYS < 4 * prizes[0] || act.toy == Toy::Finale);
    }
}

#[test]
fn each_round_has_another_board_and_the_last_is_the_finale() {
    for seed in 0..20 {
        let acts: Vec<&Act> = (1..=MAX_ROUNDS).map(|round| Act::of_round(seed, round, MAX_ROUNDS)).collect();
        for (round, act) in acts.iter().enumerate() {
            assert!(acts[..round].iter().all(|earlier| earlier.board != act.board));
            assert!(round >= 5 || acts[..round].iter().all(|earlier| earlier.toy != act.toy));
            assert_eq!(act.toy == Toy::Finale, round == 9);
        }
    }
}

#[test]
fn a_show_is_the_same_after_being_stored_at_any_turn() {
    let setup = Setup { show: true, steals: true, rounds: 6, ..Setup::default() };
    let mut party = Party::new(setup, Board::default(), 5);
    let mut acts = 1;
    while party.phase() != Phase::Over {
        release_at(&mut party, 0.7);
        finish_phase(&mut party);
        let restored =
            Party::restore(&serde_json::from_value(serde_json::json!(party.store())).unwrap()).unwrap();
        acts += finish_phase(&mut party).0.iter().filter(|&&event| event == Event::ActBegan).count();
        assert_eq!((restored.store(), restored.turns()), (party.store(), party.turns()));
    }
    assert_eq!(acts, 6);
    let best = party.turns().iter().map(|turn| turn.points).max();
    let mut again = party.best_drop().unwrap().start().unwrap();
    finish_phase(&mut again);
    assert_eq!(again.last_turn().map(|(_, points)| points), best);
}

#[test]
fn a_sample_of_shows_stays_open_and_rewards_skill() {
    let mut shows = Shows::default();
    (0..12).for_each(|seed| shows.play(seed));
    assert!(shows.open >= 9 && shows.volt_beats_rusty >= 9, "{shows:?}");
}

#[test]
fn the_handicap_is_two_more_shoves_for_that_seat_alone() {
    let mut party = Party::new(
        Setup { extra_shoves: [false, true, false, false], ..Setup::default() },
        Board::default(),
        1,
    );
    for allowed in [2, 4] {
        release_at(&mut party, 0.0);
        assert_eq!((0..9).filter(|_| party.shove([0.1, 0.0]).is_ok()).count(), allowed);
        party.skip_the_turn();
    }
}
