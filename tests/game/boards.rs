//! Plinko beyond the party game.

use std::fs;

use crate::harness::{Game, Screen, flick, run};

/// Drops pucks across the middle until the board is over. Each `attempt` aims a little differently.
pub fn drop_all(game: &mut Game, attempt: i32) -> Screen {
    let spots = [195, 170, 220, 140, 250].into_iter().cycle().take(10);
    let mut screens = spots.map(|x| game.play(&format!("tap {} 400; wait 20000", x - 60 + 3 * attempt)));
    screens.find(|screen| screen.has("restart")).unwrap()
}

#[test]
fn a_board_is_played_from_the_home_screen_to_the_next() {
    let mut game = Game::with(&["--hz", "10"]);
    assert!(game.play("tap mode:plinko; tap boards; tap board:1; tap start").says("no more than 2"));
    assert_eq!(game.play("tap start").text("goal"), "0 / 3");
    let won = drop_all(&mut game, 20);
    assert!(won.says("Board cleared") && won["board"]["stars"].as_u64() > Some(0));
    assert_eq!(game.play("tap next")["board"]["id"], "board-2");
    assert!(game.play("open home").says("1 of 30"));
}

#[test]
fn the_winning_hit_is_a_climax_and_the_result_follows_at_once() {
    let mut game = Game::with(&["--hz", "20"]);
    let begun = game.play("open board 1");
    assert_eq!(["board-title", "par", "bucket:2"].map(|id| begun.text(id)), ["Board 1", "★★★ 2 pucks", ""]);
    let mut screen = begun;
    while screen["board"]["progress"] != 3 {
        screen = game.play(if screen["phase"] == "aim" { "tap 195 400" } else { "wait 100" });
    }
    assert!(
        screen["phase"] == "fall"
            && screen["slow_motion"] == true
            && screen.felt("success")
            && screen.0["band"] != 0
    );
    assert!(game.play("wait 500")["zoom"].as_f64() > Some(1.5));
    assert!(game.play("wait 900").has("next"));
}

#[test]
fn a_board_that_cannot_be_won_says_so_and_offers_another_try() {
    let mut game = Game::with(&["--hz", "20"]);
    let mut screen = game.play("open board 26");
    while !screen.has("restart") {
        screen = game.play(&format!("tap board; {} wait 4000", flick(0.0, -150.0).repeat(2)));
    }
    assert!(screen["phase"] == "aim" && screen.says("Out of reach"));
    assert_eq!(game.play("tap dismiss; tap board")["phase"], "fall");
}

#[test]
fn a_computer_takes_its_own_turn_and_can_be_hurried() {
    let mut game = Game::with(&["--hz", "10"]);
    let setup =
        game.play("open plinko 1; back; tap give-up; tap give-up; tap seat:0; tap seat:0; tap seat:0");
    assert!(setup["computers"][0] == "hard" && setup["steals"] == false && setup["bounce_bonus"] == false);
    let touched = game.play("tap start; tap board");
    assert!(touched["phase"] == "aim" && touched.says("Volt is playing"));
    assert_eq!(game.play("tap fast; wait 400")["phase"], "fall");
    let after = game.play("wait 20000");
    assert!(after["player"] == 1 && after["phase"] == "aim" && after["scores"][0].as_u64() > Some(0));
}

#[test]
fn a_deciding_puck_falls_in_slow_motion_near_the_middle() {
    let mut game = Game::with(&["--hz", "20"]);
    let mut slowed = |opening: &str| {
        (0..8).any(|_| {
            game.play(&format!("{opening}; tap board"));
            (0..80).any(|_| game.play("wait 100")["slow_motion"] == true)
        })
    };
    assert!(!slowed("open plinko 2"));
    assert!(slowed(
        "open home; tap mode:plinko; back; tap give-up; tap give-up; tap fewer-rounds; tap fewer-rounds; tap fewer-rounds; tap fewer-rounds; tap start; tap board; wait 20000"
    ));
}

#[test]
fn a_drop_is_replayed_and_its_code_repeats_it_on_another_device() {
    let mut game = Game::new();
    let played = game.play(&format!("open board 30; tap board; wait 500; {} wait 20000", flick(40.0, 0.0)));
    let replayed = game.play("tap replay; wait 20000; tap share");
    assert_eq!((replayed.scene(), &replayed["last_turn"]), ("replay", &played["last_turn"]));
    assert_eq!(game.play("tap dismiss")["board"], played["board"]);

    let folder = tempfile::tempdir().unwrap();
    let message = folder.path().join("message.txt");
    fs::write(&message, replayed.0["clipboard"].as_str().unwrap()).unwrap();
    let elsewhere = Game::with(&["--device", "tablet", "--hz", "90"])
        .play(&format!("drop {}; wait 20000", message.display()));
    assert_eq!((&elsewhere["puck"], &elsewhere["board"]), (&replayed["puck"], &replayed["board"]));
}

#[test]
fn a_version_1_drop_code_falls_as_it_did() {
    let screen = Game::new().play("drop tests/fixtures/drop-v1.txt; wait 20000");
    assert!(screen.scene() == "replay" && screen.has("share"));
}

#[test]
#[ignore = "./x sweep runs it"]
fn sweep_each_strength_wins_at_least_65_percent_and_no_board_jams_or_is_won_by_luck() {
    let (_, duels, _) = run(&["plinko", "duel", "--games", "200"]);
    assert!(duels.len() == 2 && duels.iter().all(|duel| duel["wins"].as_u64() >= Some(130)), "{duels:?}");
    let (status, boards, errors) = run(&["plinko", "check", "--drops", "200"]);
    assert_eq!((status, boards.len()), (0, 30), "{errors}");
    let (status, dailies, errors) = run(&["plinko", "check", "--dailies", "2027-01-01"]);
    assert_eq!((status, dailies.len()), (0, 14), "{errors}");
    for board in boards[6..].iter().chain(&dailies) {
        let count = |hand: &str, result: &str| board[hand][result].as_u64().unwrap();
        let is_no_luck = count("random", "cleared") <= 50 && count("random", "three_stars") <= 10;
        assert!(
            is_no_luck && board["spots_with_three_stars"] == 0 && count("volt", "cleared") >= 85,
            "{board}"
        );
    }
}
