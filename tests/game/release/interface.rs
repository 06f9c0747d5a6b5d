use std::fs;

use serde_json::{Value, json};

use crate::harness::{Game, Screen, needledrop, run, run_script, shelve};

const SHOP_STATE: &str = "level status score moves invalid_drops streak max_streak multiplier placed total";
const PLINKO_STATE: &str = "puck.x puck.y puck.vx puck.vy phase round player scores shoves_left last_turn \
    board slow_motion particles";
const CASE_STATE: &str = "id turn solved points status guesses hints crossed_off globe.facing globe.zoom \
    globe.centre globe.radius";

/// Commands that go on from the line before, and the scene, widget ids and keys of the state that follow.
const STOPS: &[[&str; 4]] = &[
    ["open home", "home", "mode:shop mode:plinko mode:cases player settings cat streak", ""],
    ["", "home", "daily:shop daily:plinko daily:cases", ""],
    ["tap mode:shop", "shop", "start", SHOP_STATE],
    ["open shop 1", "shop", "record:v1 slot:0 carousel pause score moves combo", SHOP_STATE],
    ["SHELVE; wait 700", "shop", "next restart home levels stars", ""],
    ["tap levels", "shop-map", "level:1 daily shift back", ""],
    ["tap shift; tap start", "shop", "strikes", ""],
    ["open shop 45; tap hint", "shop", "undo hint time hinted arrow", ""],
    ["open shop 1; drag record:v1 slot:0; back", "shop", "resume restart levels help settings home", ""],
    ["tap levels", "shop", "levels dismiss", ""],
    ["open home; tap player", "player", "collection awards figures people back", "name players records"],
    ["", "player", "record:0 design:0", "achievements"],
    ["tap record:0", "turntable", "play previous next back", "record playing"],
    [
        "back; tap people; tap add-player; tap done",
        "player",
        "avatar rename switch:0 add-player export import",
        "",
    ],
    ["tap reset", "player", "erase dismiss", ""],
    ["back; tap remove", "player", "forget dismiss", ""],
    ["back; tap rename", "player", "key:a key:z key:space key:erase dismiss field done", ""],
    ["open settings", "settings", "sound music haptics larger-text reduced-motion", "sound music haptics"],
    ["", "settings", "relaxed puzzle-preview credits back", "larger_text reduced_motion relaxed"],
    ["", "settings", "language:system language:en language:it", "language puzzle_preview"],
    ["", "settings", "units:km units:miles", "units"],
    ["tap credits", "credits", "back", ""],
    ["open plinko 2", "plinko", "board pause puck bucket:0 bucket:4 player:0 player:1", PLINKO_STATE],
    ["tap board", "plinko", "fast", ""],
    ["wait 20000", "plinko", "replay", "last_turn.bucket last_turn.points last_turn.out_of_bounds"],
    ["tap replay", "replay", "dismiss", PLINKO_STATE],
    ["wait 20000", "replay", "dismiss share", ""],
    ["tap dismiss; tap pause", "plinko", "resume restart give-up help settings home", ""],
    ["tap give-up", "plinko", "give-up dismiss", ""],
    ["tap give-up", "plinko-setup", "players:1 players:4 name:0 seat:0 boards start back", "players names"],
    ["", "plinko-setup", "more-rounds fewer-rounds aim-timer", "computers rounds aim_timer"],
    ["", "plinko-setup", "bounce-bonus steals unlimited-shoves", "bounce_bonus steals unlimited_shoves"],
    ["tap boards", "plinko-boards", "board:1 daily party back", ""],
    ["open board 1", "plinko", "goal", "board.id board.progress board.target board.stars"],
    ["open case missing-needles", "case", "place:1 place:2 place:3 check almanac hints layers", CASE_STATE],
    ["", "case", "theme globe dossier tab:turns tab:1 picture:1 pause zoom-in zoom-out", ""],
    ["rotate; rotate; tap globe", "case", "picked put:1", ""],
    ["tap place:1", "case", "key:a dismiss field suggestion:0 globe", ""],
    ["type cairo; tap suggestion:0; tap place:1", "case", "clear", ""],
    ["back; tap almanac", "case", "page:360630 cross:360630 look-up", ""],
    ["tap page:360630", "case", "put:1 cross-off almanac:climate", ""],
    ["back; back; tap hints", "case", "hint:1 hint:3", ""],
    ["back; tap layers", "case", "relief zones rings ruler", ""],
    ["tap ruler; tap globe; tap globe", "case", "reading", ""],
    ["tap picture:1", "case", "dismiss", ""],
    ["back; tap check; SCENES; tap check", "case", "place:final tab:final", ""],
    ["tap check; tap check", "case", "next restart home share points", ""],
    ["tap next", "cases", "daily new:easy new:medium new:hard case:missing-needles streak", ""],
    ["", "cases", "passport almanac code open-file back", ""],
    ["tap code", "cases", "paste", ""],
    ["type ND1-", "cases", "start", ""],
    ["back; tap passport", "passport", "stamps badges page:360630 back", ""],
    ["back; tap case:penguin-parade", "case", "start cases", ""],
    ["tap start; tap pause", "case", "resume restart give-up help settings home cases", ""],
];

