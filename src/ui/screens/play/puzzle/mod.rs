//! A puzzle in play. Every move, whatever made it, goes through [`PuzzleView::act`].

mod advice;
mod hand;
mod input;
mod status;
mod tray;

use egui::{CursorIcon, Rect, Role, Sense, Ui};

use self::advice::Advice;
use self::hand::{Grip, Hand, keep_on_board};
use self::tray::Tray;
use crate::play::{Action, Match, Outcome};
use crate::puzzle::{self, Game, Move, Position};
use crate::ui::sound::Cue;
use crate::ui::theme::board as colours;
use crate::ui::widgets::motion::{self, Effect, Effects};
use crate::ui::widgets::{self, Dialog, Grid, Icon, Stage, board, labels};
use crate::ui::{Cx, keyboard};

/// How long a piece takes to grow from the tray's scale to the board's.
const LIFT_SECONDS: f64 = 0.09;

/// The match and where it lies on screen, for one frame.
struct Table<'a, 'b> {
    cx: &'a mut Cx<'b>,
    played: &'a mut Match,
    grid: Grid,
    board_area: Rect,
    tray: &'a Tray,
}

impl Table<'_, '_> {
    fn game(&self) -> &Game {
        self.played.game().puzzle().expect("this view is made only for puzzles")
    }

    fn position(&self) -> Position {
        *self.game().position()
    }
}

#[derive(Default)]
pub(super) struct PuzzleView {
    hand: Option<Hand>,
    /// Where the keyboard holds a piece, or last did.
    cursor: Option<(i32, i32)>,
    advice: Advice,
    /// An undo or hint that waits for the player to accept the assisted mark.
    asking: Option<Action>,
    /// What the last move did, and whether that was a refusal.
    message: Option<(String, bool)>,
    effects: Effects,
}

impl PuzzleView {
    pub(super) fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    pub(super) fn let_go(&mut self) {
        (self.hand, self.asking) = (None, None);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage, played: &mut Match) {
        let Some(position) = played.game().puzzle().map(|game| *game.position()) else { return };
        let (grid, tray) =
            (board::grid(stage.board, position.rules, ui.pixels_per_point()), Tray::lay_out(stage.side, &position));
        let table = &mut Table { cx, played, grid, board_area: stage.board, tray: &tray };
        let running = table.played.end().is_none();
        let size = position.board.size();
        let sense = if running { Sense::focusable_noninteractive() } else { Sense::hover() };
        let response = ui.interact(grid.rect(size, size), ui.make_persistent_id("board"), sense);

        if running && !keyboard::is_covered(ui) {
            keyboard::focus_by_default(&response);
            if self.read_input(ui, table, response.has_focus()) {
                response.request_focus();
            }
            keyboard::keep_arrows(&response, false);
        }
        if let Some(hint) = self.advice.poll().filter(|_| keyboard::in_use(ui)) {
            // From the keyboard, following a hint is R as often as it says, then Enter.
            self.hand = None;
            self.select(table, hint.slot, (0, 0));
            self.cursor = hint.place.map(crate::ui::old_words::pair).or(self.cursor);
            response.request_focus();
        }

        board::paint(ui.painter(), table.cx.look, grid, table.game());
        if running {
            let (held, hinted) = (self.hand.map(|hand| hand.slot), self.advice.hint.map(|hint| hint.slot));
            let pressed =
                [tray.show(ui, table.cx.look, &table.position(), held, hinted), tray.show_tools(ui, table.played)];
            pressed.into_iter().flatten().for_each(|action| self.act(ui, table, action));
            if self.show_status(ui, stage.strip, table.game()) {
                table.played.finish();
            }
            self.paint_hint(ui, table);
        }
        self.effects.paint(ui, table.cx.look);
        self.paint_hand(ui, table);
        let name = if running { self.board_name(&table.position()) } else { "Final board".into() };
        widgets::describe(&response, Role::Canvas, &name);
        self.confirm_assistance(ui, table);
    }

