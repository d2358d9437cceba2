//! What passes between the app and its screens.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::skin::Look;
use super::sound::Cue;
use crate::play::bests::{self, Bests};
use crate::play::{Match, Mode, Record, Setup};
use crate::store::settings::Settings;
use crate::store::{Job, Storage};
use crate::ui::legacy::Field;

/// What the command line hands to the window.
pub(crate) struct Launch {
    pub settings: Settings,
    pub warnings: Vec<crate::store::settings::Warning>,
    pub setup: Option<Setup>,
}

/// The screens that the menu leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    NewGame,
    Settings,
    History,
    Instructions,
}

/// Something that a screen asks the app to do.
pub(super) enum Intent {
    Open(Page),
    /// Leave this screen for the one under it.
    Back,
    Start(Setup),
    /// Play on from part of the way through another match.
    Practise(Box<Match>),
    /// Go back to the running match.
    ReturnToMatch,
    /// Finish the running match, then do this.
    FinishThen(Box<Intent>),
    /// Take up the match that an earlier run left, or with `false` record it as it stands.
    TakeSaved(bool),
    /// Watch a finished match, with the coach's review if `true`.
    Replay(Box<(Record, Match)>, bool),
    /// The picker's choice, to be remembered.
    Picked(Mode),
    /// Use these settings, and write these fields of them.
    Set(Box<Settings>, Vec<&'static Field>),
    /// Ask for a picture to use as the texture.
    PickImage,
    Save(Job),
    Sound(Cue),
    /// Tell the player something, until it is dismissed.
    Notice(String),
    /// Tell the player of a success, until the next one or the next screen.
    Done(String),
}

/// What every screen may read, and its list of requests.
pub(super) struct Cx<'a> {
    pub settings: &'a Settings,
    pub folders: &'a Arc<dyn Storage>,
    pub files: &'a Arc<dyn super::host::Files>,
    pub dice: &'a dyn super::host::Dice,
    pub look: Look,
    /// `None` until the history has been read.
    pub bests: Option<&'a Bests>,
    pub today: Date,
    /// A reading of the steady clock.
    pub now: Duration,
    pub intents: Vec<Intent>,
}

impl Cx<'_> {
    pub(super) fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.ask(Intent::Sound(cue));
    }

    /// Changes one setting as if `typed` had been entered for it.
    pub(super) fn set(&mut self, field: &'static Field, typed: &str) -> Result<(), String> {
        // Build on a change made earlier in this frame, or this one would undo it.
        let latest = self.intents.iter().rev().find_map(|intent| match intent {
            Intent::Set(settings, _) => Some(&**settings),
            _ => None,
        });
        let mut settings = latest.unwrap_or(self.settings).clone();
        field.enter(&mut settings, typed)?;
        self.ask(Intent::Set(Box::new(settings), vec![field]));
        Ok(())
    }

    /// Like [`set`](Self::set), for a control that offers only valid values.
    pub(super) fn choose(&mut self, field: &'static Field, value: &str) {
        if let Err(why) = self.set(field, value) {
            self.ask(Intent::Notice(format!("{}: {why}.", field.label)));
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        self.choose(Field::at("muted"), &(!self.settings.muted).to_string());
    }

    /// A fresh match of a mode, under the player's settings.
    pub(super) fn new_setup(&self, mode: Mode) -> Setup {
        self.settings.setup(mode, self.dice.seed(), bests::date_seed(self.today))
    }

    /// A fresh `standard` match on a small board with connected pieces.
    pub(super) fn warm_up(&self) -> Setup {
        let settings = Settings { standard: self.settings.standard.warm_up(), ..self.settings.clone() };
        settings.setup(Mode::Standard, self.dice.seed(), 0)
    }
}
