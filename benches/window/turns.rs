//! Starts the programs in turns, so that a busy moment on the machine falls on all of them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{quantile, seconds};
use crate::screen::{Fallible, Screen};

const ROUNDS: usize = 31;
/// Memory hardly varies and needs a wait, so it is read only in the first rounds.
const MEMORY_ROUNDS: usize = 3;
const TIME_TO_SETTLE: Duration = Duration::from_secs(3);

struct Entrant {
    program: PathBuf,
    milliseconds: Vec<f64>,
    mebibytes: Vec<f64>,
}

pub(crate) fn measure() -> Fallible<()> {
    let game = PathBuf::from(env!("CARGO_BIN_EXE_block-puzzle"));
    let others = std::env::args().skip(1).filter(|argument| argument != "--bench").map(PathBuf::from);
    let programs = [build_bare_window(&game)?, game].into_iter().chain(others);
    let mut entrants: Vec<_> =
        programs.map(|program| Entrant { program, milliseconds: Vec::new(), mebibytes: Vec::new() }).collect();

    let screen = Screen::start()?;
    for round in 0..ROUNDS {
        for entrant in &mut entrants {
            let home = tempfile::tempdir()?;
            let mut started = Err("not started".into());
            let time = seconds(|| started = screen.show(&entrant.program, home.path()));
            let process = started?;
            entrant.milliseconds.push(1000.0 * time);
            if round < MEMORY_ROUNDS {
                sleep(TIME_TO_SETTLE);
                entrant.mebibytes.push(process.resident_mebibytes()?);
            }
            drop(process);
            screen.wait_until_empty()?;
        }
    }
    report(&mut entrants);
    Ok(())
}

fn build_bare_window(game: &Path) -> Fallible<PathBuf> {
    let status = Command::new(env!("CARGO")).args(["build", "--release", "--example", "bare_window"]).status()?;
    if !status.success() {
        return Err("the bare window did not compile".into());
    }
    Ok(game.with_file_name("examples").join("bare_window"))
}

/// The first entrant is the yardstick.
fn report(entrants: &mut [Entrant]) {
    let bare_time = quantile(&mut entrants[0].milliseconds, 0.5);
    let bare_memory = quantile(&mut entrants[0].mebibytes, 0.5);
    for entrant in entrants {
        let [early, time, late] = [0.25, 0.5, 0.75].map(|share| quantile(&mut entrant.milliseconds, share));
        let memory = quantile(&mut entrant.mebibytes, 0.5);
        println!("{}", entrant.program.display());
        println!("  painted after {time:.0} ms ({:.2}× bare), half from {early:.0} to {late:.0}", time / bare_time);
        println!("  {memory:.0} MiB resident ({:.2}× bare)", memory / bare_memory);
    }
}
