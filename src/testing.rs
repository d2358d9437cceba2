//! Helpers that the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same few cases every time, so that a failure is never a fluke.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1010), failure_persistence: None, ..Config::default() }
}

/// `rows` at the top-left of an otherwise empty square.
pub(crate) fn padded(rows: &[&str], size: u8) -> Vec<String> {
    let size = usize::from(size);
    (0..size).map(|row| format!("{:.<size$}", rows.get(row).unwrap_or(&""))).collect()
}
