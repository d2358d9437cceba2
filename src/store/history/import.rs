//! The second half of an import: deciding whose each match is, and appending it.
//!
//! The file's own renamings and assignments are never copied. They only say whose its matches are, so they cannot
//! touch a match that was here already.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Incoming;
use super::incoming::{FileMatch, Presence};
use crate::play::MatchMeta;
use crate::store::settings::{DEFAULT_PLAYER, Settings};
use crate::store::textures::{self, Catalogue};
use crate::store::unfinished::{self, Transcript};
use crate::store::{Chosen, Error, Opened, Storage, payload};
use crate::work::{Step, Work};

const BYTES_AN_APPEND: usize = 1 << 20;

/// Who the file's [player](Incoming::player) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileOwner {
    /// Nobody can be asked, so every match keeps the name that the file gives it.
    AsNamed,
    SomeoneElses,
    Mine,
    /// The player also takes the file's name and settings.
    MineWithSettings,
}

/// The counts of an import. A match that had been removed from the file's history is in none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub new: usize,
    pub already_there: usize,
    /// Records that are damaged, do not replay to their own result, or are [`newer`](Self::newer).
    pub unreadable: usize,
    /// Records that only a later release can read.
    pub newer: usize,
    /// The settings to go on with, if the file's were taken. The caller saves them.
    pub settings: Option<Box<Settings>>,
}

impl Incoming {
    /// Whose the file is. `None` if there is any doubt, or if a game that is in use would take something from the file.
    pub(crate) fn obvious_owner(&self, settings: &Settings) -> Option<FileOwner> {
        let Some(player) = self.player() else { return Some(FileOwner::AsNamed) };
        let known_as = self.known_as();
        if self.ours.entries.is_empty() && self.our_unfinished.is_empty() && *settings == Settings::default() {
            return (self.has_settings() || known_as.len() == 1).then_some(FileOwner::MineWithSettings);
        }
        let has_same_settings =
            player == settings.player && self.settings.as_ref().is_none_or(|theirs| theirs == settings);
        let is_mine = match known_as.get(player).map(Vec::from_iter).as_deref() {
            None => self.unfinished.is_empty(),
            // Every player starts with the default name, so that name identifies nobody.
            Some([]) => player != DEFAULT_PLAYER && self.unfinished.is_empty(),
            Some(names_here) => names_here == [&player],
        };
        (is_mine && has_same_settings).then_some(FileOwner::Mine)
    }

    /// Maps each of the file's players to a local name. `me` is the local player's name after the import.
    fn names_here(&self, whose: FileOwner, me: &str) -> BTreeMap<Arc<str>, Arc<str>> {
        let mut known_as = self.known_as();
        for (_, owner) in &self.unfinished {
            known_as.entry(owner).or_default();
        }
        let player = self.player();
        let is_taken = |name: &str| name == me || self.our_matches_of(name).next().is_some();
        let name_here = |name: &str, known: Vec<&str>| -> Arc<str> {
            let is_files_player = Some(name) == player;
            match (whose, &known[..]) {
                (FileOwner::AsNamed, _) => name.into(),
                (FileOwner::Mine | FileOwner::MineWithSettings, _) if is_files_player => me.into(),
                // A shared match may be under the wrong name at either end, so no other name is taken from it.
                (_, &[here]) if here != me && is_numbered(here, name) => here.into(),
                (_, &[here]) if here == name && !(name == me && is_files_player) => name.into(),
                _ if is_taken(name) && (name == DEFAULT_PLAYER || (name == me && is_files_player)) => {
                    let numbered = (2..).map(|number| format!("{name} {number}"));
                    numbered
                        .into_iter()
                        .find(|other| !is_taken(other) && !known_as.contains_key(other.as_str()))
                        .unwrap_or_default()
                        .into()
                }
                _ => name.into(),
            }
        };
        known_as.iter().map(|(&name, known)| (name.into(), name_here(name, known.iter().copied().collect()))).collect()
    }

    /// The settings after taking the file's. A name that the player chose is never replaced by the default name.
    fn settings_taken(&self, settings: &Settings) -> Settings {
        let player = self.player().filter(|&name| name != DEFAULT_PLAYER).unwrap_or(&settings.player).into();
        Settings { player, ..self.settings.as_ref().unwrap_or(settings).clone() }
    }

