//! The screens, and the stack that they form above the menu.

mod challenge;
mod daily;
mod duel_lessons;
mod history;
mod instructions;
mod journey;
mod menu;
mod new_game;
mod play;
mod replay;
mod review;
mod settings;

use std::sync::Arc;

use egui::Ui;

use self::daily::DailyScreen;
use self::duel_lessons::DuelLessons;
use self::history::{Accuracies, MatchesScreen, PlayerScreen};
use self::instructions::Instructions;
use self::journey::JourneyScreen;
use self::menu::Menu;
use self::new_game::NewGame;
use self::play::{PlayScreen, ReturnsTo, Session};
use self::replay::ReplayScreen;
use self::review::{LastTrayScreen, ReviewScreen};
use self::settings::SettingsScreen;
use super::input::Attention;
use super::task::Runner;
use super::widgets::own_ids;
use super::{Cx, Leaving, Opponent, Page, Viewing};
use crate::levels::LevelId;
use crate::play::challenge::Challenge;
use crate::play::{Match, MatchMeta, Mode, Origin, Summary};
use crate::store::Remembered;
use crate::store::settings::Settings;

enum Screen {
    Journey(JourneyScreen),
    Daily(DailyScreen),
    NewGame(Box<NewGame>),
    Challenge(Arc<Challenge>),
    Settings(Box<SettingsScreen>),
    History(PlayerScreen),
    AllMatches(Box<MatchesScreen>),
    Instructions(Instructions),
    DuelLessons(Box<DuelLessons>),
    /// The match in [`Screens::play`], which outlives a visit to the menu.
    Play,
    Replay(Box<ReplayScreen>),
    Review(Box<ReviewScreen>),
    LastTray(Box<LastTrayScreen>),
}

#[derive(Default)]
pub(super) struct Screens {
    menu: Menu,
    stack: Vec<Screen>,
    play: Option<PlayScreen>,
    accuracies: Accuracies,
}

impl Screens {
    pub(super) fn open(&mut self, page: Page, remembered: &Remembered) {
        self.stack.push(match page {
            Page::Journey => Screen::Journey(JourneyScreen::default()),
            Page::Daily => Screen::Daily(DailyScreen::default()),
            Page::NewGame => Screen::NewGame(Box::default()),
            Page::Settings => Screen::Settings(Box::default()),
            Page::History => Screen::History(PlayerScreen::default()),
            Page::AllMatches => Screen::AllMatches(Box::default()),
            Page::Instructions => {
                Screen::Instructions(Instructions::new(Mode::from_name(&remembered.mode).unwrap_or_default()))
            }
            Page::DuelLessons => {
                Screen::DuelLessons(Box::new(DuelLessons::after(remembered.sheet_choices.duel_lessons)))
            }
        });
    }

    pub(super) fn watch(&mut self, runner: Runner<'_>, viewing: Viewing, summary: Summary, finished: Arc<Match>) {
        self.stack.extend(match viewing {
            Viewing::Replay | Viewing::OpponentsReplay | Viewing::Solution => {
                Some(Screen::Replay(Box::new(ReplayScreen::new(runner, viewing, summary, finished))))
            }
            Viewing::Review => ReviewScreen::new(runner, finished).map(Box::new).map(Screen::Review),
            Viewing::LastTray => LastTrayScreen::new(runner, summary, finished).map(Box::new).map(Screen::LastTray),
        });
    }

    pub(super) fn consider(&mut self, challenge: Arc<Challenge>) {
        self.stack.push(Screen::Challenge(challenge));
    }

    pub(super) fn back(&mut self) {
        self.stack.pop();
    }

    /// How many steps back the menu is.
    pub(super) fn depth(&self) -> usize {
        let shows_one_match =
            matches!(self.stack.last(), Some(Screen::AllMatches(matches)) if matches.shows_one_match());
        self.stack.len() + usize::from(shows_one_match || self.is_in_play())
    }

