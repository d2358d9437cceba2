//! How promising an unsolved state looks. This is all that steers the search.

use super::cells::{Cells, MAX_SIDE};
use super::state::{SearchSpace, State};
use crate::puzzle::Goal;

/// What a line costs, in points: for each cell that it lacks, and for each piece that it takes to reach them.
const HOLE_COST: i32 = 2;
const REACH_COST: i32 = 4;
/// [`SearchSpace::promise`] counts in this many parts to a point.
const PARTS: i32 = 64;

impl SearchSpace {
    /// The score so far, less a guess at the work that is left. Higher is better.
    pub(super) fn promise(&self, state: &State) -> i32 {
        let work = match self.goal {
            Goal::Gems => self.cost_of_clearing(&state.gems, &state.board),
            Goal::Empty => self.cost_of_clearing(&state.board, &state.board),
            Goal::Lines(count) => self.cost_of_lines(u32::from(count).saturating_sub(state.lines), &state.board),
        };
        state.score * PARTS - work
    }

    fn line_cost(&self, line: u16) -> i32 {
        let mut holes = u32::from(!line & self.full_line());
        let mut cost = holes.count_ones() as i32 * HOLE_COST;
        while holes != 0 {
            // A piece reaches the first hole and the two cells after it.
            holes &= !(0b111 << holes.trailing_zeros());
            cost += REACH_COST;
        }
        cost * PARTS
    }

    /// A line's cost is shared among its target cells. Each target pays the cheaper share: its row's or its column's.
    fn cost_of_clearing(&self, targets: &Cells, board: &Cells) -> i32 {
        let share = |line: u16, targets: u16| self.line_cost(line) / targets.count_ones() as i32;
        let mut col_shares = [0; MAX_SIDE];
        for col in (0..self.side()).filter(|&col| targets.cols[col] != 0) {
            col_shares[col] = share(board.cols[col], targets.cols[col]);
        }
        let mut cost = 0;
        for row in (0..self.side()).filter(|&row| targets.rows[row] != 0) {
            let row_share = share(board.rows[row], targets.rows[row]);
            let mut rest = targets.rows[row];
            while rest != 0 {
                cost += row_share.min(col_shares[rest.trailing_zeros() as usize]);
                rest &= rest - 1;
            }
        }
        cost
    }

    /// The cheapest `count` rows and columns together.
    fn cost_of_lines(&self, count: u32, board: &Cells) -> i32 {
        let mut costs = [0; 2 * MAX_SIDE];
        let costs = &mut costs[..2 * self.side()];
        for index in 0..self.side() {
            costs[2 * index] = self.line_cost(board.rows[index]);
            costs[2 * index + 1] = self.line_cost(board.cols[index]);
        }
        costs.sort_unstable();
        costs.iter().take(count as usize).sum()
    }
}
