//! The commands and replies of headless play.

use serde::{Deserialize, Serialize};

use crate::falling::{Field, Input, Kind};
use crate::play::{Action, End, Game, Match, Refusal};
use crate::puzzle::{self, Board, Move, Piece};
use crate::{coach, text};

/// What a command adds to its reply: the commands of a hint, or the cause of a refusal.
pub(super) type Answer = Result<Option<Vec<String>>, String>;

const PUZZLE_USAGE: [&str; 9] =
    ["place SLOT ROW COL", "rotate SLOT", "swap SLOT", "undo", "redo", "hint", "wait MS", "finish", "load JSON"];
const FALLING_USAGE: [&str; 10] =
    ["left", "right", "down", "drop", "cw", "ccw", "hold", "wait MS", "finish", "load JSON"];

#[derive(Serialize)]
struct Reply {
    board: Vec<String>,
    #[serde(flatten)]
    pieces: Pieces,
    score: i64,
    lines: u32,
    elapsed_ms: u64,
    end: Option<&'static str>,
    seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Pieces {
    Puzzle { tray: Vec<Option<Vec<String>>> },
    Falling { level: u32, queue: String, hold: Option<char>, piece: Option<FallingPiece> },
}

#[derive(Serialize)]
struct FallingPiece {
    kind: char,
    cells: [[i32; 2]; 4],
}

/// The argument of `load`. Other fields are ignored, so that a reply can be fed back; a missing one keeps its value.
#[derive(Deserialize)]
struct Load {
    board: Option<Vec<String>>,
    tray: Option<Vec<Option<Vec<String>>>>,
    queue: Option<String>,
}

/// The state of the match as one line of JSON.
pub(super) fn reply(played: &Match, answer: Answer) -> String {
    let game = played.game();
    let pieces = match game {
        Game::Puzzle(game) => {
            Pieces::Puzzle { tray: game.position().tray().iter().map(|slot| slot.map(Piece::picture)).collect() }
        }
        Game::Falling(game) => Pieces::Falling {
            level: game.level(),
            queue: game.previews().map(Kind::letter).collect(),
            hold: game.held().map(Kind::letter),
            piece: game.piece().filter(|_| played.end().is_none()).map(|piece| {
                let mut cells = piece.cells().map(|(x, y)| [game.field().height() - 1 - y, x]);
                cells.sort_unstable();
                FallingPiece { kind: piece.kind.letter(), cells }
            }),
        },
    };
    let (hint, error) = answer.map_or_else(|error| (None, Some(error)), |hint| (hint, None));
    text::safe_json(&Reply {
        board: game.board_picture(),
        pieces,
        score: game.score(),
        lines: game.lines(),
        elapsed_ms: played.elapsed_ms(),
        end: played.end().map(End::name),
        seed: played.setup().seed,
        hint,
        error,
    })
}

/// Carries out one line, or says why not and changes nothing.
pub(super) fn execute(played: &mut Match, line: &str) -> Answer {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let verb = verb.to_ascii_lowercase();
    let usages: &[&str] = if played.game().puzzle().is_some() { &PUZZLE_USAGE } else { &FALLING_USAGE };
    let Some(usage) = usages.iter().find(|usage| usage.split(' ').next() == Some(&verb)) else {
        return Err(format!("unknown command {:?}; this mode has: {}", text::excerpt(&verb), usages.join(", ")));
    };
    if played.end().is_some() {
        return Err(Refusal::Ended.to_string());
    }
    if verb == "load" {
        return load(played, rest).map(|()| None).map_err(|why| format!("cannot load: {why}"));
    }
    let number = |word: &str| {
        word.parse::<i128>().map_err(|_| format!("{:?} is not a whole number; use: {usage}", text::excerpt(word)))
    };
    let numbers = rest.split_whitespace().map(number).collect::<Result<Vec<_>, _>>()?;
    // Numbers too large for a move stand for the largest one, which the rules then refuse for the right reason.
    let slot = |number: i128| u8::try_from(number).unwrap_or(u8::MAX);
    let cell = |number: i128| i8::try_from(number).unwrap_or(i8::MAX);
    let action = match (verb.as_str(), &numbers[..]) {
        ("place", &[index, row, col]) => {
            Action::Puzzle(Move::Place { slot: slot(index), row: cell(row), col: cell(col) })
        }
        ("rotate", &[index]) => Action::Puzzle(Move::Rotate(slot(index))),
        ("swap", &[index]) => Action::Puzzle(Move::Swap(slot(index))),
        ("undo", []) => Action::Undo,
        ("redo", []) => Action::Redo,
        ("left", []) => Action::Falling(Input::Left),
        ("right", []) => Action::Falling(Input::Right),
        ("down", []) => Action::Falling(Input::Down),
        ("drop", []) => Action::Falling(Input::Drop),
        ("cw", []) => Action::Falling(Input::Clockwise),
        ("ccw", []) => Action::Falling(Input::Anticlockwise),
        ("hold", []) => Action::Falling(Input::Hold),
        ("hint", []) => return hint(played).map(Some),
        ("wait", &[..0]) => return Err("time cannot go backwards".into()),
        ("wait", &[ms]) => {
            played.advance_to(played.elapsed_ms().saturating_add(u64::try_from(ms).unwrap_or(u64::MAX)));
            return Ok(None);
        }
        ("finish", []) => {
            played.finish();
            return Ok(None);
        }
        _ => return Err(format!("wrong number of arguments; use: {usage}")),
    };
    played.apply(action).map(|_| None).map_err(|refusal| refusal.to_string())
}

fn hint(played: &mut Match) -> Result<Vec<String>, String> {
    let hint = played.game().puzzle().and_then(|game| coach::hint(game.position())).ok_or("there is no move")?;
    played.apply(Action::Hint).map_err(|refusal| refusal.to_string())?;
    let command = |action| match action {
        Move::Place { slot, row, col } => format!("place {slot} {row} {col}"),
        Move::Rotate(slot) => format!("rotate {slot}"),
        Move::Swap(slot) => format!("swap {slot}"),
    };
    Ok(hint.moves().into_iter().map(command).collect())
}

fn load(played: &mut Match, json: &str) -> Result<(), String> {
    let load: Load = serde_json::from_str(json)
        .map_err(|error| format!("bad JSON: {}", error.to_string().chars().take(200).collect::<String>()))?;
    let in_board = |why| format!("board: {why}");
    match (played.game(), load) {
        (Game::Puzzle(_), Load { board: None, tray: None, .. }) => return Err("give \"board\" and \"tray\"".into()),
        (Game::Falling(_), Load { board: None, queue: None, .. }) => return Err("give \"board\" and \"queue\"".into()),
        (Game::Puzzle(game), Load { board, tray, .. }) => {
            let now = *game.position();
            let board = board
                .map_or(Ok(now.board), |rows| Board::from_picture(&rows, now.rules.board_size))
                .map_err(in_board)?;
            let tray = tray.map_or(Ok(now.tray().to_vec()), |tray| read_tray(&tray, now.rules))?;
            played.load_puzzle(board, &tray);
        }
        (Game::Falling(game), Load { board, queue, .. }) => {
            let field = board
                .map_or(Ok(game.field().clone()), |rows| Field::from_picture(&rows, game.rules()))
                .map_err(in_board)?;
            let kind = |letter| {
                Kind::from_letter(letter).ok_or(format!("queue: {letter:?} is not one of I, O, T, S, Z, J, L"))
            };
            let queue: Vec<_> = match queue {
                Some(letters) => letters.chars().map(kind).collect::<Result<_, _>>()?,
                None => game.piece().map(|piece| piece.kind).into_iter().chain(game.previews()).collect(),
            };
            played.load_falling(field, &queue);
        }
    }
    Ok(())
}

fn read_tray(tray: &[Option<Vec<String>>], rules: puzzle::Rules) -> Result<Vec<Option<Piece>>, String> {
    if tray.len() > rules.tray_size.into() {
        return Err(format!("tray: expected at most {} slots, found {}", rules.tray_size, tray.len()));
    }
    let read_piece = |rows: &Vec<String>| match Piece::from_picture(rows)? {
        piece if !rules.pieces.is_framed() => Ok(piece.trimmed()),
        piece => piece.framed().ok_or_else(|| "a piece of this mode is at most 3 cells a side".to_owned()),
    };
    let read_slot = |(index, slot): (usize, &Option<_>)| {
        slot.as_ref().map(read_piece).transpose().map_err(|why| format!("tray slot {index}: {why}"))
    };
    tray.iter().enumerate().map(read_slot).collect()
}
