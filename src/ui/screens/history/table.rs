//! The table of matches. Only the rows in view are built.

use egui::{Align, Align2, Layout, Rect, Role, Sense, Ui, vec2};
use egui_extras::{TableBuilder, TableRow};

use super::listing::{Column, Listing, Order};
use crate::play::End;
use crate::play::bests::{Note, Unranked};
use crate::text;
use crate::ui::Command;
use crate::ui::commands;
use crate::ui::commands::Given;
use crate::ui::input::{self, OwnKeys};
use crate::ui::look::{Theme, size};
use crate::ui::pointers::{self, Device};
use crate::ui::widgets::{self, Icon, fitted_label};
use crate::words::{self, t};

/// The height of a row in a large window, until a finger is used.
const SLIM_ROW: f32 = 28.0;
/// The date, with the time beneath it.
const STACKED_DATE_WIDTH: f32 = 80.0;
const PAGE_ROWS: isize = 10;
/// A table at least this wide has every column. A narrower one has those that tell matches apart.
const FULL_WIDTH: f32 = 550.0;
const ALL_COLUMNS: [Column; 7] =
    [Column::Date, Column::Player, Column::Mode, Column::Duration, Column::Score, Column::Lines, Column::Note];
const FEW_COLUMNS: [Column; 4] = [Column::Date, Column::Mode, Column::Score, Column::Note];

impl Column {
    fn heading(self) -> String {
        match self {
            Self::Date => t!("date"),
            Self::Player => t!("player"),
            Self::Mode => t!("mode"),
            Self::Duration => t!("time"),
            Self::Score => t!("score"),
            Self::Lines => t!("lines"),
            Self::Note => t!("note"),
        }
    }

    /// The column's least width. The mode column gets whatever is left.
    fn width(self) -> f32 {
        match self {
            Self::Date => 116.0,
            Self::Player => 96.0,
            Self::Duration => 58.0,
            Self::Mode => 64.0,
            Self::Score | Self::Lines => 54.0,
            Self::Note => 84.0,
        }
    }

    fn is_number(self) -> bool {
        matches!(self, Self::Duration | Self::Score | Self::Lines)
    }

    /// Keeps the date clear of the selection bar, and the note clear of the numbers.
    fn indent(self) -> f32 {
        if matches!(self, Self::Date | Self::Note) { size::GAP } else { 0.0 }
    }

    fn text(self, listing: &Listing, row: usize) -> String {
        let summary = listing.summary(listing.rows[row]);
        let is_pass_or_miss = summary.setup.occasion.is_pass_or_miss();
        match self {
            Self::Score if is_pass_or_miss => String::new(),
            Self::Date => words::local_time(summary.meta.started_at_ms, &listing.zone),
            Self::Player => text::printable(&summary.meta.player),
            Self::Mode if is_pass_or_miss && listing.tries.get(&listing.rows[row]) > Some(&1) => t!("puzzles"),
            Self::Mode => words::short_title(&summary.setup),
            Self::Duration => words::time_played(summary),
            Self::Score => words::number(summary.score),
            Self::Lines => words::number(summary.lines.into()),
            Self::Note => match (listing.tries.get(&listing.rows[row]), listing.notes.of(summary)) {
                (Some(&count @ 2..), _) if is_pass_or_miss => t!("note-puzzles", count = count),
                (Some(&count @ 2..), _) => t!("note-tries", count = count),
                (_, None | Some(Note::Unranked(Unranked::TwoPeople))) if matches!(summary.end, End::Decided(_)) => {
                    words::end(summary.end)
                }
                (_, Some(note)) => words::note(note),
                _ if is_pass_or_miss => {
                    if summary.is_a_pass() {
                        t!("note-solved")
                    } else {
                        t!("missed")
                    }
                }
                _ if summary.stars() > 0 => t!("star-count", count = summary.stars()),
                _ => String::new(),
            },
        }
    }
}

/// A narrow table with high rows saves width by putting each time under its date.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dates {
    InOneLine,
    Stacked,
}

pub(super) enum RowEvent {
    /// Reached by the keyboard.
    MovedTo(usize),
    Clicked(usize),
    Entered,
}

#[derive(Default)]
pub(super) struct MatchTable {
    selected: usize,
    /// The table has yet to scroll to the selected row.
    must_reveal: bool,
}

impl MatchTable {
    pub(super) fn selected(&self) -> usize {
        self.selected
    }

    pub(super) fn select(&mut self, row: usize) {
        self.selected = row;
        self.must_reveal = true;
    }

    /// `listing` must have at least one row.
    pub(super) fn show(&mut self, ui: &mut Ui, card: Rect, listing: &Listing, order: &mut Order) -> Option<RowEvent> {
        widgets::paint_card(ui, card);
        let area = card.shrink2(vec2(size::TIGHT, 0.0)).with_max_y(card.bottom() - size::GAP);
        // The table is one stop for Tab, and the arrows move within it.
        let focus = ui.interact(area, ui.make_persistent_id("table"), Sense::focusable_noninteractive());
        input::focus_by_default(&focus);
        input::keep_keys(&focus, OwnKeys::Arrows);
        let cells = ALL_COLUMNS.map(|column| column.text(listing, self.selected));
        widgets::describe(&focus, Role::Table, &t!("fact", name = t!("matches"), value = cells.join(", ")));

        if let Some(row) = widgets::region(ui, area, |ui| self.show_rows(ui, listing, order)) {
            focus.request_focus();
            return Some(RowEvent::Clicked(row));
        }
        if !focus.has_focus() {
            return None;
        }
        // Enter in a filter's field hands the focus to the table, and means nothing more.
        let entered = !focus.gained_focus() && Command::Submit.is_pressed(ui);
        self.row_by_keys(ui, listing.rows.len()).map(RowEvent::MovedTo).or(entered.then_some(RowEvent::Entered))
    }

