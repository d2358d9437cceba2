//! The table of matches. Only the rows in view are built.

use egui::{Align, Align2, FontId, Key, Label, Layout, Role, Sense, Ui, vec2};
use egui_extras::TableBuilder;
use jiff::tz::TimeZone;

use super::listing::{Column, Listing, Order};
use crate::text::{self, grouped};
use crate::ui::keyboard;
use crate::ui::theme::{SMALL, Theme};
use crate::ui::widgets::{self, Icon, styled};

const ROW_HEIGHT: f32 = 24.0;
const PAGE_ROWS: isize = 10;

/// Each column's heading and width; the player's takes what is left.
const COLUMNS: [(Column, &str, Option<f32>); 7] = [
    (Column::Date, "Date", Some(114.0)),
    (Column::Player, "Player", None),
    (Column::Mode, "Mode", Some(58.0)),
    (Column::Duration, "Time", Some(48.0)),
    (Column::Score, "Score", Some(56.0)),
    (Column::Lines, "Lines", Some(46.0)),
    (Column::Note, "Note", Some(66.0)),
];

/// What the player did in the table.
pub(super) struct Asked {
    /// The row moved to.
    pub moved: Option<usize>,
    /// Enter was pressed on the selected row.
    pub replay: bool,
}

/// Shows the table, scrolled to the selected row if `reveal`.
pub(super) fn show(
    ui: &mut Ui,
    listing: &Listing,
    zone: &TimeZone,
    order: &mut Order,
    selected: Option<usize>,
    reveal: bool,
) -> Asked {
    // The table is one stop for Tab, and the arrows move within it.
    let focus =
        ui.interact(ui.available_rect_before_wrap(), ui.make_persistent_id("table"), Sense::focusable_noninteractive());
    keyboard::focus_by_default(&focus);
    keyboard::keep_arrows(&focus, false);
    let mut moved = focus.has_focus().then(|| row_by_keys(ui, selected, listing.rows.len())).flatten();
    let current = moved.or(selected);
    widgets::describe(
        &focus,
        Role::Table,
        &current.map_or("Matches".into(), |row| format!("Matches. {}", cells(listing, zone, row).join(", "))),
    );

    let theme = Theme::of(ui);
    ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
    let mut table = TableBuilder::new(ui)
        .striped(true)
        .sense(Sense::CLICK)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .animate_scrolling(false);
    table = table.cell_layout(Layout::left_to_right(Align::Center));
    for (_, _, width) in COLUMNS {
        table = table.column(width.map_or(egui_extras::Column::remainder(), egui_extras::Column::exact).clip(true));
    }
    if let Some(row) = current.filter(|_| reveal || moved.is_some()) {
        table = table.scroll_to_row(row, None);
    }
    let table = table.header(ROW_HEIGHT + 2.0, |mut header| {
        for (column, name, _) in COLUMNS {
            header.col(|ui| heading(ui, column, name, order));
        }
    });
    table.body(|body| {
        body.rows(ROW_HEIGHT, listing.rows.len(), |mut row| {
            let index = row.index();
            row.set_selected(Some(index) == current);
            for (text, (column, ..)) in cells(listing, zone, index).into_iter().zip(COLUMNS) {
                row.col(|ui| {
                    if column == Column::Date && Some(index) == current {
                        // Hovering tints a row too, so the selected one also gets a bar.
                        let cell = ui.max_rect();
                        ui.painter().vline(cell.left() + 1.0, cell.y_range().shrink(3.0), (3.0, theme.highlight));
                    }
                    ui.add_space(indent(column));
                    let is_best = column == Column::Note && text == "best";
                    if is_best {
                        widgets::icon(ui, Icon::Star, 12.0, theme.highlight);
                    }
                    let label =
                        Label::new(styled(text, SMALL, if is_best { theme.highlight } else { theme.text })).truncate();
                    ui.with_layout(layout(column), |ui| ui.add(label));
                });
            }
            if row.response().clicked() {
                moved = Some(index);
                focus.request_focus();
            }
        });
    });
    // Enter in a filter's field hands the focus to the table, and means nothing more.
    Asked { moved, replay: focus.has_focus() && !focus.gained_focus() && keyboard::pressed(ui, Key::Enter) }
}

/// Keeps the date clear of the selection bar, and the note clear of the numbers.
fn indent(column: Column) -> f32 {
    if matches!(column, Column::Date | Column::Note) { 7.0 } else { 0.0 }
}

fn layout(column: Column) -> Layout {
    let is_number = matches!(column, Column::Duration | Column::Score | Column::Lines);
    if is_number { Layout::right_to_left(Align::Center) } else { Layout::left_to_right(Align::Center) }
}

fn cells(listing: &Listing, zone: &TimeZone, row: usize) -> [String; 7] {
    let summary = &listing.entry(listing.rows[row]).summary;
    [
        text::local_time(summary.ticket.started_at_ms, zone),
        text::printable(&summary.ticket.player),
        crate::ui::old_words::title(summary.setup.mode).into(),
        text::clock(summary.played_ms),
        grouped(summary.score),
        grouped(summary.lines.into()),
        listing.history.note(summary),
    ]
}

/// A heading that sorts by its column, and the other way when pressed again.
fn heading(ui: &mut Ui, column: Column, name: &str, order: &mut Order) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
    widgets::describe(&response, Role::Button, &format!("Sort by {}", name.to_lowercase()));
    if response.clicked() {
        let first_way = matches!(column, Column::Player | Column::Mode);
        *order = Order { column, ascending: if order.column == column { !order.ascending } else { first_way } };
    }
    let (sorted, theme) = (order.column == column, Theme::of(ui));
    let colour = if sorted || response.hovered() { theme.highlight } else { theme.muted };
    let (at, anchor, side) = match layout(column).prefer_right_to_left() {
        true => (rect.right_center(), Align2::RIGHT_CENTER, -1.0),
        false => (rect.left_center() + vec2(indent(column), 0.0), Align2::LEFT_CENTER, 1.0),
    };
    let text = ui.painter().text(at, anchor, name, FontId::proportional(SMALL), colour);
    if sorted {
        let icon = if order.ascending { Icon::Up } else { Icon::Down };
        icon.paint(ui.painter(), at + vec2(side * (text.width() + 8.0), 0.0), 11.0, colour);
    }
}

fn row_by_keys(ui: &Ui, selected: Option<usize>, count: usize) -> Option<usize> {
    let steps = [
        (Key::ArrowUp, -1),
        (Key::ArrowDown, 1),
        (Key::PageUp, -PAGE_ROWS),
        (Key::PageDown, PAGE_ROWS),
        (Key::Home, -(count as isize)),
        (Key::End, count as isize),
    ];
    let step: isize = ui.input(|input| steps.iter().map(|&(key, step)| input.num_presses(key) as isize * step).sum());
    (step != 0).then(|| selected.unwrap_or(0).saturating_add_signed(step).min(count - 1))
}
