//! The thread that does the window's writing, so that no frame waits for a disk or a lock.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::outbox::Outbox;
use super::{Disk, Folders, Job, Progress, Status};

/// Fast play reports many times a second; its reports share one write and sync.
const GATHER: Duration = Duration::from_millis(100);
/// A still match reports once a second. Saving its clock once more in between keeps a crash under a second behind.
const HALF_TICK: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(2);

enum Message {
    Job(Job),
    /// Write now, then answer.
    Flush(Sender<()>),
}

/// The handle to the thread.
pub(crate) struct Saver {
    messages: Sender<Message>,
    status: Arc<Mutex<Status>>,
}

impl Saver {
    /// Starts the thread. It calls `changed` whenever [`status`](Self::status) has something new.
    pub(crate) fn start(folders: Folders, changed: impl Fn() + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let status = Arc::new(Mutex::new(Status::default()));
        let shared = status.clone();
        let publish = move |new: &Status| {
            let old = std::mem::replace(&mut *shared.lock().unwrap_or_else(PoisonError::into_inner), new.clone());
            if old != *new {
                changed();
            }
        };
        std::thread::spawn(move || work(Outbox::new(folders, Disk::default()), &inbox, publish));
        Self { messages, status }
    }

    /// Queues a job and returns at once.
    pub(crate) fn send(&self, job: Job) {
        // The thread stops only when this handle is dropped.
        let _ = self.messages.send(Message::Job(job));
    }

    /// How things stood after the last try.
    pub(crate) fn status(&self) -> Status {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits up to `patience` for one try at everything queued, and returns what is still not saved.
    pub(crate) fn flush(&self, patience: Duration) -> Vec<String> {
        let (done, wait) = mpsc::channel();
        let _ = self.messages.send(Message::Flush(done));
        match wait.recv_timeout(patience) {
            Ok(()) => self.status().problems,
            Err(_) => vec!["The last changes are not saved yet: the disk has not answered.".into()],
        }
    }
}

fn work(mut outbox: Outbox, inbox: &Receiver<Message>, publish: impl Fn(&Status)) {
    let mut write_at: Option<Instant> = None;
    let mut half_tick: Option<(Instant, Progress)> = None;
    loop {
        let wake_at = write_at.into_iter().chain(half_tick.as_ref().map(|(at, _)| *at)).min();
        let message = match wake_at {
            Some(at) => inbox.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let (now, mut waiting) = (Instant::now(), None);
        match message {
            Ok(Message::Job(job)) => {
                match &job {
                    Job::Progress(progress) => {
                        half_tick = progress.running.then(|| (now + HALF_TICK, progress.idled(HALF_TICK)))
                    }
                    Job::Finish(_) => half_tick = None,
                    _ => {}
                }
                let due = if matches!(job, Job::Finish(_)) { now } else { now + GATHER };
                write_at = Some(write_at.map_or(due, |at| at.min(due)));
                outbox.accept(job);
                continue;
            }
            Ok(Message::Flush(done)) => waiting = Some(done),
            Err(RecvTimeoutError::Timeout) => {
                if let Some((_, progress)) = half_tick.take_if(|(at, _)| *at <= now) {
                    outbox.accept(Job::Progress(progress));
                }
            }
            Err(RecvTimeoutError::Disconnected) => {
                outbox.flush();
                return;
            }
        }
        let status = outbox.flush();
        write_at = (!status.problems.is_empty()).then(|| Instant::now() + RETRY);
        publish(status);
        if let Some(done) = waiting {
            let _ = done.send(());
        }
    }
}
