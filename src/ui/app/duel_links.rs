//! A duel's link that has arrived: finding its duel, and telling the player of one that brings no next turn.

use std::sync::Arc;

use egui::Context;

use super::App;
use crate::play::challenge::{DuelLink, LinkFit, LinkedDuel, awaits_a_link};
use crate::play::{Match, Origin, Setup};
use crate::store::unfinished::{CannotResume, Resumed, Resuming, Unfinished};
use crate::ui::notices::Topic;
use crate::ui::task::Runner;
use crate::ui::widgets::{Confirmation, Dialog};
use crate::ui::{Intent, Opponent, Start};
use crate::words::{self, Phrase, t};

pub(super) struct Arrival {
    pub link: Arc<DuelLink>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The unfinished matches are being read afresh.
    Looking,
    /// The link belongs to no duel here, and the player is asked whether to take it up.
    New,
    /// The same, but it is at odds with a duel here.
    Crossed,
    /// The same, but a duel on its deal has ended here.
    Over,
    Resuming,
}

impl App {
    pub(super) fn receive_duel_link(&mut self, link: Arc<DuelLink>) {
        self.store_view.catch_up();
        self.arrival = Some(Arrival { link, stage: Stage::Looking });
    }

    pub(super) fn look_for_the_links_duel(&mut self, ctx: &Context) {
        let is_ready = |arrival: &mut Arrival| arrival.stage == Stage::Looking && self.store_view.is_up_to_date();
        let Some(Arrival { link, .. }) = self.arrival.take_if(is_ready) else { return };
        let seed = link.setup.seed;
        let fit_of =
            |unfinished: &Unfinished| Some((link.fit(unfinished.by_link.as_ref()?)?, unfinished.journal.clone()));
        let is_its_duel = |setup: &Setup| setup.occasion.is_by_link() && setup.seed == seed;
        let progress = self.store_view.achievements().map(|achievements| achievements.progress(&self.settings.player));
        let stage = match self.store_view.unfinished().iter().filter_map(fit_of).min_by_key(|&(fit, _)| fit) {
            Some((fit, journal)) if fit != LinkFit::Crossed => {
                self.carry_out(ctx, Intent::Resume(journal));
                Stage::Resuming
            }
            _ if self.store_view.running().iter().any(is_its_duel) => {
                return self.notices.add(Topic::Link, Phrase::new(|| t!("duel-link-elsewhere")));
            }
            _ if progress.is_some_and(|progress| progress.has_ended_duel_by_link(seed)) => Stage::Over,
            Some(_) => Stage::Crossed,
            None => Stage::New,
        };
        self.arrival = Some(Arrival { link, stage });
    }

    /// A duel that awaits a link is put aside, so another window may have taken it up since it was shown.
    pub(super) fn finish_awaiting(&mut self, ctx: &Context, id: u64, actions: usize) {
        let Some(waiting) = self.store_view.unfinished().iter().find(|waiting| waiting.so_far.meta.id == id) else {
            return self.refuse_to_resume(CannotResume::Taken);
        };
        let finish = move |mut resumed: Resumed| {
            if resumed.current.log().len() == actions && awaits_a_link(&resumed.current, resumed.link.as_ref()) {
                resumed.current.finish();
            }
            resumed
        };
        let resuming = Resuming::new(self.host.storage.clone(), waiting.journal.clone());
        let runner = Runner { ctx, workers: &*self.host.workers };
        self.resuming.get_or_insert_with(|| runner.start_then(resuming, move |resumed| resumed.map(finish)));
    }

    fn tell_of_the_link(&mut self, notice: impl Fn() -> String + 'static) {
        self.notices.add(Topic::KnownLink, Phrase::new(notice));
    }

    /// The latest link of a match that has just been resumed: one that has arrived with its next turn, or the `kept` one.
    pub(super) fn latest_link(&mut self, resumed: &Match, kept: Option<DuelLink>) -> Option<Arc<DuelLink>> {
        self.next_link_of(&LinkedDuel::of(resumed, kept.as_ref())?).or(kept.map(Arc::new))
    }

    fn next_link_of(&mut self, duel: &LinkedDuel) -> Option<Arc<DuelLink>> {
        let link = self.arrival.take()?.link;
        match link.fit(duel)? {
            LinkFit::Next => return Some(link),
            LinkFit::Repeated => self.tell_of_the_link(|| t!("duel-link-repeated")),
            LinkFit::Own => self.tell_of_the_link(|| t!("duel-link-own")),
            LinkFit::Stale => self.tell_of_the_link(|| t!("duel-link-stale")),
            LinkFit::Crossed => self.tell_of_the_link(|| t!("duel-link-crossed")),
        }
        None
    }

    pub(super) fn has_link_to_ask_about(&self) -> bool {
        self.arrival.as_ref().is_some_and(|arrival| matches!(arrival.stage, Stage::New | Stage::Crossed | Stage::Over))
    }

    pub(super) fn ask_about_the_link(&mut self, ctx: &Context) {
        let Some(Arrival { link, stage }) = &self.arrival else { return };
        let beside_another = |heading, fact: String| {
            Dialog::confirm(heading, format!("{fact} {}", t!("duel-link-crossed-choice")), t!("duel-link-open-apart"))
        };
        let new = |text, confirm| {
            let heading = t!("duel-invitation", name = words::friend(&link.name));
            Dialog::new(heading, text, Confirmation::Cancelled, t!("cancel"))
                .or_by_default(Confirmation::Confirmed, confirm)
        };
        let dialog = match stage {
            Stage::Crossed => beside_another(t!("duel-link-crossed-heading"), t!("duel-link-crossed")),
            Stage::Over => beside_another(t!("duel-link-over-heading"), t!("duel-link-over")),
            _ if link.is_first() => new(t!("duel-invitation-text"), t!("play")),
            _ if link.is_last() => new(t!("duel-link-last"), t!("duel-link-see-the-end")),
            _ => new(t!("duel-link-unknown"), t!("play")),
        };
        match dialog.ask(ctx) {
            Some(Confirmation::Confirmed) => {
                let start = Start::Position(Box::new(link.before_the_last_turn()));
                self.carry_out(ctx, Intent::Begin(start, Origin::Window, Opponent::ByLink(Some(link.clone()))));
            }
            Some(Confirmation::Cancelled) => self.arrival = None,
            None => {}
        }
    }
}
