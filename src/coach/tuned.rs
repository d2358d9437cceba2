//! The weights in use, as printed by the commands in `docs/coach.md`.

use super::weights::{AnySizeWeights, FixedSizeTerms, LineTerms, PlanWeights, RowTerms};

/// Tuned on `standard`, and used for every board that has no weights of its own.
pub(super) const STANDARD: AnySizeWeights = AnySizeWeights {
    row: RowTerms {
        empty: 124,
        runs: -468,
        lids: -116,
        slits: -77,
        tunnels: 17,
        holes: -52,
        outside_squares: -37,
        outside_blocks: 19,
        sheltered: 80,
        buried: -1,
    },
    row_by_fill: RowTerms {
        empty: -174,
        runs: -395,
        lids: -92,
        slits: -368,
        tunnels: 91,
        holes: -306,
        outside_squares: 45,
        outside_blocks: -81,
        sheltered: -81,
        buried: -273,
    },
    lines: LineTerms { filled: -290, rows_begun: -303, row_focus: 14, column_focus: -4 },
};

/// Tuned together with [`STANDARD`].
pub(super) const STANDARD_PLAN: PlanWeights =
    PlanWeights { point: 10030, first_gain: 20, first_cells: 244, stranded: 297 };

/// For `ten`.
pub(super) const TEN: FixedSizeTerms = FixedSizeTerms {
    filled: -441,
    central: -88,
    edges: -69,
    bare_wall: 196,
    checkers: -598,
    holes: -1603,
    dead_ends: -586,
    outside_squares: -96,
    outside_blocks: -104,
    outside_threes: -146,
    outside_fives: -36,
    no_block: -741,
    no_second_block: -542,
    no_five: -960,
    misfits: -127,
    scarcity: 20,
    line_focus: 24,
    box_focus: 0,
    ripe_lines: -97,
    ripe_boxes: 0,
};

/// For `boxes`.
pub(super) const BOXES: FixedSizeTerms = FixedSizeTerms {
    filled: -799,
    central: -29,
    edges: -213,
    bare_wall: -453,
    checkers: -778,
    holes: -949,
    dead_ends: -191,
    outside_squares: -317,
    outside_blocks: -21,
    outside_threes: -50,
    outside_fives: 8,
    no_block: 74,
    no_second_block: 150,
    no_five: -139,
    misfits: -180,
    scarcity: -1,
    line_focus: 10,
    box_focus: -13,
    ripe_lines: 244,
    ripe_boxes: 236,
};

/// For rules without swaps, where the whole tray is certain to be played.
///
/// Nothing there has a price, so `point` is not tuned: it is about what one filled cell costs.
pub(super) const TRAY_PLAN: PlanWeights = PlanWeights { point: 500, first_gain: 0, first_cells: 0, stranded: 0 };