    /// Returns the row that was clicked.
    fn show_rows(&mut self, ui: &mut Ui, listing: &Listing, order: &mut Order) -> Option<usize> {
        let columns: &[Column] = if ui.available_width() >= FULL_WIDTH { &ALL_COLUMNS } else { &FEW_COLUMNS };
        let is_for_fingers = pointers::device(ui) == Device::Finger || size::is_small(ui.content_rect().size());
        let row_height = if is_for_fingers { size::TARGET } else { SLIM_ROW };
        let dates = if is_for_fingers && columns == FEW_COLUMNS { Dates::Stacked } else { Dates::InOneLine };
        ui.spacing_mut().item_spacing = vec2(size::TIGHT, 0.0);
        let mut table = TableBuilder::new(ui)
            .id_salt(columns.len())
            .striped(true)
            .sense(Sense::CLICK)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animate_scrolling(false)
            .cell_layout(Layout::left_to_right(Align::Center));
        for &column in columns {
            let width = match column {
                Column::Mode => egui_extras::Column::remainder(),
                Column::Date if dates == Dates::Stacked => egui_extras::Column::exact(STACKED_DATE_WIDTH),
                _ => egui_extras::Column::exact(column.width()),
            };
            table = table.column(width.clip(true));
        }
        if std::mem::take(&mut self.must_reveal) {
            table = table.scroll_to_row(self.selected, None);
        }
        let table = table.header(size::TARGET, |mut header| {
            for &column in columns {
                header.col(|ui| show_heading(ui, column, order));
            }
        });
        let mut clicked = None;
        table.body(|body| {
            body.rows(row_height, listing.rows.len(), |mut row| {
                self.show_row(&mut row, columns, dates, listing);
                if row.response().clicked() {
                    clicked = Some(row.index());
                }
            });
        });
        clicked
    }

    fn show_row(&self, row: &mut TableRow<'_, '_>, columns: &[Column], dates: Dates, listing: &Listing) {
        let index = row.index();
        let is_selected = index == self.selected;
        let is_best = listing.notes.of(listing.summary(listing.rows[index])) == Some(Note::Best);
        row.set_selected(is_selected);
        for &column in columns {
            row.col(|ui| {
                let theme = Theme::of(ui);
                if column == Column::Date && is_selected {
                    // Hovering tints a row too, so the selected one also gets a bar.
                    ui.painter().vline(
                        ui.max_rect().left() + 1.0,
                        ui.max_rect().y_range().shrink(size::TIGHT),
                        (3.0, theme.highlight),
                    );
                }
                ui.add_space(column.indent());
                let mut colour = theme.text;
                if column == Column::Note && is_best {
                    colour = theme.highlight;
                    widgets::icon(ui, Icon::Star, colour);
                }
                let text = column.text(listing, index);
                let font = size::regular(size::SMALL);
                if column == Column::Date && dates == Dates::Stacked {
                    let when = listing
                        .zone
                        .to_datetime(text::timestamp(listing.summary(listing.rows[index]).meta.started_at_ms));
                    let (above, below) = ui
                        .available_rect_before_wrap()
                        .shrink2(vec2(0.0, size::TIGHT))
                        .split_top_bottom_at_fraction(0.5);
                    widgets::describe_area(ui, above.union(below), Role::Label, &text);
                    for (line, rect) in [(words::date(when.date()), above), (words::time_of_day(when), below)] {
                        widgets::fitted_line(ui.painter(), rect, Align2::LEFT_CENTER, &line, font.clone(), colour);
                    }
                } else if column.is_number() {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| fitted_label(ui, text, font, colour));
                } else {
                    fitted_label(ui, text, font, colour);
                }
            });
        }
    }

    fn row_by_keys(&self, ui: &Ui, count: usize) -> Option<usize> {
        let rows = |given: Given| match given.command {
            Command::Up => -1,
            Command::Down => 1,
            Command::PageUp => -PAGE_ROWS,
            Command::PageDown => PAGE_ROWS,
            Command::First => -(count as isize),
            Command::Last => count as isize,
            _ => 0,
        };
        let step: isize = commands::given(ui).into_iter().map(rows).sum();
        (step != 0).then(|| self.selected.saturating_add_signed(step).min(count - 1))
    }
}

/// A heading that sorts by its column, and the other way when pressed again.
fn show_heading(ui: &mut Ui, column: Column, order: &mut Order) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
    let heading = column.heading();
    widgets::describe(&response, Role::Button, &t!("sort-by", column = heading.as_str()));
    if response.clicked() {
        // Names begin from A, and numbers from the highest.
        let ascending =
            if order.column == column { !order.ascending } else { matches!(column, Column::Player | Column::Mode) };
        *order = Order { column, ascending };
    }
    let theme = Theme::of(ui);
    let is_sorted = order.column == column;
    let colour = if is_sorted || response.hovered() { theme.highlight } else { theme.muted };
    let room = rect.with_min_x(rect.left() + column.indent());
    let align = if column.is_number() { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let text = widgets::fitted_line(ui.painter(), room, align, &heading, size::bold(size::SMALL), colour);
    if is_sorted {
        let beside = if column.is_number() { text.left() - size::GAP } else { text.right() + size::GAP };
        let icon = if order.ascending { Icon::Up } else { Icon::Down };
        icon.paint(ui.painter(), egui::pos2(beside, text.center().y), size::PAD, colour);
    }
}
