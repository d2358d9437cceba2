//! The rules' points and costs, in the units of the evaluation.

use super::evaluator::Place;
use crate::puzzle::{Bonus, Placed, Rules, Streak};

/// The value of one point, where a line scores 10.
pub(super) const POINT: i64 = 10_000;
/// The value of dividing the risk of a loss by e. At this rate a filled cell costs about a point.
pub(super) const RISK: i64 = 8 * POINT;
/// What a line scores under the rules that the networks are tuned for.
const TUNED_LINE_POINTS: i64 = 10;
/// The cost of a piece left without a place, where that ends the match. It outweighs any board.
const FATAL: i64 = 1 << 32;
/// Turning is not tried where it costs more than this many swaps.
const SWAPS_TO_FIND_A_FIT: i64 = 4;
/// A piece left in the tray costs this many times the cheaper of a turn and a swap.
const STRANDED_ACTIONS: i64 = 4;
/// No action costs less than this.
const LEAST_PRICE: i64 = POINT / 16;
/// Where a match can be lost, points count for this many times less than their worth.
const SURVIVAL_DIVISOR: i64 = 256;
/// The divisor for a combo's points. With 3 the engine takes so many risks for large clears that it scores less.
const COMBO_DIVISOR: i64 = 16;
/// The value of each move that is left before a combo runs out.
const COMBO_MOVE: i64 = RISK / 2;
/// Losing a combo longer than this costs no more: by then the loss outweighs any board.
const MAX_PRICED_COMBO: u32 = 16;

/// What moves earn and cost.
pub(super) struct Prices {
    rules: Rules,
    /// For each cell dealt.
    pub cell: i64,
    pub turn: i64,
    /// For a swap, if there are swaps.
    pub swap: Option<i64>,
    /// The most quarter turns worth paying for.
    pub max_turns: u8,
    /// For each piece that a plan cannot place.
    pub stranded: i64,
}

impl Prices {
    pub(super) fn new(rules: Rules) -> Self {
        let Some(swap_cost) = rules.swap_cost else {
            return Self { rules, cell: 0, turn: 0, swap: None, max_turns: 0, stranded: FATAL };
        };
        let convert = |points: u16| i64::from(points) * POINT * TUNED_LINE_POINTS / line_points(&rules);
        // Even a free action takes the player's time, and a price above zero is what ends a run of swaps.
        let price = |cost: u16| convert(cost).max(LEAST_PRICE);
        let turn = price(rules.rotate_cost.unwrap_or(0));
        let swap = price(swap_cost);
        Self {
            rules,
            // Every cell placed ends in a line sooner or later, and the board's value holds the cost of the wait.
            cell: convert(rules.cell_points) + convert(rules.line_points) / i64::from(rules.board_size),
            turn,
            swap: Some(swap),
            max_turns: rules.rotate_cost.map_or(0, |_| (SWAPS_TO_FIND_A_FIT * swap / turn).min(3) as u8),
            stranded: turn.min(swap).max(POINT) * STRANDED_ACTIONS,
        }
    }

    /// What a placement made during `streak` earns, and the streak after it.
    #[inline(always)]
    pub(super) fn placing(&self, streak: Streak, place: Place) -> (i64, Streak) {
        if self.swap.is_some() {
            return (0, Streak::default());
        }
        // Every plan places the same cells, so their points are left out.
        let placed = Placed { cells: 0, lines: place.lines.into(), empties_board: place.empties_board };
        let (points, after) = self.rules.score(streak, placed);
        if self.rules.bonus != Bonus::Combo {
            // Survival is worth far more than any bonus, so points only choose between boards that are nearly equal.
            return (points.total() * POINT / SURVIVAL_DIVISOR, after);
        }
        if after.length == 0 {
            return (-RISK * i64::from(streak.length.min(MAX_PRICED_COMBO)), after);
        }
        // The combo multiplies later stakes as much as present points, so its length is divided out.
        (points.total() * POINT / (COMBO_DIVISOR * i64::from(after.length)), after)
    }

    /// What the quick value of a board leaves out: the worth of having time to feed a combo.
    #[inline(always)]
    pub(super) fn combo_time(&self, streak: Streak) -> i64 {
        if self.rules.bonus == Bonus::Combo { i64::from(streak.moves_left) * COMBO_MOVE } else { 0 }
    }
}

/// A value in points, as if a line scored 10: a measure of play that the settings do not stretch.
pub(super) fn tuned_points(value: i64) -> f32 {
    value as f32 / POINT as f32
}

/// A tidy board is worth something even where lines score nothing, since it saves turns and swaps.
fn line_points(rules: &Rules) -> i64 {
    rules.line_points.max(1).into()
}
