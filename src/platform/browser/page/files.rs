//! The player's own files: picked or dropped on the way in, and downloaded on the way out.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use egui::DroppedFileHandle;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File};

use super::database::cause_of;
use crate::store::{Cause, Chosen, Opened, history, pictures};
use crate::ui::host::{Callback, Destination, FileKind, Files, NewFile, NoDialog, Picked};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn pick(accept: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = asSmallPng)]
    async fn as_small_png(file: &File) -> JsValue;
    fn download(name: &str, bytes: &[u8]);
}

pub(super) struct PageFiles;

impl Files for PageFiles {
    fn takes_drops(&self) -> bool {
        true
    }

    fn has_folders(&self) -> bool {
        false
    }

    fn pick(&self, kind: FileKind, reply: Callback<Picked>) {
        // A phone may grey out every file if it does not know the ending that is asked for.
        let picking = pick(if kind == FileKind::Picture { "image/*" } else { "" });
        spawn_local(async move {
            let file = JsFuture::from(picking).await.and_then(JsValue::dyn_into);
            reply(match file {
                Ok(file) => Picked::File(choose(file, kind).await),
                Err(_) => Picked::Cancelled,
            });
        });
    }

    fn open_dropped(&self, file: DroppedFileHandle, kind: FileKind, reply: Callback<Picked>) {
        if let Some(file) = file.web_file().cloned() {
            spawn_local(async move { reply(Picked::File(choose(file, kind).await)) });
        }
    }

    fn pick_destination(&self, _: &str, _: &str) -> Result<Option<PathBuf>, NoDialog> {
        Err(NoDialog)
    }

    fn suggest(&self, file_name: &str) -> String {
        file_name.into()
    }

    /// The browser itself numbers a download whose name is taken.
    fn destination(&self, typed: &str, extension: &str) -> Destination {
        match typed.trim() {
            "" => Destination::NoName,
            name => Destination::Free(crate::platform::with_ending(name.into(), extension)),
        }
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        one == other
    }

    fn create(&self, path: &Path) -> Result<Box<dyn NewFile>, Cause> {
        Ok(Box::new(Download { name: path.display().to_string(), bytes: Vec::new() }))
    }
}

async fn choose(file: File, kind: FileKind) -> Chosen {
    Chosen { place: file.name(), opened: open(&file, kind).await }
}

/// A file comes into memory whole, so one that is too large is refused here, before it is read.
async fn open(file: &File, kind: FileKind) -> Result<Opened, Cause> {
    let limit_kib = match kind {
        FileKind::Picture => pictures::MAX_FILE_KIB,
        FileKind::Backup => history::MAX_IMPORT_KIB,
    };
    if file.size() as u64 > limit_kib * 1024 {
        return Err(Cause::TooLarge { limit_kib });
    }
    let blob: Blob = match kind {
        FileKind::Picture => as_small_png(file).await.unchecked_into(),
        FileKind::Backup => file.clone().into(),
    };
    let buffer = JsFuture::from(blob.array_buffer()).await.map_err(cause_of)?;
    let bytes = js_sys::Uint8Array::new(&buffer).to_vec();
    Ok(Opened { length: bytes.len() as u64, bytes: Box::new(Cursor::new(bytes)) })
}

struct Download {
    name: String,
    bytes: Vec<u8>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Download {
    fn keep(self: Box<Self>) -> Result<(), Cause> {
        download(&self.name, &self.bytes);
        Ok(())
    }
}
