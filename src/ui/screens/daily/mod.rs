//! The Daily screen: the streak, a calendar, and the chosen day's puzzle and match.

mod calendar;
mod cards;

use egui::{Label, Ui, vec2};
use jiff::civil::Date;

use self::calendar::Calendar;
use crate::day;
use crate::levels::{DailyPuzzle, LevelId};
use crate::play::progress::Day;
use crate::play::{Game, Setup};
use crate::puzzle::Level;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::{self, Icon, Orientation, centred, cut_bottom, cut_right, cut_top, split_down, styled};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

const LARGEST_WIDE: egui::Vec2 = vec2(940.0, 520.0);
const LARGEST_TALL: egui::Vec2 = vec2(460.0, 800.0);
/// The calendar's part of the width beside the cards, and of the height beneath them.
const CALENDAR_SHARE: f32 = 0.52;

/// The chosen day's puzzle, which is made in the background.
struct Puzzle {
    date: Date,
    making: Option<Task<Level>>,
    /// The puzzle's setup, and its starting position for the picture.
    made: Option<(Setup, Game)>,
}

#[derive(Default)]
pub(crate) struct DailyScreen {
    /// `None` stands for today, which moves on at midnight.
    chosen: Option<Date>,
    today: Option<Date>,
    calendar: Calendar,
    puzzle: Option<Puzzle>,
}

impl DailyScreen {
    pub(crate) fn at(date: Date) -> Self {
        Self { chosen: Some(date), ..Self::default() }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let today = cx.today();
        cx.repaint_at_midnight();
        if self.today.replace(today).is_some_and(|before| before != today) {
            self.chosen = None;
            self.calendar = Calendar::default();
        }
        if !day::has_puzzle(today) {
            return show_wrong_clock(ui, cx);
        }
        let date = self.chosen.filter(|&chosen| is_offered(cx, chosen)).unwrap_or(today);
        let orientation = Orientation::of(ui.max_rect());
        let mut rest =
            centred(ui.max_rect(), if orientation == Orientation::Wide { LARGEST_WIDE } else { LARGEST_TALL });
        let room = (rest.size() * CALENDAR_SHARE).round().max(calendar::SMALLEST);
        let calendar = match orientation {
            Orientation::Wide => cut_right(&mut rest, room.x),
            Orientation::Tall => cut_bottom(&mut rest, room.y),
        };

        let days = cx.progress().map_or(0, |progress| progress.streak(today));
        let streak = styled(t!("streak-days", days = days), size::bold(size::BODY), cx.look.theme.highlight);
        if widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("today"), |ui| _ = ui.add(Label::new(streak))) {
            cx.ask(Intent::Back);
        }
        let halves: Vec<_> = split_down(rest, 2).collect();
        let puzzle = self.puzzle_of(cx, date);
        cards::show_puzzle(ui, cx, halves[0], date, puzzle);
        cards::show_match(ui, cx, halves[1], date);
        if let Some(pressed) = self.calendar.show(ui, cx, calendar, date) {
            self.chosen = (pressed != today).then_some(pressed);
            ui.request_repaint();
        }
    }

    /// `None` while the puzzle is being made.
    fn puzzle_of(&mut self, cx: &Cx<'_>, date: Date) -> Option<&(Setup, Game)> {
        self.puzzle.take_if(|puzzle| puzzle.date != date);
        let begin = || Puzzle { date, making: Some(cx.runner().start(DailyPuzzle::new(date))), made: None };
        let puzzle = self.puzzle.get_or_insert_with(begin);
        if let Some(level) = Task::finished(&mut puzzle.making) {
            let setup = Setup::of_level(LevelId::Day(date), level);
            let start = Game::new(&setup);
            puzzle.made = Some((setup, start));
        }
        puzzle.made.as_ref()
    }
}

fn show_wrong_clock(ui: &mut Ui, cx: &mut Cx<'_>) {
    let mut rest = centred(ui.max_rect(), LARGEST_TALL);
    if widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("today"), |_| {}) {
        cx.ask(Intent::Back);
    }
    let note = words::wrong_clock(cx.today());
    widgets::region(ui, rest, |ui| widgets::card(ui, |ui| widgets::remark(ui, Icon::Notice, note, cx.look.theme.text)));
}

/// A day is on offer once it has come, or has been played: by a friend's challenge, or before a flight to the west.
fn is_offered(cx: &Cx<'_>, date: Date) -> bool {
    day::has_puzzle(date) && (date <= cx.today() || day_of(cx, date).best.is_any())
}

/// What the player has earned at a day's games. It is nothing until the history has been read.
fn day_of(cx: &Cx<'_>, date: Date) -> Day {
    cx.progress().map(|progress| progress.day(date)).unwrap_or_default()
}
