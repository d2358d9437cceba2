//! Dig, Versus and hints without a window, and the command `bot`.

use serde_json::json;

use super::*;

fn with_goal(goal: &str) -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), format!("[falling]\ngoal = '{goal}'\nwidth = 8")).unwrap();
    folder
}

#[test]
fn a_hint_is_commands_that_end_with_one_drop_and_dig_counts_its_rows() {
    let folder = with_goal("dig-10");
    let rows = [vec![".........."; 16], vec!["#########."; 4]].concat();
    let load = format!("load {}\n", json!({"board": rows, "queue": "IOOSZS"}));
    let states = replies(folder.path(), "--mode falling --seed 1", format!("{load}hint\n"));
    assert_fields(&states[0], &json!({"dig_left": 10, "level": 1}));
    let commands = Vec::from_iter(states[2]["hint"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()));
    assert_eq!(commands.iter().position(|&command| command == "drop"), Some(commands.len() - 1));
    let followed = replies(folder.path(), "--mode falling --seed 1", format!("{load}{}\n", commands.join("\n")));
    assert!(followed.iter().all(|state| state["error"].is_null()));
    assert_fields(followed.last().unwrap(), &json!({"dig_left": 6, "lines": 4}));
}

#[test]
fn a_rival_sends_rows_while_the_clock_runs_and_the_match_verifies() {
    let folder = with_goal("versus");
    let states = replies(
        folder.path(),
        "--mode falling --seed 1 --rival 8 --record",
        "wait 6000\n".to_owned() + &"drop\n".repeat(12),
    );
    assert!(states[1]["waiting"].as_u64() > Some(0) && states[1]["rival"]["score"].as_i64() > Some(0));
    assert_eq!(states[1]["rival"]["board"].as_array().unwrap().len(), 20);
    assert!(states[2]["board"][19].as_str().unwrap().matches('#').count() == 9);
    let recorded = &history(folder.path(), "")[0];
    assert_fields(recorded, &json!({"rules": "falling 10x20 versus", "end": "lost"}));
    assert!(recorded["rival"]["number"] == 8 && run(folder.path(), "verify", "").status.success());
    assert_wrong_usage(with_goal("dig-10").path(), "headless --mode falling --rival 2", "versus");
}

fn bot(messages: &[String]) -> Vec<Value> {
    let output = run(tempdir().unwrap().path(), "bot", messages.join("\r\n"));
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn start(bottom_first: &[&str], queue: &[&str]) -> String {
    let row = |y: usize| {
        Vec::from_iter(bottom_first.get(y).unwrap_or(&"..........").chars().map(|cell| (cell == '#').then_some("G")))
    };
    let randomizer = json!({"type": "seven_bag", "bag_state": ["I"]});
    let board = Vec::from_iter((0..40).map(row));
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board, "randomizer": randomizer}).to_string()
}

fn play(kind: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

const SUGGEST: &str = r#"{"type":"suggest"}"#;

#[test]
fn the_bot_suggests_a_spin_and_follows_the_game() {
    let double = play("T", "south", 4, 1, "full");
    let replies = bot(&[
        r#"{"type":"rules","randomizer":"seven_bag"}"#.into(),
        start(&["####.#####", "###...####", "####......"], &["T", "T"]),
        SUGGEST.into(),
        json!({"type": "play", "move": double}).to_string(),
        r#"{"type":"new_piece","piece":"I"}"#.into(),
        r#"{"type":"a later extension"}"#.into(),
        SUGGEST.into(),
        r#"{"type":"quit"}"#.into(),
        SUGGEST.into(),
    ]);
    assert_eq!(
        Vec::from_iter(replies.iter().map(|reply| &reply["type"])),
        ["info", "ready", "suggestion", "suggestion"]
    );
    assert_eq!(replies[2]["moves"][0], double);
    assert!(
        replies[3]["moves"].as_array().unwrap().iter().all(|suggested| suggested["location"]["y"].as_i64() <= Some(3))
    );
}

#[test]
fn the_bot_names_what_is_wrong_with_a_message_and_goes_on() {
    let played = |played: Value| json!({"type": "play", "move": played}).to_string();
    let wrong = [
        (SUGGEST.to_owned(), "send start first"),
        ("{\"type\":".into(), "bad message"),
        (format!("\"{}\"", "x".repeat(100_000)), "at most 64 KiB"),
        (start(&[], &["X"]), "not one of I, O, T"),
        (start(&[], &["O"]).replacen("[null,null,null,null,null,null,null,null,null,null],", "", 1), "39 rows"),
        (start(&[], &["O", "I"]) + "\n" + &played(play("T", "north", 4, 0, "none")), "neither the next piece"),
        (played(play("O", "north", 4, 5, "none")), "does not rest there"),
        (played(play("O", "north", -128, 127, "none")), "does not rest there"),
    ];
    let messages = Vec::from_iter(wrong.iter().map(|(message, _)| message.clone()).chain([SUGGEST.into()]));
    let replies = bot(&messages);
    for ((_, cause), reply) in wrong.iter().zip(&replies[1..]) {
        assert!(reply["type"] == "error" && reply["reason"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(replies[1 + wrong.len()]["moves"].as_array().unwrap().len(), 5);
}
