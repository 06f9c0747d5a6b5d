//! The Shop beyond its first two levels.

use std::fs;

use crate::harness::{Game, Screen, follow_hints, hinted, run, shelve};

/// The commands that solve a level, learnt from its hints in another game.
fn solution(level: usize) -> Vec<String> {
    let (mut game, mut moves) = (Game::new(), Vec::new());
    let mut screen = game.play(&format!("open shop {level}"));
    while screen["status"] == "playing" {
        let (record, slot) = hinted(&mut game);
        moves.push(format!("drag {record} {slot} 0;"));
        screen = game.play(moves.last().unwrap());
    }
    moves
}

#[test]
fn all_sixty_levels_are_played_in_a_row_and_the_last_has_an_ending() {
    let mut game = Game::with(&["--device", "small", "--hz", "5"]);
    let mut screen = game.play(&format!(
        "open shop 1; {} wait 600; tap next; {} wait 600; tap next",
        shelve(1, 8),
        shelve(1, 8)
    ));
    for level in 3..=60 {
        assert_eq!(screen["level"], level);
        game.play(if screen.has("start") { "tap start" } else { "" });
        let done = follow_hints(&mut game);
        assert!(done["status"] == "completed" && done["invalid_drops"] == 0, "level {level}");
        screen = game.play("tap next");
    }
    assert!(screen.scene() == "shop-ending" && screen.says("Closing time"));
    assert_eq!(game.play("tap next").scene(), "after-hours");
}

#[test]
fn a_clean_level_earns_three_stars_and_builds_a_band() {
    let (mut game, moves) = (Game::new(), solution(14));
    game.play("open shop 14");
    for (shelved, command) in (1..).zip(&moves) {
        assert_eq!(game.play(command).0["band"], shelved);
    }
    assert_eq!(game.play("wait 600").text("stars"), "3");
    let undone = game.play(&format!("tap restart; {} tap undo", moves[0]));
    assert!(undone["placed"] == 0 && undone["score"] == 0 && undone.0["band"] == 0);
    assert_eq!(game.play(&(moves.concat() + "wait 600")).text("stars"), "2");
}

#[test]
fn a_puzzle_names_no_slot_unless_the_player_asks() {
    for (setting, shown) in [("", false), ("open settings; tap puzzle-preview;", true)] {
        let mut game = Game::new();
        let screen = game.play(&format!("{setting} open shop 11"));
        let ((x, y), (slot_x, slot_y)) = (screen.centre("record:v1"), screen.centre("slot:1"));
        assert_eq!(
            game.play(&format!("down 0 {x} {y}; move 0 {slot_x} {}", slot_y + 60.0)).has("tooltip"),
            shown
        );
    }
}

#[test]
fn rush_hour_can_be_lost_unless_the_clocks_are_off() {
    let mut game = Game::with(&["--hz", "5"]);
    assert_eq!(game.play("open shop 45; wait 49000").text("time"), "1");
    let lost = game.play("wait 2000");
    assert!(
        lost["status"] == "failed" && lost.says("Time is up") && lost.felt("warning") && !lost.has("next")
    );
    let relaxed = game.play("open settings; tap relaxed; open shop 45; wait 90000");
    assert!(relaxed["status"] == "playing" && !relaxed.has("time"));
}

#[test]
fn the_map_opens_levels_as_earlier_ones_are_solved() {
    let mut game = Game::new();
    game.play(&format!("open shop 1; {} wait 600; tap levels", shelve(1, 8)));
    assert!(game.play("tap level:5").says("Solve a few earlier ones"));
    let card = game.play("tap level:4");
    assert!(card["level"] == 4 && card.says("takes any year"));
}

/// The first shelf of a shift has a genre and a decade on each tag, such as `ROCK 1960-69`.
fn follow_tags(game: &mut Game) -> Screen {
    for record in (1..=8).map(|record| format!("record:v{record}")) {
        let screen = game.play(&format!("tap {record}"));
        let name = screen.text(&record);
        let mut slots = (0..8).map(|slot| format!("slot:{slot}"));
        let slot = slots.find(|slot| screen.text(slot).starts_with(&name[..name.len() - 1])).unwrap();
        game.play(&format!("tap {slot}"));
    }
    game.play("wait 600")
}

