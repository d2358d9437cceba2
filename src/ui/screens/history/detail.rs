//! The selected match. Its actions are read and replayed only now, in the background.

use std::sync::Arc;

use egui::{Label, Rect, Role, Sense, Ui, Vec2};

use crate::play::{Match, Mode, Summary};
use crate::store::history::{Fetching, Fingerprint, Unplayable};
use crate::store::{Entry, History, Job};
use crate::text;
use crate::ui::look::size;
use crate::ui::task::Task;
use crate::ui::widgets::figures::Figures;
use crate::ui::widgets::{
    self, Button, Confirmation, Dialog, Icon, Orientation, cut_bottom, fact, note, sample, split_across, split_down,
    styled,
};
use crate::ui::{Cx, Intent, Opponent, Viewing};
use crate::words::{self, Phrase, t};

const BUTTON_ROWS: usize = 3;
/// The height that the words about a match take, under its board.
const WORDS_HEIGHT: f32 = 190.0;
const SMALLEST_BOARD: f32 = 120.0;

pub(super) struct Detail {
    summary: Summary,
    fingerprint: Fingerprint,
    fetching: Option<Task<Result<Arc<Match>, Unplayable>>>,
    fetched: Option<Result<Arc<Match>, Unplayable>>,
    question: Option<DetailQuestion>,
    copy_code: widgets::CopyCodeButton,
}

enum DetailQuestion {
    Remove,
    /// Asks whether the match is the player's own. Holds the ids of the matches that can be claimed with it.
    OwnerClaim(Vec<u64>),
}

/// How many of another player's matches the player takes.
#[derive(Clone, Copy)]
enum OwnerClaim {
    None,
    ThisOne,
    All,
}

pub(super) struct Removed;

