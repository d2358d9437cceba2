//! What needs no other engine.

use std::time::Instant;

use block_puzzle::internals::falling::{Aim, grades_of_a_wider_search, pieces_for_a_hundred_rows, rivals_game};

const GAMES_A_PAIR: u32 = 40;
const GRADES_AN_AIM: usize = 500;

pub(crate) fn dig(first_seed: u32, races: u32) {
    let started = Instant::now();
    let pieces = Vec::from_iter((first_seed..first_seed + races).filter_map(pieces_for_a_hundred_rows).map(f64::from));
    let (count, sum) = (pieces.len() as f64, pieces.iter().sum::<f64>());
    let squares = pieces.iter().map(|pieces| (pieces - sum / count).powi(2)).sum::<f64>();
    println!(
        "dig: {count} of {races} races finished, with {:.1} ± {:.1} pieces at {:.1} ms a piece",
        sum / count,
        (squares / (count - 1.0) / count).sqrt(),
        started.elapsed().as_secs_f64() * 1000.0 / sum,
    );
}

pub(crate) fn rivals(first_seed: u32) {
    for number in 2..=8 {
        let games =
            Vec::from_iter((first_seed..first_seed + GAMES_A_PAIR).map(|seed| rivals_game([number, number - 1], seed)));
        let [won, lost] = [0, 1].map(|side| games.iter().filter(|(winner, _)| *winner == Some(side)).count());
        let seconds = games.iter().map(|(_, ms)| ms).sum::<u64>() / 1000 / u64::from(GAMES_A_PAIR);
        println!(
            "rival {number} against the one below: won {won} and lost {lost} of {GAMES_A_PAIR}, in {seconds} s each"
        );
    }
}

pub(crate) fn noise(first_seed: u32) {
    for aim in Aim::ALL {
        let mut grades = grades_of_a_wider_search(aim, first_seed, GRADES_AN_AIM);
        grades.sort_by(|one, other| one.0.total_cmp(&other.0));
        let [nine_in_ten, all_but_one_in_a_hundred, most] =
            [90, 99, 100].map(|percent| grades[GRADES_AN_AIM * percent / 100 - 1].0);
        println!(
            "{aim:?}: losses of {nine_in_ten:.2}, {all_but_one_in_a_hundred:.2} and {most:.2} at 90%, 99% and most; {} of {GRADES_AN_AIM} faulted",
            grades.iter().filter(|(_, is_faulted)| *is_faulted).count(),
        );
    }
}
