//! `block-puzzle headless`: a command a line in, a line of JSON out.

use std::io::{self, BufRead, Read, Write};

use super::protocol::{self, Answer};
use super::{Failure, LOCK_PATIENCE, terminal};
use crate::platform::{Disk, SystemClock, SystemRandom};
use crate::play::{Match, MatchMeta, Origin, Record, Setup};
use crate::store::history;
use crate::store::unfinished::Journal;
use crate::ui::host;
use crate::{coach, words};

/// A `load` of the largest board takes under 1 KiB.
const MAX_LINE_BYTES: usize = 64 << 10;

/// Keeps a match as it is played, and records it at its end.
pub(super) struct MatchSaver {
    disk: Disk,
    meta: MatchMeta,
    journal: Journal,
    /// The journal cannot be written, and the user has been told.
    gave_up: bool,
}

impl MatchSaver {
    pub(super) fn new(disk: Disk, player: &str, setup: Setup) -> Self {
        let meta = host::new_meta(&SystemClock::default(), &SystemRandom, player, Origin::Headless);
        let journal = Journal::new(meta.clone(), setup);
        Self { disk: disk.with_patience(LOCK_PATIENCE), meta, journal, gave_up: false }
    }

    /// Writes a move before it is answered, so that no signal can lose a move that a bot has seen made.
    fn keep(&mut self, current: &Match) {
        if self.gave_up || (current.log().is_empty() && current.elapsed_ms() == 0) {
            return;
        }
        self.journal.follow(current);
        if let Err(error) = self.journal.write(&self.disk) {
            terminal::warn(&format!(
                "the match is not kept until it ends: {}",
                words::clause(&words::file_error(&error))
            ));
            self.gave_up = true;
        }
    }

    fn record(mut self, finished: &Match) -> Result<(), Failure> {
        let record = Record::of(self.meta, finished);
        self.journal.note_end(&record);
        let is_kept = self.journal.save(&self.disk).is_ok();
        if let Err(error) = history::append(&self.disk, &history::match_frame(&record)) {
            let comfort =
                if is_kept { ". It is kept, and will be recorded the next time the window opens" } else { "" };
            return Err(Failure::Other(format!(
                "the match was not recorded: {}{comfort}",
                words::clause(&words::file_error(&error))
            )));
        }
        self.journal.discard();
        Ok(())
    }
}

struct HeadlessSession {
    current: Match,
    /// `None` once the match is recorded, or can never be.
    saver: Option<MatchSaver>,
    recorded: Result<(), Failure>,
}

/// Plays on standard input and output.
pub(super) fn play(setup: Setup, saver: Option<MatchSaver>) -> Result<(), Failure> {
    let mut conversation = HeadlessSession { current: Match::new(setup), saver, recorded: Ok(()) };
    let conversed = conversation.answer_all(io::stdin().lock(), io::stdout().lock());
    conversation.current.finish();
    conversation.save();
    conversation.recorded?;
    Ok(conversed?)
}

impl HeadlessSession {
    fn answer_all(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        self.reply(&mut output, Ok(None))?;
        let mut line = Vec::new();
        while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
            if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                // The refusal goes out first, because the rest of the line may never end.
                self.reply(&mut output, Err(format!("the line is longer than the limit of {MAX_LINE_BYTES} bytes")))?;
                input.skip_until(b'\n')?;
            } else {
                let answer = match str::from_utf8(&line) {
                    Ok(command) => protocol::execute(&mut self.current, command),
                    Err(_) => Err("the line is not UTF-8".into()),
                };
                self.reply(&mut output, answer)?;
            }
            line.clear();
        }
        Ok(())
    }

    fn reply(&mut self, output: &mut impl Write, answer: Answer) -> io::Result<()> {
        coach::play_rivals_turn(&mut self.current);
        self.save();
        output.write_all((protocol::reply(&self.current, answer) + "\n").as_bytes())?;
        output.flush()
    }

    fn save(&mut self) {
        let Some(mut saver) = self.saver.take() else { return };
        if self.current.is_loaded() {
            terminal::warn("the match was not recorded, because `load` was used");
            saver.journal.discard();
        } else if self.current.end().is_some() {
            self.recorded = saver.record(&self.current);
        } else {
            saver.keep(&self.current);
            self.saver = Some(saver);
        }
    }
}
