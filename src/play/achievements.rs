//! All that the players' results add up to: their bests, and their progress in the journey, the calendar and the ladder.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::bests::Bests;
use super::progress::Progress;
use super::{Occasion, Setup, Summary};

#[derive(Debug, Default)]
pub(crate) struct Achievements {
    pub bests: Bests,
    progress: FxHashMap<Arc<str>, Progress>,
    newcomers_progress: Progress,
}

impl Achievements {
    /// Counts a result. Counting one twice changes nothing.
    pub(crate) fn add(&mut self, summary: &Summary) {
        self.bests.add(summary);
        if summary.setup.occasion != Occasion::FreePlay {
            self.progress.entry(summary.meta.player.clone()).or_default().add(summary);
        }
    }

    pub(crate) fn progress(&self, player: &str) -> &Progress {
        self.progress.get(player).unwrap_or(&self.newcomers_progress)
    }

    /// Whether the player has begun a match on this deal, or has tried this level.
    pub(crate) fn has_seen(&self, player: &str, setup: &Setup) -> bool {
        match setup.level_id() {
            Some(level) => self.progress(player).is_tried(level),
            None if setup.occasion.is_pass_or_miss() => self.progress(player).puzzles.has_seen(setup),
            None => self.bests.first_start_ms(player, setup).is_some(),
        }
    }
}