fn has_key(value: &Value, path: &str) -> bool {
    path.split('.').try_fold(value, |value, key| value.get(key)).is_some()
}

fn assert_ids(screen: &Screen, ids: &str) {
    for id in ids.split_whitespace() {
        assert!(screen.has(id), "no {id} in {screen:?}");
    }
}

#[test]
fn every_scene_has_its_widget_ids_and_its_state() {
    let mut game = Game::with(&["--device", "tablet-landscape", "--hz", "5"]);
    let scenes = crate::harness::name("2", "Paris") + &crate::harness::name("3", "London");
    for [commands, scene, ids, keys] in STOPS {
        let screen = game.play(&commands.replace("SHELVE", &shelve(1, 8)).replace("SCENES", &scenes));
        assert_eq!(screen.scene(), *scene, "after {commands}");
        assert_ids(&screen, ids);
        for key in keys.split_whitespace() {
            assert!(has_key(&screen.0["state"], key), "no {key} after {commands}");
        }
    }
}

#[test]
fn the_ids_that_come_and_go_are_there_at_their_moment() {
    let mut game = Game::new();
    assert_ids(&game.play("open case missing-needles"), "journal");
    let shop = game.play("open shop 1");
    let ((x, y), (slot_x, slot_y)) = (shop.centre("record:v1"), shop.centre("slot:0"));
    assert_ids(&game.play(&format!("down 0 {x} {y}; move 0 {slot_x} {}", slot_y + 60.0)), "tooltip");
    game.play("cancel 0; open plinko 1; tap board");
    assert!((0..40).any(|_| game.play("wait 500").has("notice")));
    game.play("open board 1");
    while game.play("wait 20000")["phase"] != "over" {
        game.play("tap board");
    }
    assert_ids(&game.play(""), "restart boards replay home");
}

#[test]
fn every_script_command_is_taken_and_the_dump_has_every_key() {
    let screen = Game::new().play(
        "open settings; open shop 1; drag record:v1 slot:0; drag record:v2 slot:1 100; tap 1 1; tap pause; \
        back; down 0 5 5; move 0 6 6; up 0; down 1 5 5; cancel 1; wait 10; rotate; pause; resume; \
        now 2027-02-03T09:00+01:00[Europe/Rome]; drop tests/fixtures/v1/drop-code.txt; open plinko 4; \
        open board 30; open case tests/fixtures/v1/generated-case.json; tap place:1; type a",
    );
    let keys = "scene state size safe widgets sounds haptics frames.drawn frames.total frames.draw_calls \
        clipboard band cut_text missing_glyphs faint_text";
    for key in keys.split_whitespace() {
        assert!(has_key(&screen.0, key), "{key}");
    }
    let widget = |id: &str| screen.widgets().iter().find(|widget| widget["id"] == id).unwrap();
    assert_eq!(json!([widget("key:a")["key"], widget("key:a")["tappable"]]), json!([true, true]));
    assert_eq!(json!([widget("field")["text"], widget("field")["tappable"]]), json!(["a", false]));
    assert_eq!(widget("suggestion:0")["scrolls"], true);
    assert!(screen.widgets().iter().any(|widget| widget["id"].as_str().unwrap().starts_with("label:")));
}

