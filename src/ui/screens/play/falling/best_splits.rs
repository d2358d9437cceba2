//! The split times of the player's best, worked out from its record in the background.

use std::sync::Arc;

use crate::play::{Match, Summary};
use crate::store::history::{Fetching, Unplayable};
use crate::ui::Cx;
use crate::ui::task::Task;

#[derive(Default)]
pub(super) struct BestSplits {
    asked_for: Option<u64>,
    fetching: Option<Task<Result<Arc<Match>, Unplayable>>>,
    times_ms: Vec<u64>,
}

impl BestSplits {
    /// Empty if there is no best, or its record cannot be read.
    pub(super) fn times_ms(&self) -> &[u64] {
        &self.times_ms
    }

    /// Call in every frame: a best that was set a moment ago may not have reached the history yet.
    pub(super) fn follow(&mut self, cx: &Cx<'_>, best: Option<&Summary>) {
        if let Some(Ok(played)) = Task::finished(&mut self.fetching) {
            self.times_ms = played.splits_ms().to_vec();
        }
        if let Some(best) = best.filter(|best| self.asked_for != Some(best.meta.id))
            && let Some(history) = cx.store_view.history()
            && let Some(entry) = history.records_of(&best.meta).find(|entry| entry.summary.merit() == best.merit())
        {
            self.asked_for = Some(best.meta.id);
            self.fetching = Some(cx.runner().start(Fetching::new(cx.host.storage.clone(), history.locate(entry))));
        }
    }
}
