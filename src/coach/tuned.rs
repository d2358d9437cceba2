//! The weights in use, as printed by `examples/tune.rs`.

use super::weights::{LineTerms, NarrowTerms, PlanWeights, RowTerms, WideWeights};

/// For `standard`.
pub const STANDARD: WideWeights = WideWeights {
    row: RowTerms {
        empty: 93,
        runs: -331,
        lids: -55,
        slits: -73,
        tunnels: 66,
        holes: -294,
        outside_squares: -39,
        outside_blocks: -15,
        sheltered: 17,
        buried: -7,
    },
    row_by_fill: RowTerms {
        empty: -215,
        runs: -164,
        lids: -106,
        slits: -221,
        tunnels: 35,
        holes: -127,
        outside_squares: -40,
        outside_blocks: 55,
        sheltered: -21,
        buried: -201,
    },
    lines: LineTerms { filled: -139, rows_begun: -225, row_focus: 8, column_focus: -1 },
};

/// For `standard`.
pub const STANDARD_PLAN: PlanWeights = PlanWeights { point: 7016, first_gain: 12, first_cells: 62 };

/// For `ten`.
pub const TEN: NarrowTerms = NarrowTerms {
    filled: -200,
    central: -10,
    edges: -80,
    bare_wall: -60,
    checkers: -20,
    holes: -60,
    dead_ends: -30,
    outside_squares: -20,
    outside_blocks: -20,
    outside_threes: -10,
    outside_fives: -10,
    no_block: -600,
    no_second_block: -300,
    no_five: -500,
    misfits: -100,
    line_focus: 5,
    box_focus: 0,
};

/// For `boxes`.
pub const BOXES: NarrowTerms = NarrowTerms {
    filled: -300,
    central: -10,
    edges: -80,
    bare_wall: -60,
    checkers: -20,
    holes: -60,
    dead_ends: -30,
    outside_squares: -20,
    outside_blocks: -20,
    outside_threes: -10,
    outside_fives: 0,
    no_block: -200,
    no_second_block: -200,
    no_five: 0,
    misfits: -50,
    line_focus: 5,
    box_focus: 5,
};

/// For `ten` and `boxes`, where the whole tray is certain to be played.
pub const TRAY_PLAN: PlanWeights = PlanWeights { point: 100, first_gain: 0, first_cells: 0 };
