//! A puzzle in play. Every move, whatever made it, goes through [`PuzzleView::act`].

mod advice;
mod celebration;
mod duel;
mod hand;
mod keyboard;
mod line_tip;
mod loss;
mod other_seat;
mod painting;
mod pointer;
mod prices;
mod rush;
mod status;
mod tray;
mod tutor;

use std::time::Duration;

use egui::{Pos2, Rect, Role, Sense, Ui};

use self::advice::Advice;
use self::hand::{Grip, Hand};
use self::keyboard::Cursor;
use self::line_tip::LineTip;
pub(super) use self::loss::mark_the_last_piece;
use self::loss::{LossWatch, WayOut};
use self::other_seat::OtherSeat;
use self::prices::PricePress;
use self::status::{Message, StatusLine};
use self::tray::Tray;
pub(super) use self::tray::{stage, stage_under};
use self::tutor::Tutor;
use super::{Shown, level};
use crate::cell::Cell;
use crate::levels::LevelId;
use crate::play::bests::Unranked;
use crate::play::{Action, Match, Occasion, Outcome, Refusal};
use crate::puzzle::{self, Duel, Game, Move, Position};
use crate::ui::input::{self, OwnKeys};
use crate::ui::pointers::{self, Device};
use crate::ui::widgets::effects::{Effect, Effects};
use crate::ui::widgets::{self, Grid, Stage, board};
use crate::ui::{Command, Cue, Cx, Opponent, commands};
use crate::words::{self, Phrase, t};

/// The match and where it lies on screen, for one frame.
struct Scene<'a, 'b> {
    cx: &'a mut Cx<'b>,
    current: &'a mut Match,
    opponent: &'a Opponent,
    effects: &'a mut Effects,
    grid: Grid,
    board_area: Rect,
    /// Where a duel's other tray lies.
    other_tray: Rect,
    /// Where the gems of a level fly to.
    counter: Pos2,
    tray: &'a Tray,
    message: &'a mut Option<Message>,
    /// A hint or undo that must be asked about first.
    wants_help: Option<Action>,
}

impl Scene<'_, '_> {
    /// The board, with the tray that is played from.
    fn game(&self) -> &Game {
        match self.duel() {
            Some(duel) => duel.game_of(self.current.near_seat()),
            None => self.current.game().puzzle().expect("this view is made only for puzzles"),
        }
    }

    fn duel(&self) -> Option<&Duel> {
        self.current.game().duel()
    }

    /// Whether the rules are those of `standard`, as they are in the daily match too.
    fn is_standard(&self) -> bool {
        self.current.setup().options().is_some()
    }

    fn takes_moves(&self) -> bool {
        self.current.end().is_none() && self.wants_help.is_none()
    }

    fn position(&self) -> Position {
        *self.game().position()
    }

    /// In a duel, the pieces that are played from have their seat's colour.
    fn take_the_near_seats_colour(&mut self) {
        self.cx.look.seat = self.duel().map(|_| self.current.near_seat());
    }

    fn refuse(&mut self, why: impl Fn() -> String + 'static) {
        self.cx.sound(Cue::Refuse);
        *self.message = Some(Message::Refusal(Phrase::new(why)));
    }
}

#[derive(Default)]
pub(super) struct PuzzleView {
    hand: Option<Hand>,
    cursor: Cursor,
    advice: Advice,
    /// A hint or undo that the player has just agreed to.
    granted: Option<Action>,
    message: Option<Message>,
    tutor: Tutor,
    loss: LossWatch,
    /// The steady clock's reading at a Rush's last miss.
    missed_at: Option<Duration>,
    line_tip: LineTip,
    opponent: Opponent,
    other_seat: OtherSeat,
}

impl PuzzleView {
    pub(super) fn against(opponent: Opponent) -> Self {
        Self { opponent, ..Self::default() }
    }

    pub(super) fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    /// Whether the level's goal is provably out of reach.
    pub(super) fn is_lost(&self) -> bool {
        self.loss.is_lost()
    }

    pub(super) fn let_go(&mut self) {
        self.hand = None;
    }

