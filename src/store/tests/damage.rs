use std::fs;

use proptest::prelude::*;

use super::super::frame::Frame;
use super::*;
use crate::play::tests::{sample_setups, ticket};
use crate::play::{Action, End, MAX_ACTIONS, Match, Record, Setup, Timed};
use crate::puzzle::{Move, Options};
use crate::testing::seeded;

/// The frames of six matches, one of each sample setup, with ids 0 to 5.
fn frames() -> Vec<Vec<u8>> {
    (0..6).map(|id| record::match_frame(&sample_record(id, 8))).collect()
}

fn read(bytes: &[u8]) -> History {
    History::read(bytes, bytes.len() as u64, |_| {}).unwrap()
}

#[test]
fn a_cut_at_any_byte_keeps_the_whole_matches_and_later_appends() {
    let (frames, later) = (frames(), record::match_frame(&sample_record(9, 8)));
    for (torn, frame) in frames.iter().enumerate() {
        for kept in 0..frame.len() {
            let history = read(&[&frames[..torn].concat(), &frame[..kept], &later].concat());
            assert_eq!(ids(&history), (0..torn as u64).chain([9]).collect::<Vec<_>>());
            assert_eq!(history.skipped.damaged_bytes(), kept as u64);
        }
    }
}

#[test]
fn a_flip_of_any_bit_costs_only_its_own_match() {
    let frames = frames();
    let mut start = 0;
    for (hit, frame) in frames.iter().enumerate() {
        for at in start..start + frame.len() {
            for mask in [1, 2, 4, 8, 16, 32, 64, 128, 255] {
                let mut bytes = frames.concat();
                bytes[at] ^= mask;
                let history = read(&bytes);
                assert_eq!(ids(&history), (0..6).filter(|&id| id != hit as u64).collect::<Vec<_>>());
                assert_eq!(history.skipped.damage, vec![start as u64..(start + frame.len()) as u64]);
            }
        }
        start += frame.len();
    }
}

#[test]
fn zeros_and_false_headers_are_skipped_wherever_they_fall_in_the_read_buffer() {
    let frames = frames();
    let false_headers = b"\xF8BP\xFF\x01\x01\x00\x00\x01\x00".repeat(20_000);
    for junk in (65_520..65_540).map(|length| vec![0; length]).chain([false_headers]) {
        let history = read(&[&junk[..], &frames[0], &junk, &frames[1], &junk].concat());
        assert_eq!((ids(&history), history.skipped.damaged_bytes()), (vec![0, 1], 3 * junk.len() as u64));
    }
}

#[test]
fn appending_after_damage_rewrites_nothing_and_reads_back() {
    let (_folder, folders) = scratch();
    let frames = frames();
    let torn = [&frames[0], &frames[1][..20]].concat();
    fs::write(folders.history(), &torn).unwrap();
    append(&folders, 2);
    assert!(fs::read(folders.history()).unwrap().starts_with(&torn));
    let history = load(&folders);
    assert_eq!(history::read_record(&folders.history(), &history.entries[1]).unwrap(), sample_record(2, 8));
    assert!(history.skipped.warnings()[0].contains(&format!("20 byte(s) skipped at byte {}", frames[0].len())));
}

#[test]
fn newer_records_are_reported_and_are_not_damage() {
    let newer = [(1, 2, &[1][..]), (77, 1, &[]), (1, 1, &[2, 0, 0])];
    let newer = newer.map(|(kind, version, payload)| Frame { kind, version, payload }.to_bytes()).concat();
    let history = read(&[newer, frames().concat()].concat());
    assert_eq!((history.entries.len(), history.skipped.newer, history.skipped.damaged_bytes()), (6, 3, 0));
    assert!(history.skipped.warnings()[0].contains("newer version"));
}

#[test]
fn a_repeated_record_counts_once_and_a_removal_hides_it() {
    let (_folder, folders) = scratch();
    [2, 1, 2, 3].into_iter().for_each(|id| append(&folders, id));
    assert_eq!(ids(&load(&folders)), [1, 2, 3]);
    history::remove(&Disk::default(), &folders.history(), 2, Duration::ZERO).unwrap();
    append(&folders, 2);
    assert_eq!(ids(&load(&folders)), [1, 3]);
    assert!(load(&folders).has_recorded(2));
}

#[test]
fn a_corrupt_length_inside_a_payload_does_not_allocate() {
    let mut whole = record::match_frame(&Record { final_board: vec![], actions: vec![], ..sample_record(0, 0) });
    whole.truncate(whole.len() - 5);
    let payload = [&whole[10..], &[0xFD, 0, 0, 0, 0, 0, 1, 0, 0]].concat();
    let verdict = history::verify_frames(&Frame { kind: 1, version: 1, payload: &payload }.to_bytes()[..]).unwrap();
    assert_eq!(verdict.mismatches, [(0, "its actions cannot be decoded".into())]);
}

#[test]
fn a_match_ends_at_its_limit_and_the_largest_record_reads_back() {
    let options = Options { duration_seconds: 0, ..Options::default() };
    let mut played = Match::new(Setup::standard(options, 1));
    while played.apply(Action::Puzzle(Move::Rotate(0))).is_ok() {}
    assert_eq!((played.end(), played.log().len()), (Some(End::Limit), MAX_ACTIONS));

    // No real match is as large: every wait and every action here takes the most bytes that one can.
    let mut record = Record::of(ticket(1), &played);
    for (index, timed) in record.actions.iter_mut().enumerate() {
        *timed = Timed {
            at_ms: (index as u64) << 33,
            action: Action::Puzzle(Move::Place { slot: 4, at: crate::words::cell(-2, 19) }),
        };
    }
    let (_folder, folders) = scratch();
    history::append(&Disk::default(), &folders.history(), &record, Duration::ZERO).unwrap();
    assert!(history::read_record(&folders.history(), &load(&folders).entries[0]).unwrap() == record);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn garbage_between_frames_costs_no_match(junk in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..40), 6)) {
        let bytes: Vec<u8> = junk.iter().cloned().zip(frames()).flat_map(|(junk, frame)| [junk, frame].concat()).collect();
        let history = read(&bytes);
        prop_assert_eq!(ids(&history), [0, 1, 2, 3, 4, 5]);
        prop_assert_eq!(history.skipped.damaged_bytes(), junk.concat().len() as u64);
    }

    /// The checksum is made to fit, so the decoders and the replay see the wrong bytes.
    #[test]
    fn any_payload_is_read_or_reported(id in 0..6u64, edits in prop::collection::vec(any::<(usize, u8)>(), 1..6)) {
        let spoil = |frame: Vec<u8>| {
            let mut payload = frame[10..frame.len() - 4].to_vec();
            let length = payload.len();
            edits.iter().for_each(|&(at, byte)| payload[at % length] = byte);
            Frame { kind: frame[4], version: 1, payload: &payload }.to_bytes()
        };
        let sample = sample_record(id, 8);
        let verdict = history::verify_frames(&spoil(record::match_frame(&sample))[..]).unwrap();
        prop_assert_eq!(verdict.matches + verdict.skipped.newer + verdict.skipped.damage.len(), 1);

        let setup = sample_setups()[id as usize];
        let step = record::step_frame(&record::Step { actions: sample.actions, ..Default::default() });
        if let Ok(saved) = unfinished::read(&[record::opening_frame(&ticket(id), setup), spoil(step)].concat()[..]).unwrap() {
            prop_assert_eq!(saved.played.setup(), setup);
        }
    }
}