    /// Makes a move, unless it would be the first help in this match: that is asked about first.
    fn act(&mut self, ui: &Ui, table: &mut Table<'_, '_>, action: Action) {
        let is_help = action == Action::Hint || (action == Action::Undo && !table.played.standing_moves().is_empty());
        if is_help && !table.played.is_assisted() {
            (self.asking, self.hand) = (Some(action), None);
        } else {
            self.apply(ui, table, action);
        }
    }

    fn confirm_assistance(&mut self, ui: &Ui, table: &mut Table<'_, '_>) {
        let Some(action) = self.asking else { return };
        let yes = if action == Action::Hint { "Show the hint" } else { "Undo the move" };
        let body =
            "A match with a hint or an undo is marked as assisted, and cannot set a best. You are asked only once.";
        let answer = Dialog::new("Mark this match as assisted?", body).ask(ui, &[yes, "Cancel"], 1);
        self.asking = self.asking.filter(|_| answer.is_none());
        if answer == Some(0) {
            self.apply(ui, table, action);
        }
    }

    fn apply(&mut self, ui: &Ui, table: &mut Table<'_, '_>, action: Action) {
        ui.request_repaint();
        let before = table.game().clone();
        let rules = before.position().rules;
        // The rules would sell a turn that only moves the shape within its grid; nobody wants to buy one.
        if let Action::Puzzle(Move::Rotate(slot)) = action
            && rules.rotate_cost.is_some()
            && before.position().is_idle_turn(slot)
        {
            return self.refuse(table, &sentence(puzzle::Refusal::Symmetric));
        }
        let outcome = match table.played.apply(action) {
            Ok(outcome) => outcome,
            Err(refusal) => return self.refuse(table, &sentence(refusal)),
        };
        self.message = None;
        match (action, outcome) {
            (Action::Hint, _) => return self.advice.request(ui, table.position()),
            (Action::Puzzle(Move::Place { slot, at: crate::cell::Cell { row, col } }), Outcome::Moved(outcome)) => {
                self.hand = None;
                self.celebrate(table, &before, slot, (row.into(), col.into()), outcome);
            }
            (Action::Puzzle(Move::Rotate(slot) | Move::Swap(slot)), Outcome::Moved(outcome)) => {
                table.cx.sound(Cue::Touch);
                if outcome.points != 0 {
                    self.effects.add(Effect::Points(outcome.points, table.tray.well(slot).center()));
                }
            }
            _ => self.hand = None,
        }
        self.advice.follow(if let Action::Puzzle(made) = action { Some(made) } else { None });
        if let (Some(hand), Some(cursor), None) = (self.hand, self.cursor, self.advice.hint)
            && let Ok(piece) = table.position().piece(hand.slot)
        {
            self.cursor = Some(keep_on_board(&table.position().board, piece, cursor));
        }
    }

    fn refuse(&mut self, table: &mut Table<'_, '_>, why: &str) {
        table.cx.sound(Cue::Refuse);
        self.message = Some((why.into(), true));
    }

    /// The sound, words and animation of a piece that has landed.
    fn celebrate(
        &mut self,
        table: &mut Table<'_, '_>,
        before: &Game,
        slot: u8,
        (row, col): (i32, i32),
        outcome: puzzle::Outcome,
    ) {
        let Ok(piece) = before.position().piece(slot) else { return };
        let (grid, look, size) = (table.grid, table.cx.look, before.position().board.size());
        let centre = grid.from(row, col).rect(piece.height(), piece.width()).center();
        self.effects.add(Effect::Flash(
            piece
                .cells()
                .map(crate::ui::old_words::pair)
                .map(|(down, right)| grid.inner(row + down, col + right))
                .collect(),
        ));
        if outcome.cleared.count() == 0 {
            return table.cx.sound(Cue::Place);
        }
        let cells = (0..size).flat_map(|row| (0..size).map(move |col| (row, col)));
        let cleared = cells.filter(|&(row, col)| outcome.cleared.contains(crate::ui::old_words::cell(row, col))).map(
            |(row, col)| {
                let family = before.filled_by(crate::ui::old_words::cell(row, col)).unwrap_or(piece.family());
                (grid.inner(row as i32, col as i32), look.piece_tint(family))
            },
        );
        self.effects.add(Effect::Vanish(cleared.collect(), centre));
        self.effects.add(Effect::Points(outcome.points, centre));
        table.cx.sound(Cue::Clear(outcome.cleared.count() + before.position().streak));
        let streak =
            if outcome.streak_bonus > 0 { format!(" (streak +{})", outcome.streak_bonus) } else { String::new() };
        self.message = Some((
            format!(
                "Cleared {}: {}{streak}",
                crate::ui::old_words::lines(outcome.cleared),
                labels::signed(outcome.points)
            ),
            false,
        ));
    }

