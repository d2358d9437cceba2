//! The way to play `standard`: pick a line, and finish it with pieces that fit snugly. None of this needs a search.

use crate::cell::Cell;
use crate::puzzle::{Board, Game, Lines, Piece};

/// A snug piece has blocks or the border along at least this part of its outline.
const SNUG_PERCENT: usize = 50;
/// Fewer pieces than this say nothing of a player's way.
const PIECES_TO_JUDGE_BY: u32 = 6;
/// A piece spans three lines, so a player who builds one puts about a third of all cells into it.
const SCATTERED_CELLS_TO_ONE: u32 = 5;

/// The fullest row or column, and how many cells it still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineBeingBuilt {
    pub line: Lines,
    pub needed: u32,
}

impl LineBeingBuilt {
    /// Of equally full lines, a row comes before a column and the last before the first. `None` on an empty board.
    pub(crate) fn on(board: &Board) -> Option<Self> {
        let none = Lines::default();
        let columns = (0..board.size()).map(|col| (board.col_fill(col), Lines { cols: 1 << col, ..none }));
        let rows = (0..board.size()).map(|row| (board.row_fill(row), Lines { rows: 1 << row, ..none }));
        let (filled, line) = columns.chain(rows).max_by_key(|&(filled, _)| filled)?;
        (filled > 0).then(|| Self { line, needed: board.size() as u32 - filled })
    }
}

/// The block or the cell of the border that each side of the piece would meet at `at`.
pub(crate) fn contacts(board: &Board, piece: Piece, at: Cell) -> impl Iterator<Item = Cell> {
    outline(piece).map(move |beside| at + beside).filter(|&beside| !board.is_free(beside))
}

pub(crate) fn is_snug(board: &Board, piece: Piece, at: Cell) -> bool {
    100 * contacts(board, piece, at).count() >= SNUG_PERCENT * outline(piece).count()
}

/// The cell beyond each outer side of the piece.
fn outline(piece: Piece) -> impl Iterator<Item = Cell> {
    let neighbours = piece.cells().flat_map(|cell| Cell::SIDES.map(|side| cell + side));
    neighbours.filter(move |&neighbour| piece.cells().all(|cell| cell != neighbour))
}

/// Whether the player has cleared nothing, and is spreading pieces over the board and not along a line.
pub(crate) fn is_scattering(game: &Game) -> bool {
    let board = &game.position().board;
    let is_thin = |built: LineBeingBuilt| {
        let filled = board.size() as u32 - built.needed;
        filled <= built.needed && SCATTERED_CELLS_TO_ONE * filled < board.filled_count()
    };
    game.tally().lines == 0
        && game.tally().pieces >= PIECES_TO_JUDGE_BY
        && LineBeingBuilt::on(board).is_some_and(is_thin)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Options;
    use crate::puzzle::tests::{game_from, small};

    #[test]
    fn a_piece_is_snug_in_a_hole_and_not_along_a_wall() {
        let game = game_from(small().rules(), &["#..#", "####"], &["##./.../..."]);
        let (board, piece) = (&game.position().board, game.position().piece(0).unwrap());
        assert_eq!(
            [(0, 1), (7, 3), (4, 4)].map(|(row, col)| is_snug(board, piece, Cell::new(row, col))),
            [true, false, false]
        );
        assert_eq!(
            LineBeingBuilt::on(board),
            Some(LineBeingBuilt { line: Lines { rows: 0b10, ..Lines::default() }, needed: 4 })
        );
    }

    #[test]
    fn following_the_coach_is_never_taken_for_scattering() {
        for seed in 0..4 {
            let mut game = Game::new(Options::CLASSIC.rules(), seed);
            while game.tally().lines == 0 {
                let engine = crate::coach::tests::hasty(&game.position().rules);
                engine.hint(game.position()).unwrap().moves().into_iter().for_each(|made| _ = game.apply(made));
                assert!(!is_scattering(&game), "seed {seed}");
            }
        }
    }
}
