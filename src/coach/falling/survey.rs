//! What the evaluation sees of a position: counts for its network, and shapes that have a cost each.

use super::Aim;
use super::slots::best_slot;
use crate::coach::counts::counts;
use crate::falling::{Kind, MAX_WIDTH, Position, Stack, rows_below, top_of};

counts! {
    /// The base is the top of the grey rows in Dig, and otherwise of the lowest column, which is the well.
    Counts {
        width,
        /// How far the stack, and its middle, reach into the top twelve rows.
        danger,
        danger_in_the_middle,
        base,
        rows_above_the_base,
        cells_above_the_base,
        /// Empty cells under a filled one, other than those of Dig's grey rows.
        holes,
        rows_with_holes,
        /// Holes that are open to one side.
        overhangs,
        cells_over_holes,
        /// Changes between filled and empty, along the rows and up the columns.
        changes_across,
        changes_upward,
        /// Steps between neighbours, leaving out the well.
        bumps,
        steep_bumps,
        /// Rows that lack only the well.
        ready_rows,
        well_from_the_wall,
        /// The depth of the pits beside the well that only an I fills.
        other_pits,
        /// By how much the tops of the columns favour one colour of a chessboard.
        parity,
        /// The empty cells in each row from the base up.
        gaps_1, gaps_2, gaps_3, gaps_4, gaps_5,
        /// For each of the four highest holes: the rows to clear until it is open, and their empty cells.
        cover_1, cover_2, cover_3, cover_4,
        filling_1, filling_2, filling_3, filling_4,
        /// How many rows deep each lies, between its neighbours.
        shaft_1, shaft_2, shaft_3, shaft_4,
        /// The rows of a ready T-slot. All the counts but the danger are taken as if that T had been played.
        spin_rows,
        /// A slot that is not ready, or is the second, and the cells that its rows lack.
        flat_slot,
        upright_slot,
        slot_lacks_1, slot_lacks_2, slot_lacks_3,
        back_to_back,
        combo,
        t_in_reserve,
        i_in_reserve,
        o_in_reserve,
        s_or_z_in_reserve,
        wait_for_t,
        wait_for_i,
        /// How near the end of a race is, from 0 with twelve rows to go.
        closing,
    }
}

/// A step between two columns is told up to this height. One more value stands for a wall.
const STEEPEST: i32 = 3;
const STEPS: usize = 2 * STEEPEST as usize + 2;
/// Three steps in a row.
const SURFACES: usize = STEPS * STEPS * STEPS;
const HOLES: usize = 4;
/// The heights of the two columns on one side of a hole.
const SIDES: usize = 4 * 3;
/// Both sides of a hole, with up to two cells over it.
const SURROUNDINGS: usize = 3 * SIDES * SIDES;
pub(super) const SHAPES: usize = SURFACES + HOLES * SURROUNDINGS;

const DANGEROUS_ROWS: i32 = 12;
const CLOSING_ROWS: u8 = 12;

/// Counts a position that is not over, and names each of its shapes by a number below [`SHAPES`].
#[inline(always)]
pub(super) fn survey(position: &Position, aim: Aim, mut note_shape: impl FnMut(usize)) -> Counts {
    let mut counts = Counts::default();
    let mut stack = position.stack;
    count_danger(&mut counts, &stack);
    count_pieces(&mut counts, position);
    if aim.values_spins() {
        counts.back_to_back = position.chains.last_clear_was_hard.into();
        count_slots(&mut counts, &mut stack);
    }
    counts.combo = position.chains.clears_in_a_row.min(6) as i32;
    counts.closing = position.rows_to_go.map_or(0, |rows| CLOSING_ROWS.saturating_sub(rows)).into();

    let mut heights = [0; MAX_WIDTH];
    for (height, &column) in heights.iter_mut().zip(stack.columns()) {
        *height = top_of(column) as i32;
    }
    let surface = Surface { columns: stack.columns(), heights: &heights[..stack.width()] };
    let well = surface.lowest_column();
    let grey = rows_below(position.grey_rows.into());
    counts.base = if aim == Aim::Dig { position.grey_rows.into() } else { heights[well] };
    let rows_with_holes = surface.count_cells(&mut counts, grey);
    surface.count_outline(&mut counts, well, &mut note_shape);
    match aim {
        Aim::Dig => surface.count_cover(&mut counts, grey, grey, note_shape),
        _ => surface.count_cover(&mut counts, rows_with_holes, 0, |_| {}),
    }
    counts
}

