//! Whether a 128-bit board has room for several of the largest piece at once, which is how `ten` is nearly always lost.

use super::bits::{Bits, DOWN, rectangle};
use super::counts::counts;

counts! {
    /// Room for the 3×3 block and the bar of five.
    RoomCounts {
        /// The places for a block, up to sixteen.
        block_places,
        /// 1 if there is no room for two blocks at once.
        no_second_block,
        /// 1 if there is no room for three.
        no_third_block,
        /// Directions with no room for two bars at once.
        no_second_bar,
        /// Directions with no room for three.
        no_third_bar,
        /// Directions with no room for a bar beside the first block.
        no_bar_beside_block,
    }
}

#[inline(always)]
fn block_spots(empty: u128) -> u128 {
    Bits::new(empty).threes(1).threes(DOWN).joined()
}

#[inline(always)]
fn bar_spots(empty: u128, step: usize) -> u128 {
    let threes = Bits::new(empty).threes(step).joined();
    threes & threes >> (2 * step)
}

/// The empty cells once `cells` stand at the first of `spots`, if there is one.
#[inline(always)]
fn after_first(empty: u128, spots: u128, cells: u128) -> u128 {
    if spots == 0 { empty } else { empty & !(cells << spots.trailing_zeros()) }
}

impl RoomCounts {
    /// Counts a board with these empty cells. Each piece takes its first place, which may leave less room than another.
    #[inline(always)]
    pub(super) fn of(empty: u128) -> Self {
        let block = const { rectangle(3, 3) };
        let after_one_block = after_first(empty, block_spots(empty), block);
        let after_two_blocks = after_first(after_one_block, block_spots(after_one_block), block);
        let mut counts = Self {
            block_places: block_spots(empty).count_ones().min(16) as i32,
            no_second_block: i32::from(block_spots(after_one_block) == 0),
            no_third_block: i32::from(block_spots(after_two_blocks) == 0),
            ..Self::default()
        };
        for (step, bar) in const { [(1, rectangle(1, 5)), (DOWN, rectangle(5, 1))] } {
            let after_one_bar = after_first(empty, bar_spots(empty, step), bar);
            let after_two_bars = after_first(after_one_bar, bar_spots(after_one_bar, step), bar);
            counts.no_second_bar += i32::from(bar_spots(after_one_bar, step) == 0);
            counts.no_third_bar += i32::from(bar_spots(after_two_bars, step) == 0);
            counts.no_bar_beside_block += i32::from(bar_spots(after_one_block, step) == 0);
        }
        counts
    }
}
