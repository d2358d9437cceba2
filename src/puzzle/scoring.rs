//! What a placement scores, how long a streak of clears lasts, and what a game has scored in all.

use super::Rules;

/// Under [`Bonus::Lines`], each further line of one move is worth this much more than the one before.
const FURTHER_LINE_POINTS: i64 = 10;
/// Under [`Bonus::Streak`], for each clearing move directly before this one.
const STREAK_POINTS: i64 = 9;
/// Under [`Bonus::Combo`], for leaving no cell on the board.
const EMPTY_BOARD_POINTS: i64 = 300;
/// Under [`Bonus::Combo`], this many placements in a row without a clear end a streak.
const COMBO_MOVES: u8 = 3;

/// What a mode pays beyond its points for cells and for lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bonus {
    /// Nothing.
    None,
    /// More for each further line of one move.
    Lines,
    /// More for each clearing move in a row.
    Streak,
    /// Far more for several lines at once, all multiplied by the streak, which outlasts two quiet moves. An emptied
    /// board pays too.
    Combo,
}

/// A chain of clearing moves. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Streak {
    /// The number of clearing moves in the streak.
    pub length: u32,
    /// The streak ends unless one of this many placements clears something.
    pub moves_left: u8,
}

/// What a placement did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub cells: u32,
    /// The rows, columns and boxes that it cleared.
    pub lines: u32,
    /// Whether it left no cell on the board.
    pub empties_board: bool,
}

/// The points of one placement, by where they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub cells: i64,
    /// For the lines, as if no streak came before them.
    pub lines: i64,
    pub streak: i64,
    pub empty_board: i64,
}

impl Points {
    /// The sum of the parts.
    #[inline]
    pub fn total(self) -> i64 {
        self.cells + self.lines + self.streak + self.empty_board
    }
}

/// Where the score came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub pieces: u32,
    /// Rows, columns and boxes cleared.
    pub lines: u32,
    /// The longest streak, or combo.
    pub longest_streak: u32,
    pub cell_points: i64,
    /// Points for clearing lines, streaks apart.
    pub line_points: i64,
    pub streak_points: i64,
    /// Points for leaving the board empty.
    pub empty_board_points: i64,
    /// Points for the pieces that a solved level did not need.
    pub unused_points: i64,
    /// Points paid to rotate.
    pub rotate_spent: i64,
    /// Points paid to swap.
    pub swap_spent: i64,
}

impl Tally {
    /// Counts a placement that cleared `lines`.
    pub(super) fn add(&mut self, lines: u32, points: Points) {
        self.pieces += 1;
        self.lines += lines;
        self.cell_points += points.cells;
        self.line_points += points.lines;
        self.streak_points += points.streak;
        self.empty_board_points += points.empty_board;
    }

    /// Points won less points paid.
    pub fn score(&self) -> i64 {
        let bonuses = self.streak_points + self.empty_board_points + self.unused_points;
        let won = self.cell_points + self.line_points + bonuses;
        won - self.rotate_spent - self.swap_spent
    }
}

impl Rules {
    /// The points of a placement made during `streak`, and the streak after it.
    #[inline]
    pub fn score(&self, streak: Streak, placed: Placed) -> (Points, Streak) {
        let cells = i64::from(placed.cells) * i64::from(self.cell_points);
        if placed.lines == 0 {
            let goes_on = streak.moves_left > 1;
            let after =
                if goes_on { Streak { moves_left: streak.moves_left - 1, ..streak } } else { Streak::default() };
            return (Points { cells, ..Points::default() }, after);
        }
        let points = Points {
            cells,
            lines: self.clear_points(placed.lines),
            streak: self.streak_bonus(streak.length, placed.lines),
            empty_board: if placed.empties_board { self.empty_board_points() } else { 0 },
        };
        (points, Streak { length: streak.length + 1, moves_left: self.streak_moves() })
    }

    /// Points for clearing `lines` at once, before any streak bonus.
    #[inline]
    pub fn clear_points(&self, lines: u32) -> i64 {
        let lines = i64::from(lines);
        let plain = lines * i64::from(self.line_points);
        match self.bonus {
            Bonus::None | Bonus::Streak => plain,
            Bonus::Lines => plain + lines * (lines - 1) / 2 * FURTHER_LINE_POINTS,
            Bonus::Combo => plain * (lines - 1).max(1),
        }
    }

    /// What a streak of `length` earlier clearing moves adds to a clear of `lines`.
    #[inline]
    pub fn streak_bonus(&self, length: u32, lines: u32) -> i64 {
        match self.bonus {
            Bonus::None | Bonus::Lines => 0,
            Bonus::Streak => i64::from(length) * STREAK_POINTS,
            Bonus::Combo => i64::from(length) * self.clear_points(lines),
        }
    }

    /// Points for leaving no cell on the board.
    #[inline]
    pub fn empty_board_points(&self) -> i64 {
        if self.bonus == Bonus::Combo { EMPTY_BOARD_POINTS } else { 0 }
    }

    /// After a clear, the next must come within this many placements to continue the streak.
    #[inline]
    pub fn streak_moves(&self) -> u8 {
        if self.bonus == Bonus::Combo { COMBO_MOVES } else { 1 }
    }
}
