//! Reading the whole history, and working out the bests from it.

use std::sync::Arc;

use super::classifier::Classified;
use super::scan::Scan;
use super::{Entry, History};
use crate::play::Achievements;
use crate::store::{Error, Storage, unfinished};
use crate::work::{Step, Work};

const MATCHES_A_STEP: usize = 4096;
/// The part of the time that goes on reading; the rest goes on the bests.
const READING_SHARE: f32 = 0.8;

#[derive(Debug, Default)]
pub(crate) struct Loaded {
    pub history: History,
    pub achievements: Achievements,
}

/// Reads every history file. It changes nothing, and a missing file is an empty history.
pub(crate) struct Loading {
    storage: Arc<dyn Storage>,
    /// `None` once the files have been read.
    scan: Option<Scan>,
    loaded: Loaded,
    /// How many entries have been added to the achievements.
    counted: usize,
}

impl Loading {
    pub(crate) fn new(storage: Arc<dyn Storage>) -> Self {
        Self { scan: Some(Scan::new(storage.clone())), storage, loaded: Loaded::default(), counted: 0 }
    }

    /// Puts the entries in order, under their players' present names, and sets the removed ones apart.
    fn arrange(&mut self, sorted: Classified) {
        let Loaded { history, achievements } = &mut self.loaded;
        history.owners = sorted.owners;
        history.owner_changes = sorted.owner_changes;
        if !history.owners.is_empty() {
            for entry in &mut history.entries {
                history.owners.apply(&mut entry.summary.meta);
            }
        }
        // A match that was resumed, or played in another window, is recorded after ones that began later.
        if !history.entries.is_sorted_by_key(Entry::started_at_ms) {
            history.entries.sort_by_cached_key(Entry::started_at_ms);
        }
        if !sorted.removed.is_empty() {
            let is_removed = |entry: &mut Entry| sorted.removed.contains(&entry.fingerprint());
            history.removed = history.entries.extract_if(.., is_removed).collect();
        }
        if sorted.has_shared_ids {
            history.drop_other_versions();
        }
        history.entries.shrink_to(history.entries.len() + history.entries.len() / 8);

        // Removed and unfinished matches are not listed, but their players have seen their deals.
        for Entry { summary, .. } in &history.removed {
            achievements.bests.note_start(&summary.meta, &summary.setup);
        }
        for (mut meta, setup) in unfinished::openings(&*self.storage) {
            history.owners.apply(&mut meta);
            achievements.bests.note_start(&meta, &setup);
        }
    }
}

impl Work for Loading {
    type Output = Result<Loaded, Error>;

    fn step(&mut self) -> Step<Self::Output> {
        let Loaded { history, achievements } = &mut self.loaded;
        if let Some(scan) = &mut self.scan {
            make_room(&mut history.entries, scan.fraction());
            let read =
                scan.advance(matches_in_next_step(history.entries.len()), |entry, _, _| history.entries.push(entry));
            let fraction = scan.fraction();
            match read {
                Err(error) => return Step::Done(Err(error)),
                Ok(true) => {}
                Ok(false) => {
                    let (sorted, skipped, bookmark) = scan.conclude();
                    history.skipped = skipped;
                    history.bookmark = Arc::new(bookmark);
                    self.scan = None;
                    self.arrange(sorted);
                }
            }
            return Step::Going(READING_SHARE * fraction);
        }

        let uncounted = &history.entries[self.counted..];
        if uncounted.is_empty() {
            // Removing a miss from the list does not give the rating back.
            for entry in history.removed.iter().filter(|entry| entry.summary.setup.occasion.is_pass_or_miss()) {
                achievements.add(&entry.summary);
            }
            return Step::Done(Ok(std::mem::take(&mut self.loaded)));
        }
        for entry in uncounted.iter().take(MATCHES_A_STEP) {
            achievements.add(&entry.summary);
            self.counted += 1;
        }
        Step::Going(READING_SHARE + (1.0 - READING_SHARE) * self.counted as f32 / history.entries.len() as f32)
    }
}

/// The first step is short, so that [`make_room`] has an early estimate of the list's length.
fn matches_in_next_step(read_so_far: usize) -> usize {
    if read_so_far == 0 { MATCHES_A_STEP / 16 } else { MATCHES_A_STEP }
}

/// Letting the list double could leave half its memory unused, so its final length is guessed from the `fraction` of
/// the files read. The guess is a little high, because falling just short would copy the whole list.
fn make_room(entries: &mut Vec<Entry>, fraction: f32) {
    const MOST_GROWTH: f32 = 64.0;
    let growth = (1.0 / fraction).min(MOST_GROWTH);
    let expected = (entries.len() as f32 * growth) as usize;
    if entries.capacity() < expected.min(entries.len() + MATCHES_A_STEP) {
        entries.reserve_exact(expected + expected / 16 - entries.len());
    }
}
