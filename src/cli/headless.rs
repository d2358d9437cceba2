//! `block-puzzle headless`: a command a line in, a line of JSON out.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use super::{Failure, protocol};
use crate::play::{Match, Origin, Record, Setup};
use crate::store::{Disk, Folders, history, keep_for_later};
use crate::{now, text};

/// A `load` of the largest board takes under 1 KiB.
const MAX_LINE_BYTES: usize = 64 << 10;
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

/// Plays on standard input and output. `record` names the folders and the player to record the match for.
pub(super) fn play(setup: Setup, record: Option<(&Folders, &str)>) -> Result<(), Failure> {
    let record = record.map(|(folders, player)| (folders, now::ticket(player, Origin::Headless)));
    let mut recorded = Ok(());
    let conversed = converse(setup, io::stdin().lock(), io::stdout().lock(), |played| match record {
        Some(_) if played.is_loaded() => text::report("warning", "the match was not recorded, because `load` was used"),
        Some((folders, ticket)) => recorded = append(folders, Record::of(ticket, played)),
        None => {}
    });
    recorded?;
    Ok(conversed?)
}

fn append(folders: &Folders, record: Record) -> Result<(), Failure> {
    history::append(&Disk::default(), &folders.history(), &record, LOCK_PATIENCE).map_err(|error| {
        let kept = keep_for_later(folders, record).is_ok();
        let comfort = if kept { ". It is kept, and will be recorded the next time the window opens" } else { "" };
        Failure::Other(format!("the match was not recorded: {error}{comfort}"))
    })
}

/// Answers each line of `input`. Calls `ended` once: before the reply that shows the end, or when a stream closes.
fn converse(
    setup: Setup,
    mut input: impl BufRead,
    mut output: impl Write,
    ended: impl FnOnce(&Match),
) -> io::Result<()> {
    let (mut played, mut ended) = (Match::new(setup), Some(ended));
    let mut answer_all = || {
        let (mut line, mut answer, mut too_long) = (Vec::new(), Ok(None), false);
        loop {
            if let Some(ended) = ended.take_if(|_| played.end().is_some()) {
                ended(&played);
            }
            output.write_all((protocol::reply(&played, answer) + "\n").as_bytes())?;
            output.flush()?;
            // The refusal goes out first, because the rest of the line may never end.
            if too_long {
                input.skip_until(b'\n')?;
            }
            line.clear();
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            too_long = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
            answer = match str::from_utf8(&line) {
                _ if too_long => Err(format!("the line is longer than the limit of {MAX_LINE_BYTES} bytes")),
                Ok(command) => protocol::execute(&mut played, command),
                Err(_) => Err("the line is not UTF-8".into()),
            };
        }
    };
    let result = answer_all();
    if let Some(ended) = ended {
        played.finish();
        ended(&played);
    }
    result
}
