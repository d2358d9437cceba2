//! The line of JSON that answers every command. Its fields are released, so they are only ever added to.

use serde::Serialize;

use super::Answer;
use crate::falling::{self, Kind};
use crate::play::{End, Game, Match};
use crate::puzzle::{self, Bonus, Duel, Goal, Piece, Seat};
use crate::{picture, text};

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
    #[serde(flatten)]
    duel: Option<DuelState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<RivalState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

type Tray = Vec<Option<Vec<String>>>;

fn tray_of(game: &puzzle::Game) -> Tray {
    game.position().tray().iter().map(|slot| slot.map(Piece::picture)).collect()
}

#[derive(Serialize)]
struct DuelState {
    turn: usize,
    trays: [Tray; 2],
    scores: [i64; 2],
    turns_left: u8,
}

impl DuelState {
    fn of(duel: &Duel) -> Self {
        Self {
            turn: duel.mover().index(),
            trays: Seat::BOTH.map(|seat| tray_of(duel.game_of(seat))),
            scores: duel.scores(),
            turns_left: duel.position().turns_left,
        }
    }
}

#[derive(Serialize)]
struct RivalState {
    score: i64,
    /// Only in Versus.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Pieces {
    Puzzle {
        tray: Tray,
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
        #[serde(skip_serializing_if = "Option::is_none")]
        dig_left: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        waiting: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        sent: Option<u32>,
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

/// The state of the match as one line of JSON.
pub(in crate::cli) fn reply(current: &Match, answer: Answer) -> String {
    let game = current.game();
    let pieces = match game {
        Game::Puzzle(game) => puzzle_pieces(game),
        Game::Rush(rush) => puzzle_pieces(rush.current()),
        Game::Duel(duel) => puzzle_pieces(duel.game_of(duel.mover())),
        Game::Falling(game) => falling_pieces(game, current.end()),
        Game::Versus(versus) => falling_pieces(versus.own(), current.end()),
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
        duel: game.duel().map(DuelState::of),
        rival: current.opponents_score().filter(|_| game.duel().is_none()).map(|score| {
            let field = game.versus().map(|versus| versus.fields()[1].field());
            RivalState { score, board: field.map(|field| picture::draw(field.visible_rows(), field.width())) }
        }),
        rating: current.setup().occasion.puzzle_rating(),
        misses: game.rush().map(|rush| rush.missed.len()),
        hint,
        error,
    })
}

fn puzzle_pieces(game: &puzzle::Game) -> Pieces {
    let position = game.position();
    Pieces::Puzzle {
        tray: tray_of(game),
        combo: (position.rules.bonus == Bonus::Combo).then_some(position.streak.length),
        level: LevelState::of(game),
    }
}

fn falling_pieces(game: &falling::Game, end: Option<End>) -> Pieces {
    let piece = game.piece().filter(|_| end.is_none()).map(|piece| {
        let mut cells = game.field().cells_of(piece).map(|cell| [cell.row, cell.col]);
        cells.sort_unstable();
        FallingPiece { kind: piece.kind.letter(), cells }
    });
    let queue = game.previews().map(Kind::letter).collect();
    let goal = game.rules().goal;
    let is_versus = goal == falling::Goal::Versus;
    Pieces::Falling {
        level: game.level(),
        queue,
        hold: game.held().map(Kind::letter),
        piece,
        dig_left: game.rows_to_go().filter(|_| goal.is_dig()),
        waiting: is_versus.then(|| game.waiting_rows()),
        sent: is_versus.then(|| game.attack()),
    }
}
