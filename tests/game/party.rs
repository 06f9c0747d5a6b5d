//! A family at one tablet: hands, seats, the Show and its results.

use serde_json::{Value, json};

use crate::harness::{Game, Screen, run};

const ONE_ROUND: &str = "tap fewer-rounds; tap fewer-rounds; tap fewer-rounds; tap fewer-rounds;";
const TWO_PLAYERS: &str =
    "tap player; tap people; tap rename; type Ada; tap done; tap add-player; type Ben; tap done; open home;";

fn tablet() -> Game {
    Game::with(&["--device", "tablet-landscape", "--hz", "20"])
}

/// Drops from the middle until the game is over, past any card.
fn play_out(game: &mut Game) -> Screen {
    loop {
        let screen = game.play("wait 20000");
        match screen["phase"].as_str().unwrap() {
            "over" => return screen,
            _ if screen.has("start") => game.play("tap start"),
            _ => game.play("tap board"),
        };
    }
}

#[test]
fn taking_hold_of_the_tablet_drops_no_puck() {
    let mut game = tablet();
    game.play("open plinko 4; tap board; wait 1000; down 1 590 300");
    while game.play("wait 100")["player"] == 0 {}
    let announced = game.play("");
    assert_eq!(
        [announced.text("announcement"), announced.text("turn")],
        ["Your turn, Player 2!", "Player 2"]
    );
    for touch in [
        "up 1",
        "down 0 360 700; wait 400; up 0",
        "down 0 810 400; wait 300; move 0 790 440; up 0",
        "tap 300 400",
    ] {
        let screen = game.play(touch);
        assert_eq!(json!([screen["phase"], screen["puck"]["x"]]), json!(["aim", 0.0]), "{touch}");
    }
    let slid = game.play("down 1 360 700; down 0 810 400; wait 600; move 0 700 400; up 0");
    assert!(slid["phase"] == "fall" && slid["puck"]["x"].as_f64() > Some(2.0));
}

#[test]
fn a_flick_counts_beside_a_resting_finger_and_from_beside_the_board() {
    let mut game = tablet();
    for (resting, from) in [("down 1 360 700", 600), ("", 300), ("down 1 590 500", 900)] {
        let flick = format!("down 0 {from} 400; wait 50; move 0 {} 400; up 0", from + 100);
        assert_eq!(
            game.play(&format!("open plinko 4; tap board; wait 500; {resting}; wait 100; {flick}"))["shoves_left"],
            1
        );
    }
    assert!(game.play("tap pause").has("resume"));
}

#[test]
fn a_palm_on_the_carousel_blocks_neither_a_drag_nor_a_button() {
    let mut game = tablet();
    let palm = "open shop 1; down 1 40 720; wait 100;";
    assert_eq!(game.play(&format!("{palm} drag record:v1 slot:0"))["placed"], 1);
    assert!(game.play(&format!("{palm} tap pause")).has("resume"));
}

#[test]
fn each_prize_has_its_own_haptic_and_a_robots_turn_has_none() {
    let mut game = tablet();
    let mut felt = std::collections::BTreeMap::new();
    for x in (400..800).step_by(23) {
        let mut screen = game.play(&format!("open plinko 2; tap {x} 300"));
        while screen["phase"] == "fall" {
            screen = game.play("wait 200");
        }
        felt.insert(
            screen["last_turn"]["points"].as_u64().unwrap(),
            screen.0["haptics"].as_array().unwrap().last().cloned(),
        );
        let next = game.play("wait 1300");
        assert!(next.felt("heavy") && next.heard("turn"));
    }
    assert_eq!(json!(felt), json!({"100": "light", "1000": "medium", "10000": "success"}));

    game.play("back; tap give-up; tap give-up; tap players:1; tap seat:0; tap seat:0; tap seat:0; tap start");
    let robot = game.play("wait 60000");
    assert!(robot["scores"][0].as_u64() > Some(10_000) && robot.heard("pin") && !robot.heard("jackpot"));
    assert_eq!(robot.0["haptics"], json!([]));
}

#[test]
fn table_mode_faces_each_player_and_takes_their_touches() {
    let mut game = tablet();
    game.play("tap mode:plinko; tap players:4; tap table-mode; tap start; tap start");
    // For each player, a point to their right of the board's middle.
    for (facing, [x, y]) in [(0, [100.0, 0.0]), (3, [0.0, 100.0]), (2, [-100.0, 0.0]), (1, [0.0, -100.0])] {
        let screen = game.play("");
        let (middle_x, middle_y) = screen.centre("board");
        let dropped = game.play(&format!("tap {} {}", middle_x + x, middle_y + y));
        assert!(screen.0["facing"] == facing && dropped["puck"]["x"].as_f64() > Some(1.0), "{facing}");
        game.play("wait 20000");
    }
    assert_eq!(game.play("open home").0["facing"], 0);
}

