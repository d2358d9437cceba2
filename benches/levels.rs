//! How long a day's puzzle takes to make, and what pace of play the daily match's medals take.

mod common;

use block_puzzle::internals::{Engine, Game, Move, Options, Position, Stream, days_puzzle};
use jiff::ToSpan;
use jiff::civil::{Date, date};

const FIRST_MONDAY: Date = date(2026, 12, 21);
const WEEKS: usize = 156;
const MATCHES: usize = 100;
const MATCH_SECONDS: u32 = 300;

/// Chooses the next moves.
type Player = fn(&Position, &mut Stream) -> Vec<Move>;

fn main() {
    if common::is_wanted() {
        time_the_puzzles();
        let players: [(&str, Player); 3] = [("rough", rough), ("careful", careful), ("the coach", coach)];
        for (name, player) in players {
            for seconds_a_piece in [8, 5, 3] {
                let mut scores: Vec<_> = days().take(MATCHES).map(|day| score(day, player, seconds_a_piece)).collect();
                let [low, middle, high] = [0.1, 0.5, 0.9].map(|share| common::quantile(&mut scores, share));
                println!("{name}, {seconds_a_piece} s a piece: median {middle}, 8 in 10 from {low} to {high}");
            }
        }
    }
}

fn days() -> impl Iterator<Item = Date> {
    FIRST_MONDAY.series(1.day())
}

fn time_the_puzzles() {
    for first in days().take(7) {
        let mut times: Vec<_> =
            first.series(1.week()).take(WEEKS).map(|day| 1000.0 * common::seconds(|| days_puzzle(day))).collect();
        let [middle, longest] = [0.5, 1.0].map(|share| common::quantile(&mut times, share));
        println!("{:?}: median {middle:.1} ms, longest {longest:.1} ms", first.weekday());
    }
}

fn score(day: Date, player: Player, seconds_a_piece: u32) -> f64 {
    let seed = day.strftime("%Y%m%d").to_string().parse().expect("eight digits");
    let mut game = Game::new(Options::default().rules(), seed);
    let mut dice = Stream::new(!seed);
    while game.tally().pieces < MATCH_SECONDS / seconds_a_piece {
        for made in player(game.position(), &mut dice) {
            game.apply(made).expect("players make only legal moves");
        }
    }
    game.tally().score() as f64
}

fn coach(position: &Position, _: &mut Stream) -> Vec<Move> {
    Engine::new(&position.rules).hint(position).map_or(vec![Move::Swap(0)], |hint| hint.moves())
}

fn careful(position: &Position, dice: &mut Stream) -> Vec<Move> {
    filling_rows(position, dice, 1)
}

fn rough(position: &Position, dice: &mut Stream) -> Vec<Move> {
    filling_rows(position, dice, 8)
}

/// Looks no further than one move and never rotates: makes any of the `among` moves that do most for the fullest rows.
fn filling_rows(position: &Position, dice: &mut Stream, among: usize) -> Vec<Move> {
    let mut options = Vec::new();
    for (slot, piece) in (0..).zip(position.slots).filter_map(|(slot, piece)| Some((slot, piece?))) {
        for at in position.board.places(piece) {
            let fullness: u32 = position.board.with(piece, at).rows().iter().map(|row| row.count_ones().pow(4)).sum();
            options.push((fullness, Move::Place { slot, at }));
        }
    }
    options.sort_by_key(|&(fullness, _)| std::cmp::Reverse(fullness));
    options.truncate(among);
    vec![if options.is_empty() { Move::Swap(0) } else { options[dice.below(options.len() as u32) as usize].1 }]
}
