//! Small pictures of games, played by the real rules and drawn by the real widgets.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use egui::{Painter, Rect};
use jiff::civil::Date;

use super::well::Ghost;
use super::{board, well};
use crate::cell::Cell;
use crate::falling::{self, Input, Kind};
use crate::play::{Game, GameRules, Mode, Setup};
use crate::puzzle::{self, Board, Move, Options, Piece};
use crate::ui::look::Look;

/// How full a picture's board gets.
const FULLNESS: f32 = 0.42;

/// Any game's board alone, filling `area`.
pub(crate) fn paint(painter: &Painter, look: Look, area: Rect, game: &Game) {
    let scale = painter.pixels_per_point();
    match game {
        Game::Puzzle(game) => board::paint(painter, look, board::grid(area, game.position().rules, scale), game, None),
        Game::Falling(game) => well::paint(painter, look, well::grid(area, game.rules(), scale), game, Ghost::Shown),
    }
}

/// A game of a mode some way in, under the usual rules. It is never today's deal, which it would give away.
pub(crate) fn of_mode(mode: Mode) -> &'static Game {
    fn play(mode: Mode) -> (Mode, Game) {
        let seed = 7 + u32::from(mode.tag());
        let setup = Setup::of_mode(mode, Options::CLASSIC, falling::Rules::default(), seed, Date::default());
        (mode, of_setup(setup.with_seed(seed)))
    }
    static GAMES: LazyLock<BTreeMap<Mode, Game>> = LazyLock::new(|| Mode::ALL.map(play).into());
    &GAMES[&mode]
}

pub(crate) fn of_setup(setup: Setup) -> Game {
    match setup.rules {
        GameRules::Puzzle(rules) if rules.level.is_some() => Game::new(setup),
        GameRules::Puzzle(rules) => Game::Puzzle(Box::new(under_way(rules, setup.seed))),
        GameRules::Falling(_) => falling_scene(SampleGame::Steering),
    }
}

/// A puzzle in which each piece has gone where it touches most, as a tidy player would put it.
fn under_way(rules: puzzle::Rules, seed: u32) -> puzzle::Game {
    let mut game = puzzle::Game::new(rules, seed);
    let area = u32::from(rules.board_size).pow(2);
    for slot in (0..rules.tray_size).cycle().take(area as usize) {
        let position = *game.position();
        let filled = position.board.filled_count();
        if filled as f32 >= FULLNESS * area as f32 {
            break;
        }
        let Ok(piece) = position.piece(slot) else { continue };
        // Which of equally snug places is taken changes as the board fills, so the pieces gather on all sides.
        let tie_break = |at: Cell| (i32::from(at.row) * 7 + i32::from(at.col) * 3 + filled as i32) % 11;
        let rank = |&at: &Cell| (contacts(&position.board, piece, at), tie_break(at));
        if let Some(at) = position.board.places(piece).max_by_key(rank) {
            let _ = game.apply(Move::Place { slot, at });
        }
    }
    game
}

fn contacts(board: &Board, piece: Piece, at: Cell) -> usize {
    let sides = piece.cells().flat_map(|cell| Cell::SIDES.map(|step| at + cell + step));
    sides.filter(|&neighbour| !board.is_free(neighbour)).count()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SampleGame {
    Steering,
    AboutToClear,
    StackedHigh,
}

pub(crate) fn falling_scene(scene: SampleGame) -> Game {
    use Kind::*;
    /// For each piece, its quarter turns and how far right it is moved.
    const DROPS: [(usize, i8); 10] =
        [(0, -3), (0, 0), (0, -1), (2, 2), (0, 4), (0, -2), (0, 0), (1, 0), (0, 2), (0, -1)];
    let (dropped, steered, falling_ms) = match scene {
        SampleGame::Steering => (6, 0, 2000),
        SampleGame::AboutToClear => (4, 4, 7000),
        SampleGame::StackedHigh => (10, 0, 0),
    };
    let rules = falling::Rules { height: 12, ..falling::Rules::default() };
    let mut game = falling::Game::new(rules, 1);
    game.load(falling::Field::empty(rules), &[J, I, S, L, O, T, Z, J, S, I, L]);
    let mut inputs = Vec::new();
    for (turns, shift) in DROPS.into_iter().take(dropped) {
        inputs.extend(vec![Input::Clockwise; turns]);
        inputs.extend(vec![if shift < 0 { Input::Left } else { Input::Right }; shift.unsigned_abs().into()]);
        inputs.push(Input::Drop);
    }
    inputs.extend(vec![Input::Right; steered]);
    for input in inputs {
        let _ = game.apply(input);
    }
    game.advance_to(falling_ms);
    Game::Falling(Box::new(game))
}
