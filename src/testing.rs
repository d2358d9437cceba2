//! Helpers that the unit tests of several modules share.

use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same few cases every time, so that a failure is never a fluke.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1010), failure_persistence: None, ..Config::default() }
}

thread_local! {
    static MOVES_APPLIED: AtomicUsize = const { AtomicUsize::new(0) };
    static BYTES_HANDLED: AtomicUsize = const { AtomicUsize::new(0) };
}

/// Called for every puzzle move, so that tests can bound work by counting instead of timing.
pub(crate) fn count_move() {
    MOVES_APPLIED.with(|count| count.fetch_add(1, Ordering::Relaxed));
}

/// The result of `work`, and how many puzzle moves it applied.
pub(crate) fn counting_moves<T>(work: impl FnOnce() -> T) -> (T, usize) {
    MOVES_APPLIED.with(|count| count.store(0, Ordering::Relaxed));
    let result = work();
    (result, MOVES_APPLIED.with(|count| count.load(Ordering::Relaxed)))
}

/// Called for the bytes that a reader of frames moves or checksums.
pub(crate) fn count_bytes(bytes: usize) {
    BYTES_HANDLED.with(|count| count.fetch_add(bytes, Ordering::Relaxed));
}

/// The result of `work`, and how many bytes its readers of frames moved or checksummed.
pub(crate) fn counting_bytes<T>(work: impl FnOnce() -> T) -> (T, usize) {
    BYTES_HANDLED.with(|count| count.store(0, Ordering::Relaxed));
    let result = work();
    (result, BYTES_HANDLED.with(|count| count.load(Ordering::Relaxed)))
}
