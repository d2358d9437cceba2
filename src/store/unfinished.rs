//! Unfinished matches: one journal file each, locked by the window that plays or offers the match.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Folders;
use super::disk::{self, Disk, Error};
use super::frame::Reader;
use super::record::{self, Decoder, Item, Step, Unreadable};
use crate::play::{MAX_ACTIONS, Match, Record, Setup, Ticket};

const PREFIX: &str = "unfinished-";

/// An open journal. Its lock keeps other windows away, and lapses when the process dies.
#[derive(Debug)]
pub(crate) struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Creates the journal whole and already locked, so that no other window sees it empty or free.
    pub(super) fn create(
        disk: &Disk,
        folders: &Folders,
        ticket: &Ticket,
        setup: Setup,
        step: &Step,
    ) -> Result<Self, Error> {
        let path = folders.data().join(format!("{PREFIX}{:016x}.bin", ticket.id));
        let bytes = [record::opening_frame(ticket, setup), record::step_frame(step)].concat();
        let file = disk.replace_and(&path, &bytes, |file| Ok(file.try_lock()?)).map_err(Error::on("write", &path))?;
        Ok(Self { file, path })
    }

    pub(super) fn append(&self, disk: &Disk, step: &Step) -> Result<(), Error> {
        disk.append(&self.file, &record::step_frame(step)).map_err(Error::on("write", &self.path))
    }

    /// Removes the journal of a recorded match. If that fails, the next start sees the record and removes it then.
    pub(super) fn discard(self, disk: &Disk) {
        let _ = disk.remove(&self.path);
    }
}

/// Leaves a result that could not be recorded as an ended journal, for the next window to record.
pub(crate) fn keep_for_later(folders: &Folders, record: Record) -> Result<(), Error> {
    let step = Step { after: 0, actions: record.actions, elapsed_ms: record.summary.played_ms, ended: true };
    Journal::create(&Disk::default(), folders, &record.summary.ticket, record.summary.setup, &step).map(drop)
}

/// A match that an earlier run left behind.
#[derive(Debug)]
pub(crate) struct Unfinished {
    /// Which match.
    pub ticket: Ticket,
    /// As it was last saved. It may have ended without being recorded.
    pub played: Match,
    /// Its journal, which this process now holds.
    pub journal: Journal,
}

/// A journal's contents.
pub(super) struct Saved {
    pub ticket: Ticket,
    pub played: Match,
    /// Damage cost it some actions.
    pub partial: bool,
}

/// Takes every journal that no other window holds, newest first. What goes wrong is added to `warnings`.
pub(super) fn claim_all(folders: &Folders, warnings: &mut Vec<String>) -> Vec<Unfinished> {
    let mut claimed = Vec::new();
    for entry in fs::read_dir(folders.data()).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_journal =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(".bin"));
        if is_journal && path.is_file() {
            match claim(&path, warnings) {
                Ok(unfinished) => claimed.extend(unfinished),
                // Its window finished the match just now.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => warnings.push(Error::on("resume the match in", &path)(error).to_string()),
            }
        }
    }
    claimed.sort_by_key(|unfinished| std::cmp::Reverse(unfinished.ticket.started_at_ms));
    claimed
}

fn claim(path: &Path, warnings: &mut Vec<String>) -> io::Result<Option<Unfinished>> {
    let file = File::options().read(true).write(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        locked => locked?,
    }
    match read(&file)? {
        Ok(Saved { ticket, played, partial }) => {
            if partial {
                warnings.push("The saved match is damaged. It resumes from its last intact move.".into());
            }
            return Ok(Some(Unfinished { ticket, played, journal: Journal { file, path: path.into() } }));
        }
        Err(Unreadable::Newer) => {
            warnings.push(format!("{} was saved by a newer version. It is kept; update to resume it.", path.display()));
        }
        Err(Unreadable::Malformed) => {
            let aside = disk::unused_name(path, "damaged");
            fs::rename(path, &aside)?;
            warnings.push(format!("An unfinished match could not be read. It was set aside as {}.", aside.display()));
        }
    }
    Ok(None)
}

pub(super) fn read(source: impl Read) -> io::Result<Result<Saved, Unreadable>> {
    let (mut reader, mut decoder) = (Reader::new(source), Decoder::default());
    let (mut opening, mut whole, mut partial) = (None, Step::default(), false);
    while let Some((_, frame)) = reader.next_frame()? {
        match decoder.decode(frame) {
            Ok(Item::Opening(ticket, setup)) => opening = opening.or(Some((ticket, setup))),
            // A step that follows actions we lack is cut off by damage.
            Ok(Item::Step(step)) if step.after > whole.actions.len() => partial = true,
            Ok(Item::Step(step)) if step.after + step.actions.len() <= MAX_ACTIONS => {
                whole.actions.truncate(step.after);
                whole.actions.extend(step.actions);
                (whole.elapsed_ms, whole.ended, partial) = (step.elapsed_ms, step.ended, false);
            }
            Err(Unreadable::Newer) => return Ok(Err(Unreadable::Newer)),
            _ => return Ok(Err(Unreadable::Malformed)),
        }
    }
    let saved = opening.and_then(|(ticket, setup)| {
        let mut played =
            crate::work::Work::finish(crate::play::Replaying::new(setup, whole.actions.clone(), whole.elapsed_ms))
                .ok()?;
        if whole.ended {
            played.finish();
        }
        Some(Saved { ticket, played, partial })
    });
    Ok(saved.ok_or(Unreadable::Malformed))
}
