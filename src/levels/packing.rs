//! A small level as a few dozen bytes, for a code or a challenge to carry. `docs/files.md` gives the layout.

use super::ideas::Playthrough;
use super::text::SMALLEST_BOARD;
use crate::bits::{BitReader, BitWriter};
use crate::cell::Cell;
use crate::puzzle::{Goal, Level, Mosaic, Move, Piece, Tile};

/// The limits, which leave room above the largest rated puzzle.
pub(crate) const LONGEST_SIDE: usize = 10;
pub(crate) const MOST_PIECES: usize = 8;
/// Each piece may be turned three times before it is placed.
const MOST_MOVES: usize = 4 * MOST_PIECES;

const COUNT_BITS: u32 = 8;
const COLOUR_BITS: u32 = 3;
const PIECE_BITS: u32 = 9;
const SLOT_BITS: u32 = 2;
const PLACE_BITS: u32 = 4;
/// How far the corner of a piece's grid can hang over the top or the left of the board.
const OVERHANG: i8 = 2;

/// Why bytes are not a level to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadLevel {
    /// The bytes hold no whole level, or its solution does not solve it.
    Unsound,
    Oversized,
}

/// The level must need all its pieces, so that its solution has no swap.
pub(crate) fn pack(level: &Level) -> Vec<u8> {
    let mut bits = BitWriter::default();
    for count in [level.mosaic.height(), level.pieces.len(), level.solution.len()] {
        bits.fixed(count as u64, COUNT_BITS);
    }
    let goal = match level.goal {
        Goal::Gems => 0,
        Goal::Empty => 1,
        Goal::Lines(count) => 2 + u64::from(count),
    };
    bits.number(goal, 0);
    for (_, tile) in level.mosaic.tiles() {
        bits.flag(tile != Tile::Empty);
        if tile != Tile::Empty {
            bits.flag(tile == Tile::Gem);
        }
        if let Tile::Block(colour) = tile {
            bits.fixed(colour.into(), COLOUR_BITS);
        }
    }
    for piece in &level.pieces {
        bits.fixed(piece.nine_bits().into(), PIECE_BITS);
    }
    for &made in &level.solution {
        let (Move::Place { slot, .. } | Move::Rotate(slot) | Move::Swap(slot)) = made;
        bits.fixed(slot.into(), SLOT_BITS);
        bits.flag(matches!(made, Move::Place { .. }));
        if let Move::Place { at, .. } = made {
            bits.fixed((at.row + OVERHANG) as u64, PLACE_BITS);
            bits.fixed((at.col + OVERHANG) as u64, PLACE_BITS);
        }
    }
    bits.into_bytes()
}

/// The solution is played through, which proves the level solvable and gives its par.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Level, BadLevel> {
    let (&counts, rest) = bytes.split_first_chunk().ok_or(BadLevel::Unsound)?;
    let [side, pieces, moves] = counts.map(usize::from);
    if side > LONGEST_SIDE || pieces > MOST_PIECES || moves > MOST_MOVES {
        return Err(BadLevel::Oversized);
    }
    let bits = &mut BitReader::new(rest);
    let level =
        take_level(bits, side, pieces, moves).filter(|_| side >= SMALLEST_BOARD && moves > 0 && bits.is_used_up());
    level.and_then(|level| Some(Level { par: Playthrough::of(&level)?.score, ..level })).ok_or(BadLevel::Unsound)
}

fn take_level(bits: &mut BitReader<'_>, side: usize, pieces: usize, moves: usize) -> Option<Level> {
    let goal = match bits.number(0)? {
        0 => Goal::Gems,
        1 => Goal::Empty,
        number => Goal::Lines((number - 2).try_into().ok()?),
    };
    let mut mosaic = Mosaic::blank(side);
    for cell in Cell::all(side, side) {
        if bits.flag()? {
            mosaic.set(cell, if bits.flag()? { Tile::Gem } else { Tile::Block(bits.fixed(COLOUR_BITS)? as u8) });
        }
    }
    let pieces = (0..pieces).map(|_| Piece::from_nine_bits(bits.fixed(PIECE_BITS)? as u32)).collect::<Option<_>>()?;
    let solution = (0..moves).map(|_| take_move(bits)).collect::<Option<_>>()?;
    Some(Level { goal, par: 0, solution, mosaic, pieces })
}

fn take_move(bits: &mut BitReader<'_>) -> Option<Move> {
    let slot = bits.fixed(SLOT_BITS)? as u8;
    if !bits.flag()? {
        return Some(Move::Rotate(slot));
    }
    let [row, col] = [bits.fixed(PLACE_BITS)?, bits.fixed(PLACE_BITS)?].map(|index| index as i8 - OVERHANG);
    Some(Move::Place { slot, at: Cell::new(row, col) })
}
