//! What the coach scores.

use block_puzzle::internals::{Bonus, Game, Options, Position, Rules, Streak};

use crate::{Fallible, follow_hints};

pub(crate) const MATCHES: u32 = 100;
const STANDARD_PIECES: u32 = 1000;
const EIGHT_TRAYS: u32 = 1000;

/// The mean with its standard error, and the lowest.
pub(crate) fn describe(scores: &[f64]) -> String {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
    let lowest = scores.iter().copied().fold(f64::MAX, f64::min);
    format!("mean {mean:.1} ± {error:.1}, lowest {lowest:.0}")
}

pub(crate) fn standard(first_seed: u32, board_size: u8) -> Fallible<()> {
    let mut scores = Vec::new();
    let mut jammed = 0;
    let mut spent = 0;
    for seed in first_seed..first_seed + MATCHES {
        let mut game = Game::new(Options { board_size, ..Options::default() }.rules(), seed);
        let mut has_jammed = false;
        follow_hints(&mut game, STANDARD_PIECES, |position| {
            has_jammed |= position.nothing_fits();
            *position
        })?;
        jammed += u32::from(has_jammed);
        spent += game.tally().rotate_spent + game.tally().swap_spent;
        scores.push(game.tally().score() as f64);
    }
    println!(
        "standard: points in {STANDARD_PIECES} pieces over {MATCHES} matches: {}; {:.1} spent a match, {jammed} jammed",
        describe(&scores),
        spent as f64 / f64::from(MATCHES),
    );
    Ok(())
}

/// With no combo or bonus in sight, the engine plays only for a safe board.
fn without_points(position: &Position) -> Position {
    let rules = Rules { line_points: 0, bonus: Bonus::None, ..position.rules };
    Position { rules, streak: Streak::default(), ..*position }
}

pub(crate) fn eight(first_seed: u32) -> Fallible<()> {
    eight_seeing("for points", first_seed, |position| *position)?;
    eight_seeing("only to survive", first_seed, without_points)
}

fn eight_seeing(aim: &str, first_seed: u32, shown: fn(&Position) -> Position) -> Fallible<()> {
    let mut scores = Vec::new();
    let mut lost = 0;
    let mut combos_ended = 0;
    for seed in first_seed..first_seed + MATCHES {
        let mut game = Game::new(Rules::EIGHT, seed);
        let mut combo = 0;
        follow_hints(&mut game, 3 * EIGHT_TRAYS, |position| {
            combos_ended += u32::from(position.streak.length < combo);
            combo = position.streak.length;
            shown(position)
        })?;
        lost += u32::from(game.tally().pieces < 3 * EIGHT_TRAYS);
        scores.push(game.tally().score() as f64 / f64::from(EIGHT_TRAYS));
    }
    println!(
        "eight, playing {aim}: points a tray over {MATCHES} matches of {EIGHT_TRAYS} trays: {}; \
         {combos_ended} combos ended, {lost} lost",
        describe(&scores)
    );
    Ok(())
}
