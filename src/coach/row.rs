//! What is counted in one row of a board of any size. A row has a bit set for each *empty* cell.

use super::weights::RowTerms;

/// How many bits are set.
#[inline(always)]
pub(super) fn count(cells: u32) -> i32 {
    cells.count_ones() as i32
}

/// The middle cells of runs of three.
#[inline(always)]
pub(super) fn threes(cells: u32) -> u32 {
    cells & cells << 1 & cells >> 1
}

/// Counts the middle one of five rows.
#[inline(always)]
pub(super) fn row_terms([far_above, above, row, below, far_below]: [u32; 5]) -> RowTerms {
    let slits = row & !(row << 1 | row >> 1);
    let tunnels = row & !(above | below);
    let upper = row & above;
    let lower = row & below;
    let squares = (upper & upper >> 1) | (lower & lower >> 1);
    let near_up = threes(above);
    let near_down = threes(below);
    let far_up = threes(far_above);
    let far_down = threes(far_below);
    let blocks = threes(row) & ((far_up & near_up) | (near_up & near_down) | (near_down & far_down));
    let sheltered = row & !(near_up | near_down);
    RowTerms {
        empty: count(row),
        runs: count(row & !(row << 1)),
        lids: count(row & !above) + count(row & !below),
        slits: count(slits),
        tunnels: count(tunnels),
        holes: count(slits & tunnels),
        outside_squares: count(row & !(squares | squares << 1)),
        outside_blocks: count(row & !(blocks | blocks << 1 | blocks >> 1)),
        sheltered: count(sheltered),
        buried: count(sheltered & !(far_up | far_down)),
    }
}
