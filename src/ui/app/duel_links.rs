//! A duel's link that has arrived: finding its duel, and telling the player of one that brings no next turn.

use std::sync::Arc;

use egui::Context;

use super::App;
use crate::play::challenge::{DuelLink, LinkFit, LinkedDuel};
use crate::play::{Match, Origin, Setup};
use crate::store::unfinished::Unfinished;
use crate::ui::notices::Topic;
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
                return self.tell_of_the_link(|| t!("duel-link-elsewhere"));
            }
            Some(_) => Stage::Crossed,
            None if progress.is_some_and(|progress| progress.has_ended_duel_by_link(seed)) => {
                return self.tell_of_the_link(|| t!("duel-link-over"));
            }
            None => Stage::New,
        };
        self.arrival = Some(Arrival { link, stage });
    }

    fn tell_of_the_link(&mut self, notice: impl Fn() -> String + 'static) {
        self.notices.add(Topic::Link, Phrase::new(notice));
    }

    /// The link that brings the next turn of a match that has just been resumed, if it was resumed for one.
    pub(super) fn next_link_of(&mut self, resumed: &Match) -> Option<Arc<DuelLink>> {
        let link = self.arrival.take()?.link;
        match link.fit(&LinkedDuel::of(resumed, None)?)? {
            LinkFit::Next => return Some(link),
            LinkFit::Repeated => self.tell_of_the_link(|| t!("duel-link-repeated")),
            LinkFit::Own => self.tell_of_the_link(|| t!("duel-link-own")),
            LinkFit::Stale => self.tell_of_the_link(|| t!("duel-link-stale")),
            LinkFit::Crossed => self.tell_of_the_link(|| t!("duel-link-crossed")),
        }
        None
    }

    pub(super) fn has_link_to_ask_about(&self) -> bool {
        self.arrival.as_ref().is_some_and(|arrival| matches!(arrival.stage, Stage::New | Stage::Crossed))
    }

    pub(super) fn ask_about_the_link(&mut self, ctx: &Context) {
        let Some(Arrival { link, stage }) = &self.arrival else { return };
        let dialog = if *stage == Stage::Crossed {
            let text = format!("{} {}", t!("duel-link-crossed"), t!("duel-link-crossed-choice"));
            Dialog::confirm(t!("duel-link-crossed-heading"), text, t!("duel-link-open-apart"))
        } else {
            let text = if link.is_first() { t!("duel-invitation-text") } else { t!("duel-link-unknown") };
            let heading = t!("duel-invitation", name = words::friend(&link.name));
            Dialog::new(heading, text, Confirmation::Cancelled, t!("cancel"))
                .or_by_default(Confirmation::Confirmed, t!("play"))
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
