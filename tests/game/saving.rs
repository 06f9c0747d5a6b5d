use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::harness::{Game, copy_of, fixture, flick, name, needledrop, run_script, shelve};
use crate::tour::{DROP, PICK};

/// Saving happens on another thread, so a kill has to wait for the file to show the move.
pub fn wait_for_save(folder: &Path, shows_it: impl Fn(&Value) -> bool) {
    let saved = || {
        fs::read(folder.join("save.json"))
            .is_ok_and(|bytes| shows_it(&serde_json::from_slice::<Value>(&bytes).unwrap()["profile"]))
    };
    assert!((0..6000).any(|_| {
        sleep(Duration::from_millis(10));
        saved()
    }));
}

#[test]
fn a_killed_game_comes_back_where_it_was() {
    type Marker = fn(&Value) -> bool;
    let games: [(String, &str, Marker); 6] = [
        (format!("open shop 2; {} drag record:v8 slot:0", shelve(1, 3)), "score", |save| {
            save["shop"]["games"][0]["game"]["moves"][3].is_object()
        }),
        (format!("open plinko 3; tap board; wait 20000; tap board; {}", flick(40.0, 0.0)), "puck", |save| {
            save["plinko"]["games"][0]["fall"]["shoves"][0].is_object()
        }),
        (
            format!(
                "tap mode:plinko; tap show; tap start; tap start; tap start; {DROP} {DROP} tap start; tap board"
            ),
            "act",
            |save| {
                save["plinko"]["games"][0]["outcomes"][1].is_object()
                    && save["plinko"]["games"][0]["fall"].is_object()
            },
        ),
        ("open shelf 4; drag record:v1 slot:0; drag record:v2 slot:5".to_owned(), "slots", |save| {
            save["after_hours"]["games"][0]["game"]["moves"] == 2
        }),
        (format!("open tour; {PICK} {DROP}"), "applause", |save| {
            save["tour"]["games"][0]["rings"][0].is_number()
        }),
        (
            format!("open case missing-needles; {} tap check; {}", name("1", "Cairo"), name("2", "Rome")),
            "guesses",
            |save| save["cases"]["game"]["guesses"][1].is_string(),
        ),
    ];
    for (script, field, marker) in games {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Game::in_folder(folder.path());
        let before = game.play(&script);
        wait_for_save(folder.path(), marker);
        drop(game);
        let after = Game::in_folder(folder.path()).play("");
        assert_eq!(after.scene(), before.scene());
        for field in ["level", "moves", "scores", "player", "shoves_left", "turn", "solved", "points"] {
            assert_eq!(after[field], before[field], "{field} after {script}");
        }
        assert_eq!(after[field], before[field], "{script}");
    }
}

/// Each round makes one move, and is killed at another moment. Every fifth waits for its save, which must then survive.
fn kill_around_saving(rounds: u64) {
    let folder = tempfile::tempdir().unwrap();
    Game::in_folder(folder.path()).play("open case teapot-in-the-clouds; open shop 1; pause");
    let (mut saved, mut kept) = (0, 0);
    for round in 0..rounds {
        let mut game = Game::in_folder(folder.path());
        let screen = game.play("");
        let moves = screen["moves"].as_u64().unwrap();
        assert!(
            screen.scene() == "shop" && !screen.has("dismiss") && (saved..=saved + 1).contains(&moves),
            "round {round}"
        );
        kept += moves - saved;
        saved = moves;
        game.play("tap record:v1; tap slot:1");
        if round % 5 == 0 {
            let has_the_move =
                |save: &Value| save["shop"]["games"][0]["game"]["moves"][moves as usize].is_object();
            wait_for_save(folder.path(), has_the_move);
            saved += 1;
            kept += 1;
        } else {
            sleep(Duration::from_micros((round * 7919 % 140).pow(2)));
        }
    }
    println!("{rounds} kills: {kept} kept the move in progress, and the others lost only that");
}

#[test]
fn a_kill_around_saving_loses_at_most_the_move_in_progress() {
    kill_around_saving(25);
}

#[test]
#[ignore = "./x sweep runs it"]
fn sweep_five_hundred_kills_lose_no_more() {
    kill_around_saving(500);
}

