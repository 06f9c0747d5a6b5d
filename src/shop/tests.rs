use std::time::Duration;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::game::Refusal;
use super::*;

fn game() -> Game {
    Game::new(built_in(0))
}

fn place_after(game: &mut Game, ms: u64, record: usize) -> Vec<Event> {
    game.advance(Duration::from_millis(ms));
    game.drop_record(record, Target::Slot(record)).unwrap()
}

#[test]
fn eight_quick_drops_climb_every_tier_and_score_300() {
    let mut game = game();
    let events: Vec<Event> = (0..8).flat_map(|record| place_after(&mut game, 500, record)).collect();
    let placed = |record, combo: u32| Event::Placed {
        record,
        slot: record,
        points: 10 + combo,
        streak: record as u32 + 1,
    };
    let expected = [
        placed(0, 7),
        placed(1, 12),
        Event::TierReached(Tier::Nice),
        placed(2, 14),
        placed(3, 20),
        Event::TierReached(Tier::Great),
        placed(4, 22),
        placed(5, 36),
        Event::TierReached(Tier::Amazing),
        placed(6, 39),
        placed(7, 70),
        Event::TierReached(Tier::Legendary),
        Event::Completed,
    ];
    assert_eq!(events, expected);
    assert_eq!(game.score(), 300);
}

#[test]
fn the_window_holds_for_exactly_4000_ms() {
    for (gap, score, max_streak) in [(4000, 300, 8), (4001, 136, 1)] {
        let mut game = game();
        (0..8).for_each(|record| drop(place_after(&mut game, gap, record)));
        assert_eq!((game.score(), game.combo().max_streak), (score, max_streak));
    }
}

#[test]
fn every_kind_of_invalid_drop_costs_two_and_the_streak() {
    let faults = [
        (Target::Slot(0), Fault::Occupied),
        (Target::Slot(1), Fault::WrongSlot),
        (Target::Elsewhere, Fault::OffShelf),
    ];
    for (target, fault) in faults {
        let mut game = game();
        place_after(&mut game, 0, 0);
        assert_eq!(game.drop_record(5, target), Ok(vec![Event::Rejected { record: 5, fault }]));
        assert_eq!((game.score(), game.moves(), game.invalid_drops(), game.combo().streak), (15, 2, 1, 0));
    }
}

#[test]
fn the_right_genre_with_the_wrong_year_is_refused_and_the_score_stays_at_zero() {
    let mut game = game();
    let events = game.drop_record(0, Target::Slot(5));
    assert_eq!(events, Ok(vec![Event::Rejected { record: 0, fault: Fault::WrongSlot }]));
    assert_eq!(game.score(), 0);
}

#[test]
fn impossible_commands_change_nothing() {
    let mut game = game();
    place_after(&mut game, 0, 0);
    assert_eq!(game.drop_record(0, Target::Slot(0)), Err(Refusal::NotOnCarousel));
    assert_eq!(game.drop_record(8, Target::Slot(0)), Err(Refusal::NotOnCarousel));
    assert_eq!(game.drop_record(1, Target::Slot(8)), Err(Refusal::NoSuchSlot));
    assert_eq!(game.moves(), 1);
}

proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    #[test]
    fn any_game_adds_up_and_survives_storage(drops in prop::collection::vec((0..9usize, 0..9usize, 0..6000u64), 0..120)) {
        let mut game = game();
        let mut total = 0i64;
        for (record, slot, ms) in drops {
            game.advance(Duration::from_millis(ms));
            for event in game.drop_record(record, Target::Slot(slot)).unwrap_or_default() {
                match event {
                    Event::Placed { points, .. } => total += i64::from(points),
                    Event::Rejected { .. } => total -= 2,
                    _ => {}
                }
            }
        }
        prop_assert_eq!(i64::from(game.score()), total.max(0));
        let restored: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!(format!("{restored:?}"), format!("{game:?}"));
    }
}

#[test]
fn the_first_two_levels_have_one_slot_for_each_record() {
    for level in [0, 1].map(built_in) {
        for (index, record) in level.records.iter().enumerate() {
            let fitting: Vec<usize> = (0..8).filter(|&slot| level.fits((index, slot)).is_ok()).collect();
            assert_eq!(fitting, [record.id[1..].parse::<usize>().unwrap() - 1]);
        }
    }
    let ids: Vec<String> = built_in(1).records.into_iter().map(|record| record.id).collect();
    assert_eq!(ids, ["v6", "v3", "v5", "v1", "v8", "v4", "v2", "v7"]);
    assert_eq!(built_in(LEVELS).id, "level-1");
}

#[test]
fn genres_are_read_in_any_spelling() {
    for (name, genre) in [(" Hip-Hop ", Genre::HipHop), ("CLASSICA", Genre::Classical)] {
        assert_eq!(Genre::try_from(name.to_owned()), Ok(genre));
    }
    assert!(Genre::try_from("polka".to_owned()).unwrap_err().contains("polka"));
}

#[test]
fn every_level_is_fair_and_its_hints_finish_it_at_par() {
    for number in 0..LEVELS {
        let level = built_in(number);
        assert_eq!((level.problems(), &level.id), (vec![], &level_id(number)));
        let (report, mut game) = (check(&level).unwrap(), Game::new(level));
        while let Some((record, slot)) = game.advice() {
            game.drop_record(record, Target::Slot(slot)).unwrap();
        }
        assert!(game.stars() == 3 && game.moves() as usize <= report.par, "level {number}");
    }
}

