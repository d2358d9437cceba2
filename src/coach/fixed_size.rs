//! The boards that fit 128 bits and are dealt a whole tray at a time: 8×8, 9×9 with boxes, and 10×10.
//!
//! The network's cost is the logarithm of the risk of a loss in the next few trays. It is too slow for every board that
//! the search meets, so those get a weighted sum of the quick counts that is fitted to it.

use super::bits::{Bits, DOWN, rectangle, set_bits};
use super::counts::{FeatureNames, Features, counts};
use super::cpu::accelerated;
use super::evaluator::{Evaluator, Place, Places, Spot};
use super::network::Network;
use super::outline::{OutlineCounts, box_corners};
use super::prices::RISK;
use super::prospects::{ProspectCounts, Prospects};
use super::room::RoomCounts;
use crate::cell::Cell;
use crate::puzzle::{Board, Bonus, Piece, Position, Rules, Streak};

/// Boards evaluated together.
const LANES: usize = 8;
/// The inputs that every board has, and those with the counts that only 10×10 adds.
const COMMON_INPUTS: usize = OutlineCounts::NAMES.len() + ProspectCounts::NAMES.len() + ComboCounts::NAMES.len();
const MAX_INPUTS: usize = COMMON_INPUTS + RoomCounts::NAMES.len();

counts! {
    /// How soon a combo must be fed. Both are 0 under rules without combos.
    ComboCounts {
        /// 1 if the next placement must clear, or there is no combo yet: having none is never better than having one.
        one_move_left,
        /// 1 if one of the next two placements must clear.
        two_moves_left,
    }
}

/// Judges a board of `SIZE`, which has boxes if that is 9. A grid has a bit set for each *empty* cell.
pub(super) struct FixedSize<'a, const SIZE: usize> {
    network: &'a Network,
    prospects: &'a Prospects,
    outline_values: [i32; OutlineCounts::NAMES.len()],
    has_combos: bool,
}

/// A piece, with its bounding box at bit 0.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub cells: u128,
    /// The spots at which the bounding box is on the board.
    pub spots: u128,
}

impl Shape {
    /// A piece that fills its bounding box's top row and left column, for a board with `size` cells a side.
    pub(super) fn new(trimmed: Piece, size: usize) -> Self {
        Self {
            cells: trimmed.rows().iter().rev().fold(0, |cells, &row| cells << DOWN | u128::from(row)),
            spots: rectangle(size + 1 - trimmed.height(), size + 1 - trimmed.width()),
        }
    }
}

/// Converts a logarithm of risk to a value, where higher is better.
#[inline(always)]
fn value_of(cost: f32) -> i32 {
    (cost * -RISK as f32) as i32
}

impl<'a, const SIZE: usize> FixedSize<'a, SIZE> {
    const ALL: Bits = Bits::new(rectangle(SIZE, SIZE));
    const INPUTS: usize = if SIZE == 10 { MAX_INPUTS } else { COMMON_INPUTS };

    pub(super) fn new(network: &'a Network, prospects: &'a Prospects, rules: &Rules) -> Self {
        let outline_values = std::array::from_fn(|index| value_of(network.linear[index]));
        Self { network, prospects, outline_values, has_combos: rules.bonus == Bonus::Combo }
    }

    /// The first cell of each run of `SIZE` cells that lie `step` apart.
    #[inline(always)]
    fn line_starts(cells: Bits, step: usize) -> Bits {
        let threes = cells.threes(step);
        let sixes = threes & threes >> (3 * step);
        sixes & sixes >> ((SIZE - 6) * step)
    }

    /// Undoes [`line_starts`](Self::line_starts): every cell of those runs.
    #[inline(always)]
    fn line_cells(starts: Bits, step: usize) -> Bits {
        let threes = starts.spread(step);
        let sixes = threes | threes << (3 * step);
        sixes | sixes << ((SIZE - 6) * step)
    }

    /// The board with its full lines emptied, and their number.
    #[inline(always)]
    fn cleared(empty: Bits) -> (Bits, i64) {
        let filled = Self::ALL & !empty;
        let rows = Self::line_starts(filled, 1);
        let columns = Self::line_starts(filled, DOWN);
        let boxes = filled.threes(1).threes(DOWN) & const { Bits::new(box_corners(SIZE)) };
        let freed = Self::line_cells(rows, 1) | Self::line_cells(columns, DOWN) | boxes.spread(1).spread(DOWN);
        (empty | freed, rows.count() + columns.count() + boxes.count())
    }

    #[inline(always)]
    fn quick_value(&self, empty: Bits) -> i32 {
        let mut value = 0;
        for (index, count) in OutlineCounts::of::<SIZE>(empty).values().into_iter().enumerate() {
            value += count * self.outline_values[index];
        }
        value
    }

