//! The command `load`, which sets the board and the pieces by hand.

use serde::Deserialize;

use crate::falling::{Field, Kind};
use crate::picture::PictureError;
use crate::play::{Game, Match};
use crate::puzzle::{self, Board, Piece};

/// The argument of `load`. Other fields are ignored, so that a reply can be fed back; a missing one keeps its value.
#[derive(Deserialize)]
struct Load {
    board: Option<Vec<String>>,
    tray: Option<Vec<Option<Vec<String>>>>,
    queue: Option<String>,
}

pub(super) fn load(current: &mut Match, json: &str) -> Result<(), String> {
    let load: Load = serde_json::from_str(json)
        .map_err(|error| format!("bad JSON: {}", error.to_string().chars().take(200).collect::<String>()))?;
    let in_board = |error| format!("board: {}", bad_picture(error));
    match (current.game(), load) {
        (Game::Puzzle(_), Load { board: None, tray: None, .. }) => return Err("give \"board\" and \"tray\"".into()),
        (Game::Falling(_), Load { board: None, queue: None, .. }) => return Err("give \"board\" and \"queue\"".into()),
        (Game::Puzzle(game), Load { board, tray, .. }) => {
            let now = *game.position();
            let board = match board {
                Some(rows) => Board::from_picture(&rows, now.rules.board_size).map_err(in_board)?,
                None => now.board,
            };
            let tray = match tray {
                Some(tray) => read_tray(&tray, now.rules)?,
                None => now.tray().to_vec(),
            };
            current.load_puzzle(board, &tray);
        }
        (Game::Falling(game), Load { board, queue, .. }) => {
            let field = match board {
                Some(rows) => Field::from_picture(&rows, game.rules()).map_err(in_board)?,
                None => game.field().clone(),
            };
            let kind = |letter| {
                Kind::from_letter(letter).ok_or(format!("queue: {letter:?} is not one of I, O, T, S, Z, J, L"))
            };
            let queue: Vec<_> = match queue {
                Some(letters) => letters.chars().map(kind).collect::<Result<_, _>>()?,
                None => game.piece().map(|piece| piece.kind).into_iter().chain(game.previews()).collect(),
            };
            current.load_falling(field, &queue);
        }
    }
    Ok(())
}

fn read_tray(tray: &[Option<Vec<String>>], rules: puzzle::Rules) -> Result<Vec<Option<Piece>>, String> {
    if tray.len() > rules.tray_size.into() {
        return Err(format!("tray: expected at most {} slots, found {}", rules.tray_size, tray.len()));
    }
    let read_piece = |rows: &Vec<String>| match Piece::from_picture(rows).map_err(bad_picture)? {
        piece if !rules.deck.is_framed() => Ok(piece.trimmed()),
        piece => piece.framed().ok_or_else(|| "a piece of this mode is at most 3 cells a side".to_owned()),
    };
    let read_slot = |(index, slot): (usize, &Option<_>)| {
        slot.as_ref().map(read_piece).transpose().map_err(|why| format!("tray slot {index}: {why}"))
    };
    tray.iter().enumerate().map(read_slot).collect()
}

fn bad_picture(error: PictureError) -> String {
    match error {
        PictureError::Height { expected, found } => format!("expected {expected} rows, found {found}"),
        PictureError::Width { row, expected, found } => format!("row {row} has {found} cells, expected {expected}"),
        PictureError::Symbol { row, found } => format!("row {row} holds {found:?}; use '#' and '.'"),
        PictureError::PieceTooLarge { max_side } => format!("a piece is at most {max_side} cells a side"),
        PictureError::EmptyPiece => "a piece needs at least one filled cell".into(),
    }
}
