//! What the rivals of `standard` score.

use block_puzzle::internals::{Options, rivals_scores};

use crate::points::{MATCHES, describe};

pub(crate) fn measure(first_seed: u32) {
    let classic = Options::CLASSIC;
    let of_length = |duration_seconds| Options { duration_seconds, ..classic };
    let rules = [
        ("5 minutes", classic),
        ("3 minutes", of_length(180)),
        ("1 minute", of_length(60)),
        ("warm-up", classic.warm_up()),
    ];
    for (name, options) in rules {
        let deals = Vec::from_iter((first_seed..first_seed + MATCHES).map(|seed| rivals_scores(options, seed)));
        for index in 0..deals[0].len() {
            let scores = Vec::from_iter(deals.iter().map(|scores| scores[index] as f64));
            println!("{name}, rival {}, over {MATCHES} deals: {}", index + 1, describe(&scores));
        }
    }
}