    /// Clears and evaluates [`LANES`] boards, given as their low and high words.
    #[inline(always)]
    fn evaluate(&self, low: [u64; LANES], high: [u64; LANES], places: &mut [Place]) {
        let mut lines = [0; LANES];
        let mut emptied = [0; LANES];
        let mut values = [0; LANES];
        for lane in 0..LANES {
            let (empty, cleared) = Self::cleared(Bits { low: low[lane], high: high[lane] });
            lines[lane] = cleared;
            emptied[lane] = (empty ^ Self::ALL).none();
            values[lane] = self.quick_value(empty);
        }
        for (lane, place) in places.iter_mut().enumerate() {
            place.lines = lines[lane] as u8;
            place.empties_board = emptied[lane] == 1;
            place.value = values[lane];
        }
    }

    #[inline(always)]
    fn inputs(&self, empty: u128, streak: Streak) -> [i32; MAX_INPUTS] {
        let outline = OutlineCounts::of::<SIZE>(Bits::new(empty)).values();
        let prospects = self.prospects.count(empty).values();
        let combo = ComboCounts {
            one_move_left: i32::from(self.has_combos && streak.moves_left <= 1),
            two_moves_left: i32::from(self.has_combos && streak.moves_left == 2),
        };
        let mut inputs = [0; MAX_INPUTS];
        inputs[..outline.len()].copy_from_slice(&outline);
        inputs[outline.len()..][..prospects.len()].copy_from_slice(&prospects);
        inputs[outline.len() + prospects.len()..COMMON_INPUTS].copy_from_slice(&combo.values());
        if SIZE == 10 {
            inputs[COMMON_INPUTS..].copy_from_slice(&RoomCounts::of(empty).values());
        }
        inputs
    }
}

impl<const SIZE: usize> Evaluator for FixedSize<'_, SIZE> {
    type Grid = u128;
    type Shape = Shape;

    fn grid(&self, board: &Board) -> u128 {
        Self::ALL.joined() & !board.rows().iter().rev().fold(0, |filled, &row| filled << DOWN | u128::from(row))
    }

    fn shape(&self, trimmed: Piece) -> Shape {
        Shape::new(trimmed, SIZE)
    }

    fn spot(&self, cell: Cell) -> Spot {
        (cell.row as usize * DOWN + cell.col as usize) as Spot
    }

    fn cell(&self, spot: Spot) -> Cell {
        Cell::new((usize::from(spot) / DOWN) as i8, (usize::from(spot) % DOWN) as i8)
    }

    fn value(&self, &empty: &u128) -> i32 {
        self.quick_value(Bits::new(empty))
    }

    fn full_value(&self, &empty: &u128, streak: Streak) -> Option<i32> {
        accelerated(
            #[inline(always)]
            || Some(value_of(self.network.cost(&self.inputs(empty, streak)[..Self::INPUTS]))),
        )
    }

    fn put(&self, &empty: &u128, shape: &Shape, spot: Spot) -> u128 {
        Self::cleared(Bits::new(empty & !(shape.cells << spot))).0.joined()
    }

    fn place(&self, &empty: &u128, shape: &Shape, spot: Spot) -> Place {
        let (after, lines) = Self::cleared(Bits::new(empty & !(shape.cells << spot)));
        Place { spot, lines: lines as u8, empties_board: after == Self::ALL, value: self.quick_value(after) }
    }

    fn places(&self, &empty: &u128, shape: &Shape, places: &mut Places) -> usize {
        accelerated(
            #[inline(always)]
            || {
                let spots = set_bits(shape.cells).fold(shape.spots, |spots, cell| spots & empty >> cell);
                let found = spots.count_ones() as usize;
                let mut spots = set_bits(spots);
                for batch in places[..found].chunks_mut(LANES) {
                    let mut low = [0; LANES];
                    let mut high = [0; LANES];
                    for (lane, (place, spot)) in batch.iter_mut().zip(&mut spots).enumerate() {
                        place.spot = spot as Spot;
                        let after = Bits::new(empty & !(shape.cells << spot));
                        low[lane] = after.low;
                        high[lane] = after.high;
                    }
                    self.evaluate(low, high, batch);
                }
                found
            },
        )
    }

    fn features(&self, position: &Position) -> Features {
        let inputs = self.inputs(self.grid(&position.board), position.streak);
        Features {
            inputs: vec![inputs[..Self::INPUTS].to_vec()],
            linear: inputs[..OutlineCounts::NAMES.len()].to_vec(),
        }
    }

    fn feature_names(&self) -> FeatureNames {
        let inputs = [OutlineCounts::NAMES, ProspectCounts::NAMES, ComboCounts::NAMES, RoomCounts::NAMES].concat();
        FeatureNames {
            inputs: inputs[..Self::INPUTS].to_vec(),
            linear: OutlineCounts::NAMES.iter().map(|&name| name.to_owned()).collect(),
        }
    }
}
