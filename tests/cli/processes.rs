//! Several processes at once, signals, limits on files, and closed pipes.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader};

#[cfg(unix)]
use block_puzzle::internals::{Journals, journals};

use super::*;

fn seeds(folder: &Path) -> HashSet<u64> {
    history(folder, "").iter().map(|record| record["seed"].as_u64().unwrap()).collect()
}

#[test]
fn many_processes_record_at_once_and_lose_nothing() {
    let folder = tempdir().unwrap();
    let start = |seed| program(folder.path(), &format!("headless --seed {seed} --record")).spawn().unwrap();
    let mut children: Vec<_> = (0..24).map(start).collect();
    // Closing their input together makes them all finish and append together.
    for child in &mut children {
        drop(child.stdin.take());
    }
    for child in &mut children {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(seeds(folder.path()), (0..24).collect());
    assert!(run(folder.path(), "verify", "").status.success());
}

#[test]
fn writers_killed_around_their_write_cost_no_other_match() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("history.bin");
    for round in 0..12 {
        let before = fs::read(&path).unwrap_or_default();
        let mut victim = program(folder.path(), "headless --seed 999 --record").stdout(Stdio::null()).spawn().unwrap();
        victim.stdin.take().unwrap().write_all("swap 0\n".repeat(500).as_bytes()).unwrap();
        // Odd rounds kill as soon as the file grows: inside the write or its sync, with the lock held.
        while round % 2 == 1
            && fs::metadata(&path).unwrap().len() == before.len() as u64
            && victim.try_wait().unwrap().is_none()
        {}
        victim.kill().unwrap();
        victim.wait().unwrap();
        replies(folder.path(), &format!("--seed {round} --record"), "");
        assert!(fs::read(&path).unwrap().starts_with(&before));
    }
    assert!(seeds(folder.path()).is_superset(&(0..12).collect()));
}

#[test]
#[cfg(unix)]
fn a_signal_leaves_an_unfinished_match_with_every_answered_move() {
    use std::os::unix::process::ExitStatusExt;

    for (signal, number) in [("INT", 2), ("TERM", 15), ("HUP", 1), ("KILL", 9)] {
        let folder = tempdir().unwrap();
        let mut child = program(folder.path(), "headless --seed 1 --record").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"rotate 0\nplace 0 0 0\nswap 1\n").unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(answers.nth(3).is_some());
        let kill =
            |signal| Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]).status().unwrap();
        assert!(kill(signal).success());
        // In the background or under nohup, the child inherits that INT or HUP is ignored, and would never end.
        kill("KILL");
        let died_of = child.wait().unwrap().signal();
        assert!(died_of == Some(number) || died_of == Some(9), "{died_of:?}");
        assert_eq!(journals(folder.path()), Journals { unfinished: vec![3], unrecorded: vec![] }, "{signal}");
    }
}

/// Records so many swaps, with no file allowed to grow past one block.
#[cfg(unix)]
fn record_under_a_size_limit(folder: &Path, swaps: &str) -> Output {
    let script = "ulimit -c 0; ulimit -f 1; yes swap 0 | head -n $2 | \"$0\" --data-dir \"$1\" headless --record";
    Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_block-puzzle")]).arg(folder).arg(swaps).output().unwrap()
}

#[test]
#[cfg(unix)]
fn a_limit_on_file_size_gives_an_error_and_a_kept_match() {
    let folder = tempdir().unwrap();
    replies(folder.path(), "--record", "swap 0\n".repeat(400));
    let output = record_under_a_size_limit(folder.path(), "3");
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).contains("It is kept"), "{}", text(&output.stderr));
    assert_eq!(journals(folder.path()), Journals { unfinished: vec![], unrecorded: vec![3] });
}

#[test]
#[cfg(unix)]
fn a_writer_stopped_halfway_through_its_frame_costs_no_other_match() {
    let folder = tempdir().unwrap();
    replies(folder.path(), "--seed 1 --record", "");
    assert_eq!(record_under_a_size_limit(folder.path(), "2000").status.code(), Some(1));
    replies(folder.path(), "--seed 2 --record", "");
    assert_eq!(seeds(folder.path()), [1, 2].into());
    assert!(text(&run(folder.path(), "verify", "").stdout).starts_with("damaged: "));
}

#[test]
fn a_result_that_cannot_be_recorded_is_an_error_and_is_kept() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("history.bin")).unwrap();
    let output = run(folder.path(), "headless --record", "swap 0");
    assert!(output.status.code() == Some(1) && text(&output.stderr).contains("the next time the window opens"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = tempdir().unwrap();
    let mut child = program(folder.path(), "headless --record").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    child.stdin.take().unwrap().write_all(b"swap 0\n").unwrap();
    let mut outputs = vec![child.wait_with_output().unwrap()];
    for args in ["history", "history --format csv", "history --format json", "verify"] {
        outputs.push(program(folder.path(), args).stdout(std::io::pipe().unwrap().1).output().unwrap());
    }
    for output in &outputs {
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
    assert_eq!(history(folder.path(), "").len(), 1);
}
