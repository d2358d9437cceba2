//! IndexedDB and Web Locks, as `database.js` and `locks.js` offer them.

use std::io;

use wasm_bindgen::prelude::*;

use crate::platform::browser::mirror::{Change, Edit};
use crate::platform::browser::syncer::{Database, OtherTabsChanges};
use crate::store::{Cause, Directory, Name};

/// A file's key is one of these, a slash and its name. They are stored, so they never change.
const DIRECTORY_KEYS: [(Directory, &str); 3] =
    [(Directory::Settings, "settings"), (Directory::Data, "data"), (Directory::Textures, "textures")];

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn write(edit: &str, file: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn read() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = mayHaveNews)]
    fn may_have_news() -> bool;

    /// Ends the present or the next [`idle`].
    pub(super) fn ring();
    pub(super) async fn idle(most_ms: Option<u32>);
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    async fn lock(file: &str) -> JsValue;
    fn unlock(file: &str);
}

#[wasm_bindgen]
extern "C" {
    type ReadResult;
    #[wasm_bindgen(method, getter)]
    fn chunks(this: &ReadResult) -> Vec<StoredChunk>;
    #[wasm_bindgen(method, getter)]
    fn files(this: &ReadResult) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn locked(this: &ReadResult) -> Vec<String>;

    type StoredChunk;
    #[wasm_bindgen(method, getter)]
    fn file(this: &StoredChunk) -> String;
    #[wasm_bindgen(method, getter)]
    fn replaces(this: &StoredChunk) -> bool;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &StoredChunk) -> Vec<u8>;
}

pub(super) struct IndexedDb;

impl Database for IndexedDb {
    async fn write(&self, change: &Change) -> Result<(), Cause> {
        let (edit, bytes): (_, &[u8]) = match &change.edit {
            Edit::Append(bytes) => ("append", bytes),
            Edit::Replace(bytes) => ("replace", bytes),
            Edit::Remove => ("remove", &[]),
        };
        write(edit, &key_of(&change.name), bytes).await.map_err(cause_of)
    }

    fn may_have_news(&self) -> bool {
        may_have_news()
    }

    async fn read(&self) -> Result<OtherTabsChanges, Cause> {
        let reading: ReadResult = read().await.map_err(cause_of)?.unchecked_into();
        let as_change = |chunk: StoredChunk| {
            let edit = if chunk.replaces() { Edit::Replace(chunk.bytes()) } else { Edit::Append(chunk.bytes()) };
            Some(Change { name: name_of(chunk.file())?, edit })
        };
        Ok(OtherTabsChanges {
            changes: reading.chunks().into_iter().filter_map(as_change).collect(),
            files: reading.files().into_iter().filter_map(name_of).collect(),
            locked: reading.locked().into_iter().filter_map(name_of).collect(),
        })
    }

    async fn lock(&self, name: &Name) -> bool {
        lock(&key_of(name)).await.is_truthy()
    }

    fn unlock(&self, name: &Name) {
        unlock(&key_of(name));
    }
}

fn key_of(name: &Name) -> String {
    let (_, directory) =
        DIRECTORY_KEYS.iter().find(|(directory, _)| *directory == name.directory).expect("every directory has a key");
    format!("{directory}/{}", name.file)
}

/// `None` for a key that a later version, or another page of this host, has made.
fn name_of(key: String) -> Option<Name> {
    let (directory, file) = key.split_once('/')?;
    DIRECTORY_KEYS.iter().find(|(_, known)| *known == directory).map(|&(directory, _)| Name::new(directory, file))
}

pub(super) fn cause_of(error: JsValue) -> Cause {
    let error: js_sys::Error = error.unchecked_into();
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => Cause::Full,
        "SecurityError" => Cause::Forbidden,
        "WipedError" => Cause::Wiped,
        _ => Cause::System { kind: io::ErrorKind::Other, text: error.message().into() },
    }
}
