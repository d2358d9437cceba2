//! A match on screen: counting in, running, paused or ended. This file runs its clock, and `showing` draws it.

mod awaiting_link;
mod bar;
mod chase;
mod combo;
mod contest;
mod count_in;
mod exercise;
pub(super) mod falling;
mod final_stretch;
mod keys;
mod level;
mod pause;
mod puzzle;
mod question;
mod restart;
mod result;
mod rival;
mod session;
mod showing;
mod ways_on;

use std::time::Duration;

use self::bar::Bar;
use self::count_in::CountIn;
pub(super) use self::exercise::Exercise;
use self::falling::FallingView;
pub(super) use self::keys::key_list;
use self::level::{LevelResult, PassOrMissResult};
use self::puzzle::PuzzleView;
use self::question::Question;
use self::result::MatchResult;
use self::rival::RivalView;
pub(super) use self::session::{ReturnsTo, Session};
use crate::coach::RivalTurn;
use crate::play::{Action, GameRules, Match, Stopwatch, Summary};
use crate::store::Job;
use crate::store::settings::Settings;
use crate::ui::input::Attention;
use crate::ui::widgets::Grid;
use crate::ui::widgets::effects::Effects;
use crate::ui::{Cue, Cx, Intent, Leaving};

/// The last seconds of a countdown, which are marked and heard.
const HURRY_SECONDS: u64 = 10;

enum View {
    Puzzle(Box<PuzzleView>),
    Falling(Box<FallingView>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ClockState {
    Running,
    Stopped,
}

enum Phase {
    CountIn(CountIn),
    Running(Stopwatch),
    /// The board is in view and the clock waits: the match has just opened, or the window has just lost the focus.
    Waiting,
    Paused,
    /// The board is hidden, as in a pause, so that a question buys no time to think.
    Asking(Question),
    /// A duel waits for a distant friend, with the board in view.
    AwaitingLink {
        is_sent: bool,
    },
    Ended(ResultView),
}

enum ResultView {
    Match(Box<MatchResult>),
    Level(Box<LevelResult>),
    PassOrMiss(Box<PassOrMissResult>),
}

pub(super) struct PlayScreen {
    session: Session,
    phase: Phase,
    view: View,
    bar: Bar,
    rival: RivalView,
    effects: Effects,
}

impl PlayScreen {
    pub(super) fn begin(session: Session, settings: &Settings) -> Self {
        let rules = session.current.setup().rules;
        let counts_in = match rules {
            GameRules::Puzzle(_) => rules.duration_ms().is_some(),
            GameRules::Falling(_) => settings.countdown,
        };
        let phase = if counts_in { Phase::CountIn(CountIn::new(rules)) } else { Phase::Waiting };
        Self::new(session, phase, settings)
    }

    pub(super) fn resume(session: Session, settings: &Settings) -> Self {
        Self::new(session, Phase::Paused, settings)
    }

    /// A match stays paused until the player is ready, unless nothing in it hurries them.
    pub(super) fn come_back(&mut self) {
        let rules = self.session.current.setup().rules;
        if matches!(self.phase, Phase::Paused) && rules.puzzle().is_some() && rules.duration_ms().is_none() {
            self.phase = Phase::Waiting;
        }
    }

    fn new(session: Session, phase: Phase, settings: &Settings) -> Self {
        let view = match session.current.setup().rules {
            GameRules::Puzzle(_) => View::Puzzle(Box::new(PuzzleView::against(session.opponent.clone()))),
            GameRules::Falling(_) => View::Falling(Box::new(FallingView::new(settings.handling, &session.current))),
        };
        Self { session, phase, view, bar: Bar::default(), rival: RivalView::default(), effects: Effects::default() }
    }

    pub(super) fn id(&self) -> u64 {
        self.session.meta.id
    }

    pub(super) fn current(&self) -> &Match {
        &self.session.current
    }

    /// How the match stands, unless it has ended or been put aside.
    pub(super) fn so_far(&self) -> Option<Summary> {
        (self.session.current.end().is_none() && !self.session.is_put_aside).then(|| self.session.summary())
    }

    /// Whether the board is in view and can be played on.
    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::CountIn(_) | Phase::Running(_) | Phase::Waiting)
    }

    /// Whether the match was put aside, and has since been played on or ended in another window.
    pub(super) fn is_outdated(&self, cx: &Cx<'_>) -> bool {
        self.session.is_put_aside && cx.store_view.knows_more_of(&self.session.summary())
    }

    pub(super) fn finish(&mut self, cx: &mut Cx<'_>) {
        self.session.current.finish();
        self.follow_up(cx);
    }

    pub(super) fn put_aside(mut self, cx: &mut Cx<'_>) {
        self.follow_up(cx);
        cx.ask(Intent::Save(Job::PutAside));
    }

    pub(super) fn give_up(mut self, cx: &mut Cx<'_>) {
        if matches!(self.phase, Phase::Ended(_)) {
            return;
        }
        self.session.current.finish();
        cx.ask(self.session.conclusion(self.session.is_worth_a_record()));
    }

    fn restart(&self, cx: &mut Cx<'_>) {
        let again = self.session.again(cx);
        cx.ask(Intent::LeaveThen(Leaving::Quietly, Box::new(again)));
    }

    /// Goes on after a pause. A falling piece would not wait for the player to find it, so it is counted in.
    fn go_on(&mut self, cx: &Cx<'_>) {
        match self.session.current.setup().rules {
            rules @ GameRules::Falling(_) if cx.settings.countdown => {
                self.enter(cx, Phase::CountIn(CountIn::new(rules)))
            }
            _ => self.run(cx),
        }
    }

