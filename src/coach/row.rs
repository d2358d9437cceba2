//! What is counted in one row of a board of any size. A row has a bit set for each *empty* cell, and a wall has none.

use super::counts::counts;

counts! {
    /// What is counted in a row, given the two rows on either side. Mirroring the board changes none of it.
    RowCounts {
        /// Filled cells.
        filled,
        /// Empty cells.
        empty,
        /// 1 if any cell is filled.
        begun,
        /// Runs of empty cells.
        runs,
        /// Empty cells closed both left and right.
        slits,
        /// Empty cells in no run of three.
        outside_threes,
        /// Filled cells with an empty cell both left and right.
        posts,
        /// Empty cells at the two ends.
        open_ends,
        /// Empty cells that are closed from above, or those closed from below: whichever are fewer.
        fewer_lids,
        /// The greater of the two counts behind `fewer_lids`.
        more_lids,
        /// Sides, above or below, on which an empty cell faces three filled ones.
        wide_lids,
        /// Empty cells closed both above and below.
        tunnels,
        /// Empty cells closed on all four sides.
        holes,
        /// Slits that face at most one empty cell of three, both above and below.
        tight_slits,
        /// Empty cells in no empty 2×2.
        outside_squares,
        /// Empty cells in no empty 3×3.
        outside_blocks,
        /// Empty cells in no upright run of three.
        outside_uprights,
        /// Empty cells with no run of three centred directly above or below.
        sheltered,
        /// Empty cells that touch no run of three above or below.
        covered,
        /// Empty cells that touch no empty 2×3 above or below.
        buried,
        /// Empty cells that touch no empty 2×3 on the side, above or below, where such cells are fewer.
        buried_on_open_side,
        /// Empty cells in no stack of three rows where the other two each have two empty cells of three.
        hemmed_in,
        /// Filled cells in the fuller of the two neighbouring rows.
        fuller_neighbour,
        /// Filled cells in the emptier one.
        emptier_neighbour,
        /// Filled cells in the two rows beyond those.
        far_neighbours,
        /// 1 in a row along a wall.
        at_wall,
        /// 1 in a row within two of a wall.
        near_wall,
    }
}

#[inline(always)]
pub(super) fn count(cells: u32) -> i32 {
    cells.count_ones() as i32
}

/// The middle cells of runs of three.
#[inline(always)]
pub(super) fn threes(cells: u32) -> u32 {
    cells & cells << 1 & cells >> 1
}

/// The cells and those beside them.
#[inline(always)]
fn widened(cells: u32) -> u32 {
    cells | cells << 1 | cells >> 1
}

/// The middles of three cells of which at least two are set.
#[inline(always)]
fn two_of_three(cells: u32) -> u32 {
    (cells & (cells << 1 | cells >> 1)) | (cells << 1 & cells >> 1)
}

impl RowCounts {
    /// Counts the middle one of five rows, on a board with `size` cells a side.
    #[inline(always)]
    pub(super) fn of([far_above, above, row, below, far_below]: [u32; 5], size: usize) -> Self {
        let filled = |row: u32| if row == 0 { 0 } else { size as i32 - count(row) };
        let slits = row & !(row << 1 | row >> 1);
        let tunnels = row & !(above | below);
        let upper = row & above;
        let lower = row & below;
        let squares = (upper & upper >> 1) | (lower & lower >> 1);
        let threes_above = threes(above);
        let threes_below = threes(below);
        let room_above = threes_above & threes(far_above);
        let room_below = threes_below & threes(far_below);
        let blocks = threes(row) & (room_above | (threes_above & threes_below) | room_below);
        let loose_above = two_of_three(above);
        let loose_below = two_of_three(below);
        let loose = (loose_above & (two_of_three(far_above) | loose_below)) | (loose_below & two_of_three(far_below));
        let lids_above = count(row & !above);
        let lids_below = count(row & !below);
        Self {
            filled: filled(row),
            empty: count(row),
            begun: i32::from(filled(row) > 0),
            runs: count(row & !(row << 1)),
            slits: count(slits),
            outside_threes: count(row & !widened(threes(row))),
            posts: count(!row & row << 1 & row >> 1),
            open_ends: count(row & (1 | 1 << (size - 1))),
            fewer_lids: lids_above.min(lids_below),
            more_lids: lids_above.max(lids_below),
            wide_lids: count(row & !widened(above)) + count(row & !widened(below)),
            tunnels: count(tunnels),
            holes: count(slits & tunnels),
            tight_slits: count(slits & !(loose_above | loose_below)),
            outside_squares: count(row & !(squares | squares << 1)),
            outside_blocks: count(row & !widened(blocks)),
            outside_uprights: count(row & !((above & (far_above | below)) | (below & far_below))),
            sheltered: count(row & !(threes_above | threes_below)),
            covered: count(row & !widened(threes_above | threes_below)),
            buried: count(row & !widened(room_above | room_below)),
            buried_on_open_side: count(row & !widened(room_above)).min(count(row & !widened(room_below))),
            hemmed_in: count(row & !loose),
            fuller_neighbour: filled(above).max(filled(below)),
            emptier_neighbour: filled(above).min(filled(below)),
            far_neighbours: filled(far_above) + filled(far_below),
            at_wall: i32::from(above == 0 || below == 0),
            near_wall: i32::from(far_above == 0 || far_below == 0),
        }
    }
}
