//! The counts of a 128-bit board that are quick enough to take for every place that the search tries.

use super::bits::{Bits, DOWN, rectangle};
use super::counts::counts;

counts! {
    /// The shape of a board's empty space.
    OutlineCounts {
        /// Filled cells.
        filled,
        /// Filled cells at least two cells from every wall.
        central,
        /// Sides between a filled and an empty cell.
        edges,
        /// The `edges` that lie between two boxes.
        box_edges,
        /// Boxes with no filled cell.
        empty_boxes,
        /// Sides between an empty cell and a wall.
        bare_wall,
        /// Pairs of empty cells that meet only at a corner.
        checkers,
        /// Empty cells with no empty neighbour.
        holes,
        /// Empty cells with one empty neighbour.
        dead_ends,
        /// Empty cells closed on two opposite sides.
        slits,
        /// Empty cells in no empty 2×2.
        outside_squares,
        /// Empty cells in no empty 3×3.
        outside_blocks,
        /// Empty cells in no empty run of three, once for each direction.
        outside_threes,
        /// 1 if no 3×3 is empty.
        no_block,
        /// Directions with no empty run of five.
        no_five,
    }
}

/// The top-left cell of each box on a board of `size`. Only a board of 9 has boxes.
pub(super) const fn box_corners(size: usize) -> u128 {
    if size == 9 { 0o111 * (1 | 1 << (3 * DOWN) | 1 << (6 * DOWN)) } else { 0 }
}

impl OutlineCounts {
    /// Counts a board with these empty cells. It has no branch, so that a loop of it vectorises.
    #[inline(always)]
    pub(super) fn of<const SIZE: usize>(empty: Bits) -> Self {
        let centre = const { Bits::new(rectangle(SIZE - 4, SIZE - 4) << (2 * DOWN + 2)) };
        let top_and_bottom = const { Bits::new(rectangle(1, SIZE) * (1 | 1 << ((SIZE - 1) * DOWN))) };
        let sides = const { Bits::new(rectangle(SIZE, 1) * (1 | 1 << (SIZE - 1))) };
        // The cells that have another box to their right, and those that have one below.
        let left_of_box = const { Bits::new(rectangle(9, 1) * (1 << 2 | 1 << 5)) };
        let above_box = const { Bits::new(rectangle(1, 9) * (1 << (2 * DOWN) | 1 << (5 * DOWN))) };

        let left = empty << 1;
        let right = empty >> 1;
        let above = empty << DOWN;
        let below = empty >> DOWN;
        let pairs_across = empty & right;
        let pairs_down = empty & below;
        let across = empty.threes(1);
        let down = empty.threes(DOWN);
        let squares = pairs_across & pairs_across >> DOWN;
        let squares = squares | squares << 1;
        let blocks = across.threes(DOWN);
        let any_neighbour = left | right | above | below;
        let corners = (left | right) & (above | below);
        let two_neighbours = (left & right) | (above & below) | corners;
        let space = empty.count();
        let bare_wall = (empty & top_and_bottom).count() + (empty & sides).count();
        let box_edges = ((empty ^ right) & left_of_box).count() + ((empty ^ below) & above_box).count();
        Self {
            filled: ((SIZE * SIZE) as i64 - space) as i32,
            central: (!empty & centre).count() as i32,
            edges: (4 * space - 2 * (pairs_across.count() + pairs_down.count()) - bare_wall) as i32,
            box_edges: if SIZE == 9 { box_edges as i32 } else { 0 },
            empty_boxes: (blocks & const { Bits::new(box_corners(SIZE)) }).count() as i32,
            bare_wall: bare_wall as i32,
            checkers: ((empty ^ right) & (empty ^ below) & (below ^ below >> 1)).count() as i32,
            holes: (empty & !any_neighbour).count() as i32,
            dead_ends: (empty & any_neighbour & !two_neighbours).count() as i32,
            slits: (empty & !corners).count() as i32,
            outside_squares: (space - (squares | squares << DOWN).count()) as i32,
            outside_blocks: (space - blocks.spread(1).spread(DOWN).count()) as i32,
            outside_threes: (2 * space - across.spread(1).count() - down.spread(DOWN).count()) as i32,
            no_block: blocks.none() as i32,
            no_five: ((across & across >> 2).none() + (down & down >> (2 * DOWN)).none()) as i32,
        }
    }
}
