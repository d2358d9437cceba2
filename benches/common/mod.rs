//! Timing for the benchmarks.

use std::time::Instant;

/// The seconds that `work` takes. What it returns is dropped after the clock has stopped.
pub(crate) fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The value that `share` of the samples do not exceed.
pub(crate) fn quantile(samples: &mut [f64], share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}

/// Whether `cargo bench` started this program. `cargo test --all-targets` starts it too, unoptimised.
pub(crate) fn is_wanted() -> bool {
    std::env::args().any(|arg| arg == "--bench")
}
