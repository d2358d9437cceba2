//! Which matches are listed, and in what order. It is worked out in the background, never in a frame.

use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::play::bests::Notes;
use crate::play::stats::{self, Totals};
use crate::play::{Mode, Setup, Summary};
use crate::store::history::Fingerprint;
use crate::store::{Entry, History};
use crate::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    pub player: Option<Arc<str>>,
    pub mode: Option<Mode>,
    /// Local dates, both included.
    pub first_day: Option<Date>,
    pub last_day: Option<Date>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Column {
    #[default]
    Date,
    Player,
    Mode,
    Duration,
    Score,
    Lines,
    Note,
}

/// The default is newest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Order {
    pub column: Column,
    pub ascending: bool,
}

/// All that a listing depends on.
#[derive(Clone)]
pub(super) struct Query {
    pub history: Arc<History>,
    pub filter: Filter,
    pub order: Order,
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.history, &other.history) && self.filter == other.filter && self.order == other.order
    }
}

pub(super) struct Listing {
    pub query: Query,
    pub notes: Notes,
    pub zone: TimeZone,
    /// Indices into the history's entries, oldest first.
    pub by_time: Vec<u32>,
    /// The indices of `by_time` in the table's order, which is what an export holds.
    pub sorted: Vec<u32>,
    /// The table's rows. Unless the filter is for levels, a player's tries at a level share the row of the best try,
    /// and all their rated puzzles share the row of the latest.
    pub rows: Vec<u32>,
    /// How many tries each level's row stands for, by entry index.
    pub tries: FxHashMap<u32, usize>,
    /// The row of the match that was selected in the listing before this one.
    pub kept_row: Option<usize>,
    pub totals: Totals,
    /// One for each set of rules that the chart offers, most recent first.
    pub setups: Vec<Setup>,
    /// Everyone in the whole history, in alphabetical order.
    pub players: Vec<Arc<str>>,
}

impl Listing {
    pub(super) fn new(query: Query, notes: Notes, zone: TimeZone, kept: Option<Fingerprint>) -> Self {
        let entries = &query.history.entries;
        let summary = |index: &u32| &entries[*index as usize].summary;
        let by_time = filtered(entries, &query.filter, &zone);
        let players = players(entries);

        // Every sort is stable, so equal values stay in the order of time.
        let mut rows = by_time.clone();
        match query.order.column {
            Column::Date => {}
            Column::Player => {
                let places: FxHashMap<_, u32> = players.iter().zip(0..).collect();
                rows.sort_by_cached_key(|index| places[&summary(index).meta.player]);
            }
            Column::Mode => {
                // A title is worded once for all the matches that share it.
                let mut keys: FxHashMap<_, Rc<str>> = FxHashMap::default();
                rows.sort_by_cached_key(|index| {
                    let setup = &summary(index).setup;
                    let key = keys.entry((setup.mode.tag(), setup.rules, setup.occasion));
                    key.or_insert_with(|| words::sorting_key(&words::short_title(setup)).into()).clone()
                });
            }
            Column::Duration => rows.sort_by_cached_key(|index| summary(index).played_ms),
            Column::Score => rows.sort_by_cached_key(|index| summary(index).score),
            Column::Lines => rows.sort_by_cached_key(|index| summary(index).lines),
            Column::Note => rows.sort_by_cached_key(|index| notes.of(summary(index))),
        }
        if !query.order.ascending {
            rows.reverse();
        }
        let sorted = rows.clone();
        let mut tries = FxHashMap::default();
        if query.filter.mode != Some(Mode::Level) {
            tries = best_tries(entries, &by_time);
            rows.retain(|index| summary(index).setup.mode != Mode::Level || tries.contains_key(index));
        }
        let kept_row =
            kept.and_then(|kept| rows.iter().position(|&index| entries[index as usize].fingerprint() == kept));
        let totals = Totals::of(by_time.iter().map(summary));
        let setups = rules_to_chart(by_time.iter().map(summary));
        Self { query, notes, zone, by_time, sorted, rows, tries, kept_row, totals, setups, players }
    }

    pub(super) fn summary(&self, index: u32) -> &Summary {
        &self.query.history.entries[index as usize].summary
    }

    pub(super) fn entry_in_row(&self, row: usize) -> Option<&Entry> {
        self.rows.get(row).map(|&index| &self.query.history.entries[index as usize])
    }
}

fn filtered(entries: &[Entry], filter: &Filter, zone: &TimeZone) -> Vec<u32> {
    let day_start_ms =
        |date: Date| date.to_zoned_datetime(zone.clone()).ok().map(|start| start.timestamp().as_millisecond());
    let from_ms = filter.first_day.and_then(day_start_ms).unwrap_or(i64::MIN);
    let until_ms = filter.last_day.and_then(|last| day_start_ms(last.tomorrow().ok()?)).unwrap_or(i64::MAX);
    let is_listed = |Summary { meta, setup, .. }: &Summary| {
        filter.player.as_ref().is_none_or(|player| *player == meta.player)
            && filter.mode.is_none_or(|mode| mode == setup.mode)
            && (from_ms..until_ms).contains(&meta.started_at_ms)
    };
    (0..).zip(entries).filter(|(_, entry)| is_listed(&entry.summary)).map(|(index, _)| index).collect()
}

/// The rules with a result, or all if none has one. Levels, each with its own rules, count only if nothing else does.
fn rules_to_chart<'a>(listed: impl Iterator<Item = &'a Summary> + Clone) -> Vec<Setup> {
    // Rated puzzles have the graph of the rating instead.
    let listed = listed.filter(|summary| !summary.setup.occasion.is_pass_or_miss());
    let mut setups = stats::rules_played(listed.clone().filter(|summary| summary.merit().is_some()));
    if setups.is_empty() {
        setups = stats::rules_played(listed);
    }
    if setups.iter().any(|setup| setup.mode != Mode::Level) {
        setups.retain(|setup| setup.mode != Mode::Level);
    }
    setups
}

/// For each player and level, the index of the best try and the count of all. Of equal tries the last stands.
/// Rated puzzles count as tries at one level.
fn best_tries(entries: &[Entry], by_time: &[u32]) -> FxHashMap<u32, usize> {
    let summary = |index: u32| &entries[index as usize].summary;
    let rank = |index: u32| (summary(index).stars(), summary(index).setup.has_points().then_some(summary(index).score));
    let mut levels = FxHashMap::default();
    for &index in by_time.iter().filter(|&&index| summary(index).setup.mode == Mode::Level) {
        let (best, count) =
            levels.entry((&summary(index).meta.player, summary(index).setup.level_id())).or_insert((index, 0));
        *count += 1;
        if rank(index) >= rank(*best) {
            *best = index;
        }
    }
    levels.into_values().collect()
}

fn players(entries: &[Entry]) -> Vec<Arc<str>> {
    let mut names = FxHashSet::default();
    // `collect` would reserve room for one name per match.
    for entry in entries {
        names.insert(&entry.summary.meta.player);
    }
    let mut players: Vec<_> = names.into_iter().cloned().collect();
    players.sort_by_cached_key(|name| (words::sorting_key(name), name.clone()));
    players
}
