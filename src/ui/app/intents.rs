//! Carrying out what screens ask for.

use std::sync::Arc;

use egui::Context;

use super::App;
use crate::play::challenge::ChallengeText;
use crate::play::{Match, Origin, Record, Replaying, Setup, Summary};
use crate::store::Job;
use crate::store::settings::{Setting, SettingKey};
use crate::store::unfinished::{CannotResume, Journal, Resumed, Resuming};
use crate::ui::notices::Topic;
use crate::ui::task::{Runner, Task};
use crate::ui::{Intent, Opponent, Page, Start, host};
use crate::words::{self, Phrase, t};

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        // Saving happens every second of a match, and changes nothing on screen.
        if !matches!(intent, Intent::Save(_) | Intent::Sound(_) | Intent::Vibrate(_)) {
            ctx.request_repaint();
        }
        if matches!(
            intent,
            Intent::Open(_) | Intent::Back | Intent::Begin(..) | Intent::Watch(..) | Intent::ReturnToMatch
        ) {
            self.notices.clear(Topic::Success);
            self.notices.clear(Topic::KnownLink);
            self.notices.clear(Topic::Link);
            self.notices.clear(Topic::Import);
            // The player has gone elsewhere, so a match that is still being prepared is no longer wanted.
            self.resuming = None;
            self.practising = None;
            self.finding = None;
            self.arrival = None;
            self.puzzle_supply.is_awaited = false;
        }
        let runner = Runner { ctx, workers: &*self.host.workers };
        match intent {
            Intent::Open(page) => {
                if page == Page::History {
                    self.store_view.reload();
                }
                self.screens.open(page, &self.remembered);
            }
            Intent::Back => {
                self.screens.back();
                if self.screens.depth() == 0 {
                    self.notices.remind();
                }
            }
            Intent::Begin(Start::Deal(setup), origin, opponent) => {
                self.open_match(Match::new(self.begun_today(&setup)), origin, opponent);
            }
            Intent::Begin(Start::Position(current), origin, opponent) => self.open_match(*current, origin, opponent),
            Intent::Begin(Start::Copy(finished, actions), origin, opponent) => {
                let beginning = finished.log().iter().take(actions).filter(|timed| !timed.action.is_rivals());
                let setup = self.begun_today(&finished.setup().for_practice());
                let copying = Replaying::new(setup, beginning.copied().collect(), 0);
                let open = move |copy: Result<Match, _>| Some((copy.ok()?.into_practice()?, origin, opponent));
                self.practising = Some(runner.start_then(copying, open));
            }
            Intent::NextRatedPuzzle => {
                self.puzzle_supply.is_awaited = true;
                self.open_awaited_puzzle(ctx);
            }
            Intent::RetryMissed(missed) => {
                self.puzzle_supply.missed_in_rush = missed;
                if let Some(first) = self.puzzle_supply.missed_in_rush.first() {
                    self.carry_out(ctx, Intent::start(first.clone()));
                }
            }
            Intent::ShowChallenge(challenge) => self.screens.consider(challenge),
            Intent::OpenDuelLink(link) => self.receive_duel_link(link),
            Intent::OpenPasted(text) => {
                self.notices.clear(Topic::Link);
                self.open_link(ctx, &text);
            }
            Intent::Challenge(summary, finished) => self.copy_challenge(ctx, &summary, &finished),
            Intent::Resume(journal) => {
                self.puzzle_supply.is_awaited = false;
                self.resuming.get_or_insert_with(|| runner.start(Resuming::new(self.host.storage.clone(), journal)));
            }
            Intent::FinishAwaiting(id, actions) => self.finish_awaiting(ctx, id, actions),
            Intent::ReturnToMatch => self.screens.return_to_match(),
            Intent::LeaveThen(leaving, next) => {
                self.with_cx(ctx, |screens, cx| screens.leave_match(cx, leaving));
                self.carry_out(ctx, *next);
            }
            Intent::Record(record) => {
                self.store_view.note_result(&record.summary);
                self.host.saver.send(Job::Finish(record));
            }
            Intent::Abandon(meta, setup) => {
                self.store_view.forget_start(&meta, &setup);
                self.host.saver.send(Job::Abandon);
            }
            Intent::Skip(setup) => {
                let meta = host::new_meta(&*self.host.clock, &*self.host.random, &self.settings.player, Origin::Window);
                self.carry_out(ctx, Intent::Record(Box::new(Record::of(meta, &Match::new(setup)))));
            }
            Intent::Watch(viewing, summary, finished) => self.screens.watch(runner, viewing, summary, finished),
            Intent::Change(setting) => self.change(setting),
            Intent::Choose(choices) => self.remembered.sheet_choices = choices,
            Intent::NoteLineTip => self.remembered.line_tip_told = true,
            Intent::Pick(kind) => self.file_import.pick(runner, &self.host, kind),
            Intent::ToggleFullscreen => self.geometry.toggle_fullscreen(ctx),
            Intent::Save(job) => self.host.saver.send(job),
            Intent::Sound(cue) => {
                if !self.settings.muted && self.settings.volume > 0 {
                    self.host.speaker.play(cue, self.settings.volume);
                }
                self.vibrate(cue.vibration_ms());
            }
            Intent::Vibrate(pattern_ms) => self.vibrate(pattern_ms),
            Intent::Share(text) if self.host.handset.can_share() => self.host.handset.share(&text),
            Intent::Share(text) => {
                ctx.copy_text(text);
                self.notices.add(Topic::Success, Phrase::new(|| t!("share-copied")));
            }
            Intent::Confirm(notice) => self.notices.add(Topic::Success, notice),
            Intent::Tell(notice) => self.notices.add(Topic::Other, notice),
        }
    }

    pub(super) fn change(&mut self, setting: Setting) {
        let key = setting.key();
        if key == SettingKey::Texture {
            self.notices.clear(Topic::Texture);
            self.notices.clear(Topic::Import);
        }
        self.settings.set(setting);
        self.host.saver.send(Job::Settings(Box::new(self.settings.clone()), vec![key]));
    }

    fn vibrate(&self, pattern_ms: &[u32]) {
        if self.settings.vibration && !pattern_ms.is_empty() {
            self.host.handset.vibrate(pattern_ms);
        }
    }

    fn copy_challenge(&mut self, ctx: &Context, summary: &Summary, finished: &Match) {
        let address = self.host.site.as_ref().map(|site| site.address.as_str());
        let ChallengeText { text, is_whole } = words::challenge_message(summary, finished, address);
        ctx.copy_text(text);
        let notice =
            Phrase::new(move || if is_whole { t!("challenge-copied") } else { t!("challenge-copied-unchecked") });
        self.carry_out(ctx, Intent::Confirm(notice));
    }

    fn begun_today(&self, setup: &Setup) -> Setup {
        let today = self.host.clock.local().date();
        match self.store_view.achievements() {
            Some(achievements) => achievements.progress(&self.settings.player).begun_on(today, setup),
            None => setup.played_on(today),
        }
    }

    /// Opens a match that has no journal yet.
    pub(crate) fn open_match(&mut self, current: Match, origin: Origin, opponent: Opponent) {
        let meta = host::new_meta(&*self.host.clock, &*self.host.random, &self.settings.player, origin);
        self.store_view.note_start(&meta, current.setup());
        self.remembered.mode = current.setup().mode.name().into();
        let journal = Journal::new(meta.clone(), current.setup().clone()).answering(opponent.sent_bytes());
        self.host.saver.send(Job::Begin(Box::new(journal)));
        self.screens.begin(meta, current, opponent, &self.settings);
    }

    fn open_awaited_puzzle(&mut self, ctx: &Context) {
        if self.puzzle_supply.is_awaited
            && self.store_view.knows_the_unfinished()
            && let Some(opening) = self.with_cx(ctx, |_, cx| cx.puzzle_left_over()).or_else(|| self.new_puzzle(ctx))
        {
            self.carry_out(ctx, opening);
        }
    }

    /// `None` until the puzzle is made.
    fn new_puzzle(&mut self, ctx: &Context) -> Option<Intent> {
        let runner = Runner { ctx, workers: &*self.host.workers };
        let rating = &self.store_view.achievements()?.progress(&self.settings.player).puzzles;
        let difficulty = self.remembered.sheet_choices.difficulty;
        self.puzzle_supply.next(runner, &*self.host.random, rating, difficulty).map(Intent::start)
    }

    /// Opens a match that has been prepared in the background.
    pub(super) fn take_prepared_match(&mut self, ctx: &Context) {
        match Task::finished(&mut self.finding) {
            Some(Ok(shared)) => self.carry_out(ctx, Intent::open_shared(shared)),
            Some(Err(error)) => {
                self.notices.add(Topic::Link, Phrase::new(move || t!("bad-link", why = words::challenge_error(error))))
            }
            None => {}
        }
        self.open_awaited_puzzle(ctx);
        if let Some((practice, origin, opponent)) = Task::finished(&mut self.practising).flatten() {
            self.open_match(practice, origin, opponent);
        }
        match Task::finished(&mut self.resuming) {
            Some(Ok(Resumed { mut meta, current, challenge, link, journal })) => {
                self.store_view.note_resumed(&mut meta);
                let opponent = match (challenge, self.latest_link(&current, link)) {
                    (Some(challenge), _) => Opponent::Friend(Arc::new(challenge)),
                    (_, Some(link)) => Opponent::ByLink(Some(link)),
                    _ => Opponent::in_setup(current.setup()),
                };
                self.host.saver.send(Job::Begin(Box::new(journal.answering(opponent.sent_bytes()))));
                self.screens.resume(meta, current, opponent, &self.settings);
            }
            Some(Err(why)) => self.refuse_to_resume(why),
            None => {}
        }
    }

    pub(super) fn refuse_to_resume(&mut self, why: CannotResume) {
        self.arrival = None;
        self.notices.add(Topic::Other, Phrase::new(move || words::cannot_resume(&why)));
        self.store_view.catch_up();
    }
}
