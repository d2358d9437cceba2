//! The coach's accuracy for the player's latest matches. They are reviewed one at a time, newest first.

use std::collections::HashMap;
use std::sync::Arc;

use crate::play::{Match, Mode, Origin};
use crate::store::history::{Fetching, Unplayable};
use crate::store::{Entry, History};
use crate::ui::Cx;
use crate::ui::screens::review::reviewing;
use crate::ui::task::Task;

/// How many matches are graded, and how far back the history is searched for them.
pub(super) const GRADED: usize = 10;
const SEARCHED: usize = 5000;
/// A shorter match says little, and a longer one would keep a phone busy for minutes.
const PIECES: std::ops::RangeInclusive<u32> = 6..=1000;

enum Grading {
    Fetching(Task<Result<Arc<Match>, Unplayable>>),
    Reviewing(Task<Option<u32>>),
}

/// It lasts as long as the window, so no match is reviewed twice.
#[derive(Default)]
pub(crate) struct Accuracies {
    /// By the match's id. `None` if it cannot be graded.
    known: HashMap<u64, Option<u32>>,
    grading: Option<(u64, Grading)>,
}

fn latest<'a>(history: &'a History, player: &'a str) -> impl Iterator<Item = &'a Entry> {
    let is_graded = move |entry: &&Entry| {
        let summary = &entry.summary;
        let is_own_play = *summary.meta.player == *player && summary.meta.origin == Origin::Window && !summary.assisted;
        is_own_play
            && !matches!(summary.setup.mode, Mode::Level | Mode::Rush | Mode::Duel | Mode::Falling)
            && PIECES.contains(&summary.pieces)
    };
    history.entries.iter().rev().take(SEARCHED).filter(is_graded).take(GRADED)
}

impl Accuracies {
    /// Those known so far, oldest first, and whether more are to come.
    pub(super) fn so_far(&self, history: &History, player: &str) -> (Vec<u32>, bool) {
        let found = Vec::from_iter(latest(history, player).map(|entry| self.known.get(&entry.summary.meta.id)));
        (found.iter().rev().filter_map(|accuracy| *(*accuracy)?).collect(), found.contains(&None))
    }

    pub(super) fn go_on(&mut self, cx: &Cx<'_>, history: &History) {
        if let Some((id, grading)) = self.grading.take() {
            self.grading = self.follow(cx, id, grading).map(|grading| (id, grading));
        }
        let is_new = |entry: &&Entry| !self.known.contains_key(&entry.summary.meta.id);
        if let Some(entry) = latest(history, &cx.settings.player).find(is_new).filter(|_| self.grading.is_none()) {
            let fetching = cx.runner().start(Fetching::new(cx.host.storage.clone(), history.locate(entry)));
            self.grading = Some((entry.summary.meta.id, Grading::Fetching(fetching)));
        }
    }

    /// Ends the work in hand, so that it cannot slow a match.
    pub(crate) fn stop(&mut self) {
        self.grading = None;
    }

    /// Returns the work that is still going on.
    fn follow(&mut self, cx: &Cx<'_>, id: u64, grading: Grading) -> Option<Grading> {
        let accuracy = match grading {
            Grading::Fetching(task) => {
                let mut task = Some(task);
                match Task::finished(&mut task).and_then(|fetched| reviewing(&*fetched.ok()?)) {
                    Some(work) => {
                        return Some(Grading::Reviewing(
                            cx.runner().start_then(work, |review| review.grades().accuracy()),
                        ));
                    }
                    None if task.is_some() => return task.map(Grading::Fetching),
                    None => None,
                }
            }
            Grading::Reviewing(task) => {
                let mut task = Some(task);
                match Task::finished(&mut task) {
                    None if task.is_some() => return task.map(Grading::Reviewing),
                    accuracy => accuracy.flatten(),
                }
            }
        };
        self.known.insert(id, accuracy);
        None
    }
}
