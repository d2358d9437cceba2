//! The rules' points and costs, in the units of the evaluation.

use super::weights::PlanWeights;
use crate::puzzle::Rules;

/// What a line scores under the rules that the weights are tuned for.
const TUNED_LINE_POINTS: i64 = 10;
/// A piece left without a place, where that ends the match. It outweighs any board.
const FATAL: i64 = 1 << 32;
/// Turning is not tried where it costs more than this many swaps.
const SWAPS_TO_FIND_A_FIT: i64 = 4;
/// No action costs less than a point divided by this.
const LEAST_PRICE_DIVISOR: i64 = 16;
/// Where a match can be lost, points count for this many times less than their worth.
const SURVIVAL_DIVISOR: i64 = 256;

/// What moves earn and cost.
pub(super) struct Prices {
    rules: Rules,
    point: i64,
    /// For each cell dealt.
    pub cell: i64,
    /// For a quarter turn.
    pub turn: i64,
    /// For a swap, if there are swaps.
    pub swap: Option<i64>,
    /// The most quarter turns worth paying for.
    pub max_turns: u8,
    /// For each piece that a plan cannot place.
    pub stranded: i64,
}

impl Prices {
    /// The prices under `rules`.
    pub(super) fn new(rules: Rules, weights: &PlanWeights) -> Self {
        let point = i64::from(weights.point.max(1));
        let Some(swap_cost) = rules.swap_cost else {
            return Self { rules, point, cell: 0, turn: 0, swap: None, max_turns: 0, stranded: FATAL };
        };
        let convert = |points: u16| i64::from(points) * point * TUNED_LINE_POINTS / line_points(&rules);
        // Even a free action takes the player's time, and a price above zero is what ends a run of swaps.
        let price = |cost: u16| convert(cost).max(point / LEAST_PRICE_DIVISOR + 1);
        let turn = price(rules.rotate_cost.unwrap_or(0));
        let swap = price(swap_cost);
        Self {
            rules,
            point,
            // Every cell placed ends in a line sooner or later, and the board's value holds the cost of the wait.
            cell: convert(rules.cell_points) + convert(rules.line_points) / i64::from(rules.board_size),
            turn,
            swap: Some(swap),
            max_turns: rules.rotate_cost.map_or(0, |_| (SWAPS_TO_FIND_A_FIT * swap / turn).min(3) as u8),
            stranded: turn.min(swap).max(point) * i64::from(weights.stranded.max(0)) / PlanWeights::WHOLE,
        }
    }

    /// For clearing `lines` after `streak` clearing moves.
    #[inline]
    pub(super) fn clearing(&self, lines: u16, streak: u32) -> i64 {
        if lines == 0 || self.swap.is_some() {
            return 0;
        }
        // Survival is worth far more than any one bonus, so points only choose between boards that are nearly equal.
        (self.rules.clear_points(lines.into()) + self.rules.streak_bonus(streak, lines.into())) * self.point
            / SURVIVAL_DIVISOR
    }

    /// A value in points.
    pub(super) fn points(&self, value: i64) -> f32 {
        let scale = if self.swap.is_some() { line_points(&self.rules) as f32 / TUNED_LINE_POINTS as f32 } else { 1.0 };
        value as f32 / self.point as f32 * scale
    }

    /// A value in points, as if a line scored 10: a measure of play that the settings do not stretch.
    pub(super) fn tuned_points(&self, value: i64) -> f32 {
        value as f32 / self.point as f32
    }
}

/// A tidy board is worth something even where lines score nothing, since it saves turns and swaps.
fn line_points(rules: &Rules) -> i64 {
    rules.line_points.max(1).into()
}
