//! The slow counts of a 128-bit board: what each piece of the deck could do on it next.

use super::bits::{DOWN, rectangle, set_bits};
use super::counts::counts;
use super::fixed_size::Shape;
use super::outline::box_corners;
use crate::puzzle::Deck;

/// The most pieces in a deck that these counts serve.
const MAX_PIECES: usize = 64;
/// The longest side of any piece, and the most cells that one can put into a line.
const MAX_SIDE: usize = 5;

counts! {
    /// A board's lines, and the deck's pieces on it. A small piece has up to three cells, and a large one five or more.
    ProspectCounts {
        /// Rows and columns with one empty cell.
        lines_short_of_1,
        /// With two.
        lines_short_of_2,
        /// With three.
        lines_short_of_3,
        /// With four.
        lines_short_of_4,
        /// With five.
        lines_short_of_5,
        /// Rows and columns with no filled cell.
        empty_lines,
        /// The squared number of filled cells, summed over rows and columns.
        line_focus,
        /// Boxes with one empty cell.
        boxes_short_of_1,
        /// With two.
        boxes_short_of_2,
        /// With three.
        boxes_short_of_3,
        /// With four.
        boxes_short_of_4,
        /// With five.
        boxes_short_of_5,
        /// The squared number of filled cells, summed over boxes.
        box_focus,
        /// Filled cells in the 3×3 at each corner of the board.
        in_corners,
        /// Filled cells at least three cells from every wall.
        in_middle,
        /// Small pieces that fit nowhere.
        small_misfits,
        /// Pieces of four cells that fit nowhere.
        medium_misfits,
        /// Large pieces that fit nowhere.
        large_misfits,
        /// Pieces with at most one place.
        places_up_to_1,
        /// With at most two.
        places_up_to_2,
        /// With at most four.
        places_up_to_4,
        /// With at most eight.
        places_up_to_8,
        /// With at most sixteen.
        places_up_to_16,
        /// The places of all pieces together.
        places,
        /// Small pieces that can clear something.
        small_clearers,
        /// Pieces of four cells that can clear something.
        medium_clearers,
        /// Large pieces that can clear something.
        large_clearers,
        /// Pieces that can clear two lines at once.
        double_clearers,
        /// The places of all pieces that clear something.
        clearing_places,
        /// Pieces with at most four places, none of which clears.
        cramped,
        /// Rows, columns and boxes that some piece can clear.
        clearable_lines,
    }
}

/// A set of spots for each piece of the deck, as its low word and its high word: loops over plain words vectorise.
type SpotsByPiece = [[u64; 2]; MAX_PIECES];

struct DeckPiece {
    /// The spots at which its bounding box is on the board.
    spots: u128,
    /// Each cell's row and column in the bounding box, as `row * MAX_SIDE + col`.
    cells: Vec<u8>,
}

/// A row, a column or a box.
struct Line {
    cells: u128,
    is_box: bool,
    /// Entry `n - 1` holds the spots at which a piece has `n` cells in the line. If the piece fits there and the line
    /// has `n` empty cells, it clears the line.
    covering: Box<[SpotsByPiece; MAX_SIDE]>,
}

/// A deck, laid out on one size of board.
pub(super) struct Prospects {
    size: usize,
    corners: u128,
    middle: u128,
    pieces: Vec<DeckPiece>,
    cell_counts: Vec<u32>,
    lines: Vec<Line>,
}

impl Line {
    fn new(cells: u128, is_box: bool, shapes: &[Shape]) -> Self {
        let mut covering = Box::new([[[0; 2]; MAX_PIECES]; MAX_SIDE]);
        for (index, shape) in shapes.iter().enumerate() {
            for spot in set_bits(shape.spots) {
                let covered = (shape.cells << spot & cells).count_ones() as usize;
                if (1..=MAX_SIDE).contains(&covered) {
                    covering[covered - 1][index][spot / 64] |= 1 << (spot % 64);
                }
            }
        }
        Self { cells, is_box, covering }
    }
}

impl DeckPiece {
    fn new(shape: &Shape) -> Self {
        let cells = set_bits(shape.cells).map(|bit| (bit / DOWN * MAX_SIDE + bit % DOWN) as u8).collect();
        Self { spots: shape.spots, cells }
    }
}

#[inline(always)]
fn count(cells: u128) -> i32 {
    cells.count_ones() as i32
}

