//! A write that a full disk cut short is no damage once its record follows whole.

use super::*;

fn assert_whole(scratch: &Scratch, pieces: &[&[u8]], expected: &[u64]) {
    let history = scratch.history_of(&pieces.concat());
    let lengths: Vec<_> = pieces.iter().map(|piece| piece.len()).collect();
    assert_eq!((&ids(&history)[..], history.skipped.damage), (expected, vec![]), "{lengths:?}");
}

#[test]
fn a_tear_at_any_byte_is_no_damage() {
    let scratch = Scratch::new();
    let [before, torn, between] = [0, 1, 2].map(sample_frame);
    for kept in 0..=torn.len() {
        assert_whole(&scratch, &[&before, &torn[..kept], &torn], &[0, 1]);
        assert_eq!(scratch.verify().skipped.damage, []);
        assert_whole(&scratch, &[&torn[..kept], &between, &torn], &[1, 2]);
    }
}

#[test]
fn several_tears_are_no_damage() {
    let scratch = Scratch::new();
    let torn = sample_frame(1);
    for first in 1..torn.len() {
        for second in [1, 2, 3, 4, 9, 30, torn.len() - 1] {
            assert_whole(&scratch, &[&torn[..first], &torn[..second], &torn], &[1]);
            assert_whole(&scratch, &[&torn[..second], &torn[..first], &torn[..2], &torn], &[1]);
        }
    }
}

#[test]
fn a_tear_is_no_damage_wherever_it_falls_in_the_read_buffer() {
    let scratch = Scratch::new();
    let torn = sample_frame(1);
    for length in 65_505..65_525 {
        let padding = crate::store::frame::framed(77, 1, &vec![0; length / 2 - 7]);
        let odd_byte = &torn[..length % 2];
        for kept in 4..12 {
            assert_whole(&scratch, &[odd_byte, &padding, &padding[..], &torn[..kept], &torn], &[1]);
        }
    }
}

#[test]
fn a_frame_that_lacks_its_last_byte_does_not_take_it_from_the_next() {
    let next = sample_frame(0);
    let ends_as_frames_begin = |id: &u64| sample_frame(*id).last() == next.first();
    let id = (1..).find(ends_as_frames_begin).unwrap();
    let torn = sample_frame(id);
    assert_whole(&Scratch::new(), &[&torn[..torn.len() - 1], &next, &torn], &[0, id]);
}

#[test]
fn a_tear_is_damage_until_its_record_follows() {
    let scratch = Scratch::new();
    let history = scratch.history_of(&sample_frame(1)[..40]);
    assert_eq!(history.skipped.damaged_bytes(), 40);
    scratch.append(&sample_record(1, 8));
    assert!(history.bookmark().news(&scratch.disk).is_none(), "the damage must be judged afresh");
    assert_eq!(scratch.history().skipped.damage, []);
}
