//! Measures the coach's strength and speed. `docs/performance.md` has the commands.

mod duels;
mod latency;
mod peer;
mod points;
mod rivals;
mod survival;

use std::error::Error;

use block_puzzle::internals::{Engine, Game, Position, Rules};
use clap::{Parser, ValueEnum};
use survival::Route;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Points in 100 matches of 1,000 pieces.
    Standard,
    /// Each rival's score on 100 deals.
    Rivals,
    /// Each rival of `duel` over 400 duels.
    Duels,
    /// Points a tray, beside play that only survives.
    Eight,
    /// Losses and trays a second, over 2,000,000 trays.
    Nine,
    /// The same over 300,000 trays.
    Boxes,
    /// The same over 1,000,000 trays.
    Ten,
    /// The time of one hint, under the rules that make it longest.
    Latency,
}

#[derive(Parser)]
struct Arguments {
    /// What to measure; everything if none is named.
    parts: Vec<Part>,
    /// The first match's seed. Tuning uses only seeds from 2³¹ up.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(..1 << 30))]
    seed: u32,
    /// The board of `standard`.
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u8).range(8..=20))]
    board_size: u8,
    /// Another number of trays to play in `nine`, `boxes` and `ten`.
    #[arg(long)]
    trays: Option<u32>,
    /// Play those through the real program's `headless`.
    #[arg(long)]
    headless: bool,
    /// The command line of another engine, to time after each of those.
    #[arg(long, requires = "peer_count")]
    peer: Option<String>,
    /// The start of the line that the peer prints once for each tray.
    #[arg(long, group = "peer_count")]
    peer_marker: Option<String>,
    /// The trays that the peer plays before it stops.
    #[arg(long, group = "peer_count")]
    peer_trays: Option<u32>,
    /// Passed by `cargo bench`, and not by `cargo test`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible<()> {
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let arguments = Arguments::parse();
    let parts = if arguments.parts.is_empty() { Part::value_variants() } else { &arguments.parts };
    for part in parts {
        match part {
            Part::Standard => points::standard(arguments.seed, arguments.board_size)?,
            Part::Rivals => rivals::measure(arguments.seed),
            Part::Duels => duels::measure(arguments.seed),
            Part::Eight => points::eight(arguments.seed)?,
            Part::Nine => survive("nine", Rules::NINE, 2_000_000, &arguments)?,
            Part::Boxes => survive("boxes", Rules::BOXES, 300_000, &arguments)?,
            Part::Ten => survive("ten", Rules::TEN, 1_000_000, &arguments)?,
            Part::Latency => latency::measure(arguments.seed)?,
        }
    }
    Ok(())
}

fn survive(mode: &str, rules: Rules, usual_trays: u32, arguments: &Arguments) -> Fallible<()> {
    let route = if arguments.headless { Route::Headless } else { Route::Direct };
    let ours = survival::measure(mode, rules, route, arguments.seed, arguments.trays.unwrap_or(usual_trays))?;
    let theirs = match (&arguments.peer, &arguments.peer_marker, arguments.peer_trays) {
        (Some(command), Some(marker), _) => peer::speed_of_lines(command, marker)?,
        (Some(command), _, Some(trays)) => peer::speed_to_finish(command, trays)?,
        _ => return Ok(()),
    };
    println!("peer: {theirs:.1} trays a second; ours is {:.1} times that", ours / theirs);
    Ok(())
}

/// Asks for a hint and follows it, until `pieces` are placed or there is none. The engine sees what `shown` returns.
fn follow_hints(game: &mut Game, pieces: u32, mut shown: impl FnMut(&Position) -> Position) -> Fallible<()> {
    while game.tally().pieces < pieces {
        let position = shown(game.position());
        let Some(hint) = Engine::new(&position.rules).hint(&position) else { break };
        for made in hint.moves() {
            game.apply(made).map_err(|refusal| format!("a hint was refused: {refusal:?}"))?;
        }
    }
    Ok(())
}
