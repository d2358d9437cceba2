//! A child process that does not outlive its test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use super::{eventually, poll};

pub(crate) struct Process(Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        let started = command.spawn();
        Self(started.unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program())))
    }

    /// Starts a server that prints where it listens once it is ready, and returns that line too.
    pub(super) fn start_server(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()));
        let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        (server, line.expect("the server starts").unwrap())
    }

    pub(crate) fn id(&self) -> u32 {
        self.0.id()
    }

    /// `name` is as `kill` takes it, such as `TERM`.
    pub(crate) fn signal(&self, name: &str) {
        Command::new("kill").args(["-s", name, &self.id().to_string()]).status().expect("kill is installed");
    }

    #[track_caller]
    pub(crate) fn wait(&mut self) -> ExitStatus {
        eventually("a process to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    /// Asks first, so that a server can remove its sockets and end its own children.
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            poll(|| self.0.try_wait().ok()?);
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
