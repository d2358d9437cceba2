//! How the rivals of `duel` do against each other, and against a player who looks one reply ahead.

use std::time::Instant;

use block_puzzle::internals::{Duellist, duel_scores};

const DUELS: u32 = 400;

pub(crate) fn measure(first_seed: u32) {
    for number in 1..=8 {
        let below = (number > 1).then(|| Duellist::Rival(number - 1));
        for opponent in below.into_iter().chain([Duellist::OneReplyAhead]) {
            let started = Instant::now();
            let seeds = first_seed..first_seed + DUELS;
            let duels = Vec::from_iter(seeds.map(|seed| duel_scores([Duellist::Rival(number), opponent], seed)));
            let won = duels.iter().filter(|[own, theirs]| own > theirs).count();
            let lost = duels.iter().filter(|[own, theirs]| own < theirs).count();
            let milliseconds = started.elapsed().as_millis() / u128::from(DUELS);
            println!(
                "rival {number} against {opponent:?}: won {won} and lost {lost} of {DUELS}, {milliseconds} ms a duel"
            );
        }
    }
}
