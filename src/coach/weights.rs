//! What each weight means. `tuned.rs` holds the values.

/// A struct of named integers that a tuner can walk through, used both for counts and for their weights.
macro_rules! terms {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: i32,)*
        }

        impl $name {
            /// Each term times its namesake.
            #[inline(always)]
            pub fn times(&self, other: &Self) -> Self {
                Self { $($field: self.$field * other.$field,)* }
            }

            /// The sum of the terms.
            #[inline(always)]
            pub fn total(&self) -> i32 {
                0 $(+ self.$field)*
            }

            /// The terms with their names.
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($field), &mut self.$field),)*]
            }
        }
    };
}

terms! {
    /// What is counted on a whole board of 10×10, or of 9×9 with boxes.
    FixedSizeTerms {
        /// Filled cells.
        filled,
        /// Filled cells at least two cells from every wall.
        central,
        /// Sides between a filled and an empty cell.
        edges,
        /// Sides between an empty cell and a wall.
        bare_wall,
        /// Pairs of empty cells that meet only at a corner.
        checkers,
        /// Empty cells with no empty neighbour.
        holes,
        /// Empty cells with one empty neighbour.
        dead_ends,
        /// Empty cells in no empty 2×2.
        outside_squares,
        /// Empty cells in no empty 3×3.
        outside_blocks,
        /// Empty cells in no empty run of three, once for each direction.
        outside_threes,
        /// Empty cells in no empty run of five, once for each direction.
        outside_fives,
        /// 1 if no 3×3 is empty.
        no_block,
        /// 1 unless two empty 3×3s lie apart.
        no_second_block,
        /// Directions with no empty run of five.
        no_five,
        /// Five-cell pieces within 3×3 that fit nowhere.
        misfits,
        /// The places that each such piece is short of eight.
        scarcity,
        /// The squared number of filled cells, summed over rows and columns.
        line_focus,
        /// The same over boxes.
        box_focus,
        /// Filled cells beyond all but four of a row or column.
        ripe_lines,
        /// The same over boxes.
        ripe_boxes,
    }
}

terms! {
    /// What is counted in each row of a board of any size.
    RowTerms {
        /// Empty cells.
        empty,
        /// Runs of empty cells.
        runs,
        /// Sides between an empty cell and a filled cell or wall above or below.
        lids,
        /// Empty cells closed both left and right.
        slits,
        /// Empty cells closed both above and below.
        tunnels,
        /// Empty cells closed on all four sides.
        holes,
        /// Empty cells in no empty 2×2.
        outside_squares,
        /// Empty cells in no empty 3×3.
        outside_blocks,
        /// Empty cells with no run of three empty cells centred directly above or below.
        sheltered,
        /// Sheltered cells with no such run two rows away either.
        buried,
    }
}

terms! {
    /// What is counted from the number of filled cells in each line of a board of any size.
    LineTerms {
        /// Filled cells.
        filled,
        /// Rows that hold anything.
        rows_begun,
        /// The cubed number of filled cells over 16, summed over rows.
        row_focus,
        /// The squared number of filled cells, summed over columns.
        column_focus,
    }
}

/// The evaluation of a board of any size.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnySizeWeights {
    /// For each count in a row.
    pub row: RowTerms,
    /// Added to `row` for every 16 filled cells of that row: a flaw matters more in a line that is nearly done.
    pub row_by_fill: RowTerms,
    /// For the fill of lines.
    pub lines: LineTerms,
}

terms! {
    /// What a plan earns and pays, apart from the value of its last board.
    PlanWeights {
        /// The value of one point, where a line scores 10.
        point,
        /// Sixty-fourths of the first placement's gain that count twice, since only that one is certain to be played.
        first_gain,
        /// For each cell of the piece that goes first.
        first_cells,
        /// What leaving a piece in the tray costs, in sixty-fourths of the cheaper of a turn and a swap.
        stranded,
    }
}

impl PlanWeights {
    /// The denominator of the weights that are fractions.
    pub(super) const WHOLE: i64 = 64;
}

/// The evaluation for one kind of board.
#[derive(Clone, Copy, Debug)]
pub enum BoardWeights {
    /// For any board.
    AnySize(AnySizeWeights),
    /// Only for 10×10, and for 9×9 with boxes.
    FixedSize(FixedSizeTerms),
}
