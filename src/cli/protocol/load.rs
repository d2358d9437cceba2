//! The command `load`, which sets the board and the pieces by hand.

use serde::Deserialize;

use crate::falling::{self, Field, Kind};
use crate::picture::GridTextError;
use crate::play::{Game, Match};
use crate::puzzle::{self, Board, Duel, Piece, Position, Seat};

type TrayPicture = Vec<Option<Vec<String>>>;
type Tray = Vec<Option<Piece>>;

/// The argument of `load`. Other fields are ignored, so that a reply can be fed back; a missing one keeps its value.
#[derive(Deserialize)]
struct Load {
    board: Option<Vec<String>>,
    tray: Option<TrayPicture>,
    /// Only in a duel, by seat.
    trays: Option<[TrayPicture; 2]>,
    /// Only in a duel: the seat whose `tray` is given, if not the one on turn.
    turn: Option<usize>,
    queue: Option<String>,
}

pub(super) fn load(current: &mut Match, json: &str) -> Result<(), String> {
    let load: Load = serde_json::from_str(json)
        .map_err(|error| format!("bad JSON: {}", error.to_string().chars().take(200).collect::<String>()))?;
    match current.game() {
        Game::Puzzle(game) => {
            let (board, tray) = load.into_puzzle(game.position())?;
            current.load_puzzle(board, &tray);
        }
        Game::Duel(duel) => {
            let (board, [first, second]) = load.into_duel(duel)?;
            current.load_duel(board, [&first, &second]);
        }
        Game::Rush(_) => return Err("a Rush makes its own puzzles".into()),
        Game::Falling(game) => {
            let (field, queue) = load.into_falling(game)?;
            current.load_falling(field, &queue);
        }
        Game::Versus(versus) => {
            let (field, queue) = load.into_falling(versus.own())?;
            current.load_falling(field, &queue);
        }
    }
    Ok(())
}

impl Load {
    fn into_puzzle(self, now: &Position) -> Result<(Board, Tray), String> {
        if self.board.is_none() && self.tray.is_none() && (self.trays.is_none() || !now.rules.is_duel()) {
            return Err("give \"board\" and \"tray\"".into());
        }
        let board = match self.board {
            Some(rows) => Board::from_picture(&rows, now.rules.board_size).map_err(bad_board)?,
            None => now.board,
        };
        let tray = match self.tray {
            Some(tray) => read_tray(&tray, now.rules)?,
            None => now.tray().to_vec(),
        };
        Ok((board, tray))
    }

    /// A reply that is fed back has the mover's tray twice, so `tray` counts only if it has been changed.
    fn into_duel(self, now: &Duel) -> Result<(Board, [Tray; 2]), String> {
        let owner = self.turn.and_then(|turn| Seat::BOTH.get(turn).copied()).unwrap_or(now.mover());
        let position = *now.game_of(owner).position();
        let mut trays = match &self.trays {
            Some([first, second]) => [read_tray(first, position.rules)?, read_tray(second, position.rules)?],
            None => Seat::BOTH.map(|seat| now.game_of(seat).position().tray().to_vec()),
        };
        let (board, tray) = self.into_puzzle(&position)?;
        if tray != position.tray() {
            trays[owner.index()] = tray;
        }
        Ok((board, trays))
    }

    fn into_falling(self, now: &falling::Game) -> Result<(Field, Vec<Kind>), String> {
        if self.board.is_none() && self.queue.is_none() {
            return Err("give \"board\" and \"queue\"".into());
        }
        let field = match self.board {
            Some(rows) => Field::from_picture(&rows, now.rules()).map_err(bad_board)?,
            None => now.field().clone(),
        };
        let queue = match self.queue {
            Some(letters) => letters.chars().map(read_kind).collect::<Result<_, _>>()?,
            None => now.piece().map(|piece| piece.kind).into_iter().chain(now.previews()).collect(),
        };
        Ok((field, queue))
    }
}

fn read_kind(letter: char) -> Result<Kind, String> {
    Kind::from_letter(letter).ok_or_else(|| format!("queue: {letter:?} is not one of I, O, T, S, Z, J, L"))
}

fn read_tray(tray: &[Option<Vec<String>>], rules: puzzle::Rules) -> Result<Tray, String> {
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

fn bad_board(error: GridTextError) -> String {
    format!("board: {}", bad_picture(error))
}

fn bad_picture(error: GridTextError) -> String {
    match error {
        GridTextError::Height { expected, found } => format!("expected {expected} rows, found {found}"),
        GridTextError::Width { row, expected, found } => format!("row {row} has {found} cells, expected {expected}"),
        GridTextError::Symbol { row, found } => format!("row {row} holds {found:?}; use '#' and '.'"),
        GridTextError::PieceTooLarge { max_side } => format!("a piece is at most {max_side} cells a side"),
        GridTextError::EmptyPiece => "a piece needs at least one filled cell".into(),
    }
}
