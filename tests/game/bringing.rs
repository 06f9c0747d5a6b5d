//! Progress and edited cases that a player brings. Nothing is replaced or merged unasked.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Game, fixture, saved_case, shelve};

fn exports(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join("exports")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn drop_file(folder: &Path, contents: &Value) -> String {
    let file = folder.join("brought.json");
    fs::write(&file, contents.to_string()).unwrap();
    format!("drop {}", file.display())
}

#[test]
fn an_export_is_named_for_its_player_and_overwrites_none() {
    let folder = tempfile::tempdir().unwrap();
    let script = "tap player; tap people; tap rename; type Zoë/../x; tap done; tap export; tap export; tap add-player; tap done; tap export";
    Game::in_folder(folder.path()).play(script);
    let names = ["Melody-2027-01-01", "Zoe-x-2027-01-01-2", "Zoe-x-2027-01-01"];
    assert_eq!(exports(folder.path()), names.map(|name| format!("needledrop-progress-{name}.json")));
}

#[test]
fn an_export_goes_only_to_the_player_who_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::in_folder(folder.path());
    let people = "open home; tap player; tap people;";
    game.play(&format!("open shop 1; {} {people} tap rename; type Anna; tap done; tap export", shelve(1, 8)));
    let import = format!("drop {}", folder.path().join("exports").join(&exports(folder.path())[0]).display());
    let question = game.play(&format!("tap add-player; type Ben; tap done; {import}"));
    assert!(question.says("Anna") && question.has("into:0") && question["records"] == 0);
    assert_eq!(game.play("tap dismiss")["records"], 0);
    let elsewhere = game.play(&format!("{import}; tap into:new; tap dismiss"));
    assert!(elsewhere["players"] == 3 && elsewhere["name"] == "Ben" && elsewhere["records"] == 0);
    let merged = game.play(&format!("{import}; tap into:0; tap dismiss"));
    assert!(merged["name"] == "Ben" && merged["records"] == 1);
}

#[test]
fn a_whole_save_names_its_players_and_each_can_be_taken() {
    let mut game = Game::new();
    let question = game.play("tap player; tap people; drop tests/fixtures/v1/game/save.json");
    assert_eq!([question.text("from:1"), question.text("from:2")], ["Ada", "Bo"]);
    let taken = game.play("tap from:2; tap into:0; tap from:1; tap into:new; tap dismiss");
    assert!(taken["name"] == "Bo" && taken["players"] == 2);
    assert_eq!(game.play("open home; tap mode:shop")["placed"], 1, "a player who arrives brings their games");
}

#[test]
fn another_copy_of_a_case_replaces_it_only_when_the_player_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |title: &str| {
        let mut case: Value = fixture("v1/written-case.json").parse().unwrap();
        case["id"] = "ours".into();
        case["caseDetails"]["title"] = title.into();
        drop_file(folder.path(), &case)
    };
    let mut game = Game::in_folder(folder.path());
    game.play(&format!("{}; tap start; tap start; tap check", copy("Newer")));
    for (answer, title) in [("dismiss", "Newer"), ("replace", "Older")] {
        assert!(game.play(&copy("Older")).says("Newer"));
        assert_eq!(game.play(&format!("tap {answer}"))["turn"], 2);
        assert_eq!(saved_case(&mut game, folder.path())["caseDetails"]["title"], title);
        assert!(fs::read_to_string(folder.path().join("cases/case-ours.json")).unwrap().contains(title));
    }
}

#[test]
fn an_edited_built_in_case_opens_beside_the_original() {
    let folder = tempfile::tempdir().unwrap();
    let mut case: Value = fs::read_to_string("assets/cases/missing-needles.json").unwrap().parse().unwrap();
    let mut game = Game::in_folder(folder.path());
    assert_eq!(game.play(&drop_file(folder.path(), &case))["id"], "missing-needles");
    case["caseDetails"]["title"] = json!("Our Needles");
    let edited = game.play(&format!("tap start; tap start; {}", drop_file(folder.path(), &case)));
    assert!(edited.says("Our Needles") && edited["id"].as_str().unwrap().starts_with("missing-needles-"));
    let gallery = game.play("tap start; tap pause; tap cases");
    assert!(gallery["imported"] == 1 && !game.play("tap case:missing-needles").says("Our Needles"));
}

#[test]
fn a_replaced_case_reaches_the_games_of_the_other_players() {
    let folder = tempfile::tempdir().unwrap();
    let mut case: Value = fixture("v1/generated-case.json").parse().unwrap();
    let mut game = Game::in_folder(folder.path());
    let people = "open home; tap player; tap people;";
    game.play(&format!(
        "{}; tap start; tap start; tap check; {people} tap add-player; tap done",
        drop_file(folder.path(), &case)
    ));
    case["phrase"] = "Second thoughts".into();
    game.play(&format!("{}; tap replace; {people} tap switch:0", drop_file(folder.path(), &case)));
    assert_eq!(game.play("open home; tap mode:cases")["turn"], 2);
    assert_eq!(saved_case(&mut game, folder.path())["phrase"], "Second thoughts");
}
