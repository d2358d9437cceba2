//! The history file: appended to under a lock, never rewritten, and read past any damage.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::disk::{self, Disk, Error};
use super::frame::Reader;
pub(crate) use super::record::match_frame as frame_of;
use super::record::{self, Body, Decoder, Item, Unreadable};
use crate::play::bests::Bests;
use crate::play::{Record, Summary};

/// How long a reader waits for a writer to finish its frame. After that it reads what is there.
const READ_PATIENCE: Duration = Duration::from_millis(500);
/// About what a match takes in the file.
const USUAL_MATCH_BYTES: u64 = 500;

/// A listed match, and where its actions are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The result.
    pub summary: Summary,
    offset: u64,
}

/// The parts of the file that could not be read. They stay in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skipped {
    /// Stretches of damaged bytes.
    pub damage: Vec<Range<u64>>,
    /// Intact records that a newer version wrote.
    pub newer: usize,
}

impl Skipped {
    /// The length of all the damage.
    pub(crate) fn damaged_bytes(&self) -> u64 {
        self.damage.iter().map(|range| range.end - range.start).sum()
    }

    /// What to tell the player; nothing if the file is whole.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let damage = self.damage.iter().map(|range| range.start).min().map(|first| {
            let (bytes, places) = (self.damaged_bytes(), self.damage.len());
            let place = if places == 1 { "at byte".into() } else { format!("in {places} places, the first at byte") };
            format!("history.bin is damaged: {bytes} byte(s) skipped {place} {first}. Every intact match is listed.")
        });
        let newer = (self.newer > 0).then(|| {
            format!(
                "history.bin holds {} record(s) from a newer version. They are kept; update to see them.",
                self.newer
            )
        });
        damage.into_iter().chain(newer).collect()
    }
}

/// Every match's summary. Actions stay on disk until [`read_record`] asks for them.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// The matches that have not been removed, oldest first.
    pub entries: Vec<Entry>,
    /// What the players have achieved.
    pub bests: Bests,
    /// What could not be read.
    pub skipped: Skipped,
    removed: FxHashSet<u64>,
}

impl History {
    /// Reads the file, telling `progress` the fraction done now and then. A missing file is an empty history.
    pub(crate) fn load(path: &Path, progress: impl FnMut(f32)) -> Result<Self, Error> {
        with_file(path, |source, length| Self::read(source, length, progress))
    }

    pub(super) fn read(source: impl Read, length: u64, mut progress: impl FnMut(f32)) -> io::Result<Self> {
        let mut entries: Vec<Entry> = Vec::new();
        let (skipped, removed) = scan(source, length, |offset, summary, _| {
            if entries.len() == entries.capacity() {
                // Doubling could leave half the memory unused, so guess the final count from the bytes so far.
                // The guess is a little high, because falling just short would copy the whole list.
                let expected = 1.05 * entries.len() as f64 * (length - offset) as f64 / offset.max(1) as f64;
                entries.reserve_exact((expected as usize).clamp(entries.len() / 16, entries.len() * 16) + 64);
            }
            if entries.len().is_multiple_of(4096) {
                progress(offset as f32 / length as f32);
            }
            entries.push(Entry { summary, offset });
        })?;
        // A match that was resumed, or played in another window, is recorded after ones that began later.
        if !entries.is_sorted_by_key(|entry| entry.summary.ticket.started_at_ms) {
            entries.sort_by_cached_key(|entry| entry.summary.ticket.started_at_ms);
        }
        let mut bests = Bests::default();
        entries.retain(|Entry { summary, .. }| {
            let is_removed = removed.contains(&summary.ticket.id);
            bests.add(summary, is_removed);
            !is_removed
        });
        entries.shrink_to(entries.len() + entries.len() / 8);
        Ok(Self { entries, bests, skipped, removed })
    }

    /// Whether the match has been recorded, even if it was removed since.
    pub(crate) fn has_recorded(&self, id: u64) -> bool {
        self.removed.contains(&id) || self.entries.iter().any(|entry| entry.summary.ticket.id == id)
    }
}

/// What [`verify`] found.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    /// Matches replayed, removed ones included.
    pub matches: usize,
    /// The id of each match that does not replay as recorded, and how it differs.
    pub mismatches: Vec<(u64, String)>,
    /// What could not be read.
    pub skipped: Skipped,
}

/// Checks every frame and replays every match.
pub(crate) fn verify(path: &Path) -> Result<Verdict, Error> {
    with_file(path, |source, _| verify_frames(source))
}

