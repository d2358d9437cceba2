//! The journey and the day's puzzle through `headless`.

use std::io::{BufRead, BufReader};

use serde_json::json;

use super::*;

#[test]
fn a_level_is_played_recorded_exported_and_verified() {
    let folder = tempdir().unwrap();
    let states = replies(folder.path(), "--level 5 --record", "rotate 2\nundo\nswap 0\nswap 1\nplace 0 1 1\n");
    let first = json!({"goal": "gems", "gems": [[0, 2], [2, 0], [2, 4], [4, 2]], "upcoming": [[".#.", "###", ".#."]],
        "par": 35, "stars": 0, "seed": 5});
    assert_fields(&states[0], &first);
    assert_eq!(states[4]["error"], "no piece is left to swap for");
    let last = json!({"gems": [], "upcoming": [], "score": 35, "stars": 3, "end": "goal"});
    assert_fields(&states[5], &last);

    let [record] = &history(folder.path(), "--mode level")[..] else { panic!("one level was played") };
    let expected = json!({"mode": "level", "rules": "level 5", "score": 35, "end": "goal", "assisted": false});
    assert_fields(record, &expected);
    assert!(run(folder.path(), "verify", "").status.success());
    assert_eq!(replies(folder.path(), &format!("--code {}", record["code"].as_str().unwrap()), "")[0], states[0]);
}

#[test]
fn following_hints_earns_three_stars() {
    for level in ["1", "46", "120", "2026-12-21"] {
        let folder = tempdir().unwrap();
        let mut child = program(folder.path(), &format!("headless --level {level}")).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut read = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
        let mut state = read();
        while state["end"].is_null() {
            writeln!(input, "hint").unwrap();
            for command in read()["hint"].as_array().unwrap() {
                writeln!(input, "{}", command.as_str().unwrap()).unwrap();
                state = read();
            }
        }
        assert_eq!([&state["stars"], &state["score"]], [&json!(3), &state["par"]], "level {level}");
        drop(input);
        child.wait().unwrap();
    }
}

#[test]
fn a_hint_finds_another_way_or_says_that_there_is_none() {
    let folder = tempdir().unwrap();
    let other_order = replies(folder.path(), "--level 3", "place 1 3 1\nhint\n");
    assert_eq!(other_order[2]["hint"], json!(["place 0 -1 1"]));
    let wasted = replies(folder.path(), "--level 3 --record", "place 0 0 0\nhint\n");
    assert_eq!(wasted[2]["error"], "no solution was found from here");
    assert_eq!(history(folder.path(), "")[0]["assisted"], false);
}

#[test]
fn a_level_is_named_by_number_or_date_and_by_nothing_else() {
    let folder = tempdir().unwrap();
    assert_eq!(replies(folder.path(), "--mode level", "")[0]["seed"], 1);
    assert_eq!(replies(folder.path(), "--mode level --level 2026-12-21", "")[0]["seed"], 20_261_221);
    assert_eq!(replies(folder.path(), "--level 2", "")[0]["goal_lines"], 2);
    for (args, cause) in [
        ("--level 0", "from 1 to 120"),
        ("--level 121", "from 1 to 120"),
        ("--level 2026-02-30", "such as 2026-12-25"),
        ("--level 1 --mode ten", "implies --mode level"),
        ("--level 1 --seed 1", "cannot be used with"),
        ("--mode level --seed 1", "name the level with --level"),
    ] {
        assert_wrong_usage(folder.path(), &format!("headless {args}"), cause);
    }
}
