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
pub const STANDARD_PLAN: PlanWeights = PlanWeights { point: 7016, first_gain: 12, first_cells: 62, stranded: 64 };

/// For `ten`.
pub const TEN: NarrowTerms = NarrowTerms {
    filled: -272,
    central: -142,
    edges: -231,
    bare_wall: 125,
    checkers: -60,
    holes: -636,
    dead_ends: -369,
    outside_squares: 7,
    outside_blocks: -67,
    outside_threes: -72,
    outside_fives: 12,
    no_block: -651,
    no_second_block: -381,
    no_five: -935,
    misfits: -80,
    scarcity: -5,
    line_focus: 10,
    box_focus: -5,
    ripe_lines: 0,
    ripe_boxes: 0,
};

/// For `boxes`.
pub const BOXES: NarrowTerms = NarrowTerms {
    filled: -527,
    central: -141,
    edges: -334,
    bare_wall: -325,
    checkers: -254,
    holes: -207,
    dead_ends: -47,
    outside_squares: -162,
    outside_blocks: 39,
    outside_threes: -26,
    outside_fives: 36,
    no_block: -133,
    no_second_block: -352,
    no_five: -70,
    misfits: -122,
    scarcity: -5,
    line_focus: 10,
    box_focus: -1,
    ripe_lines: 0,
    ripe_boxes: 0,
};

/// For `ten` and `boxes`, where the whole tray is certain to be played.
pub const TRAY_PLAN: PlanWeights = PlanWeights { point: 500, first_gain: 0, first_cells: 0, stranded: 0 };
