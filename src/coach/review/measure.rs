//! Things that a player can count on a board.

use super::Course;
use crate::cell::Cell;
use crate::coach::technique::LineBeingBuilt;
use crate::puzzle::{Board, Bonus, Position};

/// How many lines [`Measure::Needed`] looks at.
const FULLEST: usize = 3;

/// One way in which a board is better or worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// Empty cells in the three fullest rows and columns. A cell where two of them cross counts twice.
    Needed,
    /// Sides where an empty cell meets a filled one or the border.
    Edge,
    /// Empty cells that lie in some empty 3×3 square. More is better.
    Space,
    /// Empty cells that lie in no empty 2×2 square.
    Gaps,
    /// Shapes of the deck that fit nowhere.
    Misfits,
    /// Empty cells with no empty neighbour.
    Holes,
    /// Gaps beyond one in each row; or in each column, if the fullest line is a column.
    Splits,
    /// Empty cells with at most one empty neighbour.
    Pockets,
}

impl Measure {
    /// On a tie the later measure is reported, since it is easier to see.
    pub(super) const ALL: [Self; 8] =
        [Self::Needed, Self::Edge, Self::Space, Self::Gaps, Self::Misfits, Self::Holes, Self::Splits, Self::Pockets];

    /// Whether this measure is a fair way to compare these two courses.
    pub(super) fn tells_apart(self, own: &Course, better: &Course) -> bool {
        let rules = own.end.rules;
        // Where a piece can be swapped, room is never at stake, and only lines count.
        let is_about_lines = rules.swap_cost.is_some();
        match self {
            // Where only survival counts, a line that is nearly full is a burden. And a clear takes a full line away.
            Self::Needed => (is_about_lines || rules.bonus == Bonus::Combo) && own.lines() == better.lines(),
            Self::Splits | Self::Pockets => is_about_lines,
            Self::Edge | Self::Space | Self::Gaps | Self::Misfits | Self::Holes => !is_about_lines,
        }
    }

    pub(super) fn count(self, position: &Position) -> u32 {
        let board = &position.board;
        let count = match self {
            Self::Edge => free_cells(board).map(|cell| Cell::SIDES.len() - free_sides(board, cell)).sum(),
            Self::Misfits => {
                // A deck repeats a shape by its weight.
                let mut shapes = position.rules.deck.pieces().to_vec();
                shapes.dedup();
                shapes.into_iter().filter(|&shape| !board.has_room_for(shape)).count()
            }
            Self::Needed | Self::Space | Self::Gaps | Self::Holes | Self::Splits | Self::Pockets => {
                self.cells(board).len()
            }
        };
        count as u32
    }

    /// The cells that it counts, if it counts cells.
    pub(crate) fn cells(self, board: &Board) -> Vec<Cell> {
        let free = free_cells(board);
        match self {
            Self::Edge | Self::Misfits => Vec::new(),
            Self::Needed => needed_by_the_fullest_lines(board),
            Self::Space => free.filter(|&cell| is_in_free_square(board, cell, 3)).collect(),
            Self::Gaps => free.filter(|&cell| !is_in_free_square(board, cell, 2)).collect(),
            Self::Holes => free.filter(|&cell| free_sides(board, cell) == 0).collect(),
            Self::Splits => starts_of_extra_gaps(board),
            Self::Pockets => free.filter(|&cell| free_sides(board, cell) <= 1).collect(),
        }
    }

    /// How much worse `own` is than `better`, on a scale that all measures share; `None` if too little to speak of.
    pub(super) fn shortfall(self, own: u32, better: u32) -> Option<u32> {
        // The least difference worth reporting, and the weight of each unit of difference.
        let (least, weight) = match self {
            Self::Needed | Self::Edge => (2, 3),
            Self::Space => (3, 2),
            Self::Gaps => (2, 4),
            Self::Misfits | Self::Splits | Self::Pockets => (1, 6),
            Self::Holes => (1, 12),
        };
        let difference = if self == Self::Space { better.checked_sub(own)? } else { own.checked_sub(better)? };
        (difference >= least).then_some(difference * weight)
    }
}

fn free_cells(board: &Board) -> impl Iterator<Item = Cell> {
    Cell::all(board.size(), board.size()).filter(|&cell| board.is_free(cell))
}

fn free_sides(board: &Board, cell: Cell) -> usize {
    Cell::SIDES.into_iter().filter(|&side| board.is_free(cell + side)).count()
}

fn is_in_free_square(board: &Board, cell: Cell, side: usize) -> bool {
    let is_free_from = |corner: Cell| Cell::all(side, side).all(|offset| board.is_free(corner + offset));
    Cell::all(side, side).any(|offset| is_free_from(cell - offset))
}

fn needed_by_the_fullest_lines(board: &Board) -> Vec<Cell> {
    let mut lines = vec![Vec::new(); 2 * board.size()];
    for cell in free_cells(board) {
        lines[cell.row as usize].push(cell);
        lines[board.size() + cell.col as usize].push(cell);
    }
    lines.sort_by_key(Vec::len);
    lines[..FULLEST].concat()
}

/// The first cell of each gap in a line, but for the line's longest gap.
fn starts_of_extra_gaps(board: &Board) -> Vec<Cell> {
    let is_by_columns = LineBeingBuilt::on(board).is_some_and(|built| built.line.cols != 0);
    let side = board.size() as i8;
    let mut starts = Vec::new();
    for line in 0..side {
        let cell = |along| if is_by_columns { Cell::new(along, line) } else { Cell::new(line, along) };
        let cells: Vec<_> = (0..side).map(cell).collect();
        let runs = cells.chunk_by(|&one, &next| board.is_free(one) == board.is_free(next));
        let mut gaps: Vec<_> = runs.filter(|run| board.is_free(run[0])).collect();
        gaps.sort_by_key(|gap| gap.len());
        gaps.pop();
        starts.extend(gaps.iter().map(|gap| gap[0]));
    }
    starts
}
