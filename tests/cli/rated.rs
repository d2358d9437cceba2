//! `--level RATING:SEED`, and `--mode rush`.

use data_encoding::Specification;
use serde_json::json;

use super::*;

/// The code with the bytes before its checksum changed, and its checksum made good.
fn altered(code: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    let base32 = base32.encoding().unwrap();
    let mut bytes = base32.decode(code.replace('-', "").as_bytes()).unwrap();
    bytes.truncate(bytes.len() - 4);
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    base32.encode(&bytes)
}

#[test]
fn a_rated_puzzle_is_solved_by_its_hints_and_its_code_carries_it() {
    let folder = tempdir().unwrap();
    let start = replies(folder.path(), "--level 900:7", "").remove(0);
    let rating = start["rating"].as_u64().unwrap();
    assert!(rating.abs_diff(900) <= 150);
    let mut input = String::new();
    while let Some(hint) =
        replies(folder.path(), "--level 900:7", format!("{input}hint\n")).last().unwrap()["hint"].as_array()
    {
        input.extend(hint.iter().map(|command| format!("{}\n", command.as_str().unwrap())));
    }
    replies(folder.path(), "--level 900:7 --record", input);
    let row = history(folder.path(), "--mode level").remove(0);
    assert_fields(&row, &json!({"end": "goal", "rating": rating, "seed": 7, "rules": format!("puzzle {rating}:7")}));
    assert!(run(folder.path(), "verify", "").status.success());

    let code = row["code"].as_str().unwrap();
    assert_eq!(replies(folder.path(), &format!("--code {}", code.to_lowercase()), "")[0], start);
    for (wrong, cause) in [
        (altered(code, |bytes| bytes[8] = 200), "too large"),
        (altered(code, |bytes| _ = bytes.pop()), "broken"),
        (altered(code, |bytes| bytes[7] = 200), "broken"),
    ] {
        assert_wrong_usage(folder.path(), &format!("headless --code {wrong}"), cause);
    }
}

#[test]
fn a_wrong_rating_or_seed_is_named() {
    let folder = tempdir().unwrap();
    for (level, cause) in [
        ("599:1", "600 to 2400"),
        ("2401:1", "600 to 2400"),
        (":1", "600 to 2400"),
        ("1500:", "a seed"),
        ("1500:-1", "a seed"),
    ] {
        assert_wrong_usage(folder.path(), &format!("headless --level {level}"), cause);
    }
}

#[test]
fn a_rush_ends_at_the_third_miss_or_after_three_minutes_and_takes_no_help() {
    let folder = tempdir().unwrap();
    let states = replies(folder.path(), "--mode rush --seed 5 --record", "hint\nundo\nskip\nskip\nskip\n");
    assert!(states[1]["error"].is_string() && states[2]["error"].is_string());
    assert_ne!(states[3]["board"], states[0]["board"]);
    assert_fields(&states[5], &json!({"misses": 3, "end": "missed", "score": 0}));
    assert_fields(&history(folder.path(), "")[0], &json!({"mode": "rush", "rules": "rush", "end": "missed"}));
    assert!(run(folder.path(), "verify", "").status.success());
    assert_fields(
        &replies(folder.path(), "--mode rush", "wait 999999\n")[1],
        &json!({"end": "time", "elapsed_ms": 180_000}),
    );
}
