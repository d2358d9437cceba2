//! Races, the ladder and the review's noise.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use block_puzzle::internals::falling::{Aim, grades_of_a_wider_search, pieces_for_a_hundred_rows, rivals_game};

use crate::Fallible;

const GAMES_A_PAIR: u32 = 40;
const GRADES_AN_AIM: usize = 500;

pub(crate) fn dig(first_seed: u32, races: u32) -> Fallible<()> {
    time_races("by hints", first_seed, races, |seed| Ok(pieces_for_a_hundred_rows(seed).ok_or("a race topped out")?))
}

/// `peer` is `blockfish-race`, which deals and digs by itself, and prints its pieces first.
pub(crate) fn peers_dig(peer: &Path, first_seed: u32, races: u32) -> Fallible<()> {
    time_races("the peer", first_seed, races, |seed| {
        let output = Command::new(peer).args(["-q", "-s", &seed.to_string(), "100"]).output()?;
        Ok(str::from_utf8(&output.stdout)?.split_whitespace().next().ok_or("the peer printed nothing")?.parse()?)
    })
}

fn time_races(name: &str, first_seed: u32, races: u32, race: impl Fn(u32) -> Fallible<u32>) -> Fallible<()> {
    let started = Instant::now();
    let pieces: Vec<f64> =
        (first_seed..first_seed + races).map(|seed| race(seed).map(f64::from)).collect::<Fallible<_>>()?;
    let (count, sum) = (f64::from(races), pieces.iter().sum::<f64>());
    let squares = pieces.iter().map(|pieces| (pieces - sum / count).powi(2)).sum::<f64>();
    println!(
        "{races} races, {name}: {:.1} ± {:.1} pieces at {:.1} ms a piece",
        sum / count,
        (squares / (count - 1.0) / count).sqrt(),
        started.elapsed().as_secs_f64() * 1000.0 / sum,
    );
    Ok(())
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
            "{aim:?}: losses of {nine_in_ten:.2}, {all_but_one_in_a_hundred:.2} and {most:.2} at 90%, 99% and most; {} of {GRADES_AN_AIM} called mistakes",
            grades.iter().filter(|(_, is_faulted)| *is_faulted).count(),
        );
    }
}