#[test]
#[cfg(target_os = "linux")]
fn the_commands_that_need_a_window_answer() {
    let ((_server, display), folder) = (crate::window::x_server(), tempfile::tempdir().unwrap());
    let mut game = Game::from(needledrop().env("DISPLAY", display).current_dir(folder.path()));
    assert_eq!(game.play("shot home.png; contrast").0["faint_text"], json!([]));
    assert!(fs::read(folder.path().join("home.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn every_flag_takes_effect() {
    let devices = [("small", [320, 568]), ("phone", [390, 844]), ("tablet", [820, 1180])];
    for (device, [width, height]) in devices {
        let size = |device: &str| Game::with(&["--device", device]).play("").0["size"].clone();
        assert_eq!(size(device), json!([width, height]));
        assert_eq!(size(&format!("{device}-landscape")), json!([height, width]));
    }
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script.txt");
    fs::write(&script, "# A comment\n\nwait 1000\ndump\ntap daily:cases\ndump\n").unwrap();
    let [script, data] = [&script, folder.path()].map(|path| path.to_str().unwrap());
    let now = "2026-12-25T09:00+01:00[Europe/Rome]";
    let (status, dumps, _) = run(&[
        "--lang",
        "it",
        "--hz",
        "7",
        "--seed",
        "2",
        "--now",
        now,
        "--data-dir",
        data,
        "--script",
        script,
    ]);
    assert_eq!(
        json!([status, dumps[0]["frames"]["drawn"], dumps[1]["state"]["id"]]),
        json!([0, 7, "daily-2026-12-25"])
    );
    assert!(dumps[0].to_string().contains("Negozio") && folder.path().join("save.json").exists());
    assert_eq!(run_script(needledrop(), "tap nothing\n").status.code(), Some(2));
}

#[test]
fn every_subcommand_answers_with_its_fields() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.json");
    fs::write(&board, r#"{"pinRows": 5}"#).unwrap();
    let commands = [
        ("place find rome", "0.name 0.kind 0.country"),
        ("case new --seed 4 --count 1 --difficulty easy --objective FINAL_HEIST", "format id turns"),
        ("case new --theme olympic-hosts --place Paris", "locations"),
        ("case list", "format id turns"),
        ("case solve tests/fixtures/v1/generated-case.json", "turn left allowed places"),
        ("case check BOARD", "file path problem"),
        ("plinko survey --drops 2 --at 1 --board BOARD", "drops buckets nudged forced"),
        ("plinko survey --drops 2", "longest_turn_s mean_pin_hits"),
        ("plinko duel --games 1", "stronger weaker games wins"),
        ("plinko check --drops 1 assets/plinko/board-01.json", "id"),
        ("plinko solve --tries 20 assets/plinko/board-01.json", "solution par"),
        ("shop check assets/shop/level-03.json", "id solutions par"),
        ("shop new --like 3", "slots records"),
        ("shop music 1 BOARD.wav", "parts peak seam"),
    ];
    for (command, fields) in commands {
        let words: Vec<String> =
            command.split(' ').map(|word| word.replace("BOARD", board.to_str().unwrap())).collect();
        let (status, lines, errors) = run(&words.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(status, i32::from(command.starts_with("case check")), "{command}: {errors}");
        for field in fields.split(' ') {
            let pointer = format!("/{}", field.replace('.', "/"));
            assert!(lines[0].pointer(&pointer).is_some(), "{command}: {field}");
        }
    }
    // The benchmark takes minutes, and the Studio has tests of its own.
    assert!(needledrop().args(["bench", "--help"]).output().unwrap().status.success());
}
