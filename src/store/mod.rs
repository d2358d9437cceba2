//! Everything that is kept between runs. `docs/files.md` gives each file's layout.
//!
//! All of it is read and written through [`Storage`], so nothing here knows where the bytes live.

pub(crate) mod export;
mod frame;
pub(crate) mod history;
mod outbox;
mod payload;
pub(crate) mod pictures;
mod remembered;
pub(crate) mod settings;
mod storage;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod textures;
pub(crate) mod unfinished;

pub(crate) use history::{Entry, History};
pub(crate) use outbox::{Job, Outbox, Problem, Report, Saver, Status, Unsaved};
pub(crate) use remembered::{Difficulty, Remembered, RivalChoice, SheetChoices, StandardBoard, WindowShape};
pub(crate) use storage::{Cause, Chosen, Claim, Directory, Error, Name, Opened, Operation, Storage};
