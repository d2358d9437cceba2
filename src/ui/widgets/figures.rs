//! How well a falling match is played: speed, keys, finesse, clears and split times.

use egui::{Align2, Color32, FontId, Rect, Role, Ui, vec2};

use super::{describe_area, fact, figure, fitted_line, note, split_across};
use crate::falling::{Game, Spin};
use crate::play::{KeyCount, LINES_A_SPLIT, Match};
use crate::ui::look::{Theme, size};
use crate::words::{self, t};

pub(crate) const STRIP_HEIGHT: f32 = 38.0;
pub(crate) const ROW_HEIGHT: f32 = 19.0;
/// As many splits as a race has.
const SPLITS_IN_VIEW: usize = 4;
pub(crate) const SPLITS_HEIGHT: f32 = (SPLITS_IN_VIEW + 1) as f32 * ROW_HEIGHT;
/// A longer match has only its last splits listed.
const MOST_SPLITS_LISTED: usize = 30;
/// Clears are listed in two columns where there is this much room.
const TWO_COLUMNS: f32 = 200.0;
const UNKNOWN: &str = "–";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LatestSplit {
    Shown,
    Hidden,
}

pub(crate) struct Figures<'a> {
    pub game: &'a Game,
    pub elapsed_ms: u64,
    pub splits_ms: &'a [u64],
    pub best_splits_ms: &'a [u64],
    /// `None` for a match that is known only from its record.
    pub keys: Option<KeyCount>,
}

impl<'a> Figures<'a> {
    /// What the log can tell of `played`, at the point where its game was `game`.
    pub(crate) fn of(played: &'a Match, game: &'a Game) -> Self {
        // A match that was loaded has no splits from before.
        let splits_ms =
            played.splits_ms().get(..(game.lines_that_count() / LINES_A_SPLIT) as usize).unwrap_or_default();
        Self { game, elapsed_ms: game.now_ms(), splits_ms, best_splits_ms: &[], keys: None }
    }

    pub(crate) fn pieces_a_second(&self) -> String {
        quotient(1000 * u64::from(self.game.pieces()), self.elapsed_ms)
    }

    fn keys_a_piece(&self) -> String {
        let keys = self.keys.unwrap_or_default();
        quotient(keys.presses.into(), keys.pieces.into())
    }

    fn faults(&self) -> String {
        self.keys.filter(|keys| keys.pieces > 0).map_or(UNKNOWN.into(), |keys| words::number(keys.faults.into()))
    }

    /// Says which pieces the keys are known for, unless that is all of them.
    pub(crate) fn caveat(&self) -> Option<String> {
        let pieces = self.game.pieces();
        match self.keys {
            None => Some(t!("keys-not-recorded")),
            Some(keys) if keys.pieces < pieces => Some(t!("keys-counted-for", counted = keys.pieces, pieces = pieces)),
            Some(_) => None,
        }
    }

    /// How a split stands against the best's, as "−1.25" if it was sooner. It is the difference of the times as shown.
    fn gap(&self, index: usize, theme: Theme) -> Option<(String, Color32)> {
        let (own, best) = (*self.splits_ms.get(index)? / 10, *self.best_splits_ms.get(index)? / 10);
        let seconds = hundredths(own.abs_diff(best));
        Some(if own < best { (format!("−{seconds}"), theme.good) } else { (format!("+{seconds}"), theme.danger) })
    }

    pub(crate) fn show_strip(&self, ui: &mut Ui, rect: Rect, latest: LatestSplit) {
        let theme = Theme::of(ui);
        let mut figures = vec![
            (t!("pieces-a-second-short"), self.pieces_a_second(), theme.text),
            (t!("keys-a-piece-short"), self.keys_a_piece(), theme.text),
            (t!("finesse-faults-short"), self.faults(), theme.text),
        ];
        if latest == LatestSplit::Shown {
            let index = self.splits_ms.len().saturating_sub(1);
            let time = self.splits_ms.last().map_or(UNKNOWN.into(), |&ms| words::fine_clock(ms));
            let (value, colour) = self.gap(index, theme).unwrap_or((time, theme.text));
            figures.push((split_name(index), value, colour));
        }
        for ((caption, value, colour), place) in figures.iter().zip(split_across(rect, figures.len())) {
            figure(ui, place, caption, value, size::LARGE, *colour);
        }
    }

    /// The count of each kind of clear, with all T-spins as one. Those that `rect` has no room for are left out.
    pub(crate) fn show_clears(&self, ui: &mut Ui, rect: Rect) {
        let clears = self.game.clears();
        let (plain, spins): (Vec<_>, Vec<_>) = clears.counts().into_iter().partition(|clear| clear.spin == Spin::None);
        let mut counts: Vec<_> =
            plain.iter().map(|clear| (words::clear(clear.spin, clear.rows), clear.count)).collect();
        counts.push((words::clear(Spin::Full, 0), spins.iter().map(|clear| clear.count).sum()));
        counts.push((t!("perfect-short"), clears.perfect));

        let theme = Theme::of(ui);
        let columns = if rect.width() >= TWO_COLUMNS { 2 } else { 1 };
        let width = (rect.width() + size::MARGIN) / columns as f32 - size::MARGIN;
        for (column, counts) in counts.chunks(counts.len().div_ceil(columns)).enumerate() {
            let left = rect.left() + column as f32 * (width + size::MARGIN);
            let column = rect.with_min_x(left).with_max_x(left + width);
            for ((name, count), row) in counts.iter().zip(rows(column)) {
                let count = words::number((*count).into());
                describe_area(ui, row, Role::Label, &t!("fact", name = name.as_str(), value = count.as_str()));
                let painter = ui.painter();
                let taken =
                    fitted_line(painter, row, Align2::RIGHT_CENTER, &count, size::bold(size::SMALL), theme.text);
                let room = row.with_max_x(taken.left() - size::TIGHT);
                fitted_line(painter, room, Align2::LEFT_CENTER, name, size::regular(size::SMALL), theme.muted);
            }
        }
    }

