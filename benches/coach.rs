//! Measures the coach's strength and speed. `docs/performance.md` has the commands.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use block_puzzle::internals::{Engine, Game, Options, Rules};
use clap::{Parser, ValueEnum};
use serde::Deserialize;

type Fallible<T> = Result<T, Box<dyn Error>>;

const PIECES_A_MATCH: u32 = 1000;
const PEER_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Points in 100 matches of 1,000 pieces.
    Standard,
    /// Losses and trays a second, through `headless`.
    Ten,
    /// The same for `boxes`.
    Boxes,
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
    /// Trays to play in `ten` and in `boxes`.
    #[arg(long, default_value_t = 1_000_000)]
    trays: u32,
    /// The command line of another solver of `ten`, to time beside ours.
    #[arg(long, requires = "peer_marker")]
    peer: Option<String>,
    /// The start of the line that the peer prints once for each tray.
    #[arg(long)]
    peer_marker: Option<String>,
    /// Passed by `cargo bench`, and not by `cargo test`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible<()> {
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let Arguments { parts, seed, trays, peer, peer_marker, .. } = Arguments::parse();
    let wanted = |part| parts.is_empty() || parts.contains(&part);
    if wanted(Part::Standard) {
        standard(seed)?;
    }
    if wanted(Part::Ten) {
        let ours = survival("ten", seed, trays)?;
        if let Some((command, marker)) = peer.zip(peer_marker) {
            let theirs = peer_speed(&command, &marker)?;
            println!("peer: {theirs:.1} trays a second; ours is {:.1} times that", ours / theirs);
        }
    }
    if wanted(Part::Boxes) {
        survival("boxes", seed, trays)?;
    }
    if wanted(Part::Latency) {
        latency(seed)?;
    }
    Ok(())
}

/// Follows hints until `pieces` are placed or none is left, and adds each hint's time.
///
/// Returns whether the match jammed: whether at any moment no piece fitted as it was turned.
fn play(game: &mut Game, pieces: u32, times: &mut Vec<Duration>) -> Fallible<bool> {
    let mut jammed = false;
    while game.tally().pieces < pieces {
        jammed |= game.position().nothing_fits();
        let start = Instant::now();
        let Some(hint) = Engine::new(&game.position().rules).hint(game.position()) else { break };
        times.push(start.elapsed());
        for action in hint.moves() {
            game.apply(action).map_err(|refusal| format!("a hint was refused: {refusal:?}"))?;
        }
    }
    Ok(jammed)
}

fn describe(mut times: Vec<Duration>) -> String {
    times.sort();
    let ms = |fraction: f64| times[((times.len() - 1) as f64 * fraction) as usize].as_secs_f64() * 1000.0;
    format!("{} hints, median {:.2} ms, 99.9% {:.2} ms, longest {:.2} ms", times.len(), ms(0.5), ms(0.999), ms(1.0))
}

fn standard(first_seed: u32) -> Fallible<()> {
    let mut scores = Vec::new();
    let mut times = Vec::new();
    let mut jammed = 0;
    let mut spent = 0;
    for seed in first_seed..first_seed + 100 {
        let mut game = Game::new(Options::default().rules(), seed);
        jammed += u32::from(play(&mut game, PIECES_A_MATCH, &mut times)?);
        spent += game.tally().rotate_spent + game.tally().swap_spent;
        scores.push(game.tally().score() as f64);
    }
    let matches = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / matches;
    let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (matches - 1.0) / matches).sqrt();
    let lowest = scores.iter().copied().fold(f64::MAX, f64::min);
    println!(
        "standard: mean {mean:.1} ± {error:.1} points in {PIECES_A_MATCH} pieces over {matches} matches, \
         lowest {lowest}, {:.1} spent a match, {jammed} jammed; {}",
        spent as f64 / matches,
        describe(times)
    );
    Ok(())
}

fn latency(first_seed: u32) -> Fallible<()> {
    let widest = Options { tray_size: 5, ..Options::default() };
    let free = Options { rotate_cost: 0, swap_cost: 0, ..widest };
    let cases = [
        ("standard 20x20 300s", Options::default().rules()),
        ("standard 20x20 300s tray=5", widest.rules()),
        ("standard 20x20 300s tray=5 rotate=0 swap=0", free.rules()),
        ("standard 8x8 300s tray=5 rotate=0 swap=0", Options { board_size: 8, ..free }.rules()),
        ("ten", Rules::TEN),
        ("boxes", Rules::BOXES),
    ];
    for (name, rules) in cases {
        let mut times = Vec::new();
        for seed in first_seed..first_seed + 20 {
            play(&mut Game::new(rules, seed), 300, &mut times)?;
        }
        println!("{name}: {}", describe(times));
    }
    Ok(())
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

    /// Follows hints for at most `limit` trays. Returns the trays placed whole, and whether the next one was lost.
    fn follow_hints(mut self, limit: u32) -> Fallible<(u32, bool)> {
        let mut reply = self.read()?;
        let mut pieces = 0;
        while reply.end.is_none() && pieces / 3 < limit {
            reply = self.send("hint")?;
            for command in std::mem::take(&mut reply.hint) {
                reply = self.send(&command)?;
                pieces += 1;
            }
        }
        Ok((pieces / 3, reply.end.as_deref() == Some("stuck")))
    }
}

/// Plays `trays` trays, with a new match on the next seed whenever one ends. Returns the trays a second.
fn survival(mode: &str, first_seed: u32, trays: u32) -> Fallible<f64> {
    let folder = tempfile::tempdir()?;
    let start = Instant::now();
    let mut seed = first_seed;
    let mut trays_played = 0;
    let mut losses = 0;
    while trays_played < trays {
        let mut child = Command::new(env!("CARGO_BIN_EXE_block-puzzle"))
            .arg("--data-dir")
            .arg(folder.path())
            .args(["headless", "--mode", mode, "--seed", &seed.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("headless has no pipes")?;
        let (placed, lost) = Headless { input, output: BufReader::new(output) }.follow_hints(trays - trays_played)?;
        child.wait()?;
        trays_played += placed + u32::from(lost);
        losses += u32::from(lost);
        seed += 1;
    }
    let speed = f64::from(trays_played) / start.elapsed().as_secs_f64();
    println!(
        "{mode}: {losses} losses in {trays_played} trays ({:.1} in 100,000), seeds {first_seed} to {}; \
         {speed:.0} trays a second",
        f64::from(losses) * 1e5 / f64::from(trays_played),
        seed - 1
    );
    Ok(speed)
}

/// Counts the lines that begin with `marker` for [`PEER_TIME`], or until the peer loses. Returns their rate.
fn peer_speed(command: &str, marker: &str) -> Fallible<f64> {
    let mut words = command.split_whitespace();
    let program = words.next().ok_or("the peer's command is empty")?;
    let mut child = Command::new(program).args(words).stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
    let start = Instant::now();
    let mut trays = 0;
    let mut lines = BufReader::new(child.stdout.take().ok_or("the peer has no pipe")?).lines();
    while start.elapsed() < PEER_TIME
        && let Some(line) = lines.next()
    {
        trays += u32::from(line?.starts_with(marker));
    }
    let speed = f64::from(trays) / start.elapsed().as_secs_f64();
    child.kill()?;
    child.wait()?;
    Ok(speed)
}
