//! Helpers that the unit tests of several modules share.

use std::cell::Cell;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same few cases every time, so that a failure is never a fluke.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1010), failure_persistence: None, ..Config::default() }
}

thread_local! {
    static MOVES_APPLIED: Cell<usize> = const { Cell::new(0) };
    static BYTES_HANDLED: Cell<usize> = const { Cell::new(0) };
}

/// Called for every puzzle move, so that tests can bound work by counting instead of timing.
pub(crate) fn count_move() {
    MOVES_APPLIED.set(MOVES_APPLIED.get() + 1);
}

/// The result of `work`, and how many puzzle moves it applied.
pub(crate) fn counting_moves<T>(work: impl FnOnce() -> T) -> (T, usize) {
    MOVES_APPLIED.set(0);
    let result = work();
    (result, MOVES_APPLIED.get())
}

/// Called for the bytes that a reader of frames moves or checksums.
pub(crate) fn count_bytes(bytes: usize) {
    BYTES_HANDLED.set(BYTES_HANDLED.get() + bytes);
}

/// The result of `work`, and how many bytes its readers of frames moved or checksummed.
pub(crate) fn counting_bytes<T>(work: impl FnOnce() -> T) -> (T, usize) {
    BYTES_HANDLED.set(0);
    let result = work();
    (result, BYTES_HANDLED.get())
}
