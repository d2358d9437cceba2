//! A bot in a process of its own, which is suspended except while it has the move.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use block_puzzle::internals::falling::{Move, Reply, Request};
use rustix::process::{Pid, Signal, kill_process};

use crate::Fallible;

/// An early suggestion may be empty. A bot that has none after so many more times to think has no move.
const MORE_TRIES: usize = 3;

pub(crate) struct BotProcess {
    child: Child,
    replies: BufReader<ChildStdout>,
    thinking_time: Duration,
}

impl BotProcess {
    pub(crate) fn launch(program: &mut Command, thinking_time: Duration) -> Fallible<Self> {
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(child.stdout.take().ok_or("no output")?);
        let mut bot = Self { child, replies, thinking_time };
        bot.read()?;
        bot.tell(&[Request::Rules])?;
        bot.read()?;
        bot.signal(Signal::STOP)?;
        Ok(bot)
    }

    /// The bot reads them when it is next woken.
    pub(crate) fn tell(&mut self, requests: &[Request]) -> Fallible<()> {
        let input = self.child.stdin.as_mut().ok_or("no input")?;
        for request in requests {
            input.write_all((serde_json::to_string(request)? + "\n").as_bytes())?;
        }
        Ok(())
    }

    pub(crate) fn think(&mut self) -> Fallible<Vec<Move>> {
        self.signal(Signal::CONT)?;
        let mut suggested = Vec::new();
        for _ in 0..=MORE_TRIES {
            std::thread::sleep(self.thinking_time);
            self.tell(&[Request::Suggest])?;
            if let Reply::Suggestion { moves } = self.read()?
                && !moves.is_empty()
            {
                suggested = moves;
                break;
            }
        }
        self.signal(Signal::STOP)?;
        Ok(suggested)
    }

    fn read(&mut self) -> Fallible<Reply> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        match serde_json::from_str(&line)? {
            Reply::Error { reason } => Err(reason.into()),
            reply => Ok(reply),
        }
    }

    fn signal(&self, signal: Signal) -> Fallible<()> {
        Ok(kill_process(Pid::from_child(&self.child), signal)?)
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
