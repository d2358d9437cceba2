//! One match on two computers, and the conflict copies that sync tools leave.

use super::*;
use crate::store::frame;

/// Two different finishes of one match.
fn twins() -> [Record; 2] {
    let stages = stages(STANDARD);
    [&stages[2], &played_elsewhere(&stages[0])].map(|finished| Record::of(meta(1), finished))
}

#[test]
fn two_finishes_of_one_match_are_both_listed_verified_and_separately_removable() {
    let [one, other] = twins();
    for joined in [[one.clone(), other.clone()], [other, one]] {
        for removed in 0..2 {
            let scratch = Scratch::new();
            for record in joined.iter().chain(&joined) {
                scratch.append(record);
            }
            assert_eq!(scratch.records(), joined);
            let findings = scratch.verify();
            assert_eq!((findings.matches, findings.flaws), (2, vec![]));
            scratch.remove(removed);
            assert_eq!(scratch.records(), [joined[1 - removed].clone()]);
        }
    }
}

#[test]
fn a_removal_by_id_alone_hides_only_its_own_computers_finish() {
    let [removed, kept] = twins();
    let removal_of_id_1 = frame::framed(2, 1, &[1]);
    let first = [history::match_frame(&removed), removal_of_id_1].concat();
    let second = history::match_frame(&kept);
    let scratch = Scratch::new();
    for joined in [[&first[..], &second].concat(), [&second[..], &first].concat()] {
        scratch.write(MAIN_FILE, joined);
        assert_eq!(scratch.records(), std::slice::from_ref(&kept));
    }
}

#[test]
fn a_journal_is_dropped_only_if_all_its_play_is_recorded() {
    let stages = stages(STANDARD);
    let elsewhere = played_elsewhere(&stages[0]);
    for (journal, is_kept) in [(&stages[0], false), (&stages[1], false), (&stages[2], true), (&elsewhere, true)] {
        let scratch = Scratch::new();
        scratch.append(&Record::of(meta(1), &stages[1]));
        scratch.leave_unfinished(meta(1), journal);
        assert_eq!(scratch.unfinished().first(), is_kept.then_some(journal));
        assert_eq!(scratch.path(JOURNAL).exists(), is_kept);
    }
}

#[test]
fn conflict_copies_of_the_history_are_read_and_left_as_they_are() {
    let scratch = Scratch::new();
    scratch.append(&sample_record(0, 8));
    let copies = [
        "history (Ada's conflicted copy 2026-12-25).bin",
        "history.sync-conflict-20261225-ABC.bin",
        "history-LAPTOP.bin",
    ];
    let bytes_of = |id| [sample_frame(0), sample_frame(id)].concat();
    for (id, copy) in (1..).zip(copies) {
        scratch.write(copy, bytes_of(id));
    }
    assert_eq!(scratch.records(), [0, 1, 2, 3].map(|id| sample_record(id, 8)));
    assert_eq!(scratch.verify().matches, 4);
    scratch.remove(1);
    assert_eq!(ids(&scratch.history()), [0, 2, 3]);
    assert_eq!(scratch.read(copies[0]), bytes_of(1));
}

#[test]
fn progress_through_several_files_never_goes_back() {
    let scratch = Scratch::new();
    for file in [MAIN_FILE, "history (1).bin"] {
        scratch.write(file, sample_frame(0).repeat(200));
    }
    let mut verifying = Verifying::new(scratch.storage());
    let mut fractions = Vec::new();
    while let crate::work::Step::Going(fraction) = verifying.step() {
        fractions.push(fraction);
    }
    assert!(fractions.is_sorted() && fractions.last() == Some(&1.0), "{fractions:?}");
}

#[test]
fn conflict_copies_of_a_journal_are_offered_if_they_hold_play_of_their_own() {
    let scratch = Scratch::new();
    let stages = stages(STANDARD);
    let elsewhere = played_elsewhere(&stages[0]);
    scratch.write(JOURNAL, journal_of(&stages[1]));
    for (ending, current) in
        [(" (conflicted copy).bin", &stages[2]), (" 2.bin", &stages[2]), (".sync-conflict-1.bin", &elsewhere)]
    {
        scratch.write(&JOURNAL.replace(".bin", ending), journal_of(current));
    }
    let offered = scratch.unfinished();
    assert!(offered.contains(&stages[2]) && offered.contains(&elsewhere));
    assert_eq!((offered.len(), scratch.files().len()), (2, 2));
}

#[test]
fn a_conflict_copy_that_cannot_be_read_is_named_and_hides_nothing_else() {
    let scratch = Scratch::new();
    scratch.append(&sample_record(0, 8));
    scratch.write("history-forbidden.bin", sample_frame(2));
    scratch.write("history-laptop.bin", sample_frame(1));
    let storage = super::watched::Watched::new(&scratch.disk);
    let history = Loading::new(storage.clone()).finish().unwrap().history;
    assert_eq!(ids(&history), [0, 1]);
    assert!(matches!(&words::skipped(&history.skipped)[..], [warning] if warning.contains("history-forbidden.bin")));
    assert!(history.bookmark().news(&*storage).is_some(), "it does not force a fresh load either");
}
