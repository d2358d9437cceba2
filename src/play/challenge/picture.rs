//! A match as a few emoji: a chart of when its lines were cleared. It shows no piece and no place.

use crate::play::{Game, Match};

const COLUMNS: usize = 8;
/// From the top row down. The last is always full, so that a match with no lines has a picture too.
const ROWS: [char; 4] = ['🟥', '🟨', '🟩', '🟦'];
const EMPTY: char = '⬛';

/// A column for each eighth of the match, and the highest for the one with the most lines.
pub(crate) fn picture(finished: &Match) -> String {
    let totals = lines_after_each_part(finished);
    let cleared: Vec<_> = totals.iter().zip(&totals[1..]).map(|(before, after)| u64::from(after - before)).collect();
    let most = cleared.iter().copied().max().unwrap_or(0).max(1);
    let heights: Vec<_> = cleared.iter().map(|lines| (lines * (ROWS.len() as u64 - 1)).div_ceil(most)).collect();
    let draw_row = |(level, colour): (u64, &char)| -> String {
        heights.iter().map(|&height| if height >= level { *colour } else { EMPTY }).collect()
    };
    let mut rows: Vec<_> = (0..).zip(ROWS.iter().rev()).map(draw_row).collect();
    rows.reverse();
    rows.join("\n")
}

/// The lines cleared at the start and after each part. A puzzle is divided by its moves, and falling blocks by time.
fn lines_after_each_part(finished: &Match) -> Vec<u32> {
    let parts = 0..=COLUMNS;
    if let Game::Puzzle(_) = finished.game() {
        let moves = finished.standing_moves().len();
        let games = parts.map(|part| finished.puzzle_after(moves * part / COLUMNS));
        return games.map(|game| game.map_or(0, |game| game.tally().lines)).collect();
    }
    let mut replayed = Match::new(finished.setup().clone());
    let mut actions = finished.log().iter().peekable();
    let lines_after = |part: usize| {
        let until_ms = finished.elapsed_ms() * part as u64 / COLUMNS as u64;
        while let Some(&timed) = actions.next_if(|timed| part > 0 && timed.at_ms <= until_ms) {
            replayed.replay_one(timed).expect("the match accepted its own actions");
        }
        replayed.advance_to(until_ms);
        replayed.game().lines()
    };
    parts.map(lines_after).collect()
}