#[test]
fn no_message_covers_the_aiming_lane() {
    let screen = tablet().play("tap mode:plinko; tap steals; tap who:1; tap start; tap start; wait 500");
    let message =
        screen.widgets().iter().find(|widget| widget["text"].as_str().unwrap().contains("has a seat"));
    let [_, puck_top, _, puck_height] = screen.rect("puck");
    assert!(message.unwrap()["rect"][1].as_f64() > Some(puck_top + puck_height) && !screen.says("shallow"));
}

#[test]
fn a_show_has_a_card_for_each_round_and_an_evening_of_rematches() {
    let mut game = tablet();
    let card =
        game.play("tap mode:plinko; tap show; tap fewer-rounds; tap fewer-rounds; tap start; tap start");
    assert!(card.says("ROUND 1 OF 3") && card["act"].is_string() && !card.has("board"));
    let first = play_out(&mut game);
    assert!(first["act"] == "finale" && first.says("Best drop: Player"));
    let best = game.play("tap best-drop; wait 20000");
    assert!(
        best.scene() == "replay"
            && best["last_turn"]["points"].as_u64() >= first["last_turn"]["points"].as_u64()
    );

    assert_eq!(game.play("tap dismiss; tap restart")["player"], 1);
    let second = play_out(&mut game);
    let wins: u32 = ["wins:0", "wins:1"].map(|id| second.text(id).parse::<u32>().unwrap()).iter().sum();
    assert!(wins == 2 && second.says("2 games"));
    game.play("now 2027-01-02T18:00+01:00; tap next; tap start");
    assert!(!play_out(&mut game).says("games"));
}

#[test]
fn a_seats_results_go_to_its_player_and_a_guests_to_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::with(&["--hz", "10", "--data-dir", folder.path().to_str().unwrap()]);
    let begun = game.play(&format!(
        "{TWO_PLAYERS} tap mode:plinko; tap players:3; tap who:0; {ONE_ROUND} tap start; tap start"
    ));
    assert_eq!(["player:0", "player:1"].map(|id| begun.text(id)), ["Ada 0", "Player 2 0"]);
    let over = play_out(&mut game);
    game.quit();
    let save: Value = std::fs::read_to_string(folder.path().join("save.json")).unwrap().parse().unwrap();
    let (ben, ada) = (&save["profile"], &save["profile"]["others"][0]);
    assert_eq!(json!([ben["counts"], ben["achievements"], ben["plinko"]["best_score"]]), json!([{}, [], 0]));
    assert_eq!(json!([ada["counts"]["parties"], ada["plinko"]["best_score"]]), json!([1, over["scores"][0]]));
    assert!(ada["achievements"].as_array().unwrap().contains(&json!("first-drop")));
}

#[test]
fn the_home_screen_names_the_player_and_switches_in_two_taps() {
    let mut game = Game::new();
    assert!(!game.play("").has("switch-player"));
    assert_eq!(game.play(TWO_PLAYERS).text("switch-player"), "Ben");
    assert_eq!(game.play("tap switch-player; tap switch:0").text("switch-player"), "Ada");
    let namesake = game.play("tap switch-player; tap add-player; type ben; tap done");
    assert!(namesake.text("switch-player") == "ben 2" && namesake.says("already"));
}

#[test]
fn names_take_accents_and_digits_and_two_alike_are_told_apart() {
    let typed = "tap key:p; tap key:more; tap key:à; tap key:2; tap done;";
    let setup = Game::new().play(&format!("tap mode:plinko; tap name:0; {typed} tap name:1; {typed}"));
    assert!([setup.text("name:0"), setup.text("name:1")] == ["Pà2", "Pà2 2"] && setup.says("already"));
}

#[test]
#[ignore = "./x sweep runs it"]
fn sweep_shows_stay_open_and_volt_still_beats_rusty() {
    let shows = &run(&["plinko", "show", "--games", "500"]).1[0];
    assert!(
        shows["open"].as_u64() >= Some(350) && shows["volt_beats_rusty"].as_u64() >= Some(375),
        "{shows}"
    );
}
