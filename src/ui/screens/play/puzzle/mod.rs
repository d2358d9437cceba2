//! A puzzle in play. Every move, whatever made it, goes through [`PuzzleView::act`].

mod advice;
mod celebration;
mod hand;
mod keyboard;
mod line_tip;
mod painting;
mod pointer;
mod prices;
mod status;
mod tray;
mod tutor;

use egui::{Pos2, Rect, Role, Sense, Ui};

use self::advice::Advice;
use self::hand::{Grip, Hand};
use self::keyboard::Cursor;
use self::line_tip::LineTip;
use self::prices::PricePress;
use self::status::{Message, StatusLine};
use self::tray::Tray;
pub(super) use self::tray::{panel_height, stage};
use self::tutor::Tutor;
use super::{Shown, level};
use crate::cell::Cell;
use crate::play::bests::Unranked;
use crate::play::{Action, Match, Outcome, Refusal};
use crate::puzzle::{self, Game, Move, Position};
use crate::ui::input::{self, OwnKeys};
use crate::ui::pointers::{self, Device};
use crate::ui::widgets::effects::{Effect, Effects};
use crate::ui::widgets::{self, Grid, Stage, board};
use crate::ui::{Cue, Cx, commands};
use crate::words::{self, Phrase, t};

/// The match and where it lies on screen, for one frame.
struct Scene<'a, 'b> {
    cx: &'a mut Cx<'b>,
    current: &'a mut Match,
    effects: &'a mut Effects,
    grid: Grid,
    board_area: Rect,
    /// Where the gems of a level fly to.
    counter: Pos2,
    tray: &'a Tray,
    message: &'a mut Option<Message>,
    /// A hint or undo that must be asked about first.
    wants_help: Option<Action>,
}

impl Scene<'_, '_> {
    fn game(&self) -> &Game {
        self.current.game().puzzle().expect("this view is made only for puzzles")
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
    line_tip: LineTip,
}

impl PuzzleView {
    pub(super) fn is_holding(&self) -> bool {
        self.hand.is_some()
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
        let counter = level::bar::counter(stage);
        let mut message = self.message.take();
        let scene = &mut Scene {
            message: &mut message,
            cx,
            current,
            effects,
            grid,
            board_area: stage.board,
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
        if !input::is_covered(ui) {
            input::focus_by_default(&board);
            self.read_input(ui, scene, &board);
            input::keep_keys(&board, OwnKeys::Arrows);
        }
        self.take_hint(ui, scene, &board);

        let held = self.hand.map(|hand| hand.slot);
        let hinted = self.advice.hint.map(|hint| hint.slot);
        let from_slots = match tray.show_slots(ui, scene.cx.look, scene.game(), held, hinted) {
            Some(PricePress::Buy(made)) => Some(Action::Puzzle(made)),
            Some(PricePress::WithNoPiece) => {
                scene.refuse(|| t!("pick-before-buying"));
                None
            }
            None => None,
        };
        // While one finger drags, another that strays onto a button buys nothing.
        let is_dragging = self.hand.is_some_and(|hand| hand.grip == Grip::Dragged);
        if let Some(action) = from_slots.or(tray.show_tools(ui, scene.current)).filter(|_| !is_dragging) {
            self.act(scene, action);
        }
        self.tutor.follow(scene);
        self.line_tip.follow(scene);
        let is_piece_chosen = self.hand.is_some_and(|hand| hand.grip == Grip::Chosen);
        StatusLine {
            hint: self.advice.hint,
            is_piece_chosen,
            has_line_tip: self.line_tip.is_shown(scene),
            is_unsolvable: self.tutor.is_unsolvable(scene),
            unranked,
        }
        .show(ui, scene);
        if let Some(hand) = &mut self.hand {
            hand.aim(grid, &scene.position(), self.cursor.at);
        }
        painting::paint(ui, scene, self.hand, self.cursor.at, self.advice.hint);
        if self.hand.is_none() {
            self.line_tip.show(ui, scene);
        }
        self.tutor.show(ui, scene, self.hand.is_some());
        widgets::describe(&board, Role::Canvas, &status::board_name(&scene.position(), self.hand, self.cursor.at));

        let has_played = self.hand.is_some() || scene.current.log().len() > actions_before;
        let wants_help = scene.wants_help;
        self.message = message;
        Shown { grid, has_played, wants_help }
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
        let is_idle = action == Action::Undo && scene.current.standing_moves().is_empty();
        if scene.current.is_help(action) && !is_idle && !scene.current.is_assisted() {
            scene.wants_help = Some(action);
        } else {
            self.apply(scene, action);
        }
    }

    fn apply(&mut self, scene: &mut Scene<'_, '_>, action: Action) {
        scene.cx.ctx.request_repaint();
        let before = scene.game().clone();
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
        match (action, outcome) {
            (Action::Hint, _) => return self.advice.request(scene.cx.runner(), scene.game()),
            (Action::Puzzle(Move::Place { slot, at }), Outcome::Moved(outcome)) => {
                self.hand = None;
                *scene.message = celebration::celebrate(scene, &before, slot, at, outcome);
            }
            (Action::Puzzle(Move::Rotate(slot) | Move::Swap(slot)), Outcome::Moved(outcome)) => {
                scene.cx.sound(Cue::Touch);
                if outcome.points != 0 {
                    let at = scene.grid.locate(scene.tray.slot(slot).center());
                    scene.effects.add(Effect::Points { points: outcome.points, at });
                }
            }
            _ => self.hand = None,
        }
        self.advice.follow(action);
        // A hint's place is already right for the turned piece.
        if let (Some(hand), None) = (self.hand, self.advice.hint) {
            self.cursor.keep_on_board(&scene.position(), hand);
        }
    }
}
