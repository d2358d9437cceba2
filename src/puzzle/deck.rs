//! Which pieces a mode deals, and how often.
//!
//! The order of the tables is part of every stored match: never reorder them.

use std::sync::LazyLock;

use super::Piece;
use crate::cell::Cell;
use crate::stream::Stream;

/// The pieces that a match draws from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deck {
    /// Any 3×3 grid but the empty one: each cell is a fair coin flip.
    Any,
    /// The edge-connected 3×3 grids.
    Connected,
    /// The 19 weighted shapes of `ten`.
    Ten,
    /// The 63 edge-connected shapes of up to five cells that fit 3×3.
    Boxes,
    /// The 41 shapes of `eight`.
    Eight,
    /// The 47 shapes of `nine`.
    Nine,
}

/// What `eight` and `nine` both deal. Each distinct quarter turn counts as a shape, which makes 38.
const COMMON_SHAPES: [&str; 15] = [
    "#",
    "##/##",
    "##",
    "###",
    "####",
    "#####",
    "#./.#",
    "#../.#./..#",
    "##/#.",
    "###/#../#..",
    "#./#./##",
    ".#/.#/##",
    "###/.#.",
    ".##/##.",
    "##./.##",
];
const EIGHT_SHAPES: [&str; 2] = ["###/###", "###/###/###"];
const NINE_SHAPES: [&str; 3] = ["###/.#./.#.", "#.#/###", ".#./###/.#."];

/// Weights out of 42, from Fabien Coelho's count of the 1010! deal.
const TEN_SHAPES: [(&str, u32); 19] = [
    ("#", 2),
    ("##", 3),
    ("#/#", 3),
    ("###", 3),
    ("#/#/#", 3),
    ("####", 2),
    ("#/#/#/#", 2),
    ("#####", 2),
    ("#/#/#/#/#", 2),
    ("##/##", 6),
    ("###/###/###", 2),
    ("##/#.", 2),
    ("##/.#", 2),
    (".#/##", 2),
    ("#./##", 2),
    ("###/#../#..", 1),
    ("###/..#/..#", 1),
    ("..#/..#/###", 1),
    ("#../#../###", 1),
];

impl Deck {
    /// Every piece, repeated by its weight, so that a uniform pick is a fair deal.
    pub fn pieces(self) -> &'static [Piece] {
        static ANY: LazyLock<Vec<Piece>> = LazyLock::new(|| grids().collect());
        static CONNECTED: LazyLock<Vec<Piece>> =
            LazyLock::new(|| grids().filter(|piece| piece.is_connected()).collect());
        static BOXES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
            let wanted =
                |piece: &Piece| piece.is_connected() && piece.cell_count() <= 5 && piece.margin() == Cell::new(0, 0);
            grids().filter(wanted).map(Piece::trimmed).collect()
        });
        static TEN: LazyLock<Vec<Piece>> = LazyLock::new(|| {
            let copies = |(picture, weight): (&str, u32)| vec![shape(picture); weight as usize];
            TEN_SHAPES.into_iter().flat_map(copies).collect()
        });
        static EIGHT: LazyLock<Vec<Piece>> = LazyLock::new(|| common_and(&EIGHT_SHAPES));
        static NINE: LazyLock<Vec<Piece>> = LazyLock::new(|| common_and(&NINE_SHAPES));
        match self {
            Self::Any => &ANY,
            Self::Connected => &CONNECTED,
            Self::Ten => &TEN,
            Self::Boxes => &BOXES,
            Self::Eight => &EIGHT,
            Self::Nine => &NINE,
        }
    }

    /// Whether a piece is a whole 3×3 grid, not just the bounding box of its cells.
    pub fn is_framed(self) -> bool {
        matches!(self, Self::Any | Self::Connected)
    }

    pub fn deal(self, stream: &mut Stream) -> Piece {
        let pieces = self.pieces();
        let index = stream.below(pieces.len() as u32);
        pieces[index as usize]
    }
}

/// Reads a table's picture, whose rows are parted by `/`.
fn shape(picture: &str) -> Piece {
    let rows: Vec<_> = picture.split('/').collect();
    Piece::from_picture(&rows).expect("the tables hold valid pieces")
}

/// The common shapes and then `extras`, each followed by its distinct clockwise turns.
fn common_and(extras: &[&str]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for picture in COMMON_SHAPES.iter().chain(extras) {
        for turns in 0..4 {
            let piece = shape(picture).turned(turns);
            if !pieces.contains(&piece) {
                pieces.push(piece);
            }
        }
    }
    pieces
}

/// The 511 non-empty 3×3 grids. One picked uniformly is nine coin flips, thrown again if all are empty.
fn grids() -> impl Iterator<Item = Piece> {
    (1..1 << 9).filter_map(Piece::from_nine_bits)
}
