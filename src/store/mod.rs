//! Everything kept on disk. `docs/files.md` gives each file's place and layout.

mod disk;
pub mod export;
mod folders;
mod frame;
pub mod history;
mod outbox;
mod record;
mod saver;
pub mod settings;
mod startup;
mod state;
#[cfg(test)]
pub mod tests;
pub mod textures;
mod unfinished;

pub use disk::{Disk, Error};
pub use folders::Folders;
pub use history::{Entry, History};
pub use outbox::{Job, Progress, Status};
pub use saver::Saver;
pub use startup::Startup;
pub use state::State;
pub use unfinished::{Journal, Unfinished, keep_for_later};
