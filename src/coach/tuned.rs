//! The weights in use, as printed by `examples/tune.rs`.

use super::weights::{LineTerms, NarrowTerms, PlanWeights, RowTerms, WideWeights};

/// For `standard`.
pub(super) const STANDARD: WideWeights = WideWeights {
    row: RowTerms {
        empty: 141,
        runs: -831,
        lids: -159,
        slits: -179,
        tunnels: 175,
        holes: -220,
        outside_squares: -69,
        outside_blocks: 19,
        sheltered: 80,
        buried: -50,
    },
    row_by_fill: RowTerms {
        empty: -189,
        runs: -287,
        lids: -64,
        slits: -177,
        tunnels: -54,
        holes: -629,
        outside_squares: -227,
        outside_blocks: -41,
        sheltered: -13,
        buried: -295,
    },
    lines: LineTerms { filled: -666, rows_begun: -374, row_focus: 26, column_focus: 4 },
};

/// Tuned together with [`STANDARD`].
pub(super) const STANDARD_PLAN: PlanWeights =
    PlanWeights { point: 12508, first_gain: 13, first_cells: 186, stranded: 227 };

/// For `ten`.
pub(super) const TEN: NarrowTerms = NarrowTerms {
    filled: -262,
    central: -96,
    edges: -68,
    bare_wall: 192,
    checkers: -444,
    holes: -1312,
    dead_ends: -539,
    outside_squares: -51,
    outside_blocks: -77,
    outside_threes: -116,
    outside_fives: -25,
    no_block: -959,
    no_second_block: -1147,
    no_five: -1241,
    misfits: -179,
    scarcity: -16,
    line_focus: 16,
    box_focus: 0,
    ripe_lines: -30,
    ripe_boxes: 0,
};

/// For `boxes`.
pub(super) const BOXES: NarrowTerms = NarrowTerms {
    filled: -572,
    central: -102,
    edges: -306,
    bare_wall: -413,
    checkers: -678,
    holes: -646,
    dead_ends: -153,
    outside_squares: -246,
    outside_blocks: 32,
    outside_threes: -124,
    outside_fives: 24,
    no_block: -426,
    no_second_block: -142,
    no_five: -538,
    misfits: -120,
    scarcity: 3,
    line_focus: 7,
    box_focus: -5,
    ripe_lines: 177,
    ripe_boxes: -19,
};

/// For `ten` and `boxes`, where the whole tray is certain to be played.
///
/// Nothing there has a price, so `point` is not tuned: it is about what one filled cell costs.
pub(super) const TRAY_PLAN: PlanWeights = PlanWeights { point: 500, first_gain: 0, first_cells: 0, stranded: 0 };
