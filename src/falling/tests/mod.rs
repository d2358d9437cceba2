//! The rules of falling blocks.

mod counts;
mod finesse;
mod garbage;
mod placements;
mod play;
mod points;
mod turning;

use super::kicks::{Direction, Kick};
use super::*;
use crate::cell::Cell;

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

/// Equal for two pieces that cover the same cells, however they are turned.
fn sorted_cells(piece: Tetromino) -> [(i32, i32); 4] {
    let mut cells = piece.cells();
    cells.sort_unstable();
    cells
}

/// A default game with `rows` at the bottom of the field.
fn game_from(rows: &[&str], queue: &str) -> Game {
    game_under(Rules::default(), rows, queue)
}

pub(crate) fn game_under(rules: Rules, rows: &[&str], queue: &str) -> Game {
    let mut picture = vec![".........."; 20 - rows.len()];
    picture.extend(rows);
    let mut game = Game::new(rules, 1);
    game.load(Field::from_picture(&picture, rules).unwrap(), &kinds(queue));
    game
}

/// Plays `<` `>` `v` (one cell), `V` (down until it rests), `x` `z` `a` (turns), `h` (hold) and `!` (hard drop).
pub(crate) fn play(game: &mut Game, keys: &str) -> Option<Lock> {
    let mut last = None;
    for key in keys.chars() {
        let input = match key {
            '<' => Input::Left,
            '>' => Input::Right,
            'v' => Input::Down,
            'x' => Input::Clockwise,
            'z' => Input::Anticlockwise,
            'a' => Input::Flip,
            'h' => Input::Hold,
            '!' => Input::Drop,
            'V' => {
                while game.apply(Input::Down).is_ok() {}
                continue;
            }
            _ => panic!("{key} in {keys} is no key"),
        };
        last = game.apply(input).unwrap_or_else(|refusal| panic!("{key} in {keys}: {refusal:?}"));
    }
    last
}
