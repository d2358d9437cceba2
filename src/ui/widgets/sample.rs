//! Small pictures of games, played by the real rules and drawn by the real widgets.

use egui::{Painter, Rect};

use super::{Grid, board, field};
use crate::falling::{self, Input};
use crate::play::{Game, Mode, bests};
use crate::puzzle::{self, Move, Options};
use crate::ui::skin::Look;
use crate::ui::theme;

/// Any game's board alone, filling `area`.
pub(crate) fn paint_board(painter: &Painter, look: Look, area: Rect, game: &Game) {
    let scale = painter.pixels_per_point();
    match game {
        Game::Puzzle(game) => board::paint(painter, look, board::grid(area, game.position().rules, scale), game),
        Game::Falling(game) => field::paint(painter, look, field::grid(area, game.field(), false, scale), game, true),
    };
}

/// Any game's cells without the border, for a picture too small to spare the room.
pub(crate) fn paint_thumbnail(painter: &Painter, look: Look, area: Rect, game: &Game) {
    let picture = game.board_picture();
    let (rows, cols) = (picture.len(), picture[0].len());
    let grid = Grid::fit(area, egui::vec2(cols as f32, rows as f32), 0.0, painter.pixels_per_point());
    painter.rect_filled(area, 6, theme::board::BORDER);
    let painter = painter.with_clip_rect(grid.rect(rows, cols));
    match game {
        Game::Puzzle(game) => board::paint(&painter, look, grid, game),
        Game::Falling(game) => field::paint(&painter, look, grid, game, false),
    };
}

/// A game of a mode some way in.
pub(crate) fn of_mode(mode: Mode, today: jiff::civil::Date) -> Game {
    let standard = Options::default().rules();
    let (variant, seed, pieces) = match mode {
        Mode::Standard => (standard, 7, 30),
        Mode::Ten => (crate::puzzle::Rules::TEN, 4, 11),
        Mode::Boxes => (crate::puzzle::Rules::BOXES, 2, 9),
        // Not today's seed itself: the picture must not give the deal away.
        Mode::Daily => (standard, !bests::date_seed(today), 20),
        Mode::Falling => return falling_step(0),
    };
    Game::Puzzle(Box::new(packed(variant, seed, pieces)))
}

/// A puzzle after so many pieces, each put as near the bottom-left corner as it fits.
pub(crate) fn packed(variant: crate::puzzle::Rules, seed: u32, pieces: u8) -> puzzle::Game {
    let mut game = puzzle::Game::new(variant, seed);
    for slot in (0..pieces).map(|count| count % variant.tray_size) {
        let position = *game.position();
        let place = position.piece(slot).ok().and_then(|piece| {
            position.board.places(piece).map(crate::ui::old_words::pair).min_by_key(|(row, col)| col - 2 * row)
        });
        if let Some((row, col)) = place {
            let _ = game.apply(Move::Place { slot, at: crate::ui::old_words::cell(row, col) });
        }
    }
    game
}

/// Falling blocks at one of three steps: a piece being steered, a piece about to fill a row, and a high stack.
pub(crate) fn falling_step(step: usize) -> Game {
    use falling::Kind::*;
    let rules = falling::Rules { height: 12, ..falling::Rules::default() };
    let mut game = falling::Game::new(rules, 1);
    game.load(falling::Field::empty(rules), &[J, I, S, L, O, T, Z, J, S, I, L]);
    let drops = [(0, -3), (0, 0), (0, -1), (2, 2), (0, 4), (0, -2), (0, 0), (1, 0), (0, 2), (0, -1)];
    for (turns, shift) in drops.into_iter().take([3, 4, 10][step]) {
        let sideways = if shift < 0 { Input::Left } else { Input::Right };
        for input in
            [vec![Input::Clockwise; turns], vec![sideways; i32::unsigned_abs(shift) as usize], vec![Input::Drop]]
                .concat()
        {
            let _ = game.apply(input);
        }
    }
    if step == 1 {
        (0..4).for_each(|_| _ = game.apply(Input::Right));
    }
    game.advance_to([3000, 7000, 0][step]);
    Game::Falling(Box::new(game))
}