    pub(super) fn grant(&mut self, help: Action) {
        self.granted = Some(help);
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        stage: &Stage,
        current: &mut Match,
        effects: &mut Effects,
        unranked: Option<Unranked>,
    ) -> Shown {
        let rules = current.setup().rules.puzzle().expect("this view is made only for puzzles");
        let grid = board::grid(ui, stage.board, rules);
        let tray = &Tray::lay_out(ui, stage, current.setup(), rules);
        let actions_before = current.log().len();
        let counter = if current.game().rush().is_some() { stage.bar.center() } else { level::bar::counter(stage) };
        let mut message = self.message.take();
        let opponent = &self.opponent.clone();
        let scene = &mut Scene {
            message: &mut message,
            cx,
            current,
            opponent,
            effects,
            grid,
            board_area: stage.board,
            other_tray: stage.other_tray,
            counter,
            tray,
            wants_help: None,
        };

        let side = usize::from(rules.board_size);
        let board =
            ui.interact(grid.rect(side, side), ui.make_persistent_id("board"), Sense::focusable_noninteractive());
        if let Some(help) = self.granted.take() {
            self.apply(scene, help);
        }
        self.other_seat.follow(scene);
        scene.take_the_near_seats_colour();
        self.loss.follow(scene);
        let is_lesson = scene.current.setup().level_id().is_some_and(LevelId::is_lesson);
        let mut wants_retry = false;
        // In a lesson, a hand points at Undo.
        if self.loss.is_lost() && !is_lesson {
            board.surrender_focus();
            wants_retry = self.follow_a_loss(ui, scene);
        } else {
            self.show_tray(ui, scene, &board);
        }
        self.loss.follow(scene);
        self.tutor.follow(scene);
        self.line_tip.follow(scene);
        scene.take_the_near_seats_colour();
        if let Some(hand) = &mut self.hand {
            hand.aim(grid, &scene.position(), self.cursor.at);
        }
        let warning = duel::warning(scene, self.hand);
        let is_piece_chosen = self.hand.is_some_and(|hand| hand.grip == Grip::Chosen);
        StatusLine {
            hint: self.advice.hint,
            is_piece_chosen,
            has_line_tip: self.line_tip.is_shown(scene),
            is_lost: self.loss.is_lost(),
            unranked,
            warning,
        }
        .show(ui, scene);
        painting::paint(ui, scene, self.hand, self.cursor.at, self.advice.hint);
        duel::paint_marks(ui.painter(), scene, warning);
        self.other_seat.show(ui, scene);
        if self.loss.is_lost() {
            mark_the_last_piece(ui.painter(), scene.cx.look, grid, scene.current);
        }
        if self.hand.is_none() {
            self.line_tip.show(ui, scene);
        }
        self.tutor.show(ui, scene, self.hand.is_some());
        widgets::describe(&board, Role::Canvas, &status::board_name(&scene.position(), self.hand, self.cursor.at));

        let has_played = self.hand.is_some() || scene.current.log().len() > actions_before;
        let wants_help = scene.wants_help;
        self.message = message;
        Shown { grid, has_played, wants_help, wants_retry }
    }

    fn show_tray(&mut self, ui: &mut Ui, scene: &mut Scene<'_, '_>, board: &egui::Response) {
        if !input::is_covered(ui) {
            input::focus_by_default(board);
            self.read_input(ui, scene, board);
            input::keep_keys(board, OwnKeys::Arrows);
        }
        self.take_hint(ui, scene, board);

        let held = self.hand.map(|hand| hand.slot);
        let hinted = self.advice.hint.map(|hint| hint.slot);
        let from_slots = match scene.tray.show_slots(ui, scene.cx.look, scene.game(), held, hinted) {
            Some(PricePress::Buy(made)) => Some(Action::Puzzle(made)),
            Some(PricePress::WithNoPiece) => {
                scene.refuse(|| t!("pick-before-buying"));
                None
            }
            None => None,
        };
        let from_tools = match scene.current.game().rush() {
            Some(rush) => rush::show_tools(ui, scene, scene.tray.tools, rush, self.missed_at).then_some(Action::Skip),
            None => scene.tray.show_tools(ui, scene.current),
        };
        // While one finger drags, another that strays onto a button buys nothing.
        let is_dragging = self.hand.is_some_and(|hand| hand.grip == Grip::Dragged);
        if let Some(action) = from_slots.or(from_tools).filter(|_| !is_dragging) {
            self.act(scene, action);
        }
    }

    /// A Rush goes on to its next puzzle, and a rated try ends. Any other offers a way out. Returns whether that is to retry.
    fn follow_a_loss(&mut self, ui: &mut Ui, scene: &mut Scene<'_, '_>) -> bool {
        self.hand = None;
        let mut way_out = None;
        if scene.current.game().rush().is_some() {
            self.apply(scene, Action::Skip);
        } else if scene.current.setup().occasion.is_rated() && !scene.current.is_assisted() {
            scene.current.finish();
        } else {
            let by_key = Command::Undo.is_pressed_on_screen(ui).then_some(WayOut::Undo);
            way_out = loss::show_ways_out(ui, scene, scene.tray.whole).or(by_key);
        }
        match way_out {
            Some(WayOut::Undo) => self.undo_the_last_piece(scene),
            Some(WayOut::GiveUp) => scene.current.finish(),
            Some(WayOut::Retry) | None => {}
        }
        way_out == Some(WayOut::Retry)
    }

    /// Rotating never loses a level, so turns that came after the losing move are taken back with it.
    fn undo_the_last_piece(&mut self, scene: &mut Scene<'_, '_>) {
        let turns =
            scene.current.standing_moves().iter().rev().take_while(|logged| matches!(logged.made, Move::Rotate(_)));
        for _ in 0..=turns.count() {
            self.apply(scene, Action::Undo);
        }
    }

