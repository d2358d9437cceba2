//! A match on screen: counting in, running, paused or ended. This file decides which, and the others draw it.

mod bar;
mod chase;
mod combo;
mod count_in;
mod exercise;
pub(super) mod falling;
mod keys;
mod level;
mod pause;
mod puzzle;
mod question;
mod restart;
mod result;
mod rival;
mod session;

use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Ui};

use self::bar::Bar;
use self::count_in::CountIn;
pub(super) use self::exercise::Exercise;
use self::falling::FallingView;
pub(super) use self::keys::key_list;
use self::level::{Exit, LevelResult};
use self::puzzle::PuzzleView;
use self::question::Question;
use self::result::{Choice as ResultChoice, MatchResult};
use self::session::Session;
use crate::play::bindings::Command;
use crate::play::challenge::Challenge;
use crate::play::{Action, Family, Match, Summary, Ticket};
use crate::store::Job;
use crate::store::settings::Settings;
use crate::ui::input::{self, Attention};
use crate::ui::widgets::effects::Effects;
use crate::ui::widgets::figures::Figures;
use crate::ui::widgets::{Grid, Stage, own_ids};
use crate::ui::{Cue, Cx, Intent, Leaving};

/// The last seconds of a countdown, which are marked and heard.
const HURRY_SECONDS: u64 = 10;

enum View {
    Puzzle(Box<PuzzleView>),
    Falling(Box<FallingView>),
}

impl View {
    fn figures<'a>(&'a self, current: &'a Match) -> Option<Figures<'a>> {
        match self {
            Self::Puzzle(_) => None,
            Self::Falling(view) => Some(view.figures(current)),
        }
    }
}

/// The clock runs only while the phase is [`Running`](Self::Running).
enum Phase {
    CountIn(CountIn),
    Running,
    /// The board is in view and the clock waits: the match has just opened, or the window has just lost the focus.
    Waiting,
    Paused,
    /// The board is hidden, as in a pause, so that a question buys no time to think.
    Asking(Question),
    Ended(Ending),
}

enum Ending {
    Match(Box<MatchResult>),
    Level(Box<LevelResult>),
}

pub(super) struct PlayScreen {
    session: Session,
    phase: Phase,
    view: View,
    bar: Bar,
    effects: Effects,
}

impl PlayScreen {
    pub(super) fn begin(ticket: Ticket, current: Match, settings: &Settings) -> Self {
        let rules = current.setup().rules;
        let counts_in = match rules {
            Family::Puzzle(_) => rules.duration_ms().is_some(),
            Family::Falling(_) => settings.countdown,
        };
        let phase = if counts_in { Phase::CountIn(CountIn::new(rules)) } else { Phase::Waiting };
        Self::new(Session::unsaved(ticket, current), phase, settings)
    }

    pub(super) fn resume(ticket: Ticket, current: Match, settings: &Settings) -> Self {
        // No clock hurries a level.
        let phase = if current.setup().rules.level().is_some() { Phase::Waiting } else { Phase::Paused };
        Self::new(Session::saved(ticket, current), phase, settings)
    }

    fn new(session: Session, phase: Phase, settings: &Settings) -> Self {
        let view = match session.current.setup().rules {
            Family::Puzzle(_) => View::Puzzle(Box::default()),
            Family::Falling(_) => View::Falling(Box::new(FallingView::new(settings.handling, &session.current))),
        };
        Self { session, phase, view, bar: Bar::default(), effects: Effects::default() }
    }

    pub(super) fn set_challenge(&mut self, challenge: Option<Arc<Challenge>>) {
        self.session.challenge = challenge;
    }

    pub(super) fn id(&self) -> u64 {
        self.session.ticket.id
    }

    pub(super) fn current(&self) -> &Match {
        &self.session.current
    }

    /// How the match stands, unless it has ended.
    pub(super) fn so_far(&self) -> Option<Summary> {
        self.session.current.end().is_none().then(|| self.session.summary())
    }

