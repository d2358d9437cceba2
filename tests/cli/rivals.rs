//! `--rival`.

use serde_json::json;

use super::*;

#[test]
fn a_rivals_score_follows_the_clock_and_is_recorded_with_the_players_own() {
    let folder = tempdir().unwrap();
    let input = "place 0 0 0\nwait 150000\nundo\nwait 150000\n";
    let states = replies(folder.path(), "--seed 1 --rival 3 --record", input);
    let scores = Vec::from_iter(states.iter().map(|state| state["rival"]["score"].as_i64().unwrap()));
    assert!(scores[1] == 0 && 0 < scores[2] && scores[2] == scores[3] && scores[3] < scores[4], "{scores:?}");
    for (mut with_rival, alone) in states.into_iter().zip(replies(folder.path(), "--seed 1", input)) {
        with_rival.as_object_mut().unwrap().remove("rival");
        assert_eq!(with_rival, alone);
    }
    assert_eq!(replies(folder.path(), "--seed 1 --rival 3", "wait 999999\n")[1]["rival"]["score"], scores[4]);

    let expected = json!({"rules": "standard 20x20 300s", "rival": {"number": 3, "score": scores[4]}});
    assert_fields(&history(folder.path(), "")[0], &expected);
    assert!(run(folder.path(), "verify", "").status.success());
}

#[test]
fn a_rival_is_refused_where_there_is_none() {
    let folder = tempdir().unwrap();
    for number in ["0", "9", "two"] {
        assert_wrong_usage(folder.path(), &format!("headless --rival {number}"), "from 1 to 8");
    }
    for other in ["--mode ten", "--mode daily", "--mode falling", "--level 3"] {
        assert_wrong_usage(folder.path(), &format!("headless --rival 1 {other}"), "only with standard");
    }
}