#[test]
fn a_save_that_cannot_be_written_is_told_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::in_folder(folder.path());
    game.play("open shop 1; pause; resume; tap resume");
    let save = folder.path().join("save.json");
    fs::remove_file(&save).unwrap();
    fs::create_dir(&save).unwrap();
    assert!(
        game.play("tap record:v1; tap slot:0; pause; resume; tap resume")
            .says("could not be saved (is a directory)")
    );
    assert_eq!(game.play(&shelve(2, 8))["status"], "completed");
}

#[test]
fn a_second_game_on_a_folder_says_that_it_is_open_and_erases_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Game::in_folder(folder.path());
    first.play(&format!("open shop 1; {} pause", shelve(1, 2)));
    let mut second = needledrop();
    second.arg("--data-dir").arg(folder.path());
    let refused = run_script(second, "");
    assert!(
        refused.status.code() == Some(1) && String::from_utf8_lossy(&refused.stderr).contains("already open")
    );
    drop(first);
    assert_eq!(Game::in_folder(folder.path()).play("")["placed"], 2);
}

#[test]
fn one_bad_value_in_the_save_and_its_backup_costs_no_player() {
    let folder = copy_of("v1/game");
    let mut save: Value = fixture("v1/game/save.json").parse().unwrap();
    save["profile"]["others"][0]["settings"]["language"] = "fr".into();
    for name in ["save.json", "save.backup.json"] {
        fs::write(folder.path().join(name), save.to_string()).unwrap();
    }
    let mut game = Game::in_folder(folder.path());
    let told = game.play("");
    assert!(told.says("Ada") && told.says("settings.language") && told["id"] == "penguin-parade");
    assert_eq!(game.play("tap dismiss; open home; tap player")["players"], 3);
    assert_eq!(fs::read_to_string(folder.path().join("save.damaged-1.json")).unwrap(), save.to_string());
}

#[test]
fn a_version_2_save_opens_with_a_game_in_each_mode() {
    let folder = copy_of("v2/game");
    let mut game = Game::in_folder(folder.path());
    assert!(!game.play("").has("dismiss"), "nothing was dropped");
    assert_eq!(game.play("open home; tap mode:cases")["turn"], 2);
    assert_eq!(game.play("open home; tap daily:plinko")["board"]["id"], "daily-2027-01-01");
    assert_eq!(game.play("tap pause; tap boards; tap party")["player"], 1);
    assert_eq!(game.play("open home; tap daily:shop")["moves"], 1);
    assert_eq!(game.play("tap pause; tap levels; tap keep; tap level:2")["placed"], 2);
    assert_eq!(game.play("open board 1; back; tap boards; tap tour; tap resume")["gig"], 8);
    assert_eq!(game.play("back; tap boards; tap tour; tap daily; tap resume; wait 14000")["pucks_left"], 3);
}

#[test]
fn the_player_is_told_of_a_damaged_or_newer_save() {
    let folder = tempfile::tempdir().unwrap();
    let (save, mut game) = (folder.path().join("save.json"), Game::in_folder(folder.path()));
    game.play(&format!("open shop 1; {}", shelve(1, 2)));
    game.quit();
    fs::write(&save, &fs::read(&save).unwrap()[..200]).unwrap();
    let restored = Game::in_folder(folder.path()).play("pause");
    assert!(restored.says("damaged") && restored["placed"] == 2);

    fs::write(&save, r#"{"version": 99}"#).unwrap();
    let mut game = Game::in_folder(folder.path());
    assert!(game.play("").says("newer version"));
    game.play(&format!("tap dismiss; open shop 1; {}", shelve(1, 2)));
    game.quit();
    assert_eq!(fs::read_to_string(&save).unwrap(), r#"{"version": 99}"#);
}

#[test]
fn a_version_1_save_with_two_players_and_every_kind_of_game_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/fixtures/save-v1-full.json", folder.path().join("save.json")).unwrap();
    let mut game = Game::in_folder(folder.path());
    assert_eq!(game.play("")["board"]["id"], "board-30");
    assert!(game.play("open home; tap mode:shop").says("Shelf 1"));
    let room = game.play("open home; tap player");
    assert!(room["name"] == "Ada" && room["players"] == 2 && room["records"] == 1);
}

#[test]
fn a_format_1_case_file_can_be_solved() {
    let script = format!("open case tests/fixtures/case-v1.json; {} tap check", name("2", "Paris"));
    assert_eq!(Game::new().play(&script)["points"], 500);
}
