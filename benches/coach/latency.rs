//! How long one hint takes.

use std::hint::black_box;
use std::time::{Duration, Instant};

use block_puzzle::internals::{Board, Engine, Game, Options, Piece, Position, Rules, Stream, placements};

use crate::{Fallible, follow_hints};

const MATCHES: u32 = 10;
const PIECES: u32 = 300;

/// The least of three tries, since a hint's work is always the same and the rest is the machine's.
fn time(position: &Position) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(Engine::new(&position.rules).hint(position));
        start.elapsed()
    };
    (0..3).map(once).min().unwrap_or_default()
}

/// Places pieces at random until none fits, which makes the crowded and ragged boards that the coach avoids.
fn play_carelessly(rules: Rules, seed: u32, positions: &mut Vec<Position>) {
    let mut game = Game::new(rules, seed);
    let mut stream = Stream::new(seed);
    for _ in 0..PIECES {
        let position = *game.position();
        positions.push(position);
        let moves = placements(&position);
        if moves.is_empty() {
            return;
        }
        game.apply(moves[stream.below(moves.len() as u32) as usize]).expect("the piece fits there");
    }
}

/// The longest exhaustive search: two small pieces with nearly every place open, and a third that can never fit.
fn hopeless(rules: Rules) -> Fallible<Position> {
    let size = usize::from(rules.board_size);
    let row = |row: usize| (0..size).map(|col| if row % 3 == 2 && col % 3 == 2 { '#' } else { '.' }).collect();
    let board = Board::from_picture(&(0..size).map(row).collect::<Vec<String>>(), rules.board_size);
    let tray = [&["#"][..], &["##"], &["###"; 3]].map(|picture| Piece::from_picture(picture).ok());
    let mut game = Game::new(rules, 0);
    game.load(board.map_err(|error| format!("{error:?}"))?, &tray);
    Ok(*game.position())
}

pub(crate) fn measure(first_seed: u32) -> Fallible<()> {
    let widest = Options { tray_size: 5, ..Options::default() };
    let free = Options { rotate_cost: 0, swap_cost: 0, ..widest };
    let cases = [
        ("standard", Options::default().rules()),
        ("standard tray=5 rotate=0 swap=0", free.rules()),
        ("standard 8x8 tray=5 rotate=0 swap=0", Options { board_size: 8, ..free }.rules()),
        ("eight", Rules::EIGHT),
        ("nine", Rules::NINE),
        ("boxes", Rules::BOXES),
        ("ten", Rules::TEN),
    ];
    for (name, rules) in cases {
        let mut positions = Vec::new();
        for seed in first_seed..first_seed + MATCHES {
            follow_hints(&mut Game::new(rules, seed), PIECES, |position| {
                positions.push(*position);
                *position
            })?;
            play_carelessly(rules, seed, &mut positions);
        }
        let mut times: Vec<_> = positions.iter().map(time).collect();
        times.sort();
        print!(
            "{name}: {} hints, median {:.2?}, longest {:.2?}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
        if rules.swap_cost.is_none() {
            print!(", a hopeless tray {:.2?}", time(&hopeless(rules)?));
        }
        println!();
    }
    Ok(())
}
