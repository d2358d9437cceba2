//! The pictures of the instructions.

use egui::{Painter, Rect, vec2};

use crate::cell::Cell;
use crate::coach::DuelLesson;
use crate::play::{GameRules, Mode, Setup};
use crate::puzzle::{Board, Game, Move, Options, Piece, Rules, Seat};
use crate::ui::look::Look;
use crate::ui::widgets::board::{self, Aimed};
use crate::ui::widgets::sample::{self, SampleGame};
use crate::ui::widgets::{Grid, Outline, piece};

/// The bottom rows of a board, with a hole. A narrower board uses their left part.
const ROWS: [&str; 6] = ["......#...", "##....##..", "###...####", "####..####", "#.####.##.", "##.###.###"];
/// Pieces that fill the hole, for decks of whole 3×3 grids and for the others.
const SCATTERED_PIECE: [&str; 3] = [".#.", "###", ".##"];
const SOLID_PIECE: [&str; 2] = [".##", ".##"];
const HOLE_COLUMN: i8 = 3;
/// The picture of `standard` has a board this small, so that it can be seen.
const SMALL_BOARD: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Move,
    Clear,
    End,
}

impl Subject {
    pub(super) const ALL: [Self; 3] = [Self::Move, Self::Clear, Self::End];

    /// A duel is explained by its lessons.
    pub(super) fn lesson(self) -> DuelLesson {
        DuelLesson::ALL[self as usize]
    }
}

pub(super) fn paint(painter: &Painter, look: Look, area: Rect, setup: &Setup, subject: Subject) {
    match setup.rules {
        _ if subject == Subject::Clear && setup.options().is_some() => {
            sample::paint_mode(painter, look, area, Mode::Standard)
        }
        GameRules::Puzzle(rules) if rules.is_duel() => paint_lesson(painter, look, area, subject.lesson()),
        GameRules::Puzzle(rules) => {
            let rules = if setup.options().is_some() {
                Options { board_size: SMALL_BOARD, ..Options::CLASSIC }.rules()
            } else {
                rules
            };
            if let Some((game, at)) = if rules.level.is_some() { first_move(setup) } else { hole_to_fill(rules) } {
                paint_puzzle(painter, look, area, game, at, subject);
            }
        }
        GameRules::Falling(_) => {
            let scene = match subject {
                Subject::Move => SampleGame::Steering,
                Subject::Clear => SampleGame::AboutToClear,
                Subject::End => SampleGame::StackedHigh,
            };
            sample::paint(painter, look, area, &sample::falling_scene(scene));
        }
    }
}

/// A lesson of Duel, with its answer.
fn paint_lesson(painter: &Painter, look: Look, area: Rect, lesson: DuelLesson) {
    let (duel, (slot, at)) = (lesson.start(), lesson.answer());
    let (game, look) = (duel.game_of(Seat::First), look.for_seat(Seat::First));
    let Ok(held) = game.position().piece(slot) else { return };
    let grid = board::grid(painter.ctx(), area, game.position().rules);
    board::paint(painter, look, grid, game, Some(Aimed { piece: held, at }));
    piece::paint(painter, look, grid.starting_at(at), held, 1.0);
}

/// A level at its start, and where its solution puts the first piece.
fn first_move(setup: &Setup) -> Option<(Game, Cell)> {
    let start = sample::of_mode(setup.mode).puzzle()?;
    let &Move::Place { slot: 0, at } = start.level()?.solution.first()? else { return None };
    Some((start.clone(), at))
}

/// A board with a hole, and where the first piece of its tray fills it.
fn hole_to_fill(rules: Rules) -> Option<(Game, Cell)> {
    let size = usize::from(rules.board_size);
    let empty_rows = std::iter::repeat_n("", size - ROWS.len());
    let rows: Vec<_> = empty_rows.chain(ROWS).map(|row| format!("{row:.<size$.size$}")).collect();
    let picture: &[&str] = if rules.deck.is_framed() { &SCATTERED_PIECE } else { &SOLID_PIECE };
    let held = Piece::from_picture(picture).ok()?;
    let mut game = Game::new(rules, 0);
    game.load(Board::from_picture(&rows, rules.board_size).ok()?, &[Some(held)]);
    // The hole ends two rows above the bottom.
    Some((game, Cell::new((size - 2 - held.height()) as i8, HOLE_COLUMN)))
}

/// One move of the first piece in three pictures: aimed, about to clear, and done.
fn paint_puzzle(painter: &Painter, look: Look, area: Rect, mut game: Game, at: Cell, subject: Subject) {
    let rules = game.position().rules;
    let Ok(held) = game.position().piece(0) else { return };
    let grid = board::grid(painter.ctx(), area, rules);
    match subject {
        Subject::Move => {
            board::paint(painter, look, grid, &game, None);
            piece::paint_ghost(painter, look, grid.starting_at(at), held, look.theme.text, Outline::Solid);
            let lifted = Grid { origin: grid.point(Grid::offset_of(at) + vec2(1.4, -3.4)), ..grid };
            piece::paint(painter, look, lifted, held, 1.0);
        }
        Subject::Clear => {
            board::paint(painter, look, grid, &game, Some(Aimed { piece: held, at }));
            piece::paint(painter, look, grid.starting_at(at), held, 1.0);
        }
        Subject::End => {
            let _ = game.apply(Move::Place { slot: 0, at });
            board::paint(painter, look, grid, &game, None);
        }
    }
}