/// [`verify`], on the bytes of a history file.
pub(crate) fn verify_frames(source: impl Read) -> io::Result<Verdict> {
    let (mut matches, mut mismatches) = (0, Vec::new());
    let (skipped, _) = scan(source, 0, |_, summary, body| {
        let id = summary.ticket.id;
        let record = body.into_record(summary).map_err(|_| "its actions cannot be decoded".to_owned());
        mismatches.extend(
            record.and_then(|record| record.verify().map_err(crate::words::mismatch)).err().map(|why| (id, why)),
        );
        matches += 1;
    })?;
    Ok(Verdict { matches, mismatches, skipped })
}

/// Reads the whole of one listed match.
pub(crate) fn read_record(path: &Path, entry: &Entry) -> Result<Record, Error> {
    let read = || {
        let mut file = disk::open_plain(path)?;
        file.seek(SeekFrom::Start(entry.offset))?;
        let mut reader = Reader::new(file);
        let record = match reader.next_frame()?.map(|(_, frame)| Decoder::default().decode(frame)) {
            Some(Ok(Item::Match(summary, body))) if summary == entry.summary => body.into_record(summary).ok(),
            _ => None,
        };
        record.ok_or_else(|| io::Error::other("the match's record is damaged or has moved"))
    };
    read().map_err(Error::on("read", path))
}

/// Appends a finished match, waiting up to `patience` for other writers.
///
/// After an error the record may or may not be in the file. Trying again is safe: readers keep the first of each id.
pub(crate) fn append(disk: &Disk, path: &Path, record: &Record, patience: Duration) -> Result<(), Error> {
    append_frame(disk, path, &frame_of(record), patience)
}

/// Takes a match off the lists by appending a record that says so.
pub(crate) fn remove(disk: &Disk, path: &Path, id: u64, patience: Duration) -> Result<(), Error> {
    append_frame(disk, path, &record::removal_frame(id), patience)
}

fn append_frame(disk: &Disk, path: &Path, frame: &[u8], patience: Duration) -> Result<(), Error> {
    let append = || {
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        // Not append-only: Windows cannot lock such a handle.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        disk::lock_within(patience, || file.try_lock())?;
        // Before the first bytes, so that a file with anything in it is sure to have a durable name.
        if file.metadata()?.len() == 0 {
            disk.sync_folder(folder)?;
        }
        disk.append(&file, frame)
    };
    append().map_err(Error::on("write", path))
}

/// Runs `read` on the file as it stands between two appends, so that another's half-written frame is not damage.
fn with_file<T: Default>(path: &Path, read: impl FnOnce(io::Take<File>, u64) -> io::Result<T>) -> Result<T, Error> {
    let file = match disk::open_plain(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        opened => opened,
    };
    let locked_read = |file: File| {
        let locked = disk::lock_within(READ_PATIENCE, || file.try_lock_shared()).is_ok();
        let length = file.metadata()?.len();
        // Bytes before `length` never change. Only Windows needs the lock kept: there a writer's lock fails reads.
        if locked && cfg!(unix) {
            file.unlock()?;
        }
        read(file.take(length), length)
    };
    file.and_then(locked_read).map_err(Error::on("read", path))
}

/// Visits the first record of each match with its offset. Returns what was skipped and the ids removed.
/// `length` is only a hint of the file's size.
fn scan(
    source: impl Read,
    length: u64,
    mut visit: impl FnMut(u64, Summary, Body<'_>),
) -> io::Result<(Skipped, FxHashSet<u64>)> {
    let (mut reader, mut decoder) = (Reader::new(source), Decoder::default());
    let (mut skipped, mut seen, mut removed) = (Skipped::default(), FxHashSet::default(), FxHashSet::default());
    seen.reserve((length / USUAL_MATCH_BYTES).min(1 << 18) as usize);
    while let Some((bytes, frame)) = reader.next_frame()? {
        match decoder.decode(frame) {
            Ok(Item::Match(summary, body)) if seen.insert(summary.ticket.id) => visit(bytes.start, summary, body),
            Ok(Item::Match(..)) => {}
            Ok(Item::Removal(id)) => _ = removed.insert(id),
            Err(Unreadable::Newer) => skipped.newer += 1,
            Ok(Item::Opening(..) | Item::Step(_)) | Err(Unreadable::Malformed) => skipped.damage.push(bytes),
        }
    }
    skipped.damage.extend(reader.skipped);
    Ok((skipped, removed))
}
