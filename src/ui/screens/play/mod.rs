//! A match on screen: running, paused or ended.

mod bar;
mod falling;
mod pause;
mod puzzle;
mod result;
mod session;

use std::time::Duration;

use egui::{Context, Key, Ui};

use self::falling::FallingView;
use self::puzzle::PuzzleView;
use self::session::Session;
use crate::play::bests::Standing;
use crate::play::bindings::Command;
use crate::play::{Game, Match, Ticket};
use crate::store::Job;
use crate::store::settings::Settings;
use crate::ui::sound::Cue;
use crate::ui::widgets::motion::{Effect, Effects};
use crate::ui::widgets::{Dialog, Stage};
use crate::ui::{Cx, Intent, keyboard};

/// The last seconds of a countdown, which are marked and heard.
const HURRY_SECONDS: u64 = 10;

enum View {
    Puzzle(Box<PuzzleView>),
    Falling(FallingView),
}

enum Phase {
    /// The clock starts at the next tick.
    Opening,
    Playing,
    /// The result has gone to the saver. The standing is unknown if the history had not been read by then.
    Ended(Option<Standing>),
}

pub(super) struct PlayScreen {
    session: Session,
    view: View,
    phase: Phase,
    confetti: Option<Effects>,
    confirming_restart: bool,
}

impl PlayScreen {
    /// A match that is `resumed` from an earlier run opens paused.
    pub(super) fn new(ticket: Ticket, played: Match, settings: &Settings, resumed: bool) -> Self {
        let view = match played.game() {
            Game::Puzzle(_) => View::Puzzle(Box::default()),
            Game::Falling(_) => View::Falling(FallingView::new(settings.repeat)),
        };
        let phase = if resumed { Phase::Playing } else { Phase::Opening };
        Self { session: Session::new(ticket, played, resumed), view, phase, confetti: None, confirming_restart: false }
    }

    pub(super) fn id(&self) -> u64 {
        self.session.ticket.id
    }

    pub(super) fn played(&self) -> &Match {
        &self.session.played
    }

    pub(super) fn finish(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        self.session.played.finish();
        self.settle(ctx, cx);
    }

    /// Brings the match up to the present, and pauses it if asked to or if the machine has slept.
    pub(super) fn tick(&mut self, ctx: &Context, cx: &mut Cx<'_>, pause: bool) {
        if let Phase::Opening = self.phase {
            self.session.clock.resume(cx.now);
            self.phase = Phase::Playing;
        }
        let seconds_left = self.session.seconds_left();
        let now_ms = self.session.clock.read(cx.now);
        match &mut self.view {
            View::Puzzle(_) => _ = self.session.played.advance_to(now_ms),
            View::Falling(view) => view.advance_to(&mut self.session.played, now_ms, cx),
        }
        if self
            .session
            .seconds_left()
            .is_some_and(|left| Some(left) != seconds_left && (1..=HURRY_SECONDS).contains(&left))
        {
            cx.sound(Cue::Tick);
        }
        if pause {
            self.session.clock.pause();
        }
        self.settle(ctx, cx);
    }

