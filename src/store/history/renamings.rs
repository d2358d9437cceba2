//! A player who changes their name keeps their matches. The records stay as written, and are read under the new name.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::play::Ticket;

/// The matches that `old` began up to `at_ms` belong to `new`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Renaming {
    /// Milliseconds since 1970, UTC.
    pub at_ms: i64,
    pub old: Arc<str>,
    pub new: Arc<str>,
}

/// Every renaming in a history.
#[derive(Debug, Default)]
pub(crate) struct Renamings {
    /// By old name, latest first. Each one's `new` is the name that it comes to after all later renamings.
    by_old_name: HashMap<Arc<str>, Vec<Renaming>>,
}

impl Renamings {
    pub(super) fn new(mut renamings: Vec<Renaming>) -> Self {
        // A copy of the history repeats them all.
        let mut seen = BTreeSet::new();
        renamings.retain(|renaming| seen.insert(renaming.clone()));
        renamings.sort_by_key(|renaming| renaming.at_ms);
        let mut by_old_name: HashMap<_, Vec<Renaming>> = HashMap::new();
        for mut renaming in renamings.into_iter().rev() {
            if let Some(next) = by_old_name.get(&renaming.new).and_then(|later| later.last()) {
                renaming.new = next.new.clone();
            }
            by_old_name.entry(renaming.old.clone()).or_default().push(renaming);
        }
        Self { by_old_name }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_old_name.is_empty()
    }

    /// Gives the ticket its player's present name.
    pub(crate) fn apply(&self, ticket: &mut Ticket) {
        let Some(renamings) = self.by_old_name.get(&ticket.player) else { return };
        let since_the_start = renamings.partition_point(|renaming| renaming.at_ms >= ticket.started_at_ms);
        if let Some(first) = renamings[..since_the_start].last() {
            ticket.player = first.new.clone();
        }
    }
}
