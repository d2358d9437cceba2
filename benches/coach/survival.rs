//! How long the coach lasts, and how fast it plays.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use block_puzzle::internals::{Game, Rules};
use serde::Deserialize;

use crate::{Fallible, follow_hints};

/// How one match went.
struct Played {
    /// The trays placed whole.
    trays: u32,
    /// Whether the next one was lost.
    lost: bool,
}

/// How the benchmark reaches the game.
#[derive(Clone, Copy)]
pub(crate) enum Route {
    /// By calling the library.
    Direct,
    /// Through the pipes of the real program's `headless`.
    Headless,
}

/// The fields of a `headless` reply that the benchmark reads.
#[derive(Deserialize)]
struct Reply {
    end: Option<String>,
    error: Option<String>,
    #[serde(default)]
    hint: Vec<String>,
}

struct Headless {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Headless {
    fn read(&mut self) -> Fallible<Reply> {
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let reply: Reply = serde_json::from_str(&line)?;
        match reply.error {
            Some(error) => Err(error.into()),
            None => Ok(reply),
        }
    }

    fn send(&mut self, command: &str) -> Fallible<Reply> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        self.read()
    }

    /// Follows hints for at most `limit` trays.
    fn follow_hints(mut self, limit: u32) -> Fallible<Played> {
        let mut reply = self.read()?;
        let mut pieces = 0;
        while reply.end.is_none() && pieces / 3 < limit {
            reply = self.send("hint")?;
            for command in std::mem::take(&mut reply.hint) {
                reply = self.send(&command)?;
                pieces += 1;
            }
        }
        Ok(Played { trays: pieces / 3, lost: reply.end.as_deref() == Some("stuck") })
    }
}

fn play_headless(mode: &str, seed: u32, limit: u32) -> Fallible<Played> {
    let folder = tempfile::tempdir()?;
    let mut child = Command::new(env!("CARGO_BIN_EXE_block-puzzle"))
        .arg("--data-dir")
        .arg(folder.path())
        .args(["headless", "--mode", mode, "--seed", &seed.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("headless has no pipes")?;
    let played = Headless { input, output: BufReader::new(output) }.follow_hints(limit)?;
    child.wait()?;
    Ok(played)
}

fn play_directly(rules: Rules, seed: u32, limit: u32) -> Fallible<Played> {
    let mut game = Game::new(rules, seed);
    follow_hints(&mut game, 3 * limit, |position| *position)?;
    let trays = game.tally().pieces / 3;
    Ok(Played { trays, lost: trays < limit })
}

/// Plays `trays` trays, with a new match on the next seed whenever one ends. Returns the trays a second.
pub(crate) fn measure(mode: &str, rules: Rules, route: Route, first_seed: u32, trays: u32) -> Fallible<f64> {
    let start = Instant::now();
    let mut seed = first_seed;
    let mut trays_played = 0;
    let mut losses = 0;
    while trays_played < trays {
        let played = match route {
            Route::Direct => play_directly(rules, seed, trays - trays_played)?,
            Route::Headless => play_headless(mode, seed, trays - trays_played)?,
        };
        trays_played += played.trays + u32::from(played.lost);
        losses += u32::from(played.lost);
        seed += 1;
    }
    let speed = f64::from(trays_played) / start.elapsed().as_secs_f64();
    println!(
        "{mode}: {losses} losses in {trays_played} trays ({:.2} in 100,000), seeds {first_seed} to {}; \
         {speed:.0} trays a second",
        f64::from(losses) * 1e5 / f64::from(trays_played),
        seed - 1
    );
    Ok(speed)
}
