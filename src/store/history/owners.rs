//! Whose each match is. A record keeps the name that it was played under, and later frames give it to another.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::play::MatchMeta;

/// Gives matches to `player` by id, so it can never catch another player's matches of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    /// Of two assignments of one match, the one with the higher number wins.
    pub number: u64,
    pub player: Arc<str>,
    pub ids: Vec<u64>,
}

/// The matches that `old` began up to `at_ms` belong to `new`. Only earlier releases write renamings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::store) struct Renaming {
    /// Milliseconds since 1970, UTC.
    pub at_ms: i64,
    pub old: Arc<str>,
    pub new: Arc<str>,
}

/// Every change of owner in a history.
#[derive(Debug, Default)]
pub(crate) struct Owners {
    assigned: FxHashMap<u64, Arc<str>>,
    last_number: u64,
    /// By old name, latest first. Each one's `new` is the name that it comes to after all later renamings.
    renamings: HashMap<Arc<str>, Vec<Renaming>>,
}

impl Owners {
    pub(super) fn new(mut assignments: Vec<Assignment>, renamings: Vec<Renaming>) -> Self {
        let mut owners = Self { renamings: by_old_name(renamings), ..Self::default() };
        assignments.sort_by_key(|assignment| (assignment.number, assignment.player.clone()));
        for Assignment { number, player, ids } in assignments {
            owners.last_number = number;
            owners.assigned.extend(ids.into_iter().map(|id| (id, player.clone())));
        }
        owners
    }

    pub(super) fn is_empty(&self) -> bool {
        self.assigned.is_empty() && self.renamings.is_empty()
    }

    /// The present name of the match's owner.
    pub(super) fn of<'a>(&'a self, meta: &'a MatchMeta) -> &'a Arc<str> {
        let renamed = || {
            let renamings = self.renamings.get(&meta.player)?;
            let since_the_start = renamings.partition_point(|renaming| renaming.at_ms >= meta.started_at_ms);
            renamings[..since_the_start].last().map(|first| &first.new)
        };
        self.assigned.get(&meta.id).or_else(renamed).unwrap_or(&meta.player)
    }

    /// Replaces the recorded name in `meta` with the owner's present name.
    pub(crate) fn apply(&self, meta: &mut MatchMeta) {
        meta.player = self.of(meta).clone();
    }

    /// What to append so that these matches become the player's.
    pub(crate) fn assignment(&self, player: &str, ids: Vec<u64>) -> Assignment {
        Assignment { number: self.last_number.saturating_add(1), player: player.into(), ids }
    }
}

fn by_old_name(mut renamings: Vec<Renaming>) -> HashMap<Arc<str>, Vec<Renaming>> {
    // A conflict copy of the history repeats every renaming.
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
    by_old_name
}