    fn paint_hint(&self, ui: &Ui, table: &Table<'_, '_>) {
        let Some(hint) = self.advice.hint else { return };
        if let (Some((row, col)), Ok(piece)) =
            (hint.place.map(crate::ui::old_words::pair), table.position().piece(hint.slot))
        {
            board::ghost(
                ui.painter(),
                table.cx.look,
                table.grid.from(row, col),
                piece.turned(hint.turns),
                colours::HINT,
                false,
            );
        }
    }

    /// The held piece, its ghost, and the lines that it would complete.
    fn paint_hand(&mut self, ui: &Ui, table: &Table<'_, '_>) {
        let (position, grid, look, painter) = (table.position(), table.grid, table.cx.look, ui.painter());
        let Some((hand, piece)) =
            self.hand.as_mut().and_then(|hand| position.piece(hand.slot).ok().map(|piece| (hand, piece)))
        else {
            return;
        };
        let cursor = self.cursor.unwrap_or_default();
        hand.shown = match hand.grip {
            Grip::Keys => {
                Some(cursor).filter(|&(row, col)| position.board.fits(piece, crate::ui::old_words::cell(row, col)))
            }
            _ => hand.snap(grid, &position.board, piece),
        };
        if let Some((row, col)) = hand.shown {
            board::highlight(
                painter,
                grid,
                position.board.size(),
                position.would_clear(piece, crate::ui::old_words::cell(row, col)),
            );
            board::ghost(painter, look, grid.from(row, col), piece, colours::INK, false);
        }
        if hand.grip == Grip::Keys {
            let at = grid.from(cursor.0, cursor.1);
            if hand.shown.is_some() {
                return board::paint_piece(painter, look, at, piece, 0.55, 0.0);
            }
            board::ghost(painter, look, at, piece, colours::REFUSED, true);
            for (row, col) in piece.cells().map(crate::ui::old_words::pair).filter(|&(row, col)| {
                !position.board.is_free(crate::ui::old_words::cell(cursor.0 + row, cursor.1 + col))
            }) {
                painter.rect_filled(at.inner(row, col), 2, colours::BORDER.gamma_multiply(0.7));
                Icon::Cross.paint(painter, at.inner(row, col).center(), grid.pitch * 0.9, colours::REFUSED);
            }
            return;
        }
        let lift = if look.motion { ((ui.time() - hand.since) / LIFT_SECONDS) as f32 } else { 1.0 };
        if lift < 1.0 {
            ui.request_repaint();
        }
        let in_well = board::well_grid(table.tray.well(hand.slot), position.rules, piece, ui.pixels_per_point());
        let lifted = hand.grid(grid, egui::lerp(in_well.pitch..=grid.pitch, motion::ease(lift)));
        board::paint_piece(painter, look, lifted, piece, 1.0, if position.rules.deck.is_framed() { 0.35 } else { 0.0 });
        ui.set_cursor_icon(CursorIcon::Grabbing);
    }
}

/// A refusal as a sentence.
fn sentence(refusal: impl Into<crate::play::Refusal>) -> String {
    crate::ui::old_words::refusal(refusal.into())
}
