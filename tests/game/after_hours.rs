//! The screens of After Hours, by touch.

use serde_json::{Value, json};

use crate::harness::{Game, Screen, run};

const LOBBY: &str = "open shop 1; back; tap levels; tap after-hours;";

fn hint_to_the_end(game: &mut Game) -> Screen {
    let done = (0..40).map(|_| game.play("tap hint")).find(|screen| screen["status"] == "completed");
    assert!(done.is_some(), "three taps shelve a record");
    game.play("wait 900")
}

/// The drags that finish a shelf without a sticker, learnt from its hints in another game.
fn solution(shelf: usize) -> Vec<String> {
    let mut game = Game::new();
    game.play(&format!("open shelf {shelf}"));
    let slots = hint_to_the_end(&mut game)["slots"].as_array().unwrap().clone();
    let drag =
        |(slot, record): (usize, &Value)| format!("drag record:{} slot:{slot} 0;", record.as_str().unwrap());
    slots.iter().enumerate().map(drag).collect()
}

#[test]
fn a_shelf_that_is_reasoned_out_earns_three_stars_and_its_object() {
    let mut game = Game::new();
    let done = game.play(&format!("open shelf 1; {} wait 900", solution(1).concat()));
    assert_eq!(
        json!([done["status"], done["moves"], done["par"], done["stars"]]),
        json!(["completed", 6, 9, 3])
    );
    assert!(done["lights"].as_array().unwrap().iter().all(|light| light == "kept") && done.0["band"] == 6);
    let pia: Value = include_str!("../../assets/after-hours/regulars/pia.json").parse().unwrap();
    assert!(done.says(pia["shelves"][0]["object"]["en"].as_str().unwrap()));
    assert!(game.play("tap next").says(pia["shelves"][1]["greeting"]["en"].as_str().unwrap()));
}

#[test]
fn hints_alone_finish_a_shelf_of_every_regular_and_cost_a_star() {
    let mut game = Game::with(&["--device", "small", "--hz", "5"]);
    for shelf in (6..=48).step_by(6) {
        game.play(&format!("open shelf {shelf}"));
        assert_eq!(hint_to_the_end(&mut game)["stars"], 2, "shelf {shelf}");
    }
}

#[test]
fn a_full_slot_swaps_and_undo_gives_no_move_back() {
    let mut game = Game::new();
    let swapped =
        game.play("open shelf 1; drag record:v1 slot:0; tap record:v2; tap slot:4; drag record:v1 slot:4");
    assert_eq!(swapped["slots"], json!(["v2", null, null, null, "v1", null]));
    let undone = game.play("tap undo");
    assert!(undone["slots"][0] == "v1" && undone["moves"] == 3);
}

#[test]
fn holding_an_empty_slot_chalks_a_genre_for_free() {
    let mut game = Game::new();
    let (x, y) = game.play("open shelf 4").centre("slot:2");
    let picker = game.play(&format!("down 0 {x} {y}; wait 500; up 0"));
    let ids = picker.widgets().iter().filter_map(|widget| widget["id"].as_str()?.strip_prefix("chalk:"));
    let genre = ids.min().unwrap();
    let chalked = game.play(&format!("tap chalk:{genre}"));
    assert!(chalked["chalk"][2] == genre && chalked["moves"] == 0);
    assert!(game.play("tap undo")["chalk"][2].is_null());
}

#[test]
fn no_light_changes_while_a_record_only_hovers() {
    let mut game = Game::new();
    let moves = solution(2);
    let before = game.play(&format!("open shelf 2; {}", moves[..5].concat()));
    let ((x, y), (slot_x, slot_y)) =
        (before.centre(moves[5].split(' ').nth(1).unwrap()), before.centre("slot:5"));
    let hovering = game.play(&format!("down 0 {x} {y}; move 0 {slot_x} {}; wait 500", slot_y + 40.0));
    assert!(hovering["lights"] == before["lights"] && hovering["moves"] == 5);
}

#[test]
fn a_regulars_first_shelf_begins_with_a_practice_whose_moves_do_not_count() {
    let mut game = Game::new();
    let practice = game.play(&format!("{LOBBY} tap shelf:1"));
    assert!(practice["practice"] == true && practice.says("Try it first"));
    let is_praised = solution(1).iter().any(|drag| game.play(drag).says("That’s it!"));
    let real = game.play("wait 9000; tap next");
    assert!(is_praised && real["practice"] == false && real["moves"] == 0);
}

#[test]
fn four_shelves_open_the_next_regular() {
    let mut game = Game::with(&["--hz", "5"]);
    for shelf in 1..=4 {
        assert!(game.play(&format!("{LOBBY} tap shelf:7")).says("Finish 4 shelves"), "before shelf {shelf}");
        game.play(&format!("open shelf {shelf}"));
        hint_to_the_end(&mut game);
    }
    assert_eq!(game.play("tap levels; tap shelf:7")["regular"], "bice");
}

#[test]
fn the_daily_an_endless_shelf_and_the_campaign_each_keep_their_game() {
    let daily = |earlier: &str| {
        let mut game = Game::with(&["--now", "2027-01-04T12:00+01:00"]);
        let screen = game.play(&format!("{earlier} {LOBBY} tap daily"));
        (screen.widget("wish:0")["name"].clone(), screen["grade"].clone(), game)
    };
    let ((wish, grade, mut game), (same_wish, ..)) = (daily(""), daily("open tour; open plinko 2;"));
    assert!(wish == same_wish && grade == "gentle");
    const PUT_ASIDE: &str = "tap pause; tap levels; tap keep;";
    game.play(&format!("drag record:v1 slot:0; {PUT_ASIDE} tap endless:steady; drag record:v2 slot:7"));
    assert_eq!(
        game.play(&format!("open shelf 2; drag record:v3 slot:1; {PUT_ASIDE} tap daily"))["slots"][0],
        "v1"
    );
    assert_eq!(game.play(&format!("{LOBBY} tap endless:steady"))["slots"][7], "v2");
}

#[test]
fn shop_bots_reports_each_bot_on_new_shelves() {
    let (status, lines, _) = run(&["shop", "bots", "--count", "2"]);
    let bots = &lines[0];
    assert!(status == 0 && bots["reasoner"]["par"] == 2 && bots["reader"]["finished"] == 0, "{bots}");
    assert_eq!([&bots["shuffler"]["games"], &bots["sharp-swapper"]["games"]], [40, 40]);
}