#[test]
fn a_shift_has_three_hints() {
    let mut game = Game::new();
    game.play("open shop 1; back; tap levels; tap shift; tap start");
    for _ in 0..3 {
        let (record, slot) = hinted(&mut game);
        game.play(&format!("drag {record} {slot} 0"));
    }
    let refused = game.play("tap hint");
    assert!(!refused.has("hinted") && refused.says("used up"));
}

#[test]
fn a_drop_into_a_dead_end_is_not_praised_and_is_told_at_once() {
    let mut game = Game::new();
    let hovering =
        game.play("open shop 3; wait 2500; down 0 293 701; wait 50; move 0 293 641; wait 50; move 0 332 577");
    assert_eq!(hovering.text("tooltip"), "A dead end");
    let dropped = game.play("up 0");
    assert!(dropped["placed"] == 1 && dropped.says("A dead end! Undo a move."));
}

#[test]
fn the_rule_stays_in_view_and_the_result_leaves_the_shelf_there() {
    let mut game = Game::new();
    let start = game.play("open shop 26");
    let rule = start
        .widgets()
        .iter()
        .find(|widget| widget["text"].as_str().is_some_and(|text| text.starts_with("Red, orange")));
    assert!(game.play("drag record:v7 slot:0; wait 600").says(rule.unwrap()["text"].as_str().unwrap()));
    let [_, top, _, height] = game.play("open shop 1").rect("slot:7");
    let done = game.play(&format!("{} wait 1500", shelve(1, 8)));
    let dialog = done.widgets().iter().find(|widget| widget["role"] == "dialog").unwrap();
    assert!(dialog["rect"][1].as_f64().unwrap() >= top + height);
}

#[test]
fn a_shift_carries_its_score_on_and_ends_at_the_third_wrong_drop() {
    let mut game = Game::new();
    game.play("open shop 1; back; tap levels; tap shift; tap start");
    let score = follow_tags(&mut game)["score"].clone();
    let map = game.play("tap home; tap daily:shop; tap start; tap pause; tap levels");
    assert!(map.says("Under way"), "a shift between two shelves is still under way");
    let second = game.play("tap shift; tap next; tap start");
    assert!(second.says("Shelf 2") && second["score"] == score);
    let over = game.play(&("drag record:v1 pause;".repeat(3) + "wait 700"));
    assert!(over["status"] == "failed" && over.says("The shift is over"));
}

#[test]
fn shop_check_proves_the_campaign_and_refuses_a_guessing_game() {
    let (status, lines, _) = run(&["shop", "check"]);
    assert_eq!(
        (status, lines.len(), &lines[0]["solutions"], &lines[0]["par"]),
        (0, 60, &1.into(), &8.into())
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.json");
    fs::write(&file, fs::read_to_string("assets/shop/level-01.json").unwrap().replacen("1975", "1111", 1))
        .unwrap();
    let (status, lines, _) = run(&["shop", "check", file.to_str().unwrap()]);
    assert!(status == 1 && lines[0]["problem"].as_str().unwrap().contains("guess"), "{lines:?}");
}

#[test]
fn a_full_shelf_is_rendered_as_a_loop_that_neither_clips_nor_clicks() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("band.wav");
    assert_eq!(run(&["shop", "music", "50", file.to_str().unwrap()]).1[0]["parts"], 12);
    let samples: Vec<i32> = hound::WavReader::open(file).unwrap().samples().map(Result::unwrap).collect();
    let (peak, seam) =
        (samples.iter().map(|sample| sample.abs()).max().unwrap(), samples[0] - samples[samples.len() - 1]);
    assert!((6000..10_000).contains(&peak) && seam.abs() < 700, "{peak} {seam}");
}

#[test]
fn shop_check_names_an_unknown_field_wherever_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.json");
    for object in ["", "/shelf", "/slots/0", "/records/0", "/constraints/0"] {
        let mut level: serde_json::Value = include_str!("../../assets/shop/level-03.json").parse().unwrap();
        level.pointer_mut(object).unwrap()["Notes"] = 1.into();
        fs::write(&file, level.to_string()).unwrap();
        let (status, lines, _) = run(&["shop", "check", file.to_str().unwrap()]);
        assert!(status == 1 && lines[0].to_string().contains("unknown field `Notes`"), "{object}: {lines:?}");
    }
}