#[test]
fn every_recipe_makes_fair_levels() {
    for number in 2..LEVELS {
        assert!(check(&Recipe::of(number).make("any", 99).unwrap()).is_ok(), "recipe {number}");
    }
    let date = jiff::civil::date(2026, 12, 25);
    assert!(daily(date) == daily(date) && daily(date).1.records != daily(date.tomorrow().unwrap()).1.records);
}

/// Rock 1960, jazz 1970, pop 1980 and so on, for one row of blank slots, with `changes` on top.
fn level(count: usize, changes: Value) -> Level {
    let record = |n: usize| json!({"id": n.to_string(), "genre": Genre::ALL[n], "year": 1960 + 10 * n, "title": "", "artist": ""});
    let mut level = json!({"id": "", "shelf": {"rows": 1, "cols": count}, "slots": vec![json!({}); count],
        "records": (0..count).map(record).collect::<Value>(), "constraints": [{"kind": "tags"}], "allowGaps": true});
    changes.as_object().unwrap().iter().for_each(|(key, value)| level[key] = value.clone());
    Level::from_text(&level.to_string()).unwrap()
}

#[test]
fn each_rule_refuses_with_its_own_fault() {
    let judge = |changes, placed: &[(usize, usize)], placement| level(4, changes).judge(placed, placement);
    assert_eq!(judge(json!({"sortBy": "year"}), &[(2, 1)], (0, 3)), Err(Fault::Order));
    assert_eq!(judge(json!({"allowGaps": false}), &[(2, 0)], (0, 2)), Err(Fault::Gap));
    assert_eq!(judge(json!({"slots": [{"blocked": true}, {}, {}, {}]}), &[], (0, 0)), Err(Fault::Blocked));
    let newest = json!({"slots": [{"pick": "newest", "customer": 1}, {}, {}, {}]});
    assert_eq!([2, 3].map(|record| judge(newest.clone(), &[], (record, 0))), [Err(Fault::WrongSlot), Ok(())]);
    let notes = json!({"notes": [{"atAnEnd": "0"}, {"betweenOlder": "2"}]});
    assert_eq!(judge(notes.clone(), &[], (0, 1)), Err(Fault::Note(0)));
    assert_eq!(
        [1, 3].map(|record| judge(notes.clone(), &[(2, 1)], (record, 2))),
        [Ok(()), Err(Fault::Note(1))]
    );
    let mut boxed = level(4, json!({}));
    boxed.records[0].width = 2;
    let verdicts = [0, 1, 3].map(|slot| boxed.judge(&[(1, 2)], (0, slot)));
    assert_eq!(verdicts, [Ok(()), Err(Fault::NoRoom), Err(Fault::NoRoom)]);
}

#[test]
fn a_dead_end_is_left_by_undoing_and_costs_a_star() {
    let mut game = Game::new(level(2, json!({"sortBy": "year"})));
    game.drop_record(1, Target::Slot(0)).unwrap();
    assert!(game.is_stuck() && game.advice().is_none());
    assert_eq!(
        [game.undo(), game.undo()],
        [Ok(Event::Undone { record: 1, slot: 0 }), Err(Refusal::NothingToUndo)]
    );
    (0..2).for_each(|record| drop(place_after(&mut game, 0, record)));
    let restored: Game = serde_json::from_value(serde_json::to_value(&game).unwrap()).unwrap();
    assert_eq!((restored.stars(), restored.score(), restored.moves()), (2, 39, 3));
}

#[test]
fn rush_hour_ticks_and_is_lost_on_time() {
    let mut game = Game::new(level(2, json!({"timeLimit": 7})));
    let events = [1500, 500, 4999, 1, 1000].map(|ms| game.advance(Duration::from_millis(ms)));
    assert_eq!(events, [None, Some(Event::Tick), Some(Event::Tick), Some(Event::TimeUp), None]);
    assert_eq!((game.status(), game.drop_record(0, Target::Slot(0))), (Status::Failed, Err(Refusal::Over)));
}

#[test]
fn the_check_counts_solutions_and_finds_what_is_unsolvable_or_unfair() {
    let verdict = |changes| {
        check(&level(3, changes))
            .map(|report| (report.solutions, report.par))
            .map_err(|problem| problem.to_string())
    };
    assert_eq!([verdict(json!({})), verdict(json!({"sortBy": "year"}))], [Ok((6, 3)), Ok((1, 3))]);
    let hidden_table = json!({"constraints": [{"kind": "fixedSlots", "slots": {"0": 2, "1": 0}}]});
    let faults = [
        (hidden_table, "$: a player has to guess at the start"),
        (json!({"notes": [{"before": ["0", "1"]}, {"before": ["1", "0"]}]}), "$: it cannot be solved"),
        (json!({"slots": vec![json!({"genre": "rock"}); 3]}), "$.records[1]: no slot accepts this record"),
        (json!({"timeLimit": 7}), "$.timeLimit: allow at least 2.5 seconds for each record"),
    ];
    for (changes, expected) in faults {
        assert_eq!(verdict(changes), Err(expected.to_owned()));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn a_mangled_level_is_explained_or_playable(number in 0..LEVELS, at: prop::sample::Index, junk: prop::sample::Index) {
        let text = crate::testing::mangled(serde_json::to_value(built_in(number)).unwrap(), at, junk).to_string();
        if let Ok(level) = Level::from_text(&text) {
            let (fair, mut game) = (check(&level).is_ok(), Game::new(level));
            while let Some((record, slot)) = game.advice().filter(|_| game.status() == Status::Playing) {
                game.drop_record(record, Target::Slot(slot)).unwrap();
            }
            prop_assert!(!fair || game.status() == Status::Completed);
        }
    }
}
