//! A tab's copy of the game's files, in memory.
//!
//! [`Storage`] answers at once, and a browser's storage never does. So the game reads and writes this copy, and the
//! [`Syncer`](super::syncer::Syncer) carries changes between it and the browser.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::store::{Cause, Claim, Directory, Name, Opened, Storage};

/// Appends that follow each other are joined, up to about this size.
const JOINED_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Append(Vec<u8>),
    Replace(Vec<u8>),
    Remove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub name: Name,
    pub edit: Edit,
}

/// How far this tab's claim on a file has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ClaimState {
    Asked,
    /// The tab has the lock, and the copy is up to date. Whoever asks next gets the claim.
    Granted {
        at: Duration,
    },
    Taken,
}

#[derive(Default)]
pub(super) struct MirrorState {
    pub files: BTreeMap<Name, Arc<Vec<u8>>>,
    /// Oldest first.
    pub unsaved: Vec<Change>,
    /// The syncer has taken changes out of `unsaved`, and has not written them all yet.
    pub is_writing: bool,
    pub holds: BTreeMap<Name, ClaimState>,
    pub locked_elsewhere: BTreeSet<Name>,
}

impl MirrorState {
    /// Changes the in-memory copy without queueing a write.
    pub(super) fn apply(&mut self, Change { name, edit }: Change) {
        match edit {
            Edit::Append(bytes) => Arc::make_mut(self.files.entry(name).or_default()).extend(bytes),
            Edit::Replace(bytes) => _ = self.files.insert(name, Arc::new(bytes)),
            Edit::Remove => _ = self.files.remove(&name),
        }
    }

    fn queue(&mut self, change: Change) {
        let last_edit = self.unsaved.last_mut().filter(|last| last.name == change.name).map(|last| &mut last.edit);
        match (&change.edit, last_edit) {
            (Edit::Append(bytes), Some(Edit::Append(last))) if last.len() < JOINED_BYTES => return last.extend(bytes),
            (Edit::Replace(_), _) => self.unsaved.retain(|earlier| earlier.name != change.name),
            _ => {}
        }
        self.unsaved.push(change);
    }

    fn bytes(&self, name: &Name) -> Result<Arc<Vec<u8>>, Cause> {
        self.files.get(name).cloned().ok_or_else(|| io::Error::from(io::ErrorKind::NotFound).into())
    }
}

#[derive(Clone)]
pub(super) struct Mirror {
    state: Arc<Mutex<MirrorState>>,
    /// Wakes the syncer.
    ring: fn(),
}

impl Mirror {
    pub(super) fn new(ring: fn()) -> Self {
        Self { state: Arc::default(), ring }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, MirrorState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn edit(&self, name: &Name, edit: Edit) {
        let change = Change { name: name.clone(), edit };
        let mut state = self.state();
        state.queue(change.clone());
        state.apply(change);
        (self.ring)();
    }

    fn take(&self, name: &Name) -> Box<dyn Claim> {
        self.state().holds.insert(name.clone(), ClaimState::Taken);
        Box::new(MirrorClaim { mirror: self.clone(), name: name.clone() })
    }
}

/// A file's bytes as they were when it was opened.
struct Snapshot(Arc<Vec<u8>>);

impl AsRef<[u8]> for Snapshot {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Storage for Mirror {
    fn list(&self, directory: Directory) -> Vec<Name> {
        self.state().files.keys().filter(|name| name.directory == directory).cloned().collect()
    }

    fn prepare(&self, _: Directory) -> Result<(), Cause> {
        Ok(())
    }

    fn exists(&self, name: &Name) -> bool {
        self.state().files.contains_key(name)
    }

    fn open(&self, name: &Name) -> Result<Opened, Cause> {
        let bytes = self.state().bytes(name)?;
        Ok(Opened { length: bytes.len() as u64, bytes: Box::new(Cursor::new(Snapshot(bytes))) })
    }

    fn open_between_appends(&self, name: &Name) -> Result<Opened, Cause> {
        self.open(name)
    }

    fn append(&self, name: &Name, bytes: &[u8]) -> Result<u64, Cause> {
        self.edit(name, Edit::Append(bytes.into()));
        Ok(self.open(name)?.length)
    }

    fn replace(&self, name: &Name, bytes: &[u8]) -> Result<(), Cause> {
        self.edit(name, Edit::Replace(bytes.into()));
        Ok(())
    }

    fn rename(&self, name: &Name, new_name: &Name) -> Result<(), Cause> {
        let bytes = self.state().bytes(name)?;
        self.replace(new_name, &bytes)?;
        self.edit(name, Edit::Remove);
        Ok(())
    }

    fn remove(&self, name: &Name) -> Result<(), Cause> {
        self.edit(name, Edit::Remove);
        Ok(())
    }

    fn is_all_stored(&self) -> bool {
        let state = self.state();
        state.unsaved.is_empty() && !state.is_writing
    }

    fn is_claimed(&self, name: &Name) -> bool {
        let state = self.state();
        state.holds.get(name) == Some(&ClaimState::Taken) || state.locked_elsewhere.contains(name)
    }

    fn claim(&self, name: &Name) -> Result<Box<dyn Claim>, Cause> {
        self.state().bytes(name)?;
        if self.is_claimed(name) {
            return Err(Cause::Locked);
        }
        let earlier = self.state().holds.insert(name.clone(), ClaimState::Asked);
        match earlier {
            Some(ClaimState::Granted { .. }) => return Ok(self.take(name)),
            Some(_) => {}
            None => (self.ring)(),
        }
        Err(Cause::NotYet)
    }

    /// The syncer takes the lock before it writes the file.
    fn create_claimed(&self, name: &Name, bytes: &[u8]) -> Result<Box<dyn Claim>, Cause> {
        self.replace(name, bytes)?;
        Ok(self.take(name))
    }

    fn locate(&self, name: &Name) -> String {
        name.file.clone()
    }
}

struct MirrorClaim {
    mirror: Mirror,
    name: Name,
}

impl Claim for MirrorClaim {
    fn read(&mut self) -> Result<Vec<u8>, Cause> {
        self.mirror.open(&self.name)?.read_all()
    }

    fn append(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        self.mirror.append(&self.name, bytes).map(drop)
    }

    fn sync(&mut self) -> Result<(), Cause> {
        Ok(())
    }

    fn is_intact(&self) -> bool {
        self.mirror.exists(&self.name)
    }

    fn remove(self: Box<Self>) -> Result<(), Cause> {
        self.mirror.edit(&self.name, Edit::Remove);
        Ok(())
    }
}

impl Drop for MirrorClaim {
    fn drop(&mut self) {
        self.mirror.state().holds.remove(&self.name);
        (self.mirror.ring)();
    }
}
