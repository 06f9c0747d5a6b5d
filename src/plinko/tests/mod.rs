//! Whole turns and games. Names that start with `fr` or `sc` are the requirements in docs/plinko.md.

mod boards;
mod extras;
mod shows;

use std::time::Duration;

use proptest::prelude::*;

use super::*;

const TICK: Duration = Duration::from_nanos(8_333_334);
const UP: [f32; 2] = [0.0, 5.0];

fn party(players: usize, rounds: u32, seed: u64) -> Party {
    Party::new(Setup { players, rounds, ..Setup::default() }, Board::default(), seed)
}

fn release_at(party: &mut Party, x: f32) {
    party.aim(x).unwrap();
    assert_eq!(party.release(), Ok(Event::Dropped { timed_out: false }));
}

/// Runs out the current phase. Returns its events and its length in seconds.
fn finish_phase(party: &mut Party) -> (Vec<Event>, f32) {
    let (phase, mut events, mut steps) = (party.phase(), Vec::new(), 0);
    while party.phase() == phase {
        events.extend(party.advance(TICK));
        steps += 1;
        assert!(steps <= 18 * 120, "{phase:?} does not end");
    }
    (events, steps as f32 / 120.0)
}

fn rows(board: &Board) -> Vec<Vec<[f32; 2]>> {
    board.pins().chunk_by(|a, b| a[1] == b[1]).map(<[_]>::to_vec).collect()
}

#[test]
fn fr_001_fr_002_sc_001_a_puck_shoved_over_the_top_scores_nothing() {
    for (seed, x) in [-4.5, -2.0, 0.0, 3.0, 4.5].into_iter().enumerate() {
        let mut party = party(2, 1, seed as u64);
        release_at(&mut party, x);
        party.shove(UP).unwrap();
        party.shove([x, 3.0]).unwrap();
        let (events, _) = finish_phase(&mut party);
        assert_eq!(events.last(), Some(&Event::TurnEnded { outcome: Outcome::OutOfBounds, points: 0 }));
        assert!(party.position()[0].abs() < 4.6, "the walls go on above the board");
        assert_eq!(party.card().scores, [0, 0]);
    }
}

#[test]
fn fr_003_the_out_of_bounds_notice_lasts_two_seconds_and_play_goes_on() {
    let mut party = party(2, 1, 1);
    release_at(&mut party, 0.0);
    party.shove(UP).unwrap();
    finish_phase(&mut party);
    assert_eq!(finish_phase(&mut party), (vec![Event::TurnBegan { player: 1 }], 2.0));
    assert_eq!(party.pucks(), []);
}

#[test]
fn fr_004_sc_002_out_of_bounds_takes_half_a_second_wholly_above_the_edge() {
    for (impulse, out) in [(4.0, false), (4.5, false), (5.0, true)] {
        let mut party = party(1, 1, 1);
        release_at(&mut party, 0.0);
        party.shove([0.0, impulse]).unwrap();
        let mut steps_above = 0;
        while party.phase() == Phase::Fall {
            party.advance(TICK);
            steps_above += u32::from(party.position()[1] > 7.5);
        }
        assert_eq!(party.last_turn() == Some((Outcome::OutOfBounds, 0)), out, "{impulse}");
        assert_eq!((steps_above > 0, steps_above == 60), (impulse > 4.0, out), "{impulse}: {steps_above}");
    }
}

#[test]
fn fr_005_fr_005b_sc_003_six_rows_alternate_six_and_five_pins_over_five_buckets() {
    let board = Board::default();
    assert_eq!(rows(&board).iter().map(Vec::len).collect::<Vec<_>>(), [6, 5, 6, 5, 6, 5]);
    assert_eq!(board.dividers().collect::<Vec<_>>(), [-3.0, -1.0, 1.0, 3.0]);
}

#[test]
fn fr_005a_fr_009_fr_009a_the_puck_and_pins_are_sized_for_the_spacing() {
    let board = Board::default();
    assert_eq!((board.pin_spacing, board.puck_radius, board.pin_radius), (1.9, 0.5, 0.12));
    assert_eq!(board.check(), Ok(()));
}

#[test]
fn fr_006_sc_004_no_pin_is_below_another_at_any_spacing() {
    for pin_spacing in [1.0, 1.5, 1.9] {
        for pair in rows(&Board { pin_spacing, ..Board::default() }).windows(2) {
            for (above, below) in pair[0].iter().flat_map(|a| pair[1].iter().map(move |b| (a, b))) {
                assert!((above[0] - below[0]).abs() > pin_spacing / 2.0 - 1e-4);
            }
        }
    }
}

#[test]
fn fr_007_fr_008_a_puck_scores_the_bucket_under_its_centre() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut party = party(1, 1, seed);
        release_at(&mut party, seed as f32 / 4.4 - 4.5);
        let (events, _) = finish_phase(&mut party);
        let bucket = ((party.position()[0] + 5.0) / 2.0) as usize;
        let points = [100, 1000, 10_000, 1000, 100][bucket];
        assert_eq!(events.last(), Some(&Event::TurnEnded { outcome: Outcome::Bucket(bucket), points }));
        assert_eq!(party.card().scores, [points]);
        seen.insert(bucket);
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn fr_012_two_shoves_are_allowed_and_only_above_the_fifth_row() {
    let board = Board::default();
    assert_eq!(board.shove_line(), rows(&board)[4][0][1]);

    let mut party = party(1, 2, 1);
    assert_eq!(party.shove(UP), Err(Refusal::WrongPhase));
    release_at(&mut party, 0.3);
    assert_eq!(party.shove([30.0, -40.0]), Ok(Event::Shoved { impulse: [3.0, -4.0] }));
    while party.position()[1] > board.shove_line() {
        assert_eq!(party.can_shove(), Ok(()));
        party.advance(TICK);
    }
    assert_eq!((party.shove(UP), party.shoves_left()), (Err(Refusal::BelowShoveLine), 1));
    finish_phase(&mut party);
    finish_phase(&mut party);

    release_at(&mut party, 0.0);
    let answers = [[1.0, 0.0]; 3].map(|impulse| party.shove(impulse).err());
    assert_eq!(answers, [None, None, Some(Refusal::NoShovesLeft)]);
}