    fn run(&mut self, cx: &Cx<'_>) {
        self.enter(cx, Phase::Running(Stopwatch::start(self.session.current.elapsed_ms(), cx.now)));
    }

    fn enter(&mut self, cx: &Cx<'_>, phase: Phase) {
        match (&mut self.view, &phase) {
            // A drag outlasts a moment without the focus, but the release of a key may go to another window.
            (_, Phase::Running(_)) | (View::Puzzle(_), Phase::Waiting) => {}
            (View::Puzzle(view), _) => view.let_go(),
            (View::Falling(view), _) => view.let_go(),
        }
        self.phase = phase;
        cx.ctx.request_repaint();
    }

    fn clock(&self) -> ClockState {
        if let Phase::Running(_) = self.phase { ClockState::Running } else { ClockState::Stopped }
    }

    /// Brings the match up to the present, and stops its clock if the player is not there.
    pub(super) fn tick(&mut self, cx: &mut Cx<'_>, attention: Attention) {
        if let Phase::Running(stopwatch) = &mut self.phase {
            match stopwatch.read(cx.now) {
                Some(now_ms) => self.advance_to(cx, now_ms),
                None => self.enter(cx, Phase::Paused),
            }
        }
        match (&mut self.phase, attention) {
            (Phase::Running(_) | Phase::Waiting | Phase::CountIn(_), Attention::Gone | Attention::Returned) => {
                self.enter(cx, Phase::Paused);
            }
            (Phase::Running(_), Attention::BrieflyUnfocused) => self.enter(cx, Phase::Waiting),
            (Phase::Waiting, Attention::Present) => self.run(cx),
            (Phase::CountIn(count_in), _) => match count_in.advance(cx) {
                count_in::CountInStatus::Counting => {}
                count_in::CountInStatus::Over => self.run(cx),
                count_in::CountInStatus::Missed => self.enter(cx, Phase::Paused),
            },
            _ => {}
        }
        self.follow_up(cx);
    }

    fn advance_to(&mut self, cx: &mut Cx<'_>, now_ms: u64) {
        let seconds_before = self.session.seconds_left();
        match &mut self.view {
            View::Puzzle(_) => self.rival.advance_to(cx, &mut self.session.current, now_ms),
            View::Falling(view) => view.advance_to(cx, &mut self.session.current, &mut self.effects, now_ms),
        }
        let seconds_left = self.session.seconds_left();
        if seconds_left == seconds_before {
            return;
        }
        if seconds_left.is_some_and(|left| (1..=HURRY_SECONDS).contains(&left)) {
            cx.sound(Cue::Tick);
        }
        final_stretch::mark_the_second(cx, &self.session.current, self.session.board_cells(), &mut self.effects);
    }

    /// Saves what has changed, records the end once, and asks for the next frame.
    fn follow_up(&mut self, cx: &mut Cx<'_>) {
        if matches!(self.phase, Phase::Ended(_)) {
            return;
        }
        if self.session.current.end().is_some() {
            return self.end(cx);
        }
        self.rival.think(cx, &self.session.current);
        let clock = if self.session.awaits_a_link() { ClockState::Stopped } else { self.clock() };
        if let Some(report) = self.session.report(clock) {
            cx.ask(Intent::Save(Job::Report(report)));
        }
        if self.session.awaits_a_link() {
            self.await_a_link(cx);
        }
        if let Phase::Running(_) = self.phase {
            let next_change_ms = match &self.view {
                View::Puzzle(_) => RivalTurn::next_in(&self.session.current).map(|turn| turn.at_ms),
                View::Falling(view) => view.next_change_ms(&self.session.current),
            };
            // Waking even slightly early would cost a second frame for every change.
            cx.ctx.request_repaint_after(self.session.wait_for(next_change_ms) + Duration::from_millis(1));
        }
    }

    /// The answer may be opened in another tab or window, so the match is put aside, where any of them can take it up.
    fn await_a_link(&mut self, cx: &mut Cx<'_>) {
        if !std::mem::replace(&mut self.session.is_put_aside, true) {
            cx.ask(Intent::Save(Job::PutAside));
        }
        if self.is_in_play() {
            self.enter(cx, Phase::AwaitingLink { is_sent: false });
        }
    }

    fn end(&mut self, cx: &mut Cx<'_>) {
        let ending = if self.session.current.setup().occasion.is_pass_or_miss() {
            let is_lost = matches!(&self.view, View::Puzzle(view) if view.is_lost());
            ResultView::PassOrMiss(Box::new(PassOrMissResult::new(cx, &self.session, is_lost, &mut self.effects)))
        } else if self.is_level() {
            ResultView::Level(Box::new(LevelResult::new(cx, &self.session, &mut self.effects)))
        } else {
            let result = MatchResult::new(cx, &self.session);
            result.celebrate(cx, &mut self.effects, &self.session);
            ResultView::Match(Box::new(result))
        };
        cx.ask(self.session.conclusion(!self.session.is_only_a_copy()));
        self.enter(cx, Phase::Ended(ending));
    }

    fn is_level(&self) -> bool {
        self.session.current.setup().level.is_some()
    }
}

/// What a view reports of a frame.
struct Shown {
    grid: Grid,
    /// The player has picked up a piece or made a move, which ends a count-in.
    has_played: bool,
    /// A hint or undo that would be the first help in this match.
    wants_help: Option<Action>,
    wants_retry: bool,
}
