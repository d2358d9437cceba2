//! The command line. `docs/manual/command-line.md` is its manual.
//!
//! What only the command line says is written here, in English. What the window says too comes from `words`.

mod args;
pub(crate) mod bot;
mod code_arg;
mod headless;
mod history;
mod import;
mod protocol;
mod terminal;
mod verify;

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{CommandFactory, Parser};

use self::args::{Args, Command, MatchArgs};
use crate::platform::window::{self, WindowError};
use crate::platform::{self, Disk, Folders};
use crate::play::challenge::Invitation;
use crate::store::settings::{self, Settings};
use crate::ui::Launch;
use crate::{store, words};

/// How long a command waits for another program's lock. Unlike the window, it has no frames to hold up.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{}", words::clause(&words::file_error(.0)))]
    Store(store::Error),
    #[error("cannot read input or write output: {0}")]
    Stream(#[from] io::Error),
    #[error("{}", explain(.0))]
    Window(WindowError),
    #[error("{0}")]
    Other(String),
    #[error("the reason has been printed")]
    Reported,
}

/// The definition of the command line, from which the man page and the shell completions are made.
pub fn command() -> clap::Command {
    Args::command()
}

/// Does what the process's arguments say.
pub(crate) fn run() -> ExitCode {
    platform::survive_file_size_limit();
    match dispatch(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            terminal::error(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn dispatch(args: Args) -> Result<(), Failure> {
    let Some(folders) = args.data_dir.as_deref().map(Folders::at).or_else(Folders::usual) else {
        return Err(Failure::Other("there is no home folder to keep files in; give --data-dir".into()));
    };
    let disk = Disk::new(folders);
    match args.command {
        None => open_window(disk, None),
        Some(Command::Play(wanted)) => open_window(disk, Some(wanted)),
        Some(Command::History(query)) => history::print(Arc::new(disk), &query),
        Some(Command::Bot) => Ok(bot::run()?),
        Some(Command::Verify) => verify::print(Arc::new(disk)),
        Some(Command::Import { files }) => import::import(Arc::new(disk.with_patience(LOCK_PATIENCE)), &files),
        Some(Command::Headless { wanted, record }) => {
            let (settings, _) = load_settings(&disk);
            let setup = wanted.setup(&settings);
            match wanted.sent_by_a_friend() {
                Some(Invitation::Challenge(challenge)) => code_arg::introduce(&challenge),
                Some(Invitation::Duel(_)) => {
                    let why = "a duel's link opens only in the window; use: block-puzzle play --code LINK";
                    command().error(clap::error::ErrorKind::ArgumentConflict, why).exit()
                }
                Some(Invitation::Code(_)) | None => {}
            }
            let saver = record.then(|| headless::MatchSaver::new(disk, &settings.player, setup.clone()));
            headless::play(setup, saver)
        }
    }
}

fn load_settings(disk: &Disk) -> (Settings, Vec<settings::Warning>) {
    let (settings, warnings) = settings::load(disk);
    for warning in &warnings {
        terminal::warn(&words::settings_warning(warning));
    }
    (settings, warnings)
}

fn open_window(disk: Disk, wanted: Option<MatchArgs>) -> Result<(), Failure> {
    let (settings, warnings) = load_settings(&disk);
    let wanted = wanted.map(|wanted| {
        let setup = wanted.setup(&settings);
        wanted.sent_by_a_friend().unwrap_or(Invitation::Code(setup))
    });
    window::open(Arc::new(disk), Launch { settings, warnings, wanted }).map_err(Failure::Window)
}

fn explain(error: &WindowError) -> String {
    let advice = if cfg!(target_os = "linux") {
        "A system library may be missing. \
         On Debian or Ubuntu: sudo apt install libgl1 libegl1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
    } else {
        "Check that a graphics driver with OpenGL is installed"
    };
    match error {
        WindowError::NoDisplay => "there is no display (DISPLAY and WAYLAND_DISPLAY are not set). \
             Start the game from a desktop, or play without a window: block-puzzle headless"
            .into(),
        WindowError::NoDesktop { cause } => format!(
            "cannot open the window: {cause}. \
             Check that DISPLAY or WAYLAND_DISPLAY names a running desktop, or use: block-puzzle headless"
        ),
        WindowError::NoOpenGl => format!("cannot open the window: OpenGL is not available. {advice}"),
        WindowError::CannotStart { cause } => format!("cannot open the window: {cause}. {advice}"),
        WindowError::Lost => {
            "the connection to the desktop was lost. A match that was running will be offered at the next start".into()
        }
    }
}
