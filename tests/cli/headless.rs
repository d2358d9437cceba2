//! The commands and replies of `headless`.

use serde_json::json;

use super::*;

/// `bottom` under empty rows, in a field `width` by `height`.
fn board(bottom: &[&str], width: usize, height: usize) -> Vec<String> {
    vec![".".repeat(width); height - bottom.len()].into_iter().chain(bottom.iter().map(|row| row.to_string())).collect()
}

#[test]
fn a_standard_match_is_played_timed_and_recorded() {
    let folder = tempdir().unwrap();
    let states =
        replies(folder.path(), "--seed 1 --record", "rotate 0\nplace 0 0 0\r\n  SWAP  2\nwait 400000\nswap 0\n");
    assert_eq!(states[0]["tray"][0], json!(["#.#", "#..", "###"]));
    assert_eq!(states[2]["board"][0], "###.................");
    assert_fields(&states[4], &json!({"score": -6, "elapsed_ms": 300_000, "end": "time"}));
    assert_eq!(states[5]["error"], "the match has ended");
    let [record] = &history(folder.path(), "")[..] else { panic!("one match was played") };
    let expected = json!({"player": "Player", "mode": "standard", "rules": "standard 20x20 300s", "played_ms": 300_000,
        "score": -6, "lines": 0, "pieces": 1, "seed": 1, "end": "time", "assisted": false, "origin": "headless"});
    assert_fields(record, &expected);
}

#[test]
fn bad_lines_get_their_cause_and_change_nothing() {
    let long = "x".repeat(200_000);
    let cases: [(&[u8], &str); 15] = [
        (b"", "unknown command"),
        (b"left", "this mode has: place SLOT ROW COL"),
        (b"place 0 1", "use: place SLOT ROW COL"),
        (b"place 0 a 1", "\"a\" is not a whole number"),
        (b"place 3 0 0", "no such slot"),
        (b"place -1 0 0", "no such slot"),
        (b"place 0 256 -99999999999999999999", "outside the board"),
        (b"wait -1", "backwards"),
        (b"undo", "nothing to undo"),
        (b"load {", "bad JSON"),
        (b"load {\"board\": [\"#\"]}", "board: expected 20 rows, found 1"),
        (b"load {\"tray\": [[\"...\"]]}", "tray slot 0: a piece needs at least one filled cell"),
        (b"load {\"tray\": [[\"####\"]]}", "at most 3 cells a side"),
        (b"\xFF\xFE", "not UTF-8"),
        (long.as_bytes(), "limit of 65536 bytes"),
    ];
    let states = replies(tempdir().unwrap().path(), "", cases.map(|(line, _)| [line, b"\n"].concat()).concat());
    assert_eq!(states.len(), 1 + cases.len());
    for (mut state, (_, cause)) in states[1..].iter().cloned().zip(cases) {
        let error = state.as_object_mut().unwrap().remove("error").unwrap();
        assert!(error.as_str().unwrap().contains(cause), "{error}");
        assert_eq!(state, states[0]);
    }
}

#[test]
fn a_loaded_match_is_judged_afresh_and_never_recorded() {
    let folder = tempdir().unwrap();
    let clearable = json!({"board": board(&["#########."], 10, 10), "tray": [["#"], null, ["##"]]});
    let jammed = json!({"board": vec!["#.#.#.#.#."; 10], "tray": [["##"]]});
    let states = replies(folder.path(), "--mode ten --record", format!("load {clearable}\nplace 0 9 9\nload {jammed}"));
    assert_fields(&states[2], &json!({"score": 11, "tray": [null, null, ["##"]]}));
    assert_eq!(states[3]["end"], "stuck");
    assert!(history(folder.path(), "").is_empty());
}

#[test]
fn only_eight_reports_a_combo_which_load_ends() {
    let folder = tempdir().unwrap();
    let load = json!({"board": board(&["#######."; 3], 8, 8), "tray": [["#"], ["#"], ["#"]]});
    let input = format!("load {load}\nplace 0 7 7\nplace 1 6 7\nundo\nredo\nload {{\"tray\": [[\"#\"]]}}\nplace 0 5 7");
    let states = replies(folder.path(), "--mode eight", input);
    let column = |field: &str| states.iter().map(|state| state[field].as_i64().unwrap()).collect::<Vec<_>>();
    assert_eq!(column("combo"), [0, 0, 1, 2, 1, 2, 0, 1]);
    assert_eq!(column("score"), [0, 0, 11, 32, 11, 32, 32, 343]);
    assert_eq!(replies(folder.path(), "--mode nine", "")[0].get("combo"), None);
}

#[test]
fn a_hint_changes_only_the_assisted_mark_and_can_be_played() {
    for mode in ["standard", "eight", "nine", "ten", "boxes"] {
        let folder = tempdir().unwrap();
        let args = format!("--mode {mode} --seed 5 --record");
        let mut states = replies(folder.path(), &args, "hint");
        let hint = states[1].as_object_mut().unwrap().remove("hint").unwrap();
        assert_eq!(states[0], states[1]);
        let commands: Vec<String> = serde_json::from_value(hint).unwrap();
        assert!(replies(folder.path(), &args, commands.join("\n")).iter().all(|state| state.get("error").is_none()));
        assert_eq!(
            history(folder.path(), "").iter().map(|record| record["assisted"] == true).collect::<Vec<_>>(),
            [true, false]
        );
    }
}

#[test]
fn falling_is_played_by_the_same_protocol() {
    let load = json!({"board": board(&["###....###", "#........."], 10, 20), "queue": "TIOLJSZ"});
    let states = replies(
        tempdir().unwrap().path(),
        "--mode falling",
        format!("load {load}\nhold\nwait 1000\ndrop\nundo\nwait 9999999"),
    );
    assert_eq!(states[1]["piece"], json!({"kind": "T", "cells": [[-1, 4], [0, 3], [0, 4], [0, 5]]}));
    assert_fields(&states[2], &json!({"queue": "OLJSZ", "hold": "T", "level": 1}));
    assert_eq!(states[3]["piece"]["cells"][0], json!([1, 3]));
    assert_eq!([&states[4]["board"][19], &states[4]["score"]], [&json!("#..####..."), &json!(36)]);
    assert!(states[5]["error"].is_string() && states[0].get("tray").is_none());
    assert_fields(&states[6], &json!({"end": "top-out", "piece": null}));
}