    /// A table of the latest splits, and of those to come until there are enough to fill it.
    pub(crate) fn show_splits(&self, ui: &mut Ui, rect: Rect) {
        let first = self.splits_ms.len().saturating_sub(SPLITS_IN_VIEW);
        self.show_split_table(ui, rect, first);
    }

    fn show_split_table(&self, ui: &mut Ui, rect: Rect, first: usize) {
        let theme = Theme::of(ui);
        let quiet = |text| (text, size::regular(size::SMALL), theme.muted);
        let strong = |text, colour| (text, size::bold(size::SMALL), colour);
        let time = |splits_ms: &[u64], index| splits_ms.get(index).map_or(UNKNOWN.into(), |&ms| words::fine_clock(ms));
        let has_best = !self.best_splits_ms.is_empty();
        let columns = if has_best { 4 } else { 2 };

        let mut rows = rows(rect);
        if let Some(row) = rows.next() {
            paint_row(ui, row, &[t!("splits"), t!("time"), t!("split-best"), t!("split-gap")].map(quiet)[..columns]);
        }
        for (index, row) in (first..).zip(rows) {
            let own = time(self.splits_ms, index);
            let best = time(self.best_splits_ms, index);
            let (gap, gap_colour) = self.gap(index, theme).unwrap_or((UNKNOWN.into(), theme.muted));
            let spoken = if has_best {
                t!("split-spoken", time = own.as_str(), best = best.as_str(), gap = gap.as_str())
            } else {
                own.clone()
            };
            describe_area(ui, row, Role::Label, &t!("fact", name = split_name(index), value = spoken));
            let cells = [quiet(split_name(index)), strong(own, theme.text), quiet(best), strong(gap, gap_colour)];
            paint_row(ui, row, &cells[..columns]);
        }
    }

    pub(crate) fn show_in_full(&self, ui: &mut Ui) {
        fact(ui, &t!("pieces-a-second"), &self.pieces_a_second());
        if let Some(keys) = self.keys.filter(|keys| keys.pieces > 0) {
            fact(ui, &t!("keys-a-piece"), &self.keys_a_piece());
            let faults = t!("faults-in-pieces", faults = keys.faults, pieces = keys.faulty_pieces);
            fact(ui, &t!("finesse-faults"), &faults);
        }
        if let Some(caveat) = self.caveat() {
            note(ui, caveat);
        }
        if !self.splits_ms.is_empty() {
            ui.separator();
            let listed = self.splits_ms.len().min(MOST_SPLITS_LISTED);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), (listed + 1) as f32 * ROW_HEIGHT));
            self.show_split_table(ui, rect, self.splits_ms.len() - listed);
        }
        ui.separator();
        let clears = self.game.clears();
        let kinds = clears.counts().into_iter().map(|clear| (words::clear(clear.spin, clear.rows), clear.count));
        let extras = [
            (t!("award-back-to-back"), clears.back_to_back),
            (t!("longest-combo"), clears.longest_combo),
            (t!("award-perfect"), clears.perfect),
        ];
        for (name, count) in kinds.chain(extras).filter(|&(_, count)| count > 0) {
            fact(ui, &name, &words::number(count.into()));
        }
        ui.separator();
    }
}

fn split_name(index: usize) -> String {
    t!("split-name", lines = ((index as u32 + 1) * LINES_A_SPLIT))
}

/// As many rows as `rect` has room for.
fn rows(rect: Rect) -> impl Iterator<Item = Rect> {
    let first = rect.with_max_y(rect.top() + ROW_HEIGHT);
    (0..(rect.height() / ROW_HEIGHT).round() as u32).map(move |row| first.translate(vec2(0.0, row as f32 * ROW_HEIGHT)))
}

/// A name at the left, and then numbers that end at the right of their columns.
fn paint_row(ui: &Ui, row: Rect, cells: &[(String, FontId, Color32)]) {
    for (column, ((text, font, colour), place)) in cells.iter().zip(split_across(row, cells.len())).enumerate() {
        let align = if column == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        fitted_line(ui.painter(), place, align, text, font.clone(), *colour);
    }
}

/// To two places, rounded.
fn quotient(dividend: u64, divisor: u64) -> String {
    (100 * dividend + divisor / 2).checked_div(divisor).map_or(UNKNOWN.into(), hundredths)
}

fn hundredths(count: u64) -> String {
    words::decimal(&format!("{}.{:02}", count / 100, count % 100))
}
