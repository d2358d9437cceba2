//! Looking through the journals that nobody is playing. None stays open, so there may be any number of them.

use std::sync::Arc;

use super::{MAX_JOURNAL_KIB, Transcript};
use crate::play::challenge::LinkedDuel;
use crate::play::{Match, Record, Replaying, Setup, Summary};
use crate::store::payload::{Decoder, Unreadable};
use crate::store::{Cause, Error, History, Name, Operation, Storage};
use crate::work::{Step, Work};

/// A match that can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub journal: Name,
    /// The result that the match would have if it ended now.
    pub so_far: Summary,
    pub by_link: Option<LinkedDuel>,
}

/// Something about a journal that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum JournalWarning {
    CutShort,
    Newer { place: String },
    SetAside { place: String },
    Failed(Error),
}

/// What earlier runs have left.
#[derive(Debug, Default)]
pub(crate) struct Leftovers {
    /// Newest first.
    pub unfinished: Vec<Unfinished>,
    /// The matches that some program is playing.
    pub running: Vec<Setup>,
    /// Matches that ended but did not reach the history, each with its journal.
    pub unrecorded: Vec<(Record, Name)>,
    pub warnings: Vec<JournalWarning>,
}

/// Sorts the journals into [`Leftovers`], and removes those whose play is all kept elsewhere.
pub(crate) struct Survey {
    storage: Arc<dyn Storage>,
    /// Dropped when the survey ends, so that the history's owner can change it again.
    history: Option<Arc<History>>,
    /// `None` until the journals have been listed.
    unread: Option<Vec<Name>>,
    /// Sorted so that the journals of one match are together, with the most complete last.
    read: Vec<(Name, Transcript)>,
    /// The journals of the present match that hold play of their own.
    kept: Vec<Transcript>,
    replaying: Option<(Name, Transcript, Replaying)>,
    leftovers: Leftovers,
}

impl Survey {
    pub(crate) fn new(storage: Arc<dyn Storage>, history: Arc<History>) -> Self {
        Self {
            storage,
            history: Some(history),
            unread: None,
            read: Vec::new(),
            kept: Vec::new(),
            replaying: None,
            leftovers: Leftovers::default(),
        }
    }

    fn read_journal(&mut self, name: Name) {
        if self.storage.is_claimed(&name) {
            let opening = super::opening(&*self.storage, &mut Decoder::default(), &name);
            return self.leftovers.running.extend(opening.map(|(_, setup)| setup));
        }
        match self.storage.read(&name, MAX_JOURNAL_KIB).map(|bytes| Transcript::read(&bytes)) {
            Ok(Ok(transcript)) => self.read.push((name, transcript)),
            Ok(Err(Unreadable::Newer)) => {
                self.leftovers.warnings.push(JournalWarning::Newer { place: self.storage.locate(&name) });
            }
            Ok(Err(Unreadable::Malformed)) => self.set_aside(&name),
            // Another window has just finished the match and removed its journal.
            Err(error) if error.cause.is_not_found() => {}
            Err(error) => self.leftovers.warnings.push(JournalWarning::Failed(error)),
        }
    }

    fn set_aside(&mut self, name: &Name) {
        let aside = self.storage.unused_name(name.directory, &format!("{}.damaged", name.file), "");
        let renamed: Result<(), Cause> = self.storage.rename(name, &aside);
        self.leftovers.warnings.push(match renamed.map_err(self.storage.failure(Operation::Write, name)) {
            Ok(()) => JournalWarning::SetAside { place: self.storage.locate(&aside) },
            Err(error) => JournalWarning::Failed(error),
        });
    }

    /// Removes a journal that adds nothing to a record or to another journal, and starts to replay any other.
    fn discard_or_replay(&mut self, name: Name, transcript: Transcript) {
        self.kept.retain(|other| other.meta.id == transcript.meta.id);
        let recorded = self.history.iter().flat_map(|history| {
            let records = history.records_of(&transcript.meta);
            records.filter_map(|entry| history.locate(entry).read(&*self.storage).ok()).map(Transcript::of_record)
        });
        let whole = recorded.chain(self.kept.iter().cloned()).find(|whole| transcript.is_part_of(whole));
        match whole {
            Some(whole) => super::discard_if_part_of(&*self.storage, &name, &whole),
            None => {
                let replaying = transcript.replaying();
                self.replaying = Some((name, transcript, replaying));
            }
        }
    }

    fn offer(&mut self, name: Name, transcript: Transcript, replayed: Match) {
        let replayed = transcript.conclude(replayed);
        let mut meta = transcript.meta.clone();
        if transcript.cut_short {
            self.leftovers.warnings.push(JournalWarning::CutShort);
        }
        if replayed.end().is_some() {
            self.leftovers.unrecorded.push((Record::of(meta, &replayed), name));
        } else {
            if let Some(history) = &self.history {
                history.owners.apply(&mut meta);
            }
            let by_link = LinkedDuel::of(&replayed, transcript.read_link().as_ref());
            self.leftovers.unfinished.push(Unfinished { journal: name, so_far: Summary::of(meta, &replayed), by_link });
        }
        self.kept.push(transcript);
    }
}

impl Work for Survey {
    type Output = Leftovers;

    fn step(&mut self) -> Step<Leftovers> {
        let unread = self.unread.get_or_insert_with(|| super::journals(&*self.storage));
        if let Some(name) = unread.pop() {
            let is_last = unread.is_empty();
            self.read_journal(name);
            if is_last {
                self.read.sort_by_key(|(_, read)| (read.meta.id, read.actions.len(), read.ended, read.elapsed_ms));
            }
        } else if let Some((name, transcript, mut replaying)) = self.replaying.take() {
            match replaying.step() {
                Step::Going(_) => self.replaying = Some((name, transcript, replaying)),
                Step::Done(Ok(replayed)) => self.offer(name, transcript, replayed),
                Step::Done(Err(_)) => self.set_aside(&name),
            }
        } else if let Some((name, transcript)) = self.read.pop() {
            self.discard_or_replay(name, transcript);
        } else {
            self.history = None;
            let mut leftovers = std::mem::take(&mut self.leftovers);
            leftovers.unfinished.sort_by_key(|unfinished| std::cmp::Reverse(unfinished.so_far.meta.started_at_ms));
            return Step::Done(leftovers);
        }
        Step::Going(0.0)
    }
}
