//! The row of filters above the table.

use std::sync::Arc;

use egui::Ui;
use jiff::ToSpan;
use jiff::civil::Date;

use super::listing::Filter;
use crate::play::Mode;
use crate::text::printable;
use crate::ui::look::Theme;
use crate::ui::widgets::{self, Icon, drop_down, share};
use crate::words::{self, t};

const MAX_DATE_CHARS: usize = 20;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Period {
    #[default]
    Always,
    /// This many days, ending with today.
    Last(i64),
    Between,
}

impl Period {
    const ALL: [Self; 6] = [Self::Always, Self::Last(1), Self::Last(7), Self::Last(30), Self::Last(365), Self::Between];

    fn label(self) -> String {
        match self {
            Self::Always => t!("all-dates"),
            Self::Last(days) => t!("last-days", days = days),
            Self::Between => t!("between"),
        }
    }
}

#[derive(Default)]
pub(super) struct Filters {
    pub filter: Filter,
    period: Period,
    typed_first_day: String,
    typed_last_day: String,
}

impl Filters {
    pub(super) fn show(&mut self, ui: &mut Ui, players: &[Arc<str>], today: Date) {
        let width = share(ui.available_width(), 3);
        ui.horizontal(|ui| {
            let all = t!("all-players");
            one_or_all(ui, &t!("player-filter"), width, players, &mut self.filter.player, &all, |name| printable(name));
            one_or_all(ui, &t!("mode-filter"), width, &Mode::ALL, &mut self.filter.mode, &t!("all-modes"), |&mode| {
                words::mode(mode)
            });
            let chosen = Period::ALL.iter().position(|&period| period == self.period).unwrap_or_default();
            let chosen = drop_down(ui, ("dates", &t!("date-filter")), width, Period::ALL.len(), chosen, |index| {
                Period::ALL[index].label()
            });
            self.period = Period::ALL[chosen];
        });
        self.filter.first_day = None;
        self.filter.last_day = None;
        match self.period {
            Period::Always => {}
            Period::Last(days) => self.filter.first_day = today.checked_sub((days - 1).days()).ok(),
            Period::Between => self.show_dates(ui, today),
        }
    }

    fn show_dates(&mut self, ui: &mut Ui, today: Date) {
        let width = share(ui.available_width(), 2);
        let mut is_wrong = false;
        ui.horizontal(|ui| {
            for (name, typed, date) in [
                (t!("first-day"), &mut self.typed_first_day, &mut self.filter.first_day),
                (t!("last-day"), &mut self.typed_last_day, &mut self.filter.last_day),
            ] {
                let hint = t!("fact", name = name.as_str(), value = words::date(today));
                widgets::text_field(ui, typed, &name, &hint, width, MAX_DATE_CHARS);
                *date = words::read_date(typed);
                is_wrong |= date.is_none() && !typed.trim().is_empty();
            }
        });
        if is_wrong {
            widgets::remark(ui, Icon::Notice, t!("not-a-date", example = words::date(today)), Theme::of(ui).danger);
        }
    }
}

/// A list of `options`, headed by one that stands for all of them.
fn one_or_all<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    options: &[T],
    chosen: &mut Option<T>,
    all: &str,
    label: impl Fn(&T) -> String,
) {
    let option_at = |index: usize| options.get(index.checked_sub(1)?);
    let index = chosen
        .as_ref()
        .and_then(|chosen| options.iter().position(|option| option == chosen))
        .map_or(0, |place| place + 1);
    let index = drop_down(ui, (name, name), width, options.len() + 1, index, |index| {
        option_at(index).map_or(all.into(), &label)
    });
    *chosen = option_at(index).cloned();
}
