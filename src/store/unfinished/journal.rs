//! Writing the journal of a running match.

use super::Transcript;
use crate::play::{Match, MatchMeta, Origin, Record, Setup, Timed};
use crate::store::{Cause, Claim, Error, Name, Operation, Storage};

struct File {
    name: Name,
    claim: Box<dyn Claim>,
    /// How many actions the file holds.
    actions: usize,
    /// A write or a sync has failed, so the file's contents are unknown, or a newer link has come.
    must_be_replaced: bool,
}

/// Keeps the whole match in memory, so that it can be written afresh whatever has happened to its file.
pub(crate) struct Journal {
    transcript: Transcript,
    file: Option<File>,
    /// The transcript has changed since it was last written.
    behind: bool,
    unsynced: bool,
}

impl Journal {
    /// The journal of a match that has none. Nothing is written yet.
    pub(crate) fn new(meta: MatchMeta, setup: Setup) -> Self {
        Self { transcript: Transcript::opening(meta, setup), file: None, behind: true, unsynced: false }
    }

    /// Stores the bytes of the challenge or the duel's link that the match answers, if any.
    pub(crate) fn answering(mut self, sent: Option<&[u8]>) -> Self {
        if sent.is_some() && sent != self.transcript.challenge.as_deref() {
            self.transcript.challenge = sent.map(Vec::from);
            self.file.iter_mut().for_each(|file| file.must_be_replaced = true);
        }
        self
    }

    /// Continues the journal in the file that `transcript` was read from.
    pub(super) fn adopt(transcript: Transcript, name: Name, claim: Box<dyn Claim>) -> Self {
        let file = File { name, claim, actions: transcript.actions.len(), must_be_replaced: false };
        Self { transcript, file: Some(file), behind: false, unsynced: false }
    }

    pub(crate) fn note(&mut self, new_actions: &[Timed], elapsed_ms: u64) {
        self.behind |= !new_actions.is_empty() || elapsed_ms != self.transcript.elapsed_ms;
        self.transcript.actions.extend(new_actions);
        self.transcript.elapsed_ms = elapsed_ms;
    }

    /// Notes whatever the match has done since the last note.
    pub(crate) fn follow(&mut self, current: &Match) {
        self.note(&current.log()[self.transcript.actions.len()..], current.elapsed_ms());
    }

    /// Notes the end. If the history cannot be written, the journal then keeps the result.
    pub(crate) fn note_end(&mut self, record: &Record) {
        self.note(&record.actions[self.transcript.actions.len()..], record.summary.played_ms);
        self.transcript.ended = true;
        self.behind = true;
    }

    /// Writes what has been noted, so that it survives the death of the program.
    pub(crate) fn write(&mut self, storage: &dyn Storage) -> Result<(), Error> {
        // Until the player has placed a piece, practice is only a copy of another match.
        if self.transcript.meta.origin == Origin::Practice && self.transcript.actions.is_empty() {
            return Ok(());
        }
        let Some(file) = self.file.as_mut().filter(|file| !file.must_be_replaced && file.claim.is_intact()) else {
            return self.write_afresh(storage);
        };
        if self.behind {
            let appended = file.claim.append(&self.transcript.frame_after(file.actions));
            file.check(appended, storage)?;
            file.actions = self.transcript.actions.len();
            self.behind = false;
            self.unsynced = true;
        }
        Ok(())
    }

    /// Writes what has been noted, so that it survives a power cut too.
    pub(crate) fn save(&mut self, storage: &dyn Storage) -> Result<(), Error> {
        self.write(storage)?;
        if let Some(file) = self.file.as_mut().filter(|_| self.unsynced) {
            let synced = file.claim.sync();
            file.check(synced, storage)?;
            self.unsynced = false;
        }
        Ok(())
    }

    /// Writes a new file. Whatever now has the old name may hold another computer's play, so it is never overwritten.
    fn write_afresh(&mut self, storage: &dyn Storage) -> Result<(), Error> {
        let name = super::unused_name(storage, &self.transcript.meta);
        let claim = storage
            .create_claimed(&name, &self.transcript.to_bytes())
            .map_err(storage.failure(Operation::Write, &name))?;
        let old_name = self.file.take().map(|old| old.name).filter(|old_name| *old_name != name);
        if let Some(old_name) = old_name {
            super::discard_if_part_of(storage, &old_name, &self.transcript);
        }
        self.file = Some(File { name, claim, actions: self.transcript.actions.len(), must_be_replaced: false });
        self.behind = false;
        self.unsynced = false;
        Ok(())
    }

    /// Removes the journal's file. If that fails, a later [`Survey`](super::Survey) removes it.
    pub(crate) fn discard(self) {
        if let Some(file) = self.file.filter(|file| file.claim.is_intact()) {
            let _ = file.claim.remove();
        }
    }
}

impl File {
    fn check(&mut self, result: Result<(), Cause>, storage: &dyn Storage) -> Result<(), Error> {
        self.must_be_replaced = result.is_err();
        result.map_err(storage.failure(Operation::Write, &self.name))
    }
}
