//! Which matches are listed, and in what order. It is worked out when a filter changes, never in a frame.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::play::stats::{self, Totals};
use crate::play::{Family, Mode, Summary};
use crate::store::Entry;
use crate::ui::legacy::History;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    pub player: Option<Arc<str>>,
    pub mode: Option<Mode>,
    /// The first and the last local date.
    pub dates: [Option<Date>; 2],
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

pub(super) struct Listing {
    pub history: Arc<History>,
    pub filter: Filter,
    pub order: Order,
    /// Indices into the history's entries, oldest first.
    pub by_time: Vec<u32>,
    /// The same, in the order of the table.
    pub rows: Vec<u32>,
    pub totals: Totals,
    /// The rules that the listed matches were played under, most recent first.
    pub rules: Vec<Family>,
    /// Everyone in the whole history.
    pub players: Vec<Arc<str>>,
}

impl Listing {
    pub(super) fn new(history: Arc<History>, filter: Filter, order: Order, zone: &TimeZone) -> Self {
        let day_start_ms =
            |date: Date| date.to_zoned_datetime(zone.clone()).ok().map(|start| start.timestamp().as_millisecond());
        let from_ms = filter.dates[0].and_then(day_start_ms).unwrap_or(i64::MIN);
        let until_ms = filter.dates[1].and_then(|last| day_start_ms(last.tomorrow().ok()?)).unwrap_or(i64::MAX);
        let summary = |index: &u32| &history.entries[*index as usize].summary;
        let is_listed = |Summary { ticket, setup, .. }: &Summary| {
            filter.player.as_ref().is_none_or(|player| *player == ticket.player)
                && filter.mode.is_none_or(|mode| mode == setup.mode)
                && (from_ms..until_ms).contains(&ticket.started_at_ms)
        };
        let by_time: Vec<u32> = (0..history.entries.len() as u32).filter(|index| is_listed(summary(index))).collect();

        let names: rustc_hash::FxHashSet<_> =
            history.entries.iter().map(|entry| &entry.summary.ticket.player).collect();
        let mut players: Vec<_> = names.into_iter().cloned().collect();
        players.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        let ranks: rustc_hash::FxHashMap<_, _> = players.iter().zip(0..).collect();

        // The sort is stable, so equal values stay in the order of time.
        let mut rows = by_time.clone();
        let key = |summary: &Summary| match order.column {
            Column::Date => (0, String::new()),
            Column::Player => (ranks[&summary.ticket.player], String::new()),
            Column::Mode => (0, summary.setup.mode.name().into()),
            Column::Duration => (summary.played_ms as i64, String::new()),
            Column::Score => (summary.score, String::new()),
            Column::Lines => (summary.lines.into(), String::new()),
            Column::Note => (0, history.note(summary)),
        };
        if order.column != Column::Date {
            rows.sort_by_cached_key(|index| key(summary(index)));
        }
        if !order.ascending {
            rows.reverse();
        }
        let (totals, rules) = (
            Totals::of(by_time.iter().map(summary)),
            stats::rules_played(by_time.iter().map(summary)).iter().map(|setup| setup.rules).collect(),
        );
        Self { history, filter, order, by_time, rows, totals, rules, players }
    }

    pub(super) fn entry(&self, index: u32) -> &Entry {
        &self.history.entries[index as usize]
    }

    /// The row of the table that shows a match.
    pub(super) fn row_of(&self, id: u64) -> Option<usize> {
        self.rows.iter().position(|&index| self.entry(index).summary.ticket.id == id)
    }
}