impl Prospects {
    /// Lays `deck` out on a board with `size` cells a side.
    pub(super) fn new(deck: Deck, size: usize) -> Self {
        let shapes: Vec<_> = deck.pieces().iter().map(|&piece| Shape::new(piece, size)).collect();
        let rows = (0..size).map(|row| Line::new(rectangle(1, size) << (row * DOWN), false, &shapes));
        let columns = (0..size).map(|col| Line::new(rectangle(size, 1) << col, false, &shapes));
        let boxes = set_bits(box_corners(size)).map(|corner| Line::new(rectangle(3, 3) << corner, true, &shapes));
        let top_corners = rectangle(3, 3) | rectangle(3, 3) << (size - 3);
        Self {
            size,
            corners: top_corners | top_corners << ((size - 3) * DOWN),
            middle: rectangle(size - 6, size - 6) << (3 * DOWN + 3),
            pieces: shapes.iter().map(DeckPiece::new).collect(),
            cell_counts: shapes.iter().map(|shape| shape.cells.count_ones()).collect(),
            lines: rows.chain(columns).chain(boxes).collect(),
        }
    }

    /// Where each piece fits.
    #[inline(always)]
    fn fits(&self, empty: u128) -> SpotsByPiece {
        let mut shifted = [0; MAX_SIDE * MAX_SIDE];
        for (cell, shifted) in shifted.iter_mut().enumerate() {
            *shifted = empty >> (cell / MAX_SIDE * DOWN + cell % MAX_SIDE);
        }
        let mut fits = [[0; 2]; MAX_PIECES];
        for (fits, piece) in fits.iter_mut().zip(&self.pieces) {
            let spots = piece.cells.iter().fold(piece.spots, |spots, &cell| spots & shifted[usize::from(cell)]);
            *fits = [spots as u64, (spots >> 64) as u64];
        }
        fits
    }

    /// Counts a board with these empty cells.
    #[inline(always)]
    pub(super) fn count(&self, empty: u128) -> ProspectCounts {
        let mut counts = ProspectCounts {
            in_corners: count(!empty & self.corners),
            in_middle: count(!empty & self.middle),
            ..ProspectCounts::default()
        };
        let fits = self.fits(empty);
        let mut clears_one: SpotsByPiece = [[0; 2]; _];
        let mut clears_two: SpotsByPiece = [[0; 2]; _];
        for line in &self.lines {
            let room = count(empty & line.cells);
            counts.add_line(line.is_box, room, self.size as i32);
            let Some(covering) = line.covering.get((room as usize).wrapping_sub(1)) else { continue };
            let mut any_clear = 0;
            for word in 0..2 * MAX_PIECES {
                let clears = fits.as_flattened()[word] & covering.as_flattened()[word];
                clears_two.as_flattened_mut()[word] |= clears_one.as_flattened()[word] & clears;
                clears_one.as_flattened_mut()[word] |= clears;
                any_clear |= clears;
            }
            counts.clearable_lines += i32::from(any_clear != 0);
        }
        let count_spots = |[low, high]: [u64; 2]| (low.count_ones() + high.count_ones()) as i32;
        for (index, &cells) in self.cell_counts.iter().enumerate().take(MAX_PIECES) {
            counts.add_piece(cells, count_spots(fits[index]), count_spots(clears_one[index]));
            counts.double_clearers += i32::from(clears_two[index][0] | clears_two[index][1] != 0);
        }
        counts
    }
}

impl ProspectCounts {
    #[inline(always)]
    fn add_line(&mut self, is_box: bool, room: i32, length: i32) {
        let short_of = |cells| i32::from(room == cells);
        let focus = (length - room).pow(2);
        if is_box {
            self.boxes_short_of_1 += short_of(1);
            self.boxes_short_of_2 += short_of(2);
            self.boxes_short_of_3 += short_of(3);
            self.boxes_short_of_4 += short_of(4);
            self.boxes_short_of_5 += short_of(5);
            self.box_focus += focus;
        } else {
            self.lines_short_of_1 += short_of(1);
            self.lines_short_of_2 += short_of(2);
            self.lines_short_of_3 += short_of(3);
            self.lines_short_of_4 += short_of(4);
            self.lines_short_of_5 += short_of(5);
            self.empty_lines += short_of(length);
            self.line_focus += focus;
        }
    }

    #[inline(always)]
    fn add_piece(&mut self, cells: u32, places: i32, clearing_places: i32) {
        let misfit = i32::from(places == 0);
        let clearer = i32::from(clearing_places > 0);
        let small = i32::from(cells < 4);
        let medium = i32::from(cells == 4);
        let large = i32::from(cells > 4);
        self.small_misfits += small & misfit;
        self.medium_misfits += medium & misfit;
        self.large_misfits += large & misfit;
        self.small_clearers += small & clearer;
        self.medium_clearers += medium & clearer;
        self.large_clearers += large & clearer;
        self.places_up_to_1 += i32::from(places <= 1);
        self.places_up_to_2 += i32::from(places <= 2);
        self.places_up_to_4 += i32::from(places <= 4);
        self.places_up_to_8 += i32::from(places <= 8);
        self.places_up_to_16 += i32::from(places <= 16);
        self.places += places;
        self.clearing_places += clearing_places;
        self.cramped += i32::from(places <= 4 && clearing_places == 0);
    }
}