#[inline(always)]
fn count_danger(counts: &mut Counts, stack: &Stack) {
    let middle = stack.width() / 2;
    let in_the_middle = stack.columns()[middle - 2..middle + 2].iter().fold(0, |rows, column| rows | column);
    let danger = |top: u32| (top as i32 + DANGEROUS_ROWS - stack.height() as i32).max(0);
    counts.width = stack.width() as i32;
    counts.danger = danger(stack.top());
    counts.danger_in_the_middle = danger(top_of(in_the_middle));
}

#[inline(always)]
fn count_pieces(counts: &mut Counts, position: &Position) {
    let reserve = position.reserve();
    counts.t_in_reserve = (reserve == Some(Kind::T)).into();
    counts.i_in_reserve = (reserve == Some(Kind::I)).into();
    counts.o_in_reserve = (reserve == Some(Kind::O)).into();
    counts.s_or_z_in_reserve = matches!(reserve, Some(Kind::S | Kind::Z)).into();
    let after_the_reserve = position.held.is_none().into();
    counts.wait_for_t = position.queue.wait_for(Kind::T, after_the_reserve).min(9) as i32;
    counts.wait_for_i = position.queue.wait_for(Kind::I, after_the_reserve).min(9) as i32;
}

/// Plays a T into a ready slot, so that its roof does not count as a hole.
#[inline(always)]
fn count_slots(counts: &mut Counts, stack: &mut Stack) {
    let mut slot = best_slot(stack);
    if let Some(ready) = slot.filter(|slot| slot.rows >= 2) {
        counts.spin_rows = ready.rows as i32;
        stack.lock(ready.piece);
        slot = best_slot(stack);
    }
    if let Some(slot) = slot {
        counts.upright_slot = slot.is_upright().into();
        counts.flat_slot = 1 - counts.upright_slot;
        [counts.slot_lacks_1, counts.slot_lacks_2, counts.slot_lacks_3] = slot.missing.map(|cells| cells as i32);
    }
}

struct Surface<'a> {
    columns: &'a [u64],
    heights: &'a [i32],
}

/// For five bits, each spread out to a byte, so that adding these counts five rows at once.
static SPREAD: [u64; 32] = {
    let mut spread = [0; 32];
    let mut bits = 1;
    while bits < spread.len() {
        spread[bits] = spread[bits / 2] << 8 | (bits as u64 & 1);
        bits += 1;
    }
    spread
};

