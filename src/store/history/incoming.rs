//! The first half of an import: reading a history file whole and comparing it with the local one. Nothing is written.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::sync::Arc;

use super::classifier::{BackupEnd, Classified, Classifier};
use super::{Fingerprint, History, Loading, MAX_IMPORT_KIB};
use crate::play::{MatchMeta, Origin};
use crate::store::frame::Reader;
use crate::store::settings::{self, Settings};
use crate::store::storage::Readable;
use crate::store::unfinished::{self, Transcript};
use crate::store::{Cause, Chosen, Error, Operation, Storage};
use crate::work::{Step, Work};

/// Each new match is replayed, so a step takes few.
const BYTES_A_STEP: u64 = 8 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    NoRecord { place: String },
    File(Error),
}

pub(super) struct FileMatch {
    /// As recorded, before any change of owner.
    pub meta: MatchMeta,
    /// The owner after the file's own renamings and assignments.
    pub owner: Arc<str>,
    pub fingerprint: Fingerprint,
    pub is_removed: bool,
    pub state: Presence,
}

pub(super) enum Presence {
    /// Holds the match's frame.
    New(Vec<u8>),
    /// Holds the match's owner in the local history.
    AlreadyHere(Arc<str>),
}

/// A file that is ready to import once its owner is known.
#[derive(Default)]
pub(crate) struct Incoming {
    pub(super) ours: History,
    /// The unfinished matches here, under their owners' names.
    pub(super) our_unfinished: Vec<MatchMeta>,
    pub(super) matches: Vec<FileMatch>,
    /// The file's unfinished matches that are not here, each with its owner.
    pub(super) unfinished: Vec<(Transcript, Arc<str>)>,
    /// `None` unless the file is a backup.
    pub(super) settings: Option<Settings>,
    pub(super) picture: Vec<u8>,
    pub(super) unreadable: usize,
    pub(super) newer: usize,
}

impl Incoming {
    /// Whose file it is: who made the backup, or else who played last.
    pub(crate) fn player(&self) -> Option<&str> {
        let latest = self.matches.iter().max_by_key(|it| (it.meta.origin != Origin::Headless, it.meta.started_at_ms));
        self.settings.as_ref().map(|settings| settings.player.as_str()).or(latest.map(|latest| &*latest.owner))
    }

    pub(crate) fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// For each of the file's players, the local owners of those of their matches that the local history has.
    pub(super) fn known_as(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut known_as: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for FileMatch { owner, state, .. } in &self.matches {
            let names = known_as.entry(&**owner).or_default();
            if let Presence::AlreadyHere(our_owner) = state {
                names.insert(&**our_owner);
            }
        }
        known_as
    }

    /// The ids of a player's matches here, finished or not.
    pub(super) fn our_matches_of<'a>(&'a self, player: &'a str) -> impl Iterator<Item = u64> {
        let unfinished = self.our_unfinished.iter().filter(move |meta| *meta.player == *player);
        self.ours.matches_of(player).chain(unfinished.map(|meta| meta.id))
    }

    /// Applies what is known only at the file's end: owners, removals, and a backup's settings and journals.
    fn conclude(&mut self, sorted: Classified) {
        for it in &mut self.matches {
            it.owner = sorted.owners.of(&it.meta).clone();
            it.is_removed = sorted.removed.contains(&it.fingerprint);
        }
        self.newer = sorted.newer;
        self.unreadable += sorted.newer + sorted.torn.lost_records();
        let Some(BackupEnd { profile, journals }) = sorted.backup else { return };
        self.settings = Some(settings::from_text(&profile.settings));
        self.picture = profile.picture;
        for transcript in journals.iter().filter_map(|bytes| Transcript::read(bytes).ok()) {
            let meta = &transcript.meta;
            let is_here = self.our_unfinished.iter().any(|ours| ours.id == meta.id)
                || self.ours.records_of(meta).next().is_some();
            if !is_here {
                let owner = sorted.owners.of(meta).clone();
                self.unfinished.push((transcript, owner));
            }
        }
    }
}

/// Reads the history here, and then the file.
pub(crate) struct Examining {
    storage: Arc<dyn Storage>,
    place: String,
    loading: Option<Loading>,
    reader: Reader<io::Take<Box<dyn Readable>>>,
    length: u64,
    classifier: Classifier,
    incoming: Incoming,
}

impl Examining {
    pub(crate) fn new(storage: Arc<dyn Storage>, Chosen { place, opened }: Chosen) -> Result<Self, ImportError> {
        let opened =
            opened.and_then(|opened| opened.within(MAX_IMPORT_KIB)).map_err(|cause| unreadable(&place, cause))?;
        Ok(Self {
            loading: Some(Loading::new(storage.clone())),
            storage,
            place,
            length: opened.length,
            reader: Reader::new(opened.bytes.take(opened.length)),
            classifier: Classifier::default(),
            incoming: Incoming::default(),
        })
    }

    /// Returns whether there is more to do.
    fn advance(&mut self) -> Result<bool, ImportError> {
        let Some(loading) = &mut self.loading else {
            let stop = self.reader.offset() + BYTES_A_STEP;
            while self.read_one().map_err(|error| unreadable(&self.place, error.into()))? {
                if self.reader.offset() >= stop {
                    return Ok(true);
                }
            }
            return Ok(false);
        };
        if let Step::Done(loaded) = loading.step() {
            self.loading = None;
            self.incoming.ours = loaded.map_err(ImportError::File)?.history;
            for (mut meta, _) in unfinished::openings(&*self.storage) {
                self.incoming.ours.owners.apply(&mut meta);
                self.incoming.our_unfinished.push(meta);
            }
        }
        Ok(true)
    }

    /// Returns whether the file has more.
    fn read_one(&mut self) -> io::Result<bool> {
        self.classifier.read(&mut self.reader, 0, 1, &mut |entry, frame, body| {
            let fingerprint = entry.fingerprint();
            let meta = entry.summary.meta.clone();
            // A removed match counts as here, so that an old backup does not bring it back.
            let state = match self.incoming.ours.record_like(&entry.summary) {
                Some(ours) => Presence::AlreadyHere(ours.summary.meta.player.clone()),
                None if body.into_record(entry.summary.clone()).is_ok_and(|record| record.verify().is_ok()) => {
                    Presence::New(frame.bytes.into())
                }
                None => return self.incoming.unreadable += 1,
            };
            self.incoming.matches.push(FileMatch {
                owner: meta.player.clone(),
                meta,
                fingerprint,
                is_removed: false,
                state,
            });
        })
    }

    fn conclude(&mut self) -> Result<Incoming, ImportError> {
        let sorted = std::mem::take(&mut self.classifier).conclude();
        let mut incoming = std::mem::take(&mut self.incoming);
        let records = incoming.matches.len()
            + incoming.unreadable
            + sorted.newer
            + sorted.removed.len()
            + sorted.owner_changes.len();
        if records == 0 && sorted.backup.is_none() {
            return Err(ImportError::NoRecord { place: self.place.clone() });
        }
        incoming.conclude(sorted);
        Ok(incoming)
    }
}

fn unreadable(place: &str, cause: Cause) -> ImportError {
    ImportError::File(Error { doing: Operation::Read, place: place.into(), cause })
}

impl Work for Examining {
    type Output = Result<Incoming, ImportError>;

    fn step(&mut self) -> Step<Self::Output> {
        match self.advance() {
            Ok(true) => Step::Going(self.reader.offset() as f32 / self.length.max(1) as f32),
            Ok(false) => Step::Done(self.conclude()),
            Err(error) => Step::Done(Err(error)),
        }
    }
}
