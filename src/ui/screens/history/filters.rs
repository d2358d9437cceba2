//! The row of filters above the table.

use std::sync::Arc;

use egui::Ui;
use jiff::ToSpan;
use jiff::civil::Date;

use super::listing::Filter;
use crate::play::Mode;
use crate::text::printable;
use crate::ui::theme::{SMALL, Theme};
use crate::ui::widgets::{self, drop_down, shares, styled};

/// Each period's name, and how many days before today it starts.
const PERIODS: [(&str, Option<i64>); 6] = [
    ("All dates", None),
    ("Today", Some(0)),
    ("Last 7 days", Some(6)),
    ("Last 30 days", Some(29)),
    ("Last year", Some(364)),
    ("Between…", None),
];
const BETWEEN: usize = PERIODS.len() - 1;

#[derive(Default)]
pub(super) struct Filters {
    pub filter: Filter,
    period: usize,
    typed: [String; 2],
}

impl Filters {
    pub(super) fn show(&mut self, ui: &mut Ui, players: &[Arc<str>], today: Date) {
        let width = shares(ui.available_width(), 3);
        ui.horizontal(|ui| {
            let chosen =
                players.iter().position(|name| Some(name) == self.filter.player.as_ref()).map_or(0, |index| index + 1);
            let name =
                |index: usize| index.checked_sub(1).map_or("All players".into(), |index| printable(&players[index]));
            let chosen = drop_down(ui, "Player filter", width, players.len() + 1, chosen, name);
            self.filter.player = chosen.checked_sub(1).map(|index| players[index].clone());

            let name = |index: usize| {
                index.checked_sub(1).map_or("All modes", |index| crate::ui::old_words::title(Mode::ALL[index])).into()
            };
            let chosen = drop_down(
                ui,
                "Mode filter",
                width,
                Mode::ALL.len() + 1,
                self.filter.mode.map_or(0, |mode| mode as usize + 1),
                name,
            );
            self.filter.mode = chosen.checked_sub(1).map(|index| Mode::ALL[index]);

            self.period =
                drop_down(ui, "Date filter", width, PERIODS.len(), self.period, |index| PERIODS[index].0.into());
        });
        if self.period != BETWEEN {
            self.filter.dates = [PERIODS[self.period].1.and_then(|days| today.checked_sub(days.days()).ok()), None];
            return;
        }
        ui.horizontal(|ui| {
            let mut wrong = false;
            for ((name, typed), date) in
                ["First day", "Last day"].into_iter().zip(&mut self.typed).zip(&mut self.filter.dates)
            {
                widgets::text_field(ui, typed, name, name, 110.0, 20);
                let parsed = typed.trim().parse().ok();
                wrong |= parsed.is_none() && !typed.trim().is_empty();
                *date = parsed;
            }
            let (text, colour) = if wrong {
                ("Not a date; write it as", Theme::of(ui).danger)
            } else {
                ("For example", Theme::of(ui).muted)
            };
            ui.label(styled(format!("{text} {today}"), SMALL, colour));
        });
    }
}
