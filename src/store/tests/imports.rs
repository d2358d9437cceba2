//! Moving matches between histories.

use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::store::history::{Backup, Examining, FileOwner, ImportError, Imported, Importing, MAX_IMPORT_KIB};
use crate::store::settings::Settings;
use crate::store::{Cause, Chosen, Opened, frame};

fn import_as(scratch: &Scratch, bytes: &[u8], length: u64) -> Result<Imported, ImportError> {
    let opened = Ok(Opened { bytes: Box::new(Cursor::new(bytes.to_vec())), length });
    let incoming = Examining::new(scratch.storage(), Chosen { place: "theirs.bin".into(), opened })?.finish()?;
    Ok(Importing::new(scratch.storage(), incoming, FileOwner::AsNamed, &Settings::default()).finish().unwrap())
}

fn import(scratch: &Scratch, bytes: &[u8]) -> Result<Imported, ImportError> {
    import_as(scratch, bytes, bytes.len() as u64)
}

fn counts(imported: Imported) -> [usize; 3] {
    [imported.new, imported.already_there, imported.unreadable]
}

fn frames(ids: &[u64]) -> Vec<u8> {
    ids.iter().flat_map(|&id| sample_frame(id)).collect()
}

fn with_matches(ids: &[u64]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(MAIN_FILE, frames(ids));
    scratch
}

fn remove(scratch: &Scratch, id: u64) {
    scratch.remove(ids(&scratch.history()).iter().position(|&listed| listed == id).unwrap());
}

fn back_up(scratch: &Scratch) -> Vec<u8> {
    let mut backup = Backup::open(scratch.storage(), &Settings::default()).unwrap();
    let mut bytes = Vec::new();
    while backup.copy_some(&mut bytes).unwrap() {}
    bytes
}

#[test]
fn an_import_appends_what_is_new_and_a_second_one_changes_nothing() {
    let ours = with_matches(&[1, 2]);
    assert_eq!(counts(import(&ours, &frames(&[2, 3, 3, 4])).unwrap()), [2, 1, 0]);
    assert_eq!(ours.read(MAIN_FILE), frames(&[1, 2, 3, 4]));
    assert_eq!(counts(import(&ours, &frames(&[2, 3, 3, 4])).unwrap()), [0, 3, 0]);
    assert_eq!(ours.read(MAIN_FILE), frames(&[1, 2, 3, 4]));
}

#[test]
fn a_backup_holds_the_conflict_copies_too() {
    let theirs = with_matches(&[1]);
    theirs.write("history (conflicted copy).bin", frames(&[1, 2]));
    let ours = Scratch::new();
    assert_eq!(counts(import(&ours, &back_up(&theirs)).unwrap()), [2, 0, 0]);
    assert_eq!(ours.records(), theirs.records());
}

#[test]
fn an_import_neither_removes_a_match_nor_brings_one_back() {
    let theirs = with_matches(&[1, 2, 3, 4]);
    remove(&theirs, 1);
    remove(&theirs, 3);
    let ours = with_matches(&[1, 2]);
    remove(&ours, 2);
    assert_eq!(import(&ours, &back_up(&theirs)).unwrap().new, 1, "the count is what is listed");
    assert_eq!(ids(&ours.history()), [1, 4]);
}

#[test]
fn a_forged_score_and_a_newer_record_are_counted_and_left_out() {
    let mut forged = sample_record(2, 8);
    forged.summary.score += 1;
    let theirs = [sample_frame(1), history::match_frame(&forged), frame::framed(1, 200, b"later")].concat();
    let ours = Scratch::new();
    assert_eq!(
        import(&ours, &theirs),
        Ok(Imported { new: 1, already_there: 0, unreadable: 2, newer: 1, settings: None })
    );
    assert_eq!(ours.read(MAIN_FILE), sample_frame(1));
}

#[test]
fn a_wrong_or_oversized_file_is_refused_and_nothing_is_written() {
    let ours = Scratch::new();
    for wrong in [&b""[..], b"id,player,mode\n", &journal_of(&stages(STANDARD)[0]), &sample_frame(1)[..40]] {
        assert_eq!(import(&ours, wrong), Err(ImportError::NoRecord { place: "theirs.bin".into() }));
    }
    let oversized = import_as(&ours, &sample_frame(1), MAX_IMPORT_KIB * 1024 + 1);
    let Err(ImportError::File(error)) = oversized else { panic!("{oversized:?}") };
    assert_eq!(error.cause, Cause::TooLarge { limit_kib: MAX_IMPORT_KIB });
    assert!(ours.files().is_empty());
}

#[test]
fn an_import_that_a_full_disk_cut_short_is_mended_by_repeating_it() {
    let ours = Scratch::new();
    let theirs = frames(&[1, 2, 3]);
    ours.write(MAIN_FILE, &theirs[..theirs.len() / 2]);
    import(&ours, &theirs).unwrap();
    let history = ours.history();
    assert_eq!((ids(&history), history.skipped.damaged_bytes()), (vec![1, 2, 3], 0));
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn one_flipped_bit_costs_one_match_and_no_damage_comes_in(at: prop::sample::Index, bit in 0..8u8) {
        let mut theirs = frames(&[2, 3, 4]);
        *at.get_mut(&mut theirs) ^= 1 << bit;
        let ours = with_matches(&[1]);
        prop_assert_eq!(counts(import(&ours, &theirs).unwrap()), [2, 0, 1]);
        let findings = ours.verify();
        prop_assert_eq!((findings.matches, findings.skipped.damaged_bytes()), (3, 0));
    }
}
