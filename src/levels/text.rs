//! A level as text, as it stands in the journey's files and in a record. `docs/files.md` gives the layout.

use std::fmt;
use std::ops::RangeInclusive;

use crate::cell::Cell;
use crate::puzzle::{Goal, Level, Mosaic, Move, Piece};

const PIECE_SIDE: usize = 3;
pub(super) const SMALLEST_BOARD: usize = 4;
const PIECES: RangeInclusive<usize> = 1..=16;
/// A level within the other limits takes under 2 KiB.
const MAX_BYTES: usize = 4 << 10;

/// `None` if the text is not a valid level.
pub(crate) fn parse(text: &str) -> Option<Level> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let lines: Vec<_> = text.lines().collect();
    let ([goal, par, solution], pictures) = lines.split_first_chunk()?;
    let (board, pieces) = pictures.split_last_chunk()?;
    let level = Level {
        goal: parse_goal(goal.strip_prefix("goal: ")?)?,
        par: par.strip_prefix("par: ")?.parse::<i16>().ok()?.into(),
        solution: solution.strip_prefix("solution: ")?.split(", ").map(parse_move).collect::<Option<_>>()?,
        mosaic: Mosaic::from_picture(board)?,
        pieces: parse_pieces(pieces)?,
    };
    let side = level.mosaic.height();
    (side == level.mosaic.width() && side >= SMALLEST_BOARD && PIECES.contains(&level.pieces.len())).then_some(level)
}

fn parse_goal(text: &str) -> Option<Goal> {
    match text {
        "gems" => Some(Goal::Gems),
        "empty" => Some(Goal::Empty),
        _ => Some(Goal::Lines(text.strip_prefix("lines ")?.parse().ok()?)),
    }
}

fn parse_move(text: &str) -> Option<Move> {
    match text.split(' ').collect::<Vec<_>>()[..] {
        ["rotate", slot] => Some(Move::Rotate(slot.parse().ok()?)),
        ["swap", slot] => Some(Move::Swap(slot.parse().ok()?)),
        ["place", slot, row, col] => {
            Some(Move::Place { slot: slot.parse().ok()?, at: Cell::new(row.parse().ok()?, col.parse().ok()?) })
        }
        _ => None,
    }
}

/// The pieces stand side by side, with a space between them.
fn parse_pieces(lines: &[&str; PIECE_SIDE]) -> Option<Vec<Piece>> {
    let rows = lines.map(|line| line.split(' ').collect::<Vec<_>>());
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return None;
    }
    let piece = |index: usize| Piece::from_picture(&rows.each_ref().map(|row| row[index])).ok()?.framed();
    (0..rows[0].len()).map(piece).collect()
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.goal {
            Goal::Lines(count) => writeln!(out, "goal: lines {count}")?,
            goal => writeln!(out, "goal: {}", goal.name())?,
        }
        writeln!(out, "par: {}", self.par)?;
        let moves: Vec<_> = self.solution.iter().map(Move::to_string).collect();
        writeln!(out, "solution: {}", moves.join(", "))?;
        write!(out, "{}", self.mosaic)?;
        for row in 0..PIECE_SIDE {
            let parts: Vec<_> = self.pieces.iter().map(|piece| piece.picture().swap_remove(row)).collect();
            writeln!(out, "{}", parts.join(" "))?;
        }
        Ok(())
    }
}
