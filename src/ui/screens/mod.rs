//! The screens, and the stack that they form above the menu.

mod history;
mod instructions;
mod menu;
mod picker;
mod play;
mod replay;
mod settings;

use egui::{Context, Ui, UiBuilder};

use self::history::HistoryScreen;
use self::instructions::Instructions;
use self::menu::Menu;
use self::picker::Picker;
use self::play::PlayScreen;
use self::replay::ReplayScreen;
use self::settings::SettingsScreen;
use super::records::Records;
use super::{Cx, Page};
use crate::play::{Match, Mode, Record, Ticket};
use crate::store::settings::Settings;

pub(super) enum Screen {
    Picker(Picker),
    Settings(SettingsScreen),
    History(Box<HistoryScreen>),
    Instructions(Instructions),
    /// The match in [`Screens::play`], which outlives a visit to the menu.
    Play,
    Replay(Box<ReplayScreen>),
}

impl Screen {
    pub(super) fn of(page: Page, last_mode: Mode) -> Self {
        match page {
            Page::NewGame => Self::Picker(Picker::new(last_mode)),
            Page::Settings => Self::Settings(SettingsScreen::default()),
            Page::History => Self::History(Box::default()),
            Page::Instructions => Self::Instructions(Instructions::new(last_mode)),
        }
    }

    pub(super) fn replay(ctx: &Context, (record, played): (Record, Match), review: bool) -> Self {
        Self::Replay(Box::new(ReplayScreen::new(ctx, record.summary, played, review)))
    }
}

#[derive(Default)]
pub(super) struct Screens {
    menu: Menu,
    stack: Vec<Screen>,
    play: Option<PlayScreen>,
}

impl Screens {
    pub(super) fn push(&mut self, screen: Screen) {
        self.stack.push(screen);
    }

    pub(super) fn back(&mut self) {
        self.stack.pop();
    }

    /// Opens a match. The menu sees to it that no other is running.
    pub(super) fn play(&mut self, ticket: Ticket, played: Match, settings: &Settings, resumed: bool) {
        self.play = Some(PlayScreen::new(ticket, played, settings, resumed));
        self.return_to_match();
    }

    pub(super) fn return_to_match(&mut self) {
        self.stack = vec![Screen::Play];
    }

    /// The match that is open, or was last.
    #[cfg(test)]
    pub(super) fn played(&self) -> Option<&Match> {
        self.play.as_ref().map(PlayScreen::played)
    }

    pub(super) fn finish_match(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        if let Some(play) = &mut self.play {
            play.finish(ctx, cx);
        }
    }

    /// Lets match time pass. This runs before every frame, and also while the window is hidden.
    pub(super) fn tick(&mut self, ctx: &Context, cx: &mut Cx<'_>, lost_focus: bool) {
        if let Some(play) = &mut self.play {
            play.tick(ctx, cx, lost_focus);
        }
    }

    /// Hands over all that can be saved, and names what cannot.
    pub(super) fn prepare_to_quit(&mut self, ctx: &Context, cx: &mut Cx<'_>) -> Vec<String> {
        self.tick(ctx, cx, true);
        match self.stack.last_mut() {
            Some(Screen::Settings(settings)) => settings.commit_all(cx),
            _ => Vec::new(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, records: &Records, last_mode: Mode) {
        // Each screen gets its own ids, or the focus would pass to whatever is drawn at the same point of the next.
        let salt = (self.stack.last().map(std::mem::discriminant), self.play.as_ref().map(PlayScreen::id));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(salt));
        match (self.stack.last_mut(), &mut self.play) {
            (Some(Screen::Play), Some(play)) => play.show(ui, cx),
            (Some(Screen::Picker(picker)), _) => picker.show(ui, cx),
            (Some(Screen::Settings(settings)), _) => settings.show(ui, cx),
            (Some(Screen::History(history)), _) => history.show(ui, cx, records),
            (Some(Screen::Instructions(instructions)), _) => instructions.show(ui, cx),
            (Some(Screen::Replay(replay)), _) => replay.show(ui, cx),
            (None | Some(Screen::Play), play) => {
                let running = play.as_ref().map(PlayScreen::played).filter(|played| played.end().is_none());
                self.menu.show(ui, cx, running, &records.saved, last_mode);
            }
        }
    }
}
