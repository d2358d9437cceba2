//! Everything kept on disk. `docs/files.md` gives each file's place and layout.

mod disk;
pub(crate) mod export;
mod folders;
mod frame;
pub(crate) mod history;
mod outbox;
mod record;
mod saver;
pub(crate) mod settings;
mod startup;
mod state;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod textures;
mod unfinished;

pub(crate) use disk::{Disk, Error};
pub(crate) use folders::Folders;
pub(crate) use history::{Entry, History};
pub(crate) use outbox::{Job, Progress, Status};
pub(crate) use saver::Saver;
pub(crate) use startup::Startup;
pub(crate) use state::State;
pub(crate) use unfinished::{Journal, Unfinished, keep_for_later};
