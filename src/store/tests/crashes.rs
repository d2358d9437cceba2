use std::fs;
use std::sync::Arc;

use super::super::outbox::Outbox;
use super::super::settings::{Field, Settings};
use super::*;
use crate::play::tests::{play_randomly, sample_setups, ticket};
use crate::play::{Match, Record};

/// A match at three points of its life.
fn stages(mode: usize) -> Vec<Match> {
    let mut played = Match::new(sample_setups()[mode]);
    let stage = |seed| {
        play_randomly(&mut played, 5, seed);
        played.clone()
    };
    (0..3).map(stage).collect()
}

fn report(outbox: &mut Outbox, stages: &[Match], stage: usize) -> bool {
    let reported = stage.checked_sub(1).map_or(0, |earlier| stages[earlier].log().len());
    outbox.accept(Job::Progress(Progress::of(&ticket(1), &stages[stage], reported, false)));
    outbox.flush().problems.is_empty()
}

/// Plays a match through an outbox. Returns how many stages were confirmed as saved.
fn live(outbox: &mut Outbox, stages: &[Match]) -> usize {
    let confirmed = (0..3).filter(|&stage| report(outbox, stages, stage)).count();
    outbox.accept(Job::Finish(Box::new(Record::of(ticket(1), &stages[2]))));
    outbox.flush();
    confirmed
}

/// Runs `scenario` with its first step failing, then its second, and so on to its last.
fn with_each_failure(length: usize, mut scenario: impl FnMut(&Folders, Outbox)) {
    for power_cut in [false, true] {
        for first in 0.. {
            let (_folder, folders) = scratch();
            let faults = Arc::new(Faults { failing: first..first + length, power_cut, ..Faults::default() });
            scenario(&folders, Outbox::new(folders.clone(), Disk { faults: faults.clone() }));
            if faults.steps.load(Ordering::Relaxed) <= first {
                assert!(first > 3, "the scenario should write and sync");
                break;
            }
        }
    }
}

fn assert_recorded_once(folders: &Folders, played: &Match) {
    let startup = Startup::read(folders, |_| {});
    assert!(startup.unfinished.is_empty() && startup.warnings.is_empty());
    let history = startup.history.unwrap();
    assert_eq!(ids(&history), [1]);
    assert_eq!(history::read_record(&folders.history(), &history.entries[0]).unwrap(), Record::of(ticket(1), played));
}

#[test]
fn a_failure_at_any_step_is_retried_and_the_match_recorded_once() {
    let stages = stages(0);
    with_each_failure(1, |folders, mut outbox| {
        live(&mut outbox, &stages);
        assert!(outbox.flush().problems.is_empty());
        drop(outbox);
        assert_recorded_once(folders, &stages[2]);
    });
}

#[test]
fn a_crash_at_any_step_keeps_what_was_confirmed_and_records_once() {
    for stages in [stages(0), stages(5)] {
        with_each_failure(1000, |folders, mut outbox| {
            let confirmed = live(&mut outbox, &stages);
            drop(outbox);
            let mut startup = Startup::read(folders, |_| {});
            let Some(Unfinished { ticket, played, journal }) = startup.unfinished.pop() else {
                if confirmed > 0 {
                    assert_recorded_once(folders, &stages[2]);
                }
                return;
            };
            let same = |stage: &Match| (stage.game(), stage.elapsed_ms()) == (played.game(), played.elapsed_ms());
            assert!(stages[confirmed.saturating_sub(1)..].iter().any(same));

            let mut outbox = Outbox::new(folders.clone(), Disk::default());
            outbox.accept(Job::Adopt(ticket.clone(), played.setup(), journal, played.log().len()));
            outbox.accept(Job::Finish(Box::new(Record::of(ticket, &played))));
            outbox.flush();
            assert_recorded_once(folders, &played);
        });
    }
}

#[test]
fn a_crash_at_any_step_of_saving_settings_leaves_the_old_file_or_the_new() {
    with_each_failure(1000, |folders, mut outbox| {
        fs::write(folders.settings(), "volume = 1 # mine\n").unwrap();
        outbox
            .accept(Job::Settings(Box::new(Settings { volume: 2, ..Settings::default() }), vec![Field::at("volume")]));
        let confirmed = outbox.flush().problems.is_empty();
        let text = fs::read_to_string(folders.settings()).unwrap();
        assert!(text == "volume = 2 # mine\n" || (text == "volume = 1 # mine\n" && !confirmed), "{text}");
    });
}

#[test]
fn a_held_lock_is_reported_and_the_result_survives_quitting() {
    let (_folder, folders) = scratch();
    let holder = File::create(folders.history()).unwrap();
    holder.lock().unwrap();
    let (stages, mut outbox) = (stages(2), Outbox::new(folders.clone(), Disk::default()));
    live(&mut outbox, &stages);
    let problem = outbox.flush().problems.concat();
    assert!(problem.starts_with("The result is not saved yet") && problem.contains("locked"), "{problem}");
    drop((outbox, holder));
    let played = Startup::read(&folders, |_| {}).unfinished.pop().unwrap().played;
    assert!(played.end().is_some() && played.game() == stages[2].game());
}

#[test]
fn a_match_belongs_to_one_window_at_a_time() {
    let (_folder, folders) = scratch();
    let mut playing = Outbox::new(folders.clone(), Disk::default());
    assert!(report(&mut playing, &stages(0), 0));
    assert!(Startup::read(&folders, |_| {}).unfinished.is_empty());
    drop(playing);
    let (first, second) = (Startup::read(&folders, |_| {}), Startup::read(&folders, |_| {}));
    assert_eq!((first.unfinished.len(), second.unfinished.len()), (1, 0));
}

#[test]
fn a_journal_damaged_at_any_byte_gives_an_earlier_stage_or_is_refused() {
    let ((_folder, folders), stages) = (scratch(), stages(0));
    let mut outbox = Outbox::new(folders.clone(), Disk::default());
    (0..3).for_each(|stage| assert!(report(&mut outbox, &stages, stage)));
    drop(outbox);
    let whole = fs::read(folders.data().join("unfinished-0000000000000001.bin")).unwrap();
    let opening = record::opening_frame(&ticket(1), stages[0].setup()).len();
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x10;
        for bytes in [&whole[..at], &flipped] {
            match unfinished::read(bytes).unwrap() {
                Ok(saved) => assert!(stages.contains(&saved.played) || saved.played.log().is_empty()),
                Err(_) => assert!(at < opening),
            }
        }
    }
}

#[test]
fn an_unreadable_save_is_set_aside_once() {
    let (_folder, folders) = scratch();
    fs::write(folders.data().join("unfinished-1.bin"), "junk").unwrap();
    assert!(Startup::read(&folders, |_| {}).warnings[0].contains("set aside"));
    assert_eq!(fs::read(folders.data().join("unfinished-1.bin.damaged")).unwrap(), b"junk");
    assert!(Startup::read(&folders, |_| {}).warnings.is_empty());
}

#[test]
fn the_saver_tells_of_an_unwritable_folder_and_saves_once_it_can() {
    let (folder, _) = scratch();
    let (path, patience) = (folder.path().join("data"), Duration::from_secs(60));
    fs::write(&path, "a file where the folder should be").unwrap();
    let saver = Saver::start(Folders::at(&path), || {});
    saver.send(Job::Finish(Box::new(sample_record(3, 8))));
    assert!(saver.flush(patience)[0].contains("history.bin"));
    fs::remove_file(&path).unwrap();
    assert_eq!((saver.flush(patience), saver.status().history_writes), (vec![], 1));
    assert_eq!(ids(&load(&Folders::at(&path))), [3]);
}
