//! Damage costs only the frames that it touches.

use proptest::prelude::*;

use super::*;
use crate::cell::Cell;
use crate::play::{Action, End, MAX_ACTIONS, Setup, Timed};
use crate::puzzle::{Move, Options};
use crate::store::frame::{Frame, framed};
use crate::store::history::Flaw;
use crate::store::unfinished::Transcript;
use crate::testing::seeded;

/// The frames of six matches, one of each sample setup, with ids 0 to 5.
fn frames() -> Vec<Vec<u8>> {
    (0..6).map(sample_frame).collect()
}

fn read(bytes: &[u8]) -> History {
    Scratch::new().history_of(bytes)
}

fn verify(bytes: &[u8]) -> Findings {
    let scratch = Scratch::new();
    scratch.write(MAIN_FILE, bytes);
    scratch.verify()
}

#[test]
fn a_cut_at_any_byte_keeps_the_whole_matches_and_later_appends() {
    let frames = frames();
    let later = sample_frame(9);
    for (torn, frame) in frames.iter().enumerate() {
        for kept in 0..frame.len() {
            let history = read(&[&frames[..torn].concat(), &frame[..kept], &later].concat());
            assert_eq!(ids(&history), (0..torn as u64).chain([9]).collect::<Vec<_>>());
            // The first few bytes of one frame cannot be told from a torn copy of the next.
            let damaged = if later.starts_with(&frame[..kept]) { 0 } else { kept as u64 };
            assert_eq!(history.skipped.damaged_bytes(), damaged);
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
                assert_eq!(history.skipped.damage[0].stretches, vec![start as u64..(start + frame.len()) as u64]);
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
    let scratch = Scratch::new();
    let frames = frames();
    let torn = [&frames[0], &frames[1][..20]].concat();
    scratch.write(MAIN_FILE, &torn);
    scratch.append(&sample_record(2, 8));
    assert!(scratch.read(MAIN_FILE).starts_with(&torn));
    let history = scratch.history();
    assert_eq!(scratch.records()[1], sample_record(2, 8));
    assert!(words::skipped(&history.skipped)[0].contains(&format!("20 bytes skipped at byte {}", frames[0].len())));
}

#[test]
fn newer_records_are_reported_and_are_not_damage() {
    let of_an_unknown_mode = [1, 0, 0, 0, 0, 0, 200];
    let newer = [(1, 200, &[1][..]), (77, 1, &[]), (1, 1, &[2, 0, 0]), (1, 2, &of_an_unknown_mode)];
    let newer = newer.map(|(kind, version, payload)| framed(kind, version, payload)).concat();
    let history = read(&[newer, frames().concat()].concat());
    assert_eq!((history.entries.len(), history.skipped.newer, history.skipped.damaged_bytes()), (6, 4, 0));
    assert!(words::skipped(&history.skipped)[0].contains("newer version"));
}

#[test]
fn a_repeated_record_counts_once_and_a_removal_hides_it() {
    let scratch = Scratch::new();
    for id in [2, 1, 2, 3] {
        scratch.append(&sample_record(id, 8));
    }
    assert_eq!(ids(&scratch.history()), [1, 2, 3]);
    scratch.remove(1);
    scratch.append(&sample_record(2, 8));
    assert_eq!(ids(&scratch.history()), [1, 3]);
    assert!(scratch.history().records_of(&meta(2)).next().is_some());
}

#[test]
fn a_corrupt_length_inside_a_payload_does_not_allocate() {
    let whole = payload::match_frame(&Record { final_board: vec![], actions: vec![], ..sample_record(0, 0) });
    let (_count_of_actions, rest) = Frame { bytes: &whole }.payload().split_last().unwrap();
    // In bincode, 0xFD announces a number of eight bytes.
    let payload = [rest, &[0xFD], &(1u64 << 40).to_le_bytes()].concat();
    let findings = verify(&framed(1, Frame { bytes: &whole }.version(), &payload));
    assert_eq!(findings.flaws, [(0, Flaw::Undecodable)]);
}

#[test]
fn a_match_ends_at_its_limit_and_the_largest_record_reads_back() {
    let options = Options { duration_seconds: 0, ..Options::default() };
    let mut current = Match::new(Setup::standard(options, 1));
    while current.apply(Action::Puzzle(Move::Rotate(0))).is_ok() {}
    assert_eq!((current.end(), current.log().len()), (Some(End::Limit), MAX_ACTIONS));

    // No real match is as large: every wait and every action here takes the most bytes that one can.
    let mut record = Record::of(meta(1), &current);
    for (index, timed) in record.actions.iter_mut().enumerate() {
        *timed = Timed {
            at_ms: (index as u64) << 33,
            action: Action::Puzzle(Move::Place { slot: 4, at: Cell::new(-2, 19) }),
        };
    }
    let scratch = Scratch::new();
    scratch.append(&record);
    assert!(scratch.records()[0] == record);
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
        let spoil = |bytes: Vec<u8>| {
            let frame = Frame { bytes: &bytes };
            let mut payload = frame.payload().to_vec();
            let length = payload.len();
            for &(at, byte) in &edits {
                payload[at % length] = byte;
            }
            framed(frame.kind(), 1, &payload)
        };
        let sample = sample_record(id, 8);
        let findings = verify(&spoil(history::match_frame(&sample)));
        prop_assert_eq!(findings.matches + findings.skipped.newer + findings.skipped.damage.len(), 1);

        let setup = sample_setups()[id as usize].clone();
        let step = payload::step_frame(&payload::JournalStep { actions: sample.actions, ..Default::default() });
        if let Ok(read) = Transcript::read(&[payload::opening_frame(&meta(id), &setup), spoil(step)].concat())
            && let Ok(saved) = Match::replayed(read.setup, &read.actions, read.elapsed_ms)
        {
            prop_assert_eq!(saved.setup().clone(), setup);
        }
    }
}