    /// Whether a match is in view and can be played on.
    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.stack.last(), Some(Screen::Play)) && self.play.as_ref().is_some_and(PlayScreen::is_in_play)
    }

    pub(super) fn challenge_shown(&self) -> Option<&Challenge> {
        if let Some(Screen::Challenge(challenge)) = self.stack.last() { Some(challenge) } else { None }
    }

    pub(super) fn has_running_match(&self) -> bool {
        self.play.as_ref().and_then(PlayScreen::so_far).is_some()
    }

    /// Opens a new match. The menu sees to it that no other is running.
    pub(super) fn begin(&mut self, meta: MatchMeta, current: Match, opponent: Opponent, settings: &Settings) {
        self.stack.retain(|screen| !matches!(screen, Screen::Play));
        let is_from_review = meta.origin == Origin::Practice && matches!(self.stack.last(), Some(Screen::Review(_)));
        let returns_to = if is_from_review { ReturnsTo::Review } else { ReturnsTo::Menu };
        self.play = Some(PlayScreen::begin(Session::unsaved(meta, current, opponent, returns_to), settings));
        if is_from_review {
            self.stack.push(Screen::Play);
        } else {
            self.return_to_match();
        }
    }

    pub(super) fn resume(&mut self, meta: MatchMeta, current: Match, opponent: Opponent, settings: &Settings) {
        self.play = Some(PlayScreen::resume(Session::saved(meta, current, opponent), settings));
        self.return_to_match();
    }

    /// Back from a level leads to the map or the calendar, however it was reached.
    pub(super) fn return_to_match(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.come_back();
        let beneath = play.current().setup().level_id().map(|id| match id {
            LevelId::Journey(level) => Screen::Journey(JourneyScreen::at(level)),
            LevelId::Day(date) => Screen::Daily(DailyScreen::at(date)),
        });
        self.stack = beneath.into_iter().chain([Screen::Play]).collect();
    }

    #[cfg(test)]
    pub(super) fn current_match(&self) -> Option<&Match> {
        self.play.as_ref().map(PlayScreen::current)
    }

    pub(super) fn leave_match(&mut self, cx: &mut Cx<'_>, leaving: Leaving) {
        match (self.play.take(), leaving) {
            (Some(mut play), Leaving::Finish) => {
                play.finish(cx);
                self.play = Some(play);
            }
            (Some(play), Leaving::Quietly) => play.give_up(cx),
            (Some(play), Leaving::PutAside) => play.put_aside(cx),
            (None, _) => {}
        }
    }

    /// Lets match time pass. This runs before every frame, and also while the window is hidden.
    pub(super) fn tick(&mut self, cx: &mut Cx<'_>, attention: Attention) {
        if self.play.take_if(|play| play.is_outdated(cx)).is_some() {
            self.stack.retain(|screen| !matches!(screen, Screen::Play));
        }
        if let Some(play) = &mut self.play {
            play.tick(cx, attention);
        }
    }

    /// Hands over all that can be saved, and explains each typed setting that cannot.
    pub(super) fn prepare_to_quit(&mut self, cx: &mut Cx<'_>) -> Vec<String> {
        self.tick(cx, Attention::Gone);
        match self.stack.last_mut() {
            Some(Screen::Settings(settings)) => settings.commit_all(cx),
            _ => Vec::new(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let salt = (self.stack.last().map(std::mem::discriminant), self.play.as_ref().map(PlayScreen::id));
        let ui = &mut own_ids(ui, salt);
        if !matches!(self.stack.last(), Some(Screen::History(_))) {
            self.accuracies.stop();
        }
        match (self.stack.last_mut(), &mut self.play) {
            (Some(Screen::Play), Some(play)) => play.show(ui, cx),
            (Some(Screen::Journey(journey)), _) => journey.show(ui, cx),
            (Some(Screen::Daily(daily)), _) => daily.show(ui, cx),
            (Some(Screen::NewGame(new_game)), _) => new_game.show(ui, cx),
            (Some(Screen::Challenge(challenge)), _) => challenge::show(ui, cx, challenge),
            (Some(Screen::Settings(settings)), _) => settings.show(ui, cx),
            (Some(Screen::History(player)), _) => player.show(ui, cx, &mut self.accuracies),
            (Some(Screen::AllMatches(matches)), _) => matches.show(ui, cx),
            (Some(Screen::Instructions(instructions)), _) => instructions.show(ui, cx),
            (Some(Screen::DuelLessons(lessons)), _) => lessons.show(ui, cx),
            (Some(Screen::Replay(replay)), _) => replay.show(ui, cx),
            (Some(Screen::Review(review)), _) => review.show(ui, cx),
            (Some(Screen::LastTray(last_tray)), _) => last_tray.show(ui, cx),
            (None | Some(Screen::Play), play) => self.menu.show(ui, cx, play.as_ref().and_then(PlayScreen::so_far)),
        }
    }
}
