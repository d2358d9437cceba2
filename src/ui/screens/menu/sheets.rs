//! The sheets that the menu's cards open: the matches that wait, the choices, and Play.

use egui::{Context, Ui};

use super::waiting::Waiting;
use crate::falling::{self, Goal};
use crate::play::{Mode, Occasion, Setup, Summary};
use crate::store::SheetChoices;
use crate::store::settings::{Number, Setting};
use crate::ui::screens::settings::controls;
use crate::ui::widgets::{self, Button, CardPicture, GameCard, Icon, SheetAnswer};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sheet {
    Standard,
    Classic,
    Falling,
}

struct Choice {
    rules: Setup,
    name: String,
    sentence: String,
    choose: Intent,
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
            _ => mode.is_classic().then_some(Self::Classic),
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Standard => words::mode(Mode::Standard),
            Self::Classic => t!("classic"),
            Self::Falling => words::mode(Mode::Falling),
        }
    }

    /// The rules that were last chosen here.
    pub(super) fn chosen(self, cx: &Cx<'_>) -> Setup {
        match self {
            Self::Standard if cx.sheet_choices.warm_up => cx.warm_up(),
            Self::Standard => cx.rules_of(Mode::Standard),
            Self::Classic => {
                let mode = Mode::from_name(&cx.sheet_choices.classic).filter(|mode| mode.is_classic());
                cx.rules_of(mode.unwrap_or(Mode::Eight))
            }
            Self::Falling => cx.rules_of(Mode::Falling),
        }
    }

    pub(super) fn play_button(self, cx: &Cx<'_>) -> Button {
        let name = t!("play-mode", mode = words::title(self.chosen(cx)));
        Button::new(t!("play")).name(name).key("play").icon(Icon::Play)
    }

    fn choices(self, cx: &Cx<'_>) -> Vec<Choice> {
        let remember = |warm_up, classic: &str| Intent::Choose(SheetChoices { warm_up, classic: classic.into() });
        let SheetChoices { warm_up, classic } = cx.sheet_choices;
        let of_mode = |mode, choose| Choice {
            rules: cx.rules_of(mode),
            name: words::short_mode(mode),
            sentence: words::pitch(mode),
            choose,
        };
        let of_goal = |goal| Choice {
            rules: Setup::falling(falling::Rules { goal, ..cx.settings.falling }, 0),
            name: words::goal(goal),
            sentence: words::goal_pitch(goal),
            choose: Intent::Change(Setting::Goal(goal)),
        };
        match self {
            Self::Standard => {
                let choose = remember(true, classic);
                let small = Choice { rules: cx.warm_up(), name: t!("warm-up"), sentence: t!("warm-up-tip"), choose };
                vec![of_mode(Mode::Standard, remember(false, classic)), small]
            }
            Self::Classic => {
                let modes = Mode::ALL.into_iter().filter(|mode| mode.is_classic());
                modes.map(|mode| of_mode(mode, remember(*warm_up, mode.name()))).collect()
            }
            Self::Falling => [Goal::Endless, Goal::FortyLines, Goal::TwoMinutes].map(of_goal).into(),
        }
    }

    pub(super) fn show(self, ctx: &Context, cx: &mut Cx<'_>, running: Option<&Summary>) -> Option<SheetEnd> {
        let mut resumed = None;
        let answer = widgets::sheet(ctx, self.title(), Some(self.play_button(cx)), |ui| {
            resumed = self.show_waiting(ui, cx, running);
            self.show_choices(ui, cx);
        });
        match answer {
            Some(SheetAnswer::Accepted) => Some(SheetEnd::Play(cx.fresh_match(self.chosen(cx)))),
            Some(SheetAnswer::Closed) => Some(SheetEnd::Closed),
            None => resumed.map(SheetEnd::Play),
        }
    }

    fn show_waiting(self, ui: &mut Ui, cx: &Cx<'_>, running: Option<&Summary>) -> Option<Intent> {
        let is_listed = |setup: Setup| setup.occasion == Occasion::FreePlay && Self::of(setup.mode) == Some(self);
        let mut resumed = None;
        for waiting in Waiting::all(cx, running).filter(|waiting| is_listed(waiting.so_far.setup)) {
            if waiting.button().width(ui.available_width()).show(ui) {
                resumed = Some(waiting.take_up);
            }
        }
        resumed
    }

    fn show_choices(self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let chosen = self.chosen(cx);
        for Choice { rules, name, sentence, choose } in self.choices(cx) {
            // A player's own rules may be the very same as the warm-up's.
            let is_chosen = rules == chosen
                && !matches!(&choose, Intent::Choose(choices) if choices.warm_up != cx.sheet_choices.warm_up);
            let card = GameCard { picture: CardPicture::Game(rules.mode), name, line: sentence };
            if card.show_as_choice(ui, cx.look, is_chosen, cx.best(rules).map(words::merit)) {
                cx.ask(choose);
            }
        }
        if self == Self::Standard {
            controls::presets(ui, cx, Number::Duration);
        }
    }
}
