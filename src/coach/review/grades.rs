//! What the verdicts of any game's review add up to.

use super::Verdict;

const TURNING_POINTS: usize = 3;

/// Each decision's verdict and loss, in order.
pub(crate) struct Grades(Vec<(Verdict, f32)>);

impl FromIterator<(Verdict, f32)> for Grades {
    fn from_iter<I: IntoIterator<Item = (Verdict, f32)>>(grades: I) -> Self {
        Self(grades.into_iter().collect())
    }
}

impl Grades {
    pub(crate) fn verdict(&self, index: usize) -> Verdict {
        self.0[index].0
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.0.iter().filter(|grade| grade.0 == verdict).count()
    }

    /// The mean [credit](Verdict::credit) of the decisions, rounded, from 0 to 100; `None` if none mattered.
    pub(crate) fn accuracy(&self) -> Option<u32> {
        let credits = self.0.iter().filter_map(|(verdict, _)| verdict.credit());
        let count = credits.clone().count() as u32;
        (credits.sum::<u32>() + count / 2).checked_div(count)
    }

    /// The indices of the mistakes and blunders.
    pub(crate) fn mistakes(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&index| matches!(self.verdict(index), Verdict::Mistake | Verdict::Blunder)).collect()
    }

    /// The indices of the costliest few mistakes and blunders, worst first.
    pub(crate) fn turning_points(&self) -> Vec<usize> {
        self.worst_first().take(TURNING_POINTS).collect()
    }

    pub(super) fn worst_first(&self) -> impl Iterator<Item = usize> + use<> {
        let mut indices = self.mistakes();
        indices.sort_by(|&a, &b| self.0[b].1.total_cmp(&self.0[a].1));
        indices.into_iter()
    }
}
