//! The command line. `docs/command-line.md` is its manual.

mod args;
mod headless;
mod history;
mod protocol;
mod verify;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Args, Command};
use crate::play::Setup;
use crate::store::settings::{self, Settings};
use crate::store::{self, Folders};
use crate::text;

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("cannot read input or write output: {0}")]
    Stream(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

/// What a window is opened with.
pub(crate) struct Launch {
    /// Where the files are.
    pub folders: Folders,
    /// The player's settings.
    pub settings: Settings,
    /// What was wrong in the settings file.
    pub warnings: Vec<String>,
    /// A match to open straight into.
    pub setup: Option<Setup>,
}

/// The definition of the command line, from which the man page and the shell completions are made.
pub fn command() -> clap::Command {
    Args::command()
}

/// Does what the arguments say. `window` opens the game, or says why it cannot.
pub(crate) fn run(window: fn(Launch) -> Result<(), String>) -> ExitCode {
    match dispatch(Args::parse(), window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            text::report("error", &failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn dispatch(args: Args, window: fn(Launch) -> Result<(), String>) -> Result<(), Failure> {
    let folders = args.data_dir.as_deref().map(Folders::at).or_else(Folders::platform);
    let folders =
        folders.ok_or_else(|| Failure::Other("there is no home folder to keep files in; give --data-dir".into()))?;
    let load_settings = || {
        let (settings, warnings) = settings::load(&folders);
        warnings.iter().for_each(|warning| text::report("warning", warning));
        (settings, warnings)
    };
    let deal = match args.command {
        Some(Command::History(query)) => return history::print(&folders, &query),
        Some(Command::Verify) => return verify::print(&folders),
        Some(Command::Headless { deal, record }) => {
            let (settings, _) = load_settings();
            return headless::play(deal.setup(&settings), record.then_some((&folders, &settings.player)));
        }
        Some(Command::Play(deal)) => Some(deal),
        None => None,
    };
    let (settings, warnings) = load_settings();
    let setup = deal.map(|deal| deal.setup(&settings));
    window(Launch { folders, settings, warnings, setup }).map_err(Failure::Other)
}