impl Detail {
    pub(super) fn open(cx: &Cx<'_>, history: &History, entry: &Entry) -> Self {
        let fetching = Fetching::new(cx.host.storage.clone(), history.locate(entry));
        Self {
            summary: entry.summary.clone(),
            fingerprint: entry.fingerprint(),
            fetching: Some(cx.runner().start(fetching)),
            fetched: None,
            question: None,
            copy_code: widgets::CopyCodeButton::default(),
        }
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Whether the entry's match is already shown, and need not be read again. A failed read is always retried.
    pub(super) fn shows(&self, entry: &Entry) -> bool {
        self.fingerprint == entry.fingerprint()
            && self.summary == entry.summary
            && !matches!(self.fetched, Some(Err(_)))
    }

    fn finished(&self) -> Option<&Arc<Match>> {
        self.fetched.as_ref()?.as_ref().ok()
    }

    /// The request to watch the match, once it has been read.
    pub(super) fn replay(&self) -> Option<Intent> {
        self.watch(Viewing::Replay)
    }

    fn watch(&self, viewing: Viewing) -> Option<Intent> {
        Some(Intent::Watch(viewing, self.summary.clone(), self.finished()?.clone()))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mut area: Rect) -> Option<Removed> {
        if let Some(fetched) = Task::finished(&mut self.fetching) {
            self.fetched = Some(fetched);
        }
        let beside = (Orientation::of(area) == Orientation::Wide).then(|| {
            let side = area.height().min(area.width() / 2.0);
            widgets::cut_left(&mut area, side)
        });
        let buttons = cut_bottom(&mut area, widgets::span(size::TARGET, BUTTON_ROWS));
        widgets::card_at(ui, area, "detail", |ui| {
            ui.spacing_mut().item_spacing.y = size::TIGHT;
            self.show_heading(ui, cx);
            if beside.is_none() {
                let side = (area.height() - WORDS_HEIGHT).max(SMALLEST_BOARD).min(ui.available_width());
                let (rect, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), side), Sense::hover());
                self.show_board(ui, cx, rect);
            }
            self.show_facts(ui, cx);
        });
        if let Some(rect) = beside {
            self.show_board(ui, cx, rect);
        }
        self.show_buttons(ui, cx, buttons);
        match self.question.take()? {
            DetailQuestion::Remove => return self.confirm_removal(ui, cx),
            DetailQuestion::OwnerClaim(together) => self.confirm_claim(ui, cx, together),
        }
        None
    }

    fn when(&self, cx: &Cx<'_>) -> String {
        words::local_time(self.summary.meta.started_at_ms, cx.local.time_zone())
    }

    fn show_heading(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        widgets::heading(ui, t!("fact", name = words::title(&self.summary.setup), value = words::merit(&self.summary)));
        let byline = t!("byline", when = self.when(cx), player = text::printable(&self.summary.meta.player));
        ui.add(Label::new(styled(byline, size::regular(size::SMALL), cx.look.theme.muted)).truncate());
        if *self.summary.meta.player != cx.settings.player
            && Button::new(t!("claim")).width(ui.available_width()).show(ui)
            && let Some(history) = cx.store_view.history()
            && let Some(entry) = history.records_of(&self.summary.meta).next()
        {
            self.question = Some(DetailQuestion::OwnerClaim(history.listed_together_with(entry)));
        }
    }

    fn show_board(&self, ui: &mut Ui, cx: &Cx<'_>, rect: Rect) {
        if let Some(finished) = self.finished() {
            widgets::describe_area(ui, rect, Role::Image, &t!("final-board"));
            sample::paint(ui.painter(), cx.look, rect, finished.game());
        }
    }

    fn show_facts(&self, ui: &mut Ui, cx: &Cx<'_>) {
        if let Some(Err(why)) = &self.fetched {
            let why = match why {
                Unplayable::Unreadable(error) => t!("cannot-replay", why = words::file_error(error)),
                Unplayable::Mismatch => t!("replays-differently"),
            };
            widgets::remark(ui, Icon::Notice, why, cx.look.theme.danger);
        }
        note(ui, words::rules_in_full(&self.summary.setup));
        if let Some(contest) = Opponent::in_setup(&self.summary.setup).result(&self.summary) {
            let figure = match self.finished().and_then(|finished| finished.game().versus()) {
                Some(versus) => t!("fact", name = t!("versus-sent"), value = words::rows_sent(versus)),
                None => t!("fact", name = contest.name, value = contest.figure),
            };
            fact(ui, &contest.headline, &figure);
        }
        fact(ui, &words::end(self.summary.end), &words::time_played(&self.summary));
        fact(ui, &t!("pieces"), &words::number(self.summary.pieces.into()));
        if let Some(finished) = self.finished()
            && let Some(game) = finished.game().falling()
        {
            Figures::of(finished, game).show_in_full(ui);
        }
        if let Some(finished) = self.finished().filter(|_| self.summary.setup.has_points()) {
            widgets::points_by_source(ui, finished.game());
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, area: Rect) {
        let mut places = split_down(area, BUTTON_ROWS).flat_map(|row| split_across(row, 2));
        let mut next_place = || places.next().expect("each row has two buttons");
        let replay = Button::new(t!("replay")).icon(Icon::Play).primary(true).enabled(self.finished().is_some());
        if replay.show_at(ui, next_place()) {
            cx.intents.extend(self.watch(Viewing::Replay));
        }
        let can_review = self.finished().is_some_and(|finished| finished.can_be_reviewed());
        if Button::new(t!("review")).icon(Icon::Hint).enabled(can_review).show_at(ui, next_place()) {
            cx.intents.extend(self.watch(Viewing::Review));
        }
        if Button::new(t!("play-deal-again")).show_at(ui, next_place()) {
            cx.ask(Intent::start(self.summary.setup.played_again()));
        }
        if self.summary.setup.mode == Mode::Duel {
            let sending = self.finished().and_then(|finished| cx.send_turn(&self.summary.meta.player, finished));
            if Button::new(t!("duel-send")).enabled(sending.is_some()).show_at(ui, next_place()) {
                cx.intents.extend(sending);
            }
        } else if widgets::challenge_button()
            .enabled(self.finished().is_some() && !self.summary.setup.is_versus())
            .show_at(ui, next_place())
        {
            cx.intents
                .extend(self.finished().map(|finished| Intent::Challenge(self.summary.clone(), finished.clone())));
        }
        self.copy_code.show(ui, next_place(), &self.summary.setup);
        if Button::new(t!("remove")).show_at(ui, next_place()) {
            self.question = Some(DetailQuestion::Remove);
        }
    }

    fn confirm_removal(&mut self, ui: &Ui, cx: &mut Cx<'_>) -> Option<Removed> {
        let when = self.when(cx);
        match Dialog::confirm(t!("remove-question"), t!("remove-text", when = when.as_str()), t!("remove-it")).ask(ui) {
            None => self.question = Some(DetailQuestion::Remove),
            Some(Confirmation::Cancelled) => {}
            Some(Confirmation::Confirmed) => {
                cx.ask(Intent::Save(Job::Remove(self.fingerprint)));
                cx.ask(Intent::Confirm(Phrase::new(move || t!("removed", when = when.as_str()))));
                return Some(Removed);
            }
        }
        None
    }

    fn confirm_claim(&mut self, ui: &Ui, cx: &mut Cx<'_>, together: Vec<u64>) {
        let Some(history) = cx.store_view.history() else { return };
        let name = text::printable(&self.summary.meta.player);
        let text = t!("claim-text", name = name, count = together.len());
        let mut dialog = Dialog::new(t!("claim-question"), text, OwnerClaim::None, t!("cancel"))
            .or(OwnerClaim::ThisOne, t!("claim-one"));
        if together.len() > 1 {
            dialog = dialog.or(OwnerClaim::All, t!("claim-all", count = together.len()));
        }
        let ids = match dialog.ask(ui) {
            None => return self.question = Some(DetailQuestion::OwnerClaim(together)),
            Some(OwnerClaim::None) => return,
            Some(OwnerClaim::ThisOne) => vec![self.summary.meta.id],
            Some(OwnerClaim::All) => together,
        };
        let count = ids.len();
        cx.ask(Intent::Save(Job::Assign(history.owners.assignment(&cx.settings.player, ids))));
        cx.ask(Intent::Confirm(Phrase::new(move || t!("claimed", count = count))));
    }
}