#[test]
fn sc_005_ten_drops_from_one_spot_reach_several_buckets() {
    for x in [-4.5, -2.85, -1.0, 0.0, 0.95, 2.0, 4.5] {
        let buckets = survey(&Board::default(), 10, Some(x), 0, || ()).buckets;
        assert!(buckets.iter().filter(|&&count| count > 0).count() >= 2, "from {x}: {buckets:?}");
    }
}

#[test]
fn a_sample_survey_ends_every_turn_unforced() {
    let survey = survey(&Board::default(), 300, None, 0, || ());
    assert_eq!((survey.buckets.iter().sum::<u32>(), survey.forced), (300, 0));
    assert!(survey.nudged < 3 && survey.mean_pin_hits >= 3.0 && !survey.buckets.contains(&0), "{survey:?}");
}

#[test]
fn the_aim_timer_drops_the_puck_where_it_is_with_no_shoves() {
    let mut party = Party::new(Setup { aim_timer: true, ..Setup::default() }, Board::default(), 1);
    party.aim(2.0).unwrap();
    let (events, seconds) = finish_phase(&mut party);
    assert_eq!(events, [[Event::TimerTick; 5].as_slice(), &[Event::Dropped { timed_out: true }]].concat());
    assert_eq!((seconds, party.position()[0], party.shove(UP)), (15.0, 2.0, Err(Refusal::NoShovesLeft)));
}

#[test]
fn a_turn_is_the_same_at_any_frame_rate() {
    let play = |hz: u32| {
        let mut party = party(1, 2, 9);
        let run = |party: &mut Party, seconds: u32| -> Vec<Event> {
            let clock = |frame: u32| Duration::from_secs(frame.into()) / hz;
            (0..seconds * hz).flat_map(|frame| party.advance(clock(frame + 1) - clock(frame))).collect()
        };
        release_at(&mut party, 1.3);
        run(&mut party, 1);
        party.shove([-2.0, 1.0]).unwrap();
        (run(&mut party, 19), party.pucks())
    };
    for hz in [30, 90, 120, 144] {
        assert_eq!(play(hz), play(60), "{hz} Hz");
    }
}

#[test]
fn boards_that_would_jam_are_refused_with_the_reason() {
    let reason = |json: &str| Board::from_text(json).unwrap_err().to_string();
    assert_eq!(
        reason(r#"{"pinSpacing": 2.0}"#),
        "a puck 1.00 wide would jam in the gap of 0.88 between a pin and the wall"
    );
    assert!(reason(r#"{"pinSpacing": 1.2}"#).ends_with("0.96 between two pins"));
    assert!(reason(r#"{"pinRows": 7}"#).ends_with("at a bucket's mouth"));
    assert_eq!(reason(r#"{"pinRows": 12}"#), "the pins do not fit on the board");
    assert_eq!(reason(r#"{"puckRadius": -1}"#), "puckRadius must be from 0.2 to 0.9");
    assert_eq!(reason(r#"{"bucketScores": []}"#), "bucketScores.length must be from 2 to 9");
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn sc_008_any_game_ends_and_can_be_stored_at_any_moment(
        seed in 0..1000u64,
        players in 1..=4usize,
        turns in prop::collection::vec((-6.0..6.0f32, 0..90u32, -6.0..6.0f32, -2.0..9.0f32), 8),
    ) {
        let mut party = party(players, 4, seed);
        for (x, delay, across, up) in turns.into_iter().cycle() {
            if party.phase() == Phase::Over {
                break;
            }
            release_at(&mut party, x);
            party.advance(TICK * delay);
            party.shove([across, up]).unwrap();
            party.advance(TICK * 10);
            let stored = serde_json::to_string(&party.store()).unwrap();
            let mut restored = Party::restore(&serde_json::from_str(&stored).unwrap()).unwrap();
            prop_assert_eq!(finish_phase(&mut restored), finish_phase(&mut party));
            prop_assert_eq!(restored.store(), party.store());
            finish_phase(&mut party);
            for bucket in 0..5 {
                prop_assert!(party.pucks().iter().filter(|puck| party.board().bucket_at(puck.x) == bucket).count() <= 2);
            }
        }
        prop_assert_eq!(party.card().leaders().len(), 1);
    }

    #[test]
    fn boards_that_pass_the_check_do_not_jam(
        board in (2..9u8, 3..10u8, 1.0..3.0f32, 0.8..2.5f32, 0.05..0.3f32, 0.2..0.7f32)
            .prop_map(|(pin_rows, pins_per_row, pin_spacing, row_spacing, pin_radius, puck_radius)| {
                Board { pin_rows, pins_per_row, pin_spacing, row_spacing, pin_radius, puck_radius, ..Board::default() }
            })
            .prop_filter("jams", |board| board.check().is_ok())
    ) {
        prop_assert_eq!(survey(&board, 20, None, 0, || ()).forced, 0);
    }
}
