//! The menu: the games as cards, and the four pages.

mod cards;
mod choices;
mod duel;
mod falling;
mod logo;
mod puzzles;
mod sheets;
mod standard;
mod waiting;

use egui::{Rect, Ui, vec2};

use self::cards::Pressed;
use self::sheets::{Sheet, SheetEnd};
use crate::levels::LevelId;
use crate::play::Summary;
use crate::ui::host::FileKind;
use crate::ui::look::size;
use crate::ui::widgets::{Button, Dialog, Orientation, centred, cut_bottom, cut_top, span, split_across, split_down};
use crate::ui::{Cx, Intent, Leaving, Page};
use crate::words::{self, t};

const LARGEST: egui::Vec2 = vec2(1000.0, 860.0);
/// A menu at least this high has room for a large logo.
const ROOMY_HEIGHT: f32 = 660.0;
const ROOMY_LOGO: f32 = 64.0;

#[derive(Clone, Copy)]
enum LeaveAnswer {
    Cancel,
    Leave(Leaving),
}

#[derive(Clone, Copy)]
enum Newcomer {
    HasABackup,
    Learns,
}

#[derive(Default)]
pub(super) struct Menu {
    /// The request for a page, which the running match stands in the way of.
    refused: Option<Intent>,
    sheet: Option<Sheet>,
    /// A newcomer on the home screen is being asked whether they have played before.
    asks_about_a_backup: bool,
}

impl Menu {
    /// `running` is the match that is paused behind the menu, if there is one.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, running: Option<Summary>) {
        let orientation = Orientation::of(ui.max_rect());
        let mut rest = centred(ui.max_rect(), LARGEST);
        let is_roomy = rest.height() >= ROOMY_HEIGHT;
        let top = cut_top(&mut rest, if is_roomy { ROOMY_LOGO } else { size::TARGET });

        let rows = if orientation == Orientation::Wide { 1 } else { 2 };
        let pages = cut_bottom(&mut rest, span(size::TARGET, rows));

        let from_cards = cards::show(ui, cx, rest, running.as_ref());
        let from_pages = show_pages(ui, pages, rows).map(Intent::Open);

        logo::show(ui, cx.look, top);

        match (self.game_wanted(ui, cx, from_cards, running.as_ref()), from_pages) {
            (Some(Intent::ReturnToMatch), _) => cx.ask(Intent::ReturnToMatch),
            // Another game needs no question: the running match goes on waiting.
            (Some(game), _) if running.is_some() => cx.ask(Intent::LeaveThen(Leaving::PutAside, Box::new(game))),
            (None, Some(page)) if running.is_some() => self.refused = Some(page),
            (game, page) => cx.intents.extend(game.or(page)),
        }
        if let Some(running) = &running {
            self.explain_refusal(ui, cx, running);
        }
        cx.repaint_at_midnight();
    }

    fn game_wanted(
        &mut self,
        ui: &Ui,
        cx: &mut Cx<'_>,
        pressed: Option<Pressed>,
        running: Option<&Summary>,
    ) -> Option<Intent> {
        match pressed {
            Some(Pressed::For(game)) => return Some(game),
            Some(Pressed::NewOrMovingIn) => self.asks_about_a_backup = true,
            Some(Pressed::Open(sheet)) => self.sheet = Some(sheet),
            None => {}
        }
        if self.asks_about_a_backup {
            return self.ask_about_a_backup(ui, cx);
        }
        let end = self.sheet?.show(ui, cx, running)?;
        self.sheet = None;
        ui.request_repaint();
        if let SheetEnd::Play(game) = end { Some(game) } else { None }
    }

    /// On iOS, a game on the home screen cannot see what was played in the browser.
    fn ask_about_a_backup(&mut self, ui: &Ui, cx: &Cx<'_>) -> Option<Intent> {
        let dialog = Dialog::new(t!("new-or-moving-in"), t!("moving-in-text"), None, t!("cancel"))
            .or(Some(Newcomer::HasABackup), t!("import-a-backup"))
            .or_by_default(Some(Newcomer::Learns), t!("learn-to-play"));
        let answer = dialog.ask(ui)?;
        self.asks_about_a_backup = false;
        Some(match answer? {
            Newcomer::HasABackup => Intent::Pick(FileKind::Backup),
            Newcomer::Learns => cx.open_level(LevelId::FIRST),
        })
    }

    fn explain_refusal(&mut self, ui: &Ui, cx: &mut Cx<'_>, running: &Summary) {
        let Some(wanted) = self.refused.take() else { return };
        let choices = t!("match-running-choices", title = words::title(&running.setup));
        let dialog = Dialog::new(t!("match-running"), choices, LeaveAnswer::Cancel, t!("cancel"))
            .or(LeaveAnswer::Leave(Leaving::PutAside), t!("put-aside"))
            .or(LeaveAnswer::Leave(Leaving::Finish), t!("finish-it"));
        match dialog.ask(ui) {
            Some(LeaveAnswer::Leave(leaving)) => cx.ask(Intent::LeaveThen(leaving, Box::new(wanted))),
            Some(LeaveAnswer::Cancel) => {}
            None => self.refused = Some(wanted),
        }
    }
}

fn show_pages(ui: &mut Ui, area: Rect, rows: usize) -> Option<Page> {
    let pages = [
        (Page::NewGame, t!("new-game")),
        (Page::Settings, t!("settings")),
        (Page::History, t!("history")),
        (Page::Instructions, t!("instructions")),
    ];
    let columns = pages.len() / rows;
    let places = split_down(area, rows).flat_map(|row| split_across(row, columns));
    let mut pressed = None;
    for ((page, label), rect) in pages.into_iter().zip(places) {
        if Button::new(label).show_at(ui, rect) {
            pressed = Some(page);
        }
    }
    pressed
}
