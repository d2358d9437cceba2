//! A level in the middle of being solved, in a form that is quick to copy and to judge.
//!
//! This repeats the rules of [`Game`], for speed. The tests check that the two agree.

use super::SLOTS;
use super::cells::{Cells, MAX_SIDE, Shape};
use crate::cell::Cell;
use crate::puzzle::{Board, Game, Goal, Level, Move, Piece, Rules, UNUSED_PIECE_POINTS};

/// One use of a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// `shape` indexes the piece's distinct turns; 0 is the unturned piece.
    Place {
        slot: u8,
        shape: u8,
        top: u8,
        left: u8,
    },
    Swap(u8),
}

/// All that changes as a level is played. Pieces are named by their place in the [`SearchSpace`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub board: Cells,
    pub gems: Cells,
    tray: [Option<u8>; SLOTS],
    /// The next piece to reach the tray.
    next: u8,
    pub lines: u32,
    pub score: i32,
}

impl State {
    /// Equal for states that differ only in their scores and in which slot holds which piece.
    pub(super) fn essence(mut self) -> Self {
        self.tray.sort_unstable();
        Self { score: 0, ..self }
    }
}

/// All that stays the same as a level is played.
pub(super) struct SearchSpace {
    rules: Rules,
    pub goal: Goal,
    /// The distinct turns of each piece that is left when the search starts.
    shapes: Vec<Vec<Shape>>,
    pub start: State,
}

impl SearchSpace {
    /// A level at its start.
    pub(super) fn of_level(level: &Level) -> Self {
        let slots: Vec<_> = level.pieces.iter().copied().take(SLOTS).map(Some).collect();
        let upcoming = &level.pieces[slots.len()..];
        Self::new(level, &level.mosaic.board(), &level.mosaic.gems(), &slots, upcoming)
    }

    /// A level as it stands in a game.
    pub(super) fn of_game(level: &Level, game: &Game) -> Self {
        let position = game.position();
        let mut table = Self::new(level, &position.board, game.gems(), position.tray(), game.upcoming());
        table.start.lines = game.tally().lines;
        table.start.score = game.tally().score() as i32;
        table
    }

    fn new(level: &Level, board: &Board, gems: &Board, slots: &[Option<Piece>], upcoming: &[Piece]) -> Self {
        let mut shapes = Vec::new();
        let mut tray = [None; SLOTS];
        for (place, slot) in tray.iter_mut().zip(slots) {
            *place = slot.map(|_| shapes.len() as u8);
            shapes.extend(slot.map(Shape::all_of));
        }
        let next = shapes.len() as u8;
        shapes.extend(upcoming.iter().copied().map(Shape::all_of));
        let start =
            State { board: Cells::of(board.cells()), gems: Cells::of(gems.cells()), tray, next, lines: 0, score: 0 };
        Self { rules: level.rules(), goal: level.goal, shapes, start }
    }

    pub(super) fn side(&self) -> usize {
        self.rules.board_size.into()
    }

    pub(super) fn full_line(&self) -> u16 {
        u16::MAX >> (MAX_SIDE - self.side())
    }

    fn shapes_in(&self, state: &State, slot: u8) -> &[Shape] {
        state.tray[usize::from(slot)].map_or(&[], |piece| &self.shapes[usize::from(piece)])
    }

    /// Everything that the rules allow.
    pub(super) fn choices(&self, state: &State) -> Vec<Choice> {
        let mut choices = Vec::new();
        for slot in 0..SLOTS as u8 {
            for (index, shape) in self.shapes_in(state, slot).iter().enumerate() {
                for top in 0..=self.side() - shape.height {
                    let rows = state.board.rows[top..top + shape.height].iter().zip(&shape.cells.rows);
                    for left in 0..=self.side() - shape.width {
                        if rows.clone().all(|(board, cells)| board & cells << left == 0) {
                            choices.push(Choice::Place { slot, shape: index as u8, top: top as u8, left: left as u8 });
                        }
                    }
                }
            }
            if state.tray[usize::from(slot)].is_some() && usize::from(state.next) < self.shapes.len() {
                choices.push(Choice::Swap(slot));
            }
        }
        choices
    }

    pub(super) fn after(&self, before: &State, choice: Choice) -> State {
        let mut state = *before;
        let (Choice::Place { slot, .. } | Choice::Swap(slot)) = choice;
        match choice {
            Choice::Swap(_) => state.score -= i32::from(self.rules.swap_cost.unwrap_or(0)),
            Choice::Place { shape, top, left, .. } => {
                self.place(&mut state, &self.shapes_in(before, slot)[usize::from(shape)], top.into(), left.into());
            }
        }
        let has_next = usize::from(state.next) < self.shapes.len();
        state.tray[usize::from(slot)] = has_next.then_some(state.next);
        state.next += u8::from(has_next);
        state
    }

    fn place(&self, state: &mut State, shape: &Shape, top: usize, left: usize) {
        let mut full_rows = 0;
        for row in top..top + shape.height {
            state.board.rows[row] |= shape.cells.rows[row - top] << left;
            full_rows |= u16::from(state.board.rows[row] == self.full_line()) << row;
        }
        let mut full_cols = 0;
        for col in left..left + shape.width {
            state.board.cols[col] |= shape.cells.cols[col - left] << top;
            full_cols |= u16::from(state.board.cols[col] == self.full_line()) << col;
        }
        let lines = full_rows.count_ones() + full_cols.count_ones();
        if lines > 0 {
            state.board.clear(full_rows, full_cols);
            state.gems.clear(full_rows, full_cols);
            state.lines += lines;
        }
        state.score += lines as i32 * i32::from(self.rules.line_points);
        state.score -= i32::from(shape.turns) * i32::from(self.rules.rotate_cost.unwrap_or(0));
    }

    /// The final score, if the goal has been reached.
    pub(super) fn final_score(&self, state: &State) -> Option<i64> {
        let is_solved = match self.goal {
            Goal::Gems => state.gems.rows == [0; MAX_SIDE],
            Goal::Empty => state.board.rows == [0; MAX_SIDE],
            Goal::Lines(count) => state.lines >= count.into(),
        };
        let unused = || state.tray.iter().flatten().count() + self.shapes.len() - usize::from(state.next);
        is_solved.then(|| i64::from(state.score) + unused() as i64 * UNUSED_PIECE_POINTS)
    }

    /// The moves with which a player makes the choice.
    pub(super) fn moves(&self, state: &State, choice: Choice) -> Vec<Move> {
        match choice {
            Choice::Swap(slot) => vec![Move::Swap(slot)],
            Choice::Place { slot, shape, top, left } => {
                let shape = &self.shapes_in(state, slot)[usize::from(shape)];
                let mut moves = vec![Move::Rotate(slot); shape.turns.into()];
                moves.push(Move::Place { slot, at: Cell::new(top as i8, left as i8) - shape.margin });
                moves
            }
        }
    }
}