    /// Whether the board is in view and can be played on.
    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::CountIn(_) | Phase::Running | Phase::Waiting)
    }

    pub(super) fn finish(&mut self, cx: &mut Cx<'_>) {
        self.session.current.finish();
        self.follow_up(cx);
    }

    pub(super) fn put_aside(mut self, cx: &mut Cx<'_>) {
        self.follow_up(cx);
        cx.ask(Intent::Save(Job::PutAside));
    }

    /// Ends the match because another begins.
    pub(super) fn give_up(mut self, cx: &mut Cx<'_>) {
        if matches!(self.phase, Phase::Ended(_)) {
            return;
        }
        self.session.current.finish();
        cx.ask(if self.session.is_worth_a_record() {
            Intent::Record(Box::new(self.session.record()))
        } else {
            Intent::Abandon(self.session.ticket.clone(), self.session.current.setup())
        });
    }

    fn restart(&self, cx: &mut Cx<'_>) {
        let again = self.session.again(cx);
        cx.ask(Intent::LeaveThen(Leaving::Restart, Box::new(again)));
    }

    /// Goes on after a pause. A falling piece would not wait for the player to find it, so it is counted in.
    fn go_on(&mut self, cx: &Cx<'_>) {
        match self.session.current.setup().rules {
            rules @ Family::Falling(_) if cx.settings.countdown => self.enter(cx, Phase::CountIn(CountIn::new(rules))),
            _ => self.enter(cx, Phase::Running),
        }
    }

    fn enter(&mut self, cx: &Cx<'_>, phase: Phase) {
        match phase {
            Phase::Running => self.session.stopwatch.resume(cx.now),
            _ => self.session.stopwatch.pause(),
        }
        match (&mut self.view, &phase) {
            // A drag outlasts a moment without the focus, but the release of a key may go to another window.
            (_, Phase::Running) | (View::Puzzle(_), Phase::Waiting) => {}
            (View::Puzzle(view), _) => view.let_go(),
            (View::Falling(view), _) => view.let_go(),
        }
        self.phase = phase;
        cx.ctx.request_repaint();
    }

    /// Brings the match up to the present, and stops its clock if the player is not there.
    pub(super) fn tick(&mut self, cx: &mut Cx<'_>, attention: Attention) {
        if let Phase::Running = self.phase {
            self.let_time_pass(cx);
        }
        match (&mut self.phase, attention) {
            (Phase::Running | Phase::Waiting | Phase::CountIn(_), Attention::Gone | Attention::Returned) => {
                self.enter(cx, Phase::Paused);
            }
            // The stopwatch stops by itself if the machine has slept.
            (Phase::Running, _) if self.session.stopwatch.is_paused() => self.enter(cx, Phase::Paused),
            (Phase::Running, Attention::Wavering) => self.enter(cx, Phase::Waiting),
            (Phase::Waiting, Attention::Present) => self.enter(cx, Phase::Running),
            (Phase::CountIn(count_in), _) => match count_in.advance(cx) {
                count_in::Status::Counting => {}
                count_in::Status::Over => self.enter(cx, Phase::Running),
                count_in::Status::Missed => self.enter(cx, Phase::Paused),
            },
            _ => {}
        }
        self.follow_up(cx);
    }

    fn let_time_pass(&mut self, cx: &mut Cx<'_>) {
        let seconds_before = self.session.seconds_left();
        let now_ms = self.session.stopwatch.read(cx.now);
        match &mut self.view {
            View::Puzzle(_) => _ = self.session.current.advance_to(now_ms),
            View::Falling(view) => view.advance_to(cx, &mut self.session.current, &mut self.effects, now_ms),
        }
        let seconds_left = self.session.seconds_left();
        if seconds_left != seconds_before && seconds_left.is_some_and(|left| (1..=HURRY_SECONDS).contains(&left)) {
            cx.sound(Cue::Tick);
        }
    }

    /// Saves what has changed, records the end once, and asks for the next frame.
    fn follow_up(&mut self, cx: &mut Cx<'_>) {
        if matches!(self.phase, Phase::Ended(_)) {
            return;
        }
        if self.session.current.end().is_some() {
            return self.end(cx);
        }
        if let Some(progress) = self.session.progress() {
            cx.ask(Intent::Save(Job::Progress(progress)));
        }
        if let Phase::Running = self.phase {
            let next_change_ms = match &self.view {
                View::Puzzle(_) => None,
                View::Falling(view) => view.next_change_ms(&self.session.current),
            };
            // Waking even slightly early would cost a second frame for every change.
            cx.ctx.request_repaint_after(self.session.wait_for(next_change_ms) + Duration::from_millis(1));
        }
    }

    fn end(&mut self, cx: &mut Cx<'_>) {
        let ending = if self.is_level() {
            Ending::Level(Box::new(LevelResult::new(cx, &self.session, &mut self.effects)))
        } else {
            let result = MatchResult::new(cx, &self.session);
            result.celebrate(cx, &mut self.effects, self.session.board_cells());
            Ending::Match(Box::new(result))
        };
        cx.ask(Intent::Record(Box::new(self.session.record())));
        self.enter(cx, Phase::Ended(ending));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if let View::Falling(view) = &mut self.view {
            view.follow_the_best(cx, &self.session);
            cx.keyboard.withhold_from_shortcuts(ui, &cx.settings.bindings);
        }
        match self.phase {
            Phase::CountIn(_) | Phase::Running | Phase::Waiting => self.show_play(&mut own_ids(ui, "play"), cx),
            Phase::Paused => self.show_pause(&mut own_ids(ui, "pause"), cx),
            Phase::Asking(question) => self.show_question(&mut own_ids(ui, "question"), cx, question),
            Phase::Ended(Ending::Match(_)) => self.show_result(&mut own_ids(ui, "result"), cx),
            Phase::Ended(Ending::Level(_)) => self.show_level_result(&mut own_ids(ui, "result"), cx),
        }
        self.follow_up(cx);
        if restart::is_offered(self.session.current.setup().rules) {
            let area = if self.is_in_play() { self.stage(ui).board } else { ui.max_rect() };
            if self.bar.restart.follow(cx) {
                self.restart(cx);
            }
            self.bar.restart.show_advice(ui, cx, area);
        }
    }

    fn is_level(&self) -> bool {
        self.session.current.setup().rules.level().is_some()
    }

    /// Returns whether the pause button was pressed.
    fn show_bar(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage) -> bool {
        if self.is_level() {
            self.bar.show_for_level(ui, cx, stage, &self.session, &self.effects)
        } else {
            self.bar.show(ui, cx, stage, &self.session)
        }
    }

    fn stage(&self, ui: &Ui) -> Stage {
        let setup = self.session.current.setup();
        match setup.rules {
            Family::Puzzle(rules) => puzzle::stage(ui.max_rect(), setup, rules),
            Family::Falling(rules) => falling::stage(ui, rules),
        }
    }

    /// Whether a key for pausing or restarting went down. Only falling blocks has one for restarting.
    fn is_pressed(&self, cx: &Cx<'_>, command: Command) -> bool {
        match self.view {
            _ if input::is_covered(cx.ctx) => false,
            View::Puzzle(_) => command == Command::Pause && input::pressed(cx.ctx, Key::P),
            View::Falling(_) => cx.keyboard.is_pressed(&cx.settings.bindings, command),
        }
    }

    /// Whether the key for restarting went down, in a match that asks before it restarts.
    fn asks_to_restart(&self, cx: &Cx<'_>) -> bool {
        self.is_pressed(cx, Command::Restart) && !restart::is_offered(self.session.current.setup().rules)
    }

    fn show_play(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = self.stage(ui);
        // With a piece in hand, Escape puts it back.
        let is_holding = matches!(&self.view, View::Puzzle(view) if view.is_holding());
        let escaped = input::escape_pressed(ui) && !is_holding;

        let unranked = self.session.unranked(cx);
        let session = &mut self.session;
        let Shown { grid, has_played, wants_help } = match &mut self.view {
            View::Puzzle(view) => view.show(ui, cx, &stage, &mut session.current, &mut self.effects, unranked),
            View::Falling(view) => view.show(ui, cx, &stage, session, &mut self.effects),
        };
        let pause_pressed = self.show_bar(ui, cx, &stage);
        self.bar.celebrate_a_medal(cx, &self.session, &mut self.effects);
        self.bar.celebrate_passing_the_best(cx, &self.session, &mut self.effects);
        self.effects.paint(ui, cx.look, grid);
        if let Phase::CountIn(count_in) = &self.phase {
            count_in.show(ui, cx, &self.session, grid);
        }

        if let Some(action) = wants_help {
            self.enter(cx, Phase::Asking(Question::Assist(action)));
        } else if self.asks_to_restart(cx) {
            self.enter(cx, Phase::Asking(Question::Restart));
        } else if pause_pressed || escaped || self.is_pressed(cx, Command::Pause) {
            self.enter(cx, Phase::Paused);
        } else if has_played && matches!(self.phase, Phase::CountIn(_)) {
            self.enter(cx, Phase::Running);
        }
    }

    fn show_pause(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let by_key = if self.asks_to_restart(cx) {
            Some(pause::Choice::Restart)
        } else if input::pressed(ui, Key::BrowserBack) {
            Some(pause::Choice::Menu)
        } else {
            (self.is_pressed(cx, Command::Pause) || input::escape_pressed(ui)).then_some(pause::Choice::Resume)
        };
        if by_key.is_some() || self.is_pressed(cx, Command::Restart) {
            // The command may be bound to a key that would also press the focused button.
            input::swallow(ui, &[Key::Enter, Key::Space]);
        }
        let caveat = self.view.figures(&self.session.current).and_then(|figures| figures.caveat());
        match pause::show(ui, cx, &self.session, caveat).or(by_key) {
            Some(pause::Choice::Resume) => self.go_on(cx),
            Some(pause::Choice::Restart) if self.is_level() => Exit::Retry.take(cx, &self.session),
            Some(pause::Choice::Finish) if self.is_level() => Exit::Onward.take(cx, &self.session),
            Some(pause::Choice::Menu) if self.is_level() => Exit::Back.take(cx, &self.session),
            Some(pause::Choice::Restart) => self.enter(cx, Phase::Asking(Question::Restart)),
            Some(pause::Choice::Finish) => self.enter(cx, Phase::Asking(Question::Finish)),
            Some(pause::Choice::Menu) => cx.ask(Intent::Back),
            None => {}
        }
    }

    fn show_level_result(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = self.stage(ui);
        let Phase::Ended(Ending::Level(result)) = &mut self.phase else { return };
        let grid = result.show(ui, cx, &stage, &self.session);
        self.show_bar(ui, cx, &stage);
        if let Some(grid) = grid {
            self.effects.paint(ui, cx.look, grid);
        }
    }

    fn show_result(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let restart_pressed = self.is_pressed(cx, Command::Restart);
        let Phase::Ended(Ending::Match(result)) = &mut self.phase else { return };
        let (grid, choice) = result.show(ui, cx, self.view.figures(&self.session.current));
        self.effects.paint(ui, cx.look, grid);
        let by_key = (restart_pressed && result.takes_input(cx)).then_some(ResultChoice::PlayAgain);
        if let Some(choice) = choice.or(by_key) {
            cx.ask(result.intent(cx, choice));
        }
    }
}

/// What a view reports of a frame.
struct Shown {
    /// Where the board is.
    grid: Grid,
    /// The player has picked up a piece or made a move, which ends a count-in.
    has_played: bool,
    /// A hint or undo that would be the first help in this match.
    wants_help: Option<Action>,
}
