//! Times another engine's program, in trays a second.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::Fallible;

/// How long a program that does not stop by itself is given.
const PEER_TIME: Duration = Duration::from_secs(30);

fn spawn(command: &str) -> Fallible<Child> {
    let mut words = command.split_whitespace();
    let program = words.next().ok_or("the peer's command is empty")?;
    Ok(Command::new(program).args(words).stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?)
}

/// For a program that plays `trays` trays and stops.
pub(crate) fn speed_to_finish(command: &str, trays: u32) -> Fallible<f64> {
    let start = Instant::now();
    if !spawn(command)?.wait_with_output()?.status.success() {
        return Err("the peer failed".into());
    }
    Ok(f64::from(trays) / start.elapsed().as_secs_f64())
}

/// For a program that prints a line that begins with `marker` for each tray, until it loses or its time is up.
pub(crate) fn speed_of_lines(command: &str, marker: &str) -> Fallible<f64> {
    let mut child = spawn(command)?;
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
