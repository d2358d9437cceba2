//! The arguments of each subcommand, and what `history` and `verify` print.

use std::fs;

use super::*;

#[test]
fn wrong_usage_exits_with_two_and_names_the_cause() {
    let folder = tempdir().unwrap();
    for (args, cause) in [
        ("headless --mode daily --seed 1", "takes no --seed"),
        ("play --mode chess", "standard, eight, nine, boxes, daily, ten, falling"),
        ("play --code 0400-2000-01HH-A8P3", "mistyped"),
        ("play --code 0400-2000-01HH-A8P2 --seed 1", "cannot be used with"),
        ("headless --seed 4294967296", "4294967295"),
        ("history --format xml", "table, csv, json"),
    ] {
        assert_wrong_usage(folder.path(), args, cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_code_wins_over_a_mode_that_contradicts_it() {
    let folder = tempdir().unwrap();
    let opening = run(folder.path(), "headless --mode ten --seed 3 --record", "").stdout;
    let code = history(folder.path(), "")[0]["code"].as_str().unwrap().to_owned();
    for mode in ["standard", "ten", "boxes", "daily", "falling"] {
        let output = run(folder.path(), &format!("headless --mode {mode} --code {code}"), "");
        assert_eq!((output.status.code(), &output.stdout), (Some(0), &opening));
        let warning = format!("warning: the code is for ten, so --mode {mode} is ignored\n");
        assert_eq!(text(&output.stderr), if mode == "ten" { "" } else { &warning });
    }
}

#[test]
fn a_code_is_found_in_chat_text() {
    let folder = tempdir().unwrap();
    let opening = run(folder.path(), "headless --seed 1", "").stdout;
    for message in ["\"CODE\"", "CODE.", "Code: CODE", "\u{200e}CODE", "Beat this!\n`CODE` 😀", "- CODE"] {
        let message = message.replace("CODE", "0400-2000-01HH-A8P2");
        let output = program(folder.path(), "headless --code").arg(&message).output().unwrap();
        assert_eq!(text(&output.stdout), text(&opening), "{message}: {}", text(&output.stderr));
    }
}

#[test]
fn a_challenge_is_taken_as_a_code_and_nothing_in_it_acts_on_the_terminal() {
    let folder = tempdir().unwrap();
    let golden = include_str!("../golden/v3/challenges.txt");
    let challenge = |line: usize| golden.lines().nth(line).unwrap().rsplit(' ').next().unwrap();
    let given = |message: &str| program(folder.path(), "headless --code").arg(message).output().unwrap();

    let output = given(&format!("Beat this!\n> https://example.org/#play={}.", challenge(0)));
    assert_eq!(text(&output.stdout), text(&run(folder.path(), "headless --seed 1", "").stdout));
    assert!(text(&output.stderr).starts_with("note: Ada scored "), "{}", text(&output.stderr));
    assert!(text(&given(challenge(5)).stderr).starts_with("note: \u{fffd}[2J<b> scored "));

    let output = given(&format!("\u{1b}]0;title\u{7} {}", &challenge(0)[..200]));
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("damaged or cut short") && !text(&output.stderr).contains("title"));
}

#[test]
fn help_version_and_an_empty_history() {
    let folder = tempdir().unwrap();
    let printed = |args| String::from_utf8(run(folder.path(), args, "").stdout).unwrap();
    assert!(printed("--help").contains("headless"));
    assert_eq!(printed("--version"), format!("block-puzzle {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!([printed("history"), printed("history --format json")], ["No matches yet.\n", "[]\n"]);
    assert!(printed("history --format csv").starts_with("id,player,mode,rules,started_at,played_ms,score,"));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_one_line_says_what_to_do() {
    let output = run(tempdir().unwrap().path(), "play", "");
    assert_eq!((output.status.code(), text(&output.stderr).lines().count()), (Some(1), 1));
    assert!(text(&output.stderr).contains("DISPLAY") && text(&output.stderr).contains("headless"));
}

#[test]
fn history_filters_by_player_and_mode_and_a_code_deals_the_same() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("settings.toml"), "player = 'Zoë'\n[standard]\nboard_size = 9").unwrap();
    let opening = replies(folder, "--record", "");
    replies(folder, "--mode ten --record", "");
    fs::remove_file(folder.join("settings.toml")).unwrap();
    replies(folder, "--mode ten --record", "");
    assert_eq!(
        ["", "--player ZOË", "--mode ten", "--player zoë --mode TEN"].map(|filter| history(folder, filter).len()),
        [3, 2, 2, 1]
    );
    let code = history(folder, "")[0]["code"].as_str().unwrap().to_lowercase();
    assert_eq!(replies(folder, &format!("--code {code}"), ""), opening);
}

#[test]
fn verify_replays_every_mode_and_fails_on_damage_that_history_reads_past() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    for mode in ["standard", "ten", "boxes", "daily", "falling"] {
        replies(
            folder,
            &format!("--mode {mode} --record"),
            "wait 1500\nplace 0 2 2\nswap 1\nundo\nredo\nleft\ndrop\nwait 70",
        );
    }
    let output = run(folder, "verify", "");
    assert_eq!(
        (output.status.code(), text(&output.stdout)),
        (Some(0), "5 matches replayed, 0 mismatches, 0 damaged bytes\n")
    );

    let mut bytes = fs::read(folder.join("history.bin")).unwrap();
    bytes[12] ^= 1;
    fs::write(folder.join("history.bin"), bytes).unwrap();
    let output = run(folder, "verify", "");
    assert!(output.status.code() == Some(1) && text(&output.stdout).starts_with("damaged: bytes 0 to "));
    let output = run(folder, "history", "");
    assert!(output.status.success() && text(&output.stderr).starts_with("warning: history.bin is damaged"));
    assert_eq!(text(&output.stdout).lines().count(), 1 + 4);
}

#[test]
fn a_wrong_setting_is_a_warning_and_daily_ignores_the_settings() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "[standard]\ntray_size = 9\nboard_size = 8").unwrap();
    let output = run(folder.path(), "headless", "");
    assert!(output.status.success() && text(&output.stderr).contains("standard.tray_size"));
    let rows = |args| replies(folder.path(), args, "")[0]["board"].as_array().unwrap().len();
    assert_eq!([rows(""), rows("--mode daily")], [8, 20]);
}