impl Surface<'_> {
    #[inline(always)]
    fn lowest_column(&self) -> usize {
        (0..).zip(self.heights).fold(i32::MAX, |lowest, (x, height)| lowest.min(height << 8 | x)) as usize & 0xff
    }

    /// Outside the field is a wall of great height.
    #[inline(always)]
    fn height(&self, x: usize) -> i32 {
        self.heights.get(x).copied().unwrap_or(60)
    }

    /// Returns the rows that have holes.
    #[inline(always)]
    fn count_cells(&self, counts: &mut Counts, grey: u64) -> u64 {
        let base = counts.base;
        let top = self.heights.iter().fold(base, |top, &height| top.max(height));
        let in_use = rows_below(top as u32) & !grey;
        let (mut rows_with_holes, mut filled_by_row, mut to_the_left) = (0, 0, u64::MAX);
        for (x, (&column, &height)) in self.columns.iter().zip(self.heights).enumerate() {
            let holes = !column & rows_below(height as u32) & !grey;
            rows_with_holes |= holes;
            counts.holes += holes.count_ones() as i32;
            counts.overhangs += (holes >> self.height(x.wrapping_sub(1)).min(self.height(x + 1))).count_ones() as i32;
            counts.cells_over_holes += if holes == 0 { 0 } else { (height - top_of(holes) as i32).min(6) };
            counts.cells_above_the_base += (column >> base).count_ones() as i32;
            counts.changes_across += ((column ^ to_the_left) & in_use).count_ones() as i32;
            counts.changes_upward += (holes & column >> 1).count_ones() as i32;
            filled_by_row += SPREAD[(column >> base) as usize % SPREAD.len()];
            to_the_left = column;
        }
        counts.changes_across += (!to_the_left & in_use).count_ones() as i32;
        counts.rows_with_holes = rows_with_holes.count_ones() as i32;
        counts.rows_above_the_base = top - base;
        let gaps = |row: usize| counts.width - i32::from(filled_by_row.to_le_bytes()[row]);
        [counts.gaps_1, counts.gaps_2, counts.gaps_3, counts.gaps_4, counts.gaps_5] = [0, 1, 2, 3, 4].map(gaps);
        rows_with_holes
    }

    #[inline(always)]
    fn count_outline(&self, counts: &mut Counts, well: usize, note_shape: &mut impl FnMut(usize)) {
        const WALL: usize = STEPS - 1;
        let (mut beside_the_well, mut last_beside, mut steps) = (u64::MAX, None, WALL);
        for (x, (&column, &height)) in self.columns.iter().zip(self.heights).enumerate() {
            let step = self
                .heights
                .get(x + 1)
                .map_or(WALL, |next| ((next - height).clamp(-STEEPEST, STEEPEST) + STEEPEST) as usize);
            steps = (steps * STEPS + step) % SURFACES;
            if x > 0 {
                note_shape(steps);
            }
            counts.parity += if (height + x as i32) % 2 == 0 { 1 } else { -1 };
            if x != well {
                let bump = last_beside.replace(height).map_or(0, |last: i32| (height - last).abs());
                counts.bumps += bump;
                counts.steep_bumps += (bump - 2).max(0);
                counts.other_pits += (self.height(x.wrapping_sub(1)).min(self.height(x + 1)) - height - 2).max(0);
                beside_the_well &= column;
            }
        }
        counts.parity = counts.parity.abs();
        counts.ready_rows = (beside_the_well >> self.heights[well]).trailing_ones().min(8) as i32;
        counts.well_from_the_wall = well.min(self.heights.len() - 1 - well).min(3) as i32;
    }

    /// Counts what lies over a hole in each of the highest of `rows`. The `grey` rows go in turn, so they cover nothing.
    #[inline(always)]
    fn count_cover(&self, counts: &mut Counts, mut rows: u64, grey: u64, mut note_shape: impl FnMut(usize)) {
        let (mut cover, mut filling, mut shaft) = ([0; HOLES], [0; HOLES], [0; HOLES]);
        let (mut to_clear, mut empty_cells) = (0u64, 0);
        for index in 0..HOLES {
            if rows != 0 {
                let y = top_of(rows) - 1;
                rows &= rows_below(y);
                let is_the_hole = |&column: &u64| column >> y & 1 == 0 && (column >> y != 0 || grey != 0);
                let x = self.columns.iter().position(is_the_hole).unwrap_or(0);
                let over = self.columns[x] & !rows_below(y) & !grey;
                let more = over & !to_clear;
                if more != 0 {
                    empty_cells += self.columns.iter().map(|column| (more & !column).count_ones() as i32).sum::<i32>();
                    to_clear |= more;
                }
                let above =
                    |x: usize| (self.height(x) - counts.base.max(y as i32 + 1) - to_clear.count_ones() as i32).max(0);
                let side = |near: usize, far: usize| (above(near).min(3) * 3 + above(far).min(2)) as usize;
                let (left, right) = (side(x.wrapping_sub(1), x.wrapping_sub(2)), side(x + 1, x + 2));
                let depth = over.count_ones().min(2) as usize;
                note_shape(
                    SURFACES + index * SURROUNDINGS + (depth * SIDES + left.max(right)) * SIDES + left.min(right),
                );
                shaft[index] = above(x.wrapping_sub(1)).min(above(x + 1)).min(5);
            }
            (cover[index], filling[index]) = (to_clear.count_ones() as i32, empty_cells);
        }
        [counts.cover_1, counts.cover_2, counts.cover_3, counts.cover_4] = cover;
        [counts.filling_1, counts.filling_2, counts.filling_3, counts.filling_4] = filling;
        [counts.shaft_1, counts.shaft_2, counts.shaft_3, counts.shaft_4] = shaft;
    }
}
