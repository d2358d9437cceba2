//! `--mode duel`.

use std::io::{BufRead, BufReader};

use serde_json::json;

use super::*;

/// Plays the first placement that the game accepts, or else a swap or the hint. Returns the state after each.
fn play_out(folder: &Path, args: &str) -> Vec<Value> {
    let mut child = program(folder, &format!("headless {args}")).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut read = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let mut states = vec![read()];
    while states.last().unwrap()["end"].is_null() {
        let places =
            (0..3).flat_map(|slot| (0..100).map(move |at| format!("place {slot} {} {}", at / 10 - 2, at % 10 - 2)));
        let mut answers = places.chain(["swap 0".into(), "hint".into()]).map(|command| {
            writeln!(stdin, "{command}").unwrap();
            read()
        });
        let mut state = answers.find(|state| state["error"].is_null()).unwrap();
        for command in state["hint"].as_array().cloned().unwrap_or_default() {
            writeln!(stdin, "{}", command.as_str().unwrap()).unwrap();
            state = read();
        }
        states.push(state);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
    states
}

#[test]
fn commands_play_both_seats_and_the_end_is_as_the_first_sees_it() {
    let folder = tempdir().unwrap();
    let states = play_out(folder.path(), "--mode duel --seed 3 --record");
    assert_fields(&states[0], &json!({"turn": 1, "scores": [0, 0], "turns_left": 30, "board": vec!["........"; 8]}));
    for state in &states {
        assert_eq!(
            (&state["tray"], &state["score"]),
            (&state["trays"][state["turn"].as_u64().unwrap() as usize], &state["scores"][0])
        );
    }
    let last = states.last().unwrap();
    let end =
        ["lost", "drawn", "won"][(last["scores"][0].as_i64().cmp(&last["scores"][1].as_i64()) as i8 + 1) as usize];
    assert_fields(last, &json!({"turns_left": 0, "end": end}));
    assert_fields(
        &history(folder.path(), "--mode duel")[0],
        &json!({"rules": "duel", "end": end, "scores": last["scores"]}),
    );
    assert!(run(folder.path(), "verify", "").status.success());
}

#[test]
fn with_a_rival_every_reply_comes_after_its_turn() {
    let folder = tempdir().unwrap();
    let states = play_out(folder.path(), "--mode duel --seed 3 --rival 6 --record");
    assert_eq!(states[0]["turns_left"], 29);
    assert!(states.iter().all(|state| state["turn"] == 0 || state["turns_left"] == 0));
    let last = states.last().unwrap();
    assert_fields(
        &history(folder.path(), "")[0],
        &json!({"end": "lost", "rival": {"number": 6, "score": last["scores"][1]}}),
    );
    assert!(run(folder.path(), "verify", "").status.success());
}

#[test]
fn a_turn_has_one_swap_and_load_takes_a_reply_with_either_tray_changed() {
    let folder = tempdir().unwrap();
    let states = replies(folder.path(), "--mode duel --seed 2", "swap 0\nswap 1\n");
    assert_fields(&states[2], &json!({"error": "a turn has only one swap", "scores": [-5, 0]}));

    let dot = json!(["#..", "...", "..."]);
    for (field, seat) in [("/tray/0", 0), ("/trays/0/0", 0), ("/trays/1/0", 1)] {
        let mut reply = states[0].clone();
        *reply.pointer_mut(field).unwrap() = dot.clone();
        let loaded = replies(folder.path(), "--mode duel --seed 2", format!("load {reply}\n"));
        assert_eq!(
            (&loaded[1]["trays"][seat][0], &loaded[1]["trays"][1 - seat]),
            (&dot, &states[0]["trays"][1 - seat])
        );
    }
}

#[test]
fn load_takes_the_reply_of_an_earlier_turn() {
    let folder = tempdir().unwrap();
    let first = &replies(folder.path(), "--mode duel --seed 2", "")[0];
    let states = replies(folder.path(), "--mode duel --seed 2", format!("place 0 0 0\nload {first}\n"));
    assert_eq!(
        (&states[1]["turn"], &states[2]["trays"], &states[2]["board"]),
        (&json!(1), &first["trays"], &first["board"])
    );
}
