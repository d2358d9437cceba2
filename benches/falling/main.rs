//! Measures the engine for falling blocks. `docs/performance.md` has the commands.

#[cfg(unix)]
mod bot_process;
mod solo;
#[cfg(unix)]
mod versus;

use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Subcommand)]
enum Part {
    /// The pieces for 100 grey rows, by hints.
    Dig {
        #[arg(long, default_value_t = 100)]
        races: u32,
        /// `blockfish-race`, to run after them.
        #[arg(long)]
        peer: Option<PathBuf>,
        #[arg(long, default_value_t = 10)]
        peer_races: u32,
    },
    /// Each rival against the one below.
    Rivals,
    /// How the review grades the placements of a far wider search.
    Noise,
    /// `block-puzzle bot` against another program that speaks the Tetris Bot Protocol.
    Versus {
        peer: PathBuf,
        #[arg(long, default_value_t = 400)]
        games: u32,
        /// The thinking time for a move.
        #[arg(long, default_value_t = 100)]
        ms: u64,
        /// Less time for `block-puzzle bot` alone.
        #[arg(long)]
        own_ms: Option<u64>,
        /// Combos send nothing.
        #[arg(long)]
        no_combos: bool,
    },
}

#[derive(Parser)]
struct Arguments {
    /// Everything but `versus` if none is named.
    #[command(subcommand)]
    part: Option<Part>,
    /// The first game's seed. Tuning uses only seeds from 2³¹ up.
    #[arg(long, global = true, default_value_t = 1, value_parser = clap::value_parser!(u32).range(..1 << 30))]
    seed: u32,
    /// Cargo passes this.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

fn main() -> Fallible<()> {
    let Arguments { part, seed, .. } = Arguments::parse();
    for part in part
        .map_or(vec![Part::Dig { races: 100, peer: None, peer_races: 0 }, Part::Rivals, Part::Noise], |part| vec![part])
    {
        match part {
            Part::Dig { races, peer, peer_races } => {
                solo::dig(seed, races)?;
                peer.map(|peer| solo::peers_dig(&peer, seed, peer_races)).transpose()?;
            }
            Part::Rivals => solo::rivals(seed),
            Part::Noise => solo::noise(seed),
            #[cfg(unix)]
            Part::Versus { peer, games, ms, own_ms, no_combos } => {
                let programs = [env!("CARGO_BIN_EXE_block-puzzle").as_ref(), &*peer];
                let thinking_times = [own_ms.unwrap_or(ms), ms].map(std::time::Duration::from_millis);
                versus::Contest { programs, thinking_times, combos_send: !no_combos }.play(seed, games)?;
            }
            #[cfg(not(unix))]
            Part::Versus { .. } => return Err("only Unix can suspend a bot between its moves".into()),
        }
    }
    Ok(())
}
