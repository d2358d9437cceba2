//! The fewest keys that steer a piece to its place, found by trying the game's own moves.
//!
//! A key is a tap left or right, a direction held until the piece stops, or a turn. The drop is not counted.

use super::kicks::{self, Direction};
use super::{Field, Tetromino};

/// The turns that a player has at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Turns {
    #[default]
    Quarters,
    QuartersAndHalf,
}

impl Turns {
    fn directions(self) -> &'static [Direction] {
        match self {
            Self::Quarters => &[Direction::Clockwise, Direction::Anticlockwise],
            Self::QuartersAndHalf => &[Direction::Clockwise, Direction::Anticlockwise, Direction::Half],
        }
    }
}

/// The fewest keys for a piece that rests at `placed` on `field`. `None` if it cannot be dropped there from the top.
///
/// A high stack may make the usual way longer. It may also open a shorter one, which nobody is expected to find.
pub(crate) fn fewest_keys(field: &Field, placed: Tetromino, turns: Turns) -> Option<u32> {
    let empty = field.emptied();
    let usual = search(&empty, empty.landing(placed), turns)?;
    Some(usual.max(search(field, placed, turns)?))
}

/// Breadth first. Two states of a piece that cover the same cells are the same placement.
fn search(field: &Field, placed: Tetromino, turns: Turns) -> Option<u32> {
    let wanted = placed.cells();
    let lands_there = |piece| field.landing(piece).cells().iter().all(|cell| wanted.contains(cell));
    let mut reached = vec![(field.entering(placed.kind)?, 0)];
    let mut tried = 0;
    while let Some(&(piece, keys)) = reached.get(tried) {
        if lands_there(piece) {
            return Some(keys);
        }
        for next in after_one_key(field, piece, turns) {
            if reached.iter().all(|&(known, _)| known != next) {
                reached.push((next, keys + 1));
            }
        }
        tried += 1;
    }
    None
}

fn after_one_key(field: &Field, piece: Tetromino, turns: Turns) -> Vec<Tetromino> {
    let mut pieces = Vec::new();
    for dx in [-1, 1] {
        pieces.extend(field.shifted(piece, dx, 0));
        pieces.push(field.slid(piece, dx, 0));
    }
    for &direction in turns.directions() {
        pieces.extend(kicks::turn(field, piece, direction).map(|(_, turned)| turned));
    }
    pieces
}
