//! What the store needs from the platform: named files that can be read, appended to and replaced.

use std::io::{self, Read, Seek};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Directory {
    /// The settings file and its backups.
    Settings,
    /// The history, the unfinished matches and what the window remembers.
    Data,
    /// The player's own pictures.
    Textures,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name {
    pub directory: Directory,
    pub file: String,
}

impl Name {
    pub(crate) fn new(directory: Directory, file: impl Into<String>) -> Self {
        Self { directory, file: file.into() }
    }
}

pub(crate) trait Readable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Readable for T {}

pub(crate) struct Opened {
    pub bytes: Box<dyn Readable>,
    /// The file's length when it was opened.
    pub length: u64,
}

impl Opened {
    pub(crate) fn in_memory(bytes: Vec<u8>) -> Self {
        Self { length: bytes.len() as u64, bytes: Box::new(io::Cursor::new(bytes)) }
    }

    /// Refuses a file of more than `limit_kib`, without reading it.
    pub(crate) fn within(self, limit_kib: u64) -> Result<Self, Cause> {
        if self.length > limit_kib * 1024 { Err(Cause::TooLarge { limit_kib }) } else { Ok(self) }
    }

    pub(crate) fn read_all(self) -> Result<Vec<u8>, Cause> {
        let mut bytes = Vec::new();
        self.bytes.take(self.length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// One of the player's files, which they have named, picked or dropped.
pub(crate) struct Chosen {
    /// The file's path or, in a browser, its name.
    pub place: String,
    pub opened: Result<Opened, Cause>,
}

/// The game's own files. On a disk, a change survives a power cut once its method has returned. A browser writes it a
/// moment later, in the same order, and its [`Saver`](super::Saver) reports a failure.
pub(crate) trait Storage: Send + Sync {
    /// The files in a directory, in no order. An unreadable directory has none.
    fn list(&self, directory: Directory) -> Vec<Name>;

    /// Creates the directory if it is missing, so that the player can put files in it.
    fn prepare(&self, directory: Directory) -> Result<(), Cause>;

    /// Whether anything at all has this name.
    fn exists(&self, name: &Name) -> bool;

    fn open(&self, name: &Name) -> Result<Opened, Cause>;

    /// Like [`open`](Self::open), but the length never includes part of another program's append.
    fn open_between_appends(&self, name: &Name) -> Result<Opened, Cause>;

    /// Adds to the end of a file, which is made if need be, and returns its new length.
    /// After an error, any part of `bytes` may be in the file.
    fn append(&self, name: &Name, bytes: &[u8]) -> Result<u64, Cause>;

    /// Replaces a file whole, or leaves it as it was.
    fn replace(&self, name: &Name, bytes: &[u8]) -> Result<(), Cause>;

    fn rename(&self, name: &Name, new_name: &Name) -> Result<(), Cause>;

    fn remove(&self, name: &Name) -> Result<(), Cause>;

    /// Whether every change so far would outlast the program.
    fn is_all_stored(&self) -> bool {
        true
    }

    /// Whether some program, perhaps this one, holds a [`Claim`] on the file.
    fn is_claimed(&self, name: &Name) -> bool;

    /// Takes a file for this program alone, or fails with [`Cause::Locked`] or [`Cause::NotYet`].
    fn claim(&self, name: &Name) -> Result<Box<dyn Claim>, Cause>;

    /// Makes a new file that is whole and claimed before anyone else can see it.
    fn create_claimed(&self, name: &Name, bytes: &[u8]) -> Result<Box<dyn Claim>, Cause>;

    /// Where a player would look for the file or, if its name is empty, for the directory.
    fn locate(&self, name: &Name) -> String;
}

impl dyn Storage + '_ {
    /// For `map_err`: says what was being done, and to which file.
    pub(crate) fn failure<'a>(&'a self, doing: Operation, name: &'a Name) -> impl FnOnce(Cause) -> Error + 'a {
        move |cause| Error { doing, place: self.locate(name), cause }
    }

    /// Reads a whole file, or refuses one of more than `limit_kib`.
    pub(super) fn read(&self, name: &Name, limit_kib: u64) -> Result<Vec<u8>, Error> {
        let read = || self.open(name)?.within(limit_kib)?.read_all();
        read().map_err(self.failure(Operation::Read, name))
    }

    /// The first of `stem` + `ending`, `stem-2` + `ending`, … that is not in use.
    pub(super) fn unused_name(&self, directory: Directory, stem: &str, ending: &str) -> Name {
        let mut name = Name::new(directory, format!("{stem}{ending}"));
        let mut number = 1;
        while self.exists(&name) {
            number += 1;
            name.file = format!("{stem}-{number}{ending}");
        }
        name
    }
}

/// A file that no other program may take. The claim lapses when it is dropped, or when the program dies.
pub(crate) trait Claim: Send {
    fn read(&mut self) -> Result<Vec<u8>, Cause>;

    /// Adds to the end. The bytes survive the death of the program at once, and a power cut after [`sync`](Self::sync).
    fn append(&mut self, bytes: &[u8]) -> Result<(), Cause>;

    fn sync(&mut self) -> Result<(), Cause>;

    /// Whether the file still has its name, and nobody else has changed it. Backup and sync tools ignore claims.
    fn is_intact(&self) -> bool;

    fn remove(self: Box<Self>) -> Result<(), Cause>;
}

/// Why something could not be done to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "some arise only in a browser"))]
pub(crate) enum Cause {
    Locked,
    /// A browser takes a moment to grant a claim. Ask again.
    NotYet,
    /// The browser has no more room for this site.
    Full,
    /// The browser lets this site store nothing.
    Forbidden,
    /// The browser has deleted all that this site had stored.
    Wiped,
    ReadOnly,
    /// The name leads to a folder, a pipe or a device.
    NotPlain,
    TooLarge {
        limit_kib: u64,
    },
    /// Another program changed the file while it was in use.
    Changed,
    /// The system's own reason, in the system's own words.
    System {
        kind: io::ErrorKind,
        text: String,
    },
}

impl Cause {
    pub(crate) fn is_not_found(&self) -> bool {
        matches!(self, Self::System { kind: io::ErrorKind::NotFound, .. })
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::System { kind: error.kind(), text: error.to_string() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Read,
    Write,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Error {
    pub doing: Operation,
    /// As [`Storage::locate`] gives it.
    pub place: String,
    pub cause: Cause,
}