    /// Follows up whatever has changed: saves, records the end once, and asks for the next frame.
    fn settle(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        if self.session.played.end().is_some() {
            self.session.clock.pause();
        }
        if self.session.clock.is_paused() {
            match &mut self.view {
                View::Puzzle(view) => view.let_go(),
                View::Falling(view) => view.let_go(),
            }
        }
        match self.phase {
            Phase::Ended(_) => {}
            _ if self.session.played.end().is_some() => {
                let record = self.session.record();
                let standing = cx.bests.map(|bests| bests.standing(&record.summary));
                let is_best = matches!(standing, Some(Standing::Beats(_)));
                cx.sound(if is_best { Cue::Best } else { Cue::End });
                cx.ask(Intent::Save(Job::Finish(Box::new(record))));
                (self.phase, self.confetti) = (Phase::Ended(standing), is_best.then(Effects::default));
                ctx.request_repaint();
            }
            _ => cx.intents.extend(self.session.progress().map(Intent::Save)),
        }
        if !self.session.clock.is_paused() {
            let due_ms =
                if let View::Falling(view) = &self.view { view.next_change_ms(&self.session.played) } else { None };
            // Waking even slightly early would cost a second frame for every change.
            ctx.request_repaint_after(self.session.wait_for(due_ms) + Duration::from_millis(1));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = Stage::fit(ui.max_rect());
        let (ended, was_paused) = (matches!(self.phase, Phase::Ended(_)), self.session.clock.is_paused());
        let escape = keyboard::escape_pressed(ui) && !matches!(&self.view, View::Puzzle(view) if view.is_holding());
        let (pause_key, restart_key) = match self.view {
            _ if keyboard::is_covered(ui) => (false, false),
            View::Puzzle(_) => (keyboard::pressed(ui, Key::P), false),
            View::Falling(_) => {
                (falling::command_pressed(ui, cx, Command::Pause), falling::command_pressed(ui, cx, Command::Restart))
            }
        };
        if was_paused && !ended && (pause_key || restart_key) {
            // Either may be bound to a key that would also press the focused button.
            [Key::Enter, Key::Space].into_iter().for_each(|key| keyboard::swallow(ui, key));
        }

        let mut toggle_pause = escape || pause_key;
        let mut restart = restart_key;
        if was_paused && !ended && !matches!(self.phase, Phase::Opening) {
            match pause::show(ui, cx, stage.board.union(stage.side), &self.session.played) {
                Some(pause::Choice::Resume) => toggle_pause = true,
                Some(pause::Choice::Restart) => restart = true,
                Some(pause::Choice::Finish) => self.session.played.finish(),
                Some(pause::Choice::Menu) => cx.ask(Intent::Back),
                None => {}
            }
        } else {
            match &mut self.view {
                View::Puzzle(view) => view.show(ui, cx, &stage, &mut self.session.played),
                View::Falling(view) => view.show(ui, cx, &stage, &mut self.session.played),
            }
        }
        if let Phase::Ended(standing) = &self.phase {
            restart |= result::show(ui, cx, &stage, &self.session, standing.as_ref());
        }
        toggle_pause |= bar::show(ui, cx, stage.top, &self.session);
        if let Some(confetti) = &mut self.confetti {
            if confetti.is_idle() {
                confetti.add(Effect::Confetti(stage.board));
            }
            confetti.paint(ui, cx.look);
        }
        self.confetti.take_if(|confetti| confetti.is_idle());

        match (ended, restart) {
            (true, true) => cx.ask(self.again(cx)),
            (true, false) if toggle_pause && !pause_key => cx.ask(Intent::Back),
            (false, true) => {
                self.session.clock.pause();
                self.confirming_restart = true;
            }
            (false, false) if toggle_pause && was_paused => self.session.clock.resume(cx.now),
            (false, false) if toggle_pause => self.session.clock.pause(),
            _ => {}
        }
        if self.confirming_restart {
            // Cancel has the focus: after a slip onto the restart key, the next key is likely a hard drop.
            let dialog = Dialog::new("Restart?", "This match is recorded as it stands, and a new one begins.");
            let answer = dialog.ask(ui, &["Cancel", "Restart now"], 0);
            self.confirming_restart = answer.is_none();
            if answer == Some(1) {
                cx.ask(Intent::FinishThen(Box::new(self.again(cx))));
            }
        }
        if was_paused != self.session.clock.is_paused() {
            ui.request_repaint();
        }
        self.settle(ui, cx);
    }

    /// The same rules with a fresh deal; for the daily match, today's.
    fn again(&self, cx: &Cx<'_>) -> Intent {
        let setup = self.session.played.setup();
        Intent::Start(if setup.mode == crate::play::Mode::Daily {
            cx.new_setup(setup.mode)
        } else {
            setup.with_seed(cx.dice.seed())
        })
    }
}
