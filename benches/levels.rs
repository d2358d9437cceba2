//! How long a day's puzzle and a level's hint take, and what pace of play the daily match's medals take.

mod common;

use block_puzzle::internals::{
    Engine, Game, Move, Options, Position, Stream, days_puzzle, journey, level_hint, placements, proves_lost,
};
use jiff::ToSpan;
use jiff::civil::{Date, date};

const FIRST_MONDAY: Date = date(2026, 12, 21);
const WEEKS: usize = 156;
const TRIES_A_HINT: usize = 3;
const MATCHES: usize = 100;
const MATCH_SECONDS: u32 = 300;

/// Chooses the next moves.
type Player = fn(&Position, &mut Stream) -> Vec<Move>;

fn main() {
    if common::is_wanted() {
        time_the_puzzles();
        time_the_hints("on the stored solution", &along_the_solutions());
        time_the_hints("after a wrong first move", &after_wrong_first_moves());
        time_the_proofs();
        score_the_players();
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

/// Every level of the journey before each move of its solution.
fn along_the_solutions() -> Vec<Game> {
    let mut games = Vec::new();
    for (mut game, solution) in journey() {
        for made in solution {
            games.push(game.clone());
            game.apply(made).expect("a solution is legal");
        }
    }
    games
}

/// Every level of the journey after a random placement that does not end it, and is not its solution's first move.
fn after_wrong_first_moves() -> Vec<Game> {
    let mut games = Vec::new();
    for (seed, (start, solution)) in (1..).zip(journey()) {
        let after = |made| {
            let mut game = start.clone();
            game.apply(made).expect("the piece fits there");
            game
        };
        let wrong_moves = placements(start.position()).into_iter().filter(|&made| made != solution[0]);
        let mut outcomes: Vec<_> = wrong_moves.map(after).filter(|game| !game.is_over()).collect();
        if !outcomes.is_empty() {
            games.push(outcomes.swap_remove(Stream::new(seed).below(outcomes.len() as u32) as usize));
        }
    }
    games
}

/// Plays each level at random, and counts how many pieces were left when the try was proved lost.
fn time_the_proofs() {
    let (mut times, mut spared) = (Vec::new(), Vec::new());
    for (seed, (mut game, _)) in (1..).zip(journey()) {
        let mut dice = Stream::new(seed);
        let mut moves_since_the_proof = None;
        while let moves @ [_, ..] = &placements(game.position())[..]
            && !game.is_over()
        {
            match &mut moves_since_the_proof {
                Some(count) => *count += 1.0,
                None => {
                    times.push(1000.0 * common::seconds(|| moves_since_the_proof = proves_lost(&game).then_some(1.0)))
                }
            }
            game.apply(moves[dice.below(moves.len() as u32) as usize]).expect("the piece fits there");
        }
        spared.extend(moves_since_the_proof);
    }
    let [middle, longest] = [0.5, 1.0].map(|share| common::quantile(&mut times, share));
    println!(
        "{} random tries were proved lost, a median of {} moves early",
        spared.len(),
        common::quantile(&mut spared, 0.5)
    );
    println!("  a search for a proof: median {middle:.1} ms, longest {longest:.1} ms");
}

fn time_the_hints(situation: &str, games: &[Game]) {
    let hints: Vec<_> = games.iter().map(least_step_times).collect();
    let wholes = hints.iter().map(|steps| steps.iter().sum());
    let longest_steps = hints.iter().map(|steps| steps.iter().copied().fold(0.0, f64::max));
    println!("{} hints {situation}", hints.len());
    report("the whole hint", wholes.collect());
    report("its longest step", longest_steps.collect());
}

fn report(what: &str, mut seconds: Vec<f64>) {
    let [middle, longest] = [0.5, 1.0].map(|share| 1000.0 * common::quantile(&mut seconds, share));
    println!("  {what}: median {middle:.3} ms, longest {longest:.3} ms");
}

/// Each step's least of a few tries, since its work is always the same and the rest is the machine's.
fn least_step_times(game: &Game) -> Vec<f64> {
    let mut least = step_times(game);
    for _ in 1..TRIES_A_HINT {
        for (least, again) in least.iter_mut().zip(step_times(game)) {
            *least = least.min(again);
        }
    }
    least
}

/// The seconds that each step of one hint takes.
fn step_times(game: &Game) -> Vec<f64> {
    let mut step = level_hint(game);
    let mut times = Vec::new();
    let mut is_done = false;
    while !is_done {
        times.push(common::seconds(|| is_done = step()));
    }
    times
}

fn score_the_players() {
    let players: [(&str, Player); 3] = [("rough", rough), ("careful", careful), ("the coach", coach)];
    for (name, player) in players {
        for seconds_a_piece in [8, 5, 3] {
            let mut scores: Vec<_> = days().take(MATCHES).map(|day| score(day, player, seconds_a_piece)).collect();
            let [low, middle, high] = [0.1, 0.5, 0.9].map(|share| common::quantile(&mut scores, share));
            println!("{name}, {seconds_a_piece} s a piece: median {middle}, 8 in 10 from {low} to {high}");
        }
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
