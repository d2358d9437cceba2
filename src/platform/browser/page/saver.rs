//! Saving, as two loops that run between frames: the outbox writes to the mirror, and the syncer to the browser.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use super::database::{self, IndexedDb};
use crate::platform::browser::mirror::Mirror;
use crate::platform::browser::syncer::{PATIENCE, Round, Syncer};
use crate::store::{Cause, Error, Job, Operation, Outbox, Problem, Saver, Status, Storage, Unsaved, history};
use crate::words;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    type Alarm;
    #[wasm_bindgen(constructor)]
    fn new() -> Alarm;
    #[wasm_bindgen(method)]
    async fn sleep(this: &Alarm, most_ms: Option<u32>);
    #[wasm_bindgen(method)]
    fn ring(this: &Alarm);
}

#[wasm_bindgen(raw_module = "./updates.js")]
extern "C" {
    #[wasm_bindgen(js_name = setUnsaved)]
    fn set_unsaved(is_unsaved: bool);
}

#[wasm_bindgen(raw_module = "./persistence.js")]
extern "C" {
    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent() -> bool;
    #[wasm_bindgen(js_name = askToPersist)]
    fn ask_to_persist();
}

#[derive(Clone, Default, PartialEq, Eq)]
struct SyncStatus {
    failure: Option<Cause>,
    rounds_with_news: u64,
    is_persistent: bool,
}

struct SaverState {
    storage: Arc<dyn Storage>,
    start: Instant,
    outbox: RefCell<Outbox>,
    outbox_alarm: Alarm,
    outbox_status: RefCell<Status>,
    sync_status: RefCell<SyncStatus>,
    ctx: OnceCell<Context>,
}

#[derive(Clone)]
pub(super) struct PageSaver(Rc<SaverState>);

impl PageSaver {
    /// Returns once the stored files have been read, or have proved unreadable.
    pub(super) async fn open() -> Self {
        let mirror = Mirror::new(database::ring);
        let storage: Arc<dyn Storage> = Arc::new(mirror.clone());
        let saver = Self(Rc::new(SaverState {
            outbox: RefCell::new(Outbox::new(storage.clone(), words::setting_comment)),
            storage,
            start: Instant::now(),
            outbox_alarm: Alarm::new(),
            outbox_status: RefCell::default(),
            sync_status: RefCell::default(),
            ctx: OnceCell::new(),
        }));
        let mut syncer = Syncer::new(mirror, IndexedDb);
        // The first round reports no change, since the game has read nothing yet.
        let first_round = Round { has_news: false, ..syncer.round(Duration::ZERO).await };
        spawn_local(saver.clone().serve_outbox());
        spawn_local(saver.clone().keep(syncer, first_round));
        saver
    }

    pub(super) fn storage(&self) -> Arc<dyn Storage> {
        self.0.storage.clone()
    }

    pub(super) fn repaint_on_change(&self, ctx: Context) {
        self.0.ctx.get_or_init(|| ctx);
    }

    async fn serve_outbox(self) {
        loop {
            let wait = self.0.outbox.borrow().due().map(|due| due.saturating_sub(self.0.start.elapsed()));
            if wait == Some(Duration::ZERO) {
                self.run_outbox();
            } else {
                self.0.outbox_alarm.sleep(wait.map(|wait| wait.as_millis() as u32 + 1)).await;
            }
        }
    }

    fn run_outbox(&self) {
        let status = self.0.outbox.borrow_mut().run(self.0.start.elapsed()).clone();
        self.publish(&self.0.outbox_status, status);
    }

    async fn keep(self, mut syncer: Syncer<IndexedDb>, mut round: Round) {
        loop {
            // Firefox asks the player for permission, so wait until there is a history to keep.
            if self.0.storage.exists(&history::main_file()) {
                ask_to_persist();
            }
            set_unsaved(!self.0.storage.is_all_stored() && round.failure.is_some());
            let rounds_with_news = self.0.sync_status.borrow().rounds_with_news + u64::from(round.has_news);
            let sync_status = SyncStatus { failure: round.failure, rounds_with_news, is_persistent: is_persistent() };
            self.publish(&self.0.sync_status, sync_status);

            database::idle(round.is_waiting.then_some(PATIENCE.as_millis() as u32)).await;
            round = syncer.round(self.0.start.elapsed()).await;
        }
    }

    fn publish<T: PartialEq>(&self, slot: &RefCell<T>, new: T) {
        let old = slot.replace(new);
        if let Some(ctx) = self.0.ctx.get().filter(|_| old != *slot.borrow()) {
            ctx.request_repaint();
        }
    }
}

impl Saver for PageSaver {
    fn send(&self, job: Job) {
        self.0.outbox.borrow_mut().accept(job, self.0.start.elapsed());
        self.0.outbox_alarm.ring();
    }

    fn status(&self) -> Status {
        let mut status = self.0.outbox_status.borrow().clone();
        let SyncStatus { failure, rounds_with_news, is_persistent } = self.0.sync_status.borrow().clone();
        status.changes += rounds_with_news;
        status.may_be_wiped = !is_persistent && failure.is_none();
        if let Some(cause) = failure {
            let error = Error { doing: Operation::Write, place: String::new(), cause };
            status.problems.push(Problem { unsaved: Unsaved::Anything, error });
        }
        status
    }

    /// A page cannot block, so a flush writes only to the mirror.
    fn flush(&self, _: Duration) -> bool {
        self.run_outbox();
        true
    }
}