    /// Events are taken one at a time and in order, so a whole drag that falls within one frame still works.
    fn read_input(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, board: &egui::Response) {
        for gesture in pointers::gestures(ui) {
            if scene.takes_moves()
                && let Some(made) = pointer::follow(ui, scene, &mut self.hand, gesture)
            {
                self.act(scene, Action::Puzzle(made));
            }
        }
        for event in ui.input(|input| input.events.clone()) {
            if scene.takes_moves()
                && let Some(turn) = pointer::turn_by_right_click(scene, self.hand, &event)
            {
                self.act(scene, Action::Puzzle(turn));
            }
        }
        for given in commands::given(ui) {
            if scene.takes_moves()
                && let Some(action) = self.cursor.follow(ui, scene, &mut self.hand, given, board)
            {
                self.act(scene, action);
            }
        }
    }

    /// From the keyboard, following a hint is R as often as it says, and then Enter.
    fn take_hint(&mut self, ui: &Ui, scene: &mut Scene<'_, '_>, board: &egui::Response) {
        let hint = match self.advice.poll() {
            Some(Some(hint)) if pointers::device(ui) == Device::Keyboard => hint,
            Some(None) => return scene.refuse(|| t!("no-way-from-here")),
            _ => return,
        };
        self.hand = None;
        self.cursor.hold(scene, &mut self.hand, hint.slot, Cell::default());
        self.cursor.at = hint.place.or(self.cursor.at);
        board.request_focus();
    }

    /// Makes a move, unless it would be the first help in this match: that is asked about first.
    fn act(&mut self, scene: &mut Scene<'_, '_>, action: Action) {
        let is_idle = action == Action::Undo && scene.current.moves_to_undo().is_empty();
        let setup = scene.current.setup();
        let is_free = matches!(setup.occasion, Occasion::Unrated(_)) || scene.current.game().rush().is_some();
        if matches!(action, Action::Puzzle(_) | Action::Hint) && scene.current.is_opponents_turn() {
            hand::put_back(scene, &mut self.hand);
            scene.refuse(|| t!("duel-not-your-turn"));
        } else if matches!(action, Action::Puzzle(Move::Swap(_))) && !setup.has_points() {
            // Every piece is needed, so a swap could only lose.
            scene.refuse(|| words::refusal(Refusal::Puzzle(puzzle::Refusal::NoSwap)));
        } else if scene.current.is_help(action) && !is_free && !is_idle && !scene.current.is_assisted() {
            scene.wants_help = Some(action);
        } else {
            self.apply(scene, action);
        }
    }

    fn apply(&mut self, scene: &mut Scene<'_, '_>, action: Action) {
        scene.cx.ctx.request_repaint();
        let before = scene.game().clone();
        let misses_before = rush::misses(scene);
        let applied = match action {
            // The rules would sell a turn that only moves the shape within its grid; nobody wants to buy one.
            Action::Puzzle(Move::Rotate(slot)) if before.position().is_idle_turn(slot) => {
                Err(Refusal::Puzzle(puzzle::Refusal::Symmetric))
            }
            _ => scene.current.apply(action),
        };
        let outcome = match applied {
            Ok(outcome) => outcome,
            Err(refusal) => return scene.refuse(move || words::refusal(refusal)),
        };
        *scene.message = None;
        if rush::misses(scene) > misses_before {
            self.hand = None;
            self.missed_at = Some(scene.cx.now);
            return rush::mark_a_miss(scene);
        }
        match (action, outcome) {
            (Action::Hint, _) => return self.advice.request(scene.cx.runner(), scene.current.game()),
            (Action::Puzzle(Move::Place { slot, at }), Outcome::Moved(outcome)) => {
                self.hand = None;
                if scene.duel().is_none() {
                    *scene.message = celebration::celebrate(scene, &before, slot, at, outcome);
                }
            }
            (Action::Puzzle(Move::Rotate(slot) | Move::Swap(slot)), Outcome::Moved(outcome)) => {
                scene.cx.sound(Cue::Touch);
                if outcome.points != 0 && scene.current.setup().has_points() {
                    let at = scene.grid.locate(scene.tray.slot(slot).center());
                    scene.effects.add(Effect::Points { points: outcome.points, at });
                }
            }
            _ => self.hand = None,
        }
        if let Outcome::Moved(outcome) = outcome {
            duel::celebrate(scene, &before, outcome);
            self.hand = self.hand.filter(|_| scene.duel().and_then(Duel::turn_just_ended).is_none());
        }
        self.advice.follow(action);
        // A hint's place is already right for the turned piece.
        if let (Some(hand), None) = (self.hand, self.advice.hint) {
            self.cursor.keep_on_board(&scene.position(), hand);
        }
    }
}
