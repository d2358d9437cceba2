//! The weights in use, as printed by `examples/tune.rs`.

use super::weights::{LineTerms, NarrowTerms, PlanWeights, RowTerms, WideWeights};

/// For `standard`.
pub const STANDARD: WideWeights = WideWeights {
    row: RowTerms {
        empty: 0,
        runs: -100,
        lids: -80,
        slits: -20,
        tunnels: -40,
        holes: -60,
        outside_squares: -20,
        outside_blocks: -20,
        sheltered: -40,
        buried: -100,
    },
    row_by_fill: RowTerms {
        empty: -40,
        runs: -30,
        lids: 0,
        slits: 0,
        tunnels: 0,
        holes: 0,
        outside_squares: 0,
        outside_blocks: 0,
        sheltered: -20,
        buried: -40,
    },
    lines: LineTerms { filled: -200, rows_begun: -50, row_focus: 0, column_focus: 0 },
};

/// For `standard`.
pub const STANDARD_PLAN: PlanWeights = PlanWeights { point: 600, first_gain: 16, first_cells: 20 };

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
