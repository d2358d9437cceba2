//! The thread that does the window's writing, so that no frame waits for a disk or a lock.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::store::{Job, Outbox, Saver, Status, Storage};
use crate::words;

/// How long the end of the program waits for a disk that does not answer.
const LAST_PATIENCE: Duration = Duration::from_secs(2);

enum SaverMessage {
    Job(Job),
    /// Write now, then answer.
    Flush(Sender<()>),
    Stop,
}

/// Dropping this handle tries every job once more, and releases the running match's journal.
pub(crate) struct SaverThread {
    messages: Sender<SaverMessage>,
    status: Arc<Mutex<Status>>,
    thread: Option<JoinHandle<()>>,
}

impl SaverThread {
    /// Starts the thread. It calls `changed` whenever the status has something new.
    pub(crate) fn start(storage: Arc<dyn Storage>, changed: impl Fn() + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let status = Arc::new(Mutex::new(Status::default()));
        let shared = status.clone();
        let publish = move |new: &Status| {
            let old = std::mem::replace(&mut *shared.lock().unwrap_or_else(PoisonError::into_inner), new.clone());
            if old != *new {
                changed();
            }
        };
        let thread = std::thread::spawn(move || serve(Outbox::new(storage, words::setting_comment), &inbox, publish));
        Self { messages, status, thread: Some(thread) }
    }
}

impl Saver for SaverThread {
    fn send(&self, job: Job) {
        // The thread stops only when this handle is dropped.
        let _ = self.messages.send(SaverMessage::Job(job));
    }

    fn status(&self) -> Status {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn flush(&self, patience: Duration) -> bool {
        let (done, wait) = mpsc::channel();
        let _ = self.messages.send(SaverMessage::Flush(done));
        wait.recv_timeout(patience).is_ok()
    }
}

impl Drop for SaverThread {
    fn drop(&mut self) {
        let has_answered = self.flush(LAST_PATIENCE);
        let _ = self.messages.send(SaverMessage::Stop);
        if let Some(thread) = self.thread.take().filter(|_| has_answered) {
            let _ = thread.join();
        }
    }
}

fn serve(mut outbox: Outbox, inbox: &Receiver<SaverMessage>, publish: impl Fn(&Status)) {
    let start = Instant::now();
    loop {
        let wait = outbox.due().map_or(Duration::MAX, |due| due.saturating_sub(start.elapsed()));
        match inbox.recv_timeout(wait) {
            Ok(SaverMessage::Job(job)) => outbox.accept(job, start.elapsed()),
            Ok(SaverMessage::Flush(done)) => {
                publish(outbox.run(start.elapsed()));
                let _ = done.send(());
            }
            Err(RecvTimeoutError::Timeout) => publish(outbox.run(start.elapsed())),
            Ok(SaverMessage::Stop) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
