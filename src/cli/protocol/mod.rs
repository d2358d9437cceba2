//! The commands and replies of headless play.

use serde::{Deserialize, Serialize};

use crate::cell::Cell;
use crate::falling::{Field, Input, Kind};
use crate::picture::PictureError;
use crate::play::{Action, End, Game, Match, Refusal};
use crate::puzzle::{self, Board, Bonus, Goal, Move, Piece};
use crate::work::Work;
use crate::{coach, text, words};

/// What a command adds to its reply: the commands of a hint, or the cause of a refusal.
pub(super) type Answer = Result<Option<Vec<String>>, String>;

const PUZZLE_USAGE: [&str; 9] =
    ["place SLOT ROW COL", "rotate SLOT", "swap SLOT", "undo", "redo", "hint", "wait MS", "finish", "load JSON"];
const FALLING_USAGE: [&str; 11] =
    ["left", "right", "down", "drop", "cw", "ccw", "flip", "hold", "wait MS", "finish", "load JSON"];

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
    Puzzle {
        tray: Vec<Option<Vec<String>>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        combo: Option<u32>,
        #[serde(flatten)]
        level: Option<LevelState>,
    },
    Falling {
        level: u32,
        queue: String,
        hold: Option<char>,
        piece: Option<FallingPiece>,
    },
}

#[derive(Serialize)]
struct LevelState {
    goal: &'static str,
    /// Only where the goal is `lines`.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_lines: Option<u8>,
    gems: Vec<[i8; 2]>,
    upcoming: Vec<Vec<String>>,
    par: i64,
    stars: u8,
}

impl LevelState {
    fn of(game: &puzzle::Game) -> Option<Self> {
        let level = game.level()?;
        Some(Self {
            goal: level.goal.name(),
            goal_lines: if let Goal::Lines(count) = level.goal { Some(count) } else { None },
            gems: game.gems().cells().map(|gem| [gem.row, gem.col]).collect(),
            upcoming: game.upcoming().iter().map(|piece| piece.picture()).collect(),
            par: level.par,
            stars: game.stars(),
        })
    }
}

#[derive(Serialize)]
struct FallingPiece {
    kind: char,
    cells: [[i8; 2]; 4],
}

/// The argument of `load`. Other fields are ignored, so that a reply can be fed back; a missing one keeps its value.
#[derive(Deserialize)]
struct Load {
    board: Option<Vec<String>>,
    tray: Option<Vec<Option<Vec<String>>>>,
    queue: Option<String>,
}

/// The state of the match as one line of JSON.
pub(super) fn reply(current: &Match, answer: Answer) -> String {
    let game = current.game();
    let pieces = match game {
        Game::Puzzle(game) => {
            let position = game.position();
            Pieces::Puzzle {
                tray: position.tray().iter().map(|slot| slot.map(Piece::picture)).collect(),
                combo: (position.rules.bonus == Bonus::Combo).then_some(position.streak.length),
                level: LevelState::of(game),
            }
        }
        Game::Falling(game) => Pieces::Falling {
            level: game.level(),
            queue: game.previews().map(Kind::letter).collect(),
            hold: game.held().map(Kind::letter),
            piece: game.piece().filter(|_| current.end().is_none()).map(|piece| {
                let mut cells = game.field().cells_of(piece).map(|cell| [cell.row, cell.col]);
                cells.sort_unstable();
                FallingPiece { kind: piece.kind.letter(), cells }
            }),
        },
    };
    let (hint, error) = match answer {
        Ok(hint) => (hint, None),
        Err(error) => (None, Some(error)),
    };
    text::safe_json(&Reply {
        board: game.board_picture(),
        pieces,
        score: game.score(),
        lines: game.lines(),
        elapsed_ms: current.elapsed_ms(),
        end: current.end().map(End::name),
        seed: current.setup().seed,
        hint,
        error,
    })
}

/// Carries out one line, or says why not and changes nothing.
pub(super) fn execute(current: &mut Match, line: &str) -> Answer {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let verb = verb.to_ascii_lowercase();
    let usages: &[&str] = if current.game().puzzle().is_some() { &PUZZLE_USAGE } else { &FALLING_USAGE };
    let Some(usage) = usages.iter().find(|usage| usage.split(' ').next() == Some(&verb)) else {
        return Err(format!("unknown command {:?}; this mode has: {}", text::excerpt(&verb), usages.join(", ")));
    };
    if current.end().is_some() {
        return Err(refused(Refusal::Ended));
    }
    if verb == "load" {
        return load(current, rest).map(|()| None).map_err(|why| format!("cannot load: {why}"));
    }
    let number = |word: &str| {
        word.parse::<i128>().map_err(|_| format!("{:?} is not a whole number; use: {usage}", text::excerpt(word)))
    };
    let numbers = rest.split_whitespace().map(number).collect::<Result<Vec<_>, _>>()?;
    // Numbers too large for a move stand for the largest one, which the rules then refuse for the right reason.
    let slot = |number: i128| u8::try_from(number).unwrap_or(u8::MAX);
    let coordinate = |number: i128| i8::try_from(number).unwrap_or(i8::MAX);
    let action = match (verb.as_str(), &numbers[..]) {
        ("place", &[index, row, col]) => {
            Action::Puzzle(Move::Place { slot: slot(index), at: Cell::new(coordinate(row), coordinate(col)) })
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
        ("flip", []) => Action::Falling(Input::Flip),
        ("hold", []) => Action::Falling(Input::Hold),
        ("hint", []) => return hint(current).map(Some),
        ("wait", &[..0]) => return Err("time cannot go backwards".into()),
        ("wait", &[ms]) => {
            current.advance_to(current.elapsed_ms().saturating_add(u64::try_from(ms).unwrap_or(u64::MAX)));
            return Ok(None);
        }
        ("finish", []) => {
            current.finish();
            return Ok(None);
        }
        _ => return Err(format!("wrong number of arguments; use: {usage}")),
    };
    current.apply(action).map(|_| None).map_err(refused)
}

fn hint(current: &mut Match) -> Result<Vec<String>, String> {
    let hint = match current.game().puzzle() {
        Some(game) if game.level().is_some() => {
            coach::LevelHint::new(game).finish().ok_or("no solution was found from here")?
        }
        game => game.and_then(|game| coach::hint(game.position())).ok_or("there is no move")?,
    };
    current.apply(Action::Hint).map_err(refused)?;
    Ok(hint.moves().iter().map(Move::to_string).collect())
}

fn load(current: &mut Match, json: &str) -> Result<(), String> {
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

fn refused(refusal: Refusal) -> String {
    words::clause(&words::refusal(refusal))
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
