//! Every way to play a level on from some position. Points are left out, since only the goal matters here.

use super::mask::Mask;
use crate::cell::Cell;
use crate::levels::SLOTS;
use crate::levels::cells::Shape;
use crate::puzzle::{Board, Game, Goal, Piece};

pub(super) const PIECE_SIDE: usize = 3;

/// A position in the [`Tree`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node<const WORDS: usize> {
    pub board: Mask<WORDS>,
    /// The blocks that have yet to be cleared: the gems, or all of a board that must be emptied.
    pub targets: Mask<WORDS>,
    pub lines_to_go: u8,
    /// A bit for each piece that is still to be used. The lowest three are in the tray.
    unused: u16,
}

impl<const WORDS: usize> Node<WORDS> {
    pub(super) fn is_solved(&self) -> bool {
        self.targets.is_empty() && self.lines_to_go == 0
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = usize> + use<WORDS> {
        let unused = self.unused;
        (0..u16::BITS - unused.leading_zeros())
            .filter(move |piece| unused >> piece & 1 == 1)
            .map(|piece| piece as usize)
    }

    pub(super) fn piece_count(&self) -> usize {
        self.unused.count_ones() as usize
    }

    pub(super) fn tray(&self) -> impl Iterator<Item = usize> + use<WORDS> {
        self.pieces().take(SLOTS)
    }
}

/// A piece in one of its turns, at one place on the board.
#[derive(Clone, Copy)]
pub(super) struct Placement<const WORDS: usize> {
    pub cells: Mask<WORDS>,
    pub is_turned: bool,
}

impl<const WORDS: usize> Placement<WORDS> {
    pub(super) fn is_a_swap(self) -> bool {
        self.cells.is_empty()
    }
}

/// One use of a piece. A swap is a placement of no cells.
#[derive(Clone, Copy)]
pub(super) struct Branch<const WORDS: usize> {
    pub piece: usize,
    pub placement: Placement<WORDS>,
}

pub(super) struct Tree<const WORDS: usize> {
    pub side: usize,
    pub must_be_emptied: bool,
    /// The rows, and then the columns.
    pub lines: Vec<Mask<WORDS>>,
    /// For each cell, the cells that one piece could fill together with it.
    pub within_reach: Vec<Mask<WORDS>>,
    /// For each piece, everywhere that it could go on an empty board.
    pub placements: Vec<Vec<Placement<WORDS>>>,
    /// The same, less those that no way to the goal can use.
    pub useful: Vec<Vec<Placement<WORDS>>>,
    pub sizes: Vec<u32>,
    pub root: Node<WORDS>,
}

impl<const WORDS: usize> Tree<WORDS> {
    pub(super) fn new(game: &Game, goal: Goal) -> Self {
        let board = game.position().board;
        let side = board.size();
        let index = |cell: Cell| cell.row as usize * side + cell.col as usize;
        let mask = |cells: &Board| Mask::of(cells.cells().map(index));
        let rows = (0..side).map(|row| Mask::of((0..side).map(|col| row * side + col)));
        let cols = (0..side).map(|col| Mask::of((0..side).map(|row| row * side + col)));
        let lines = Vec::from_iter(rows.chain(cols));
        let near = |lines: &[Mask<WORDS>], at: i8| {
            let first = (at as usize).saturating_sub(PIECE_SIDE - 1);
            lines.iter().take(at as usize + PIECE_SIDE).skip(first).fold(Mask::EMPTY, |all, &line| all | line)
        };
        let within_reach = |cell: Cell| near(&lines[..side], cell.row) & near(&lines[side..], cell.col);
        let placements_of = |piece: Piece| {
            let mut placements = Vec::with_capacity(4 * side * side);
            for Shape { turns, height, width, .. } in Shape::all_of(piece) {
                let offsets = Vec::from_iter(piece.turned(turns).trimmed().cells().map(index));
                for corner in Cell::all(side + 1 - height, side + 1 - width).map(index) {
                    let cells = Mask::of(offsets.iter().map(|offset| corner + offset));
                    placements.push(Placement { cells, is_turned: turns > 0 });
                }
            }
            placements
        };
        let (targets, goal_lines) = match goal {
            Goal::Gems => (mask(game.gems()), 0),
            Goal::Empty => (mask(&board), 0),
            Goal::Lines(count) => (Mask::EMPTY, u32::from(count)),
        };
        let root = Node {
            board: mask(&board),
            targets,
            lines_to_go: goal_lines.saturating_sub(game.tally().lines) as u8,
            unused: ((1u32 << game.pieces_left().count()) - 1) as u16,
        };
        let placements = Vec::from_iter(game.pieces_left().map(placements_of));
        Self {
            side,
            must_be_emptied: goal == Goal::Empty,
            within_reach: Cell::all(side, side).map(within_reach).collect(),
            lines,
            useful: placements.clone(),
            placements,
            sizes: game.pieces_left().map(Piece::cell_count).collect(),
            root,
        }
    }

    /// Everything that the rules allow, of these placements for each piece.
    pub(super) fn branches(
        node: Node<WORDS>,
        placements: &[Vec<Placement<WORDS>>],
    ) -> impl Iterator<Item = Branch<WORDS>> {
        let swap = (node.piece_count() > SLOTS).then_some(Placement { cells: Mask::EMPTY, is_turned: false });
        node.tray().flat_map(move |piece| {
            let fitting = placements[piece].iter().filter(move |placement| (placement.cells & node.board).is_empty());
            fitting.copied().chain(swap).map(move |placement| Branch { piece, placement })
        })
    }

    pub(super) fn full_lines(&self, board: Mask<WORDS>) -> impl Iterator<Item = Mask<WORDS>> {
        self.lines.iter().copied().filter(move |&line| (line - board).is_empty())
    }

    pub(super) fn after(&self, before: Node<WORDS>, branch: Branch<WORDS>) -> Node<WORDS> {
        let filled = before.board | branch.placement.cells;
        let mut node = Node { board: filled, unused: before.unused & !(1 << branch.piece), ..before };
        for line in self.full_lines(filled) {
            node.board = node.board - line;
            node.lines_to_go = node.lines_to_go.saturating_sub(1);
        }
        node.targets = if self.must_be_emptied { node.board } else { before.targets & node.board };
        node
    }
}