    /// Assignment frames for the file's matches that the local history would otherwise give to the wrong owner.
    fn assignments(&self, whose: FileOwner, me: &str) -> Vec<u8> {
        let names = self.names_here(whose, me);
        let mut ids: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
        let mut give = |meta: &MatchMeta, owner: &str, owner_here: &str| {
            if *names[owner] != *owner_here {
                ids.entry(&names[owner]).or_default().push(meta.id);
            }
        };
        let same_person = self.player().filter(|_| matches!(whose, FileOwner::Mine | FileOwner::MineWithSettings));
        for FileMatch { meta, owner, state, .. } in &self.matches {
            // Another ending of a match that is here has the same id, and so the same owner.
            let is_here = self.ours.records_of(meta).next().is_some()
                || self.our_unfinished.iter().any(|ours| ours.id == meta.id);
            match state {
                Presence::AlreadyHere(owner_here) if Some(&**owner) == same_person => give(meta, owner, owner_here),
                Presence::New(_) if !is_here => give(meta, owner, self.ours.owners.of(meta)),
                Presence::AlreadyHere(_) | Presence::New(_) => {}
            }
        }
        for (Transcript { meta, .. }, owner) in &self.unfinished {
            give(meta, owner, self.ours.owners.of(meta));
        }
        ids.into_iter().flat_map(|(player, ids)| self.assignment(player, ids)).collect()
    }

    fn assignment(&self, player: &str, ids: Vec<u64>) -> Vec<u8> {
        payload::assignment_frames(&self.ours.owners.assignment(player, ids))
    }
}

/// Whether `here` is `name` with a number, as in "Player 2".
fn is_numbered(here: &str, name: &str) -> bool {
    here.rsplit_once(' ').is_some_and(|(start, number)| start == name && number.parse::<u32>().is_ok())
}

/// Appends what is new. An import that is cut short can simply be repeated.
pub(crate) struct Importing {
    storage: Arc<dyn Storage>,
    /// What is left to append, the next frame last.
    frames: Vec<Vec<u8>>,
    unfinished: Vec<Transcript>,
    picture: Vec<u8>,
    imported: Imported,
}

impl Importing {
    pub(crate) fn new(
        storage: Arc<dyn Storage>,
        mut incoming: Incoming,
        whose: FileOwner,
        settings: &Settings,
    ) -> Self {
        // A friend's unfinished matches would wait on the player's menu.
        if matches!(whose, FileOwner::AsNamed | FileOwner::SomeoneElses) {
            incoming.unfinished.clear();
        }
        let taken = (whose == FileOwner::MineWithSettings).then(|| Box::new(incoming.settings_taken(settings)));
        let me = taken.as_ref().map_or(&settings.player, |taken| &taken.player);
        let renaming = (*me != settings.player)
            .then(|| incoming.assignment(me, incoming.our_matches_of(&settings.player).collect()));

        // Assignments go first, and a removal before its match, so that an interrupted import lists nothing wrongly.
        let mut frames = vec![incoming.assignments(whose, me)];
        let mut imported =
            Imported { unreadable: incoming.unreadable, newer: incoming.newer, settings: taken, ..Imported::default() };
        for FileMatch { fingerprint, is_removed, state, .. } in incoming.matches {
            match state {
                Presence::New(frame) if is_removed => {
                    frames.push([payload::removal_frame(fingerprint), frame].concat())
                }
                Presence::New(frame) => {
                    imported.new += 1;
                    frames.push(frame);
                }
                Presence::AlreadyHere(_) => imported.already_there += usize::from(!is_removed),
            }
        }
        frames.extend(renaming);
        frames.retain(|frame| !frame.is_empty());
        frames.reverse();
        let unfinished = incoming.unfinished.into_iter().map(|(transcript, _)| transcript).collect();
        Self { storage, frames, unfinished, picture: incoming.picture, imported }
    }

    /// Returns whether there is more to write.
    fn write_some(&mut self) -> Result<bool, Error> {
        let mut batch = Vec::new();
        while let Some(frame) = self.frames.pop_if(|_| batch.len() < BYTES_AN_APPEND) {
            batch.extend(frame);
        }
        if !batch.is_empty() {
            super::append(&*self.storage, &batch)?;
        } else if let Some(transcript) = self.unfinished.pop() {
            unfinished::restore(&*self.storage, &transcript)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Imports the backup's picture, and points the settings at the name that it gets here.
    fn take_picture(&mut self) {
        let Some(settings) = &mut self.imported.settings else { return };
        let opened = Ok(Opened::in_memory(std::mem::take(&mut self.picture)));
        let added = textures::import(&*self.storage, Chosen { place: format!("{}.png", settings.texture), opened });
        let at_hand = || Catalogue::read(&*self.storage).resolve(&settings.texture).unwrap_or(textures::DEFAULT).into();
        settings.texture = added.unwrap_or_else(|_| at_hand());
    }
}

impl Work for Importing {
    type Output = Result<Imported, Error>;

    fn step(&mut self) -> Step<Self::Output> {
        match self.write_some() {
            Ok(true) => Step::Going(0.0),
            Ok(false) => {
                self.take_picture();
                Step::Done(Ok(std::mem::take(&mut self.imported)))
            }
            Err(error) => Step::Done(Err(error)),
        }
    }
}
