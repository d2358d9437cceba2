//! Figures over a list of matches.

use rustc_hash::FxHashMap;

use super::{Origin, Setup, Summary};

/// Matches in the moving average.
pub(crate) const AVERAGE_OVER: usize = 10;

/// What can be added up whatever the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub matches: usize,
    pub played_ms: u64,
    pub lines: u64,
}

impl Totals {
    /// The totals of these matches. Skips are left out, and so is practice, which begins with another match's moves.
    pub(crate) fn of<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Self {
        let mut totals = Self::default();
        for summary in summaries.filter(|summary| summary.meta.origin != Origin::Practice && !summary.is_skip()) {
            totals.matches += 1;
            totals.played_ms = totals.played_ms.saturating_add(summary.played_ms);
            totals.lines += u64::from(summary.lines);
        }
        totals
    }
}

/// The latest setup under each distinct set of rules, most recent first. The matches are given oldest first.
pub(crate) fn rules_played<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Vec<Setup> {
    let mut latest = FxHashMap::default();
    for (index, summary) in summaries.enumerate() {
        latest.insert(summary.setup.rules, (index, &summary.setup));
    }
    let mut latest: Vec<_> = latest.into_values().collect();
    latest.sort_by_key(|&(index, _)| std::cmp::Reverse(index));
    latest.into_iter().map(|(_, setup)| setup.clone()).collect()
}

/// The middle value, or the mean of the middle two.
pub(crate) fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2.0)
}

/// For each value, the mean of it and those just before it.
pub(crate) fn moving_average(values: &[f64]) -> Vec<f64> {
    let mean_up_to = |last: usize| {
        let window = &values[(last + 1).saturating_sub(AVERAGE_OVER)..=last];
        window.iter().sum::<f64>() / window.len() as f64
    };
    (0..values.len()).map(mean_up_to).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medians() {
        assert_eq!([vec![], vec![9.0, -1.0, 3.0], vec![1.0, 10.0, 2.0, 5.0]].map(median), [None, Some(3.0), Some(3.5)]);
    }

    #[test]
    fn the_average_covers_the_last_ten() {
        let average = moving_average(&(1..=12).map(f64::from).collect::<Vec<_>>());
        assert_eq!([average[0], average[1], average[11]], [1.0, 1.5, 7.5]);
    }
}
