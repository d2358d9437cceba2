//! The sheets that the menu's cards open: the matches that wait, the choices, and Play.

use egui::{Context, Ui};

use super::waiting::Waiting;
use crate::play::{Mode, Setup, Summary};
use crate::store::SheetChoices;
use crate::ui::widgets::{self, Button, CardPicture, GameCard, Icon, SheetAnswer};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sheet {
    Standard,
    Puzzles,
    Duel,
    Classic,
    Falling,
}

pub(super) enum SheetEnd {
    Closed,
    Play(Intent),
}

impl Sheet {
    /// The sheet on which a mode is offered. Levels and the day's games have pages of their own.
    pub(super) fn of(mode: Mode) -> Option<Self> {
        match mode {
            Mode::Standard => Some(Self::Standard),
            Mode::Falling => Some(Self::Falling),
            Mode::Rush => Some(Self::Puzzles),
            Mode::Duel => Some(Self::Duel),
            _ => mode.is_classic().then_some(Self::Classic),
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Standard => words::mode(Mode::Standard),
            Self::Puzzles => t!("puzzles"),
            Self::Duel => words::mode(Mode::Duel),
            Self::Classic => t!("classic"),
            Self::Falling => words::mode(Mode::Falling),
        }
    }

    /// The rules that were last chosen here.
    pub(super) fn chosen(self, cx: &Cx<'_>) -> Setup {
        match self {
            Self::Standard => cx.standard(cx.sheet_choices.board),
            Self::Classic => {
                let mode = Mode::from_name(&cx.sheet_choices.classic).filter(|mode| mode.is_classic());
                cx.rules_of(mode.unwrap_or(Mode::Eight))
            }
            Self::Puzzles => cx.rules_of(Mode::Rush),
            Self::Duel => cx.duel(),
            Self::Falling => cx.rules_of(Mode::Falling).against(cx.chosen_rival(Mode::Falling)),
        }
    }

    pub(super) fn play_button(self, cx: &Cx<'_>) -> Button {
        let name = t!("play-mode", mode = words::title(&self.chosen(cx)));
        Button::new(t!("play")).name(name).key("play").icon(Icon::Play)
    }

    pub(super) fn show(self, ctx: &Context, cx: &mut Cx<'_>, running: Option<&Summary>) -> Option<SheetEnd> {
        let mut pressed = None;
        let play = (self != Self::Puzzles).then(|| self.play_button(cx));
        let answer = widgets::sheet(ctx, self.title(), play, |ui| {
            pressed = self.show_waiting(ui, cx, running);
            match self {
                Self::Standard => super::standard::show_choices(ui, cx),
                Self::Puzzles => pressed = super::puzzles::show_games(ui, cx).or(pressed.take()),
                Self::Duel => pressed = super::duel::show_choices(ui, cx).or(pressed.take()),
                Self::Classic => self.show_classics(ui, cx),
                Self::Falling => super::falling::show_choices(ui, cx),
            }
        });
        match answer {
            Some(SheetAnswer::Accepted) => Some(SheetEnd::Play(cx.fresh_match(&self.chosen(cx)))),
            Some(SheetAnswer::Closed) => Some(SheetEnd::Closed),
            None => pressed.map(SheetEnd::Play),
        }
    }

    fn show_waiting(self, ui: &mut Ui, cx: &Cx<'_>, running: Option<&Summary>) -> Option<Intent> {
        let is_listed = |setup: &Setup| {
            (setup.occasion.is_free_play() || setup.occasion.is_by_link()) && Self::of(setup.mode) == Some(self)
        };
        let mut resumed = None;
        for waiting in Waiting::all(cx, running).filter(|waiting| is_listed(&waiting.so_far.setup)) {
            if waiting.button().width(ui.available_width()).show(ui) {
                resumed = Some(waiting.take_up);
            }
        }
        resumed
    }

    fn show_classics(self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let chosen = self.chosen(cx).mode;
        for mode in Mode::ALL.into_iter().filter(|mode| mode.is_classic()) {
            let card =
                GameCard { picture: CardPicture::Game(mode), name: words::short_mode(mode), line: words::pitch(mode) };
            if card.show_as_choice(ui, cx.look, mode == chosen, cx.best(&cx.rules_of(mode)).map(words::merit)) {
                cx.ask(Intent::Choose(SheetChoices { classic: mode.name().into(), ..*cx.sheet_choices }));
            }
        }
    }
}
