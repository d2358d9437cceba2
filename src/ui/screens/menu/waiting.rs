//! The matches that wait to be played on, and the list in which one of several is chosen.

use egui::{Context, ScrollArea};

use crate::play::{Mode, Occasion, Setup, Summary};
use crate::ui::widgets::{Button, Dialog, Icon};
use crate::ui::{Cx, Intent, input};
use crate::words::{self, t};

/// The part of the window's height that the list may take before it scrolls.
const MOST_HEIGHT: f32 = 0.4;

/// A place on the menu from which a match is started, and resumed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuEntry {
    Mode(Mode),
    WarmUp,
}

impl MenuEntry {
    pub(super) fn of(setup: Setup) -> Self {
        match setup.occasion {
            Occasion::DailyMatch(..) | Occasion::DailyPuzzle(..) => Self::Mode(Mode::Daily),
            Occasion::FreePlay if setup.is_warm_up() => Self::WarmUp,
            Occasion::FreePlay | Occasion::Journey(_) => Self::Mode(setup.mode),
        }
    }

    /// The second entry on a mode's card: the warm-up, or the hard variant.
    pub(super) fn beside(mode: Mode) -> Option<Self> {
        if mode == Mode::Standard { Some(Self::WarmUp) } else { mode.hard_choice().map(Self::Mode) }
    }

    /// The request for a new match. The journey and the daily have pages for that.
    fn fresh_match(self, cx: &Cx<'_>) -> Option<Intent> {
        match self {
            Self::Mode(Mode::Daily | Mode::Level) => None,
            Self::Mode(mode) => Some(cx.enter(mode)),
            Self::WarmUp => Some(cx.fresh_match(cx.warm_up())),
        }
    }

    /// The matches that wait here, newest first.
    pub(super) fn waiting<'a>(self, cx: &Cx<'a>, running: Option<&'a Summary>) -> Vec<Waiting<'a>> {
        let is_running = |so_far: &Summary| running.is_some_and(|running| running.meta.id == so_far.meta.id);
        let put_aside = cx.store_view.unfinished().iter().filter(|other| !is_running(&other.so_far));
        let put_aside =
            put_aside.map(|other| Waiting { so_far: &other.so_far, take_up: Intent::Resume(other.journal.clone()) });
        let running = running.map(|so_far| Waiting { so_far, take_up: Intent::ReturnToMatch });
        running.into_iter().chain(put_aside).filter(|waiting| Self::of(waiting.so_far.setup) == self).collect()
    }
}

pub(super) struct Waiting<'a> {
    pub so_far: &'a Summary,
    pub take_up: Intent,
}

impl Waiting<'_> {
    /// The name of the resume button. `others` counts the entry's other unfinished matches.
    pub(super) fn name(&self, others: usize) -> String {
        let so_far = self.so_far;
        t!(
            "resume-name",
            title = words::title(so_far.setup),
            score = so_far.score,
            time = words::time_played(so_far),
            others = others
        )
    }
}

pub(super) enum ResumeChoice {
    Cancelled,
    Made(Intent),
}

/// Asks which of an entry's matches to resume, or whether to start another.
pub(super) fn choose(
    ctx: &Context,
    cx: &Cx<'_>,
    menu_entry: MenuEntry,
    running: Option<&Summary>,
) -> Option<ResumeChoice> {
    let fresh = menu_entry.fresh_match(cx);
    let mut dialog =
        Dialog::new(t!("unfinished-matches"), t!("unfinished-matches-text"), false, t!("cancel")).with_no_default();
    if fresh.is_some() {
        dialog = dialog.or(true, t!("new-match"));
    }
    let mut resumed = None;
    let wants_fresh = dialog.ask_with(ctx, |ui| {
        let most = ui.content_rect().height() * MOST_HEIGHT;
        ScrollArea::vertical().id_salt("waiting").max_height(most).min_scrolled_height(most).show(ui, |ui| {
            for (index, waiting) in menu_entry.waiting(cx, running).into_iter().enumerate() {
                let button =
                    Button::new(waiting.name(0)).key(waiting.so_far.meta.id).icon(Icon::Play).primary(index == 0);
                let response = button.width(ui.available_width()).respond(ui);
                if index == 0 && !input::focus_is_in(ui) {
                    response.request_focus();
                }
                if response.clicked() {
                    resumed = Some(waiting.take_up);
                }
            }
        });
    });
    match wants_fresh {
        Some(true) => fresh.map(ResumeChoice::Made),
        Some(false) => Some(ResumeChoice::Cancelled),
        None => resumed.map(ResumeChoice::Made),
    }
}
