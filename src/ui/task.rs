//! Work that is done without holding up a frame.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;

use super::Inbox;
use super::host::{Callback, Workers};
use crate::work::{Step, Work};

struct TaskState<T> {
    /// The bits of an `f32` from 0 to 1.
    progress: AtomicU32,
    cancelled: AtomicBool,
    outcome: Mutex<Option<TaskEnd<T>>>,
}

enum TaskEnd<T> {
    Delivered(T),
    Panicked,
}

impl<T> TaskState<T> {
    fn outcome(&self) -> MutexGuard<'_, Option<TaskEnd<T>>> {
        self.outcome.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A result on its way. Dropping the task cancels it.
pub(super) struct Task<T> {
    shared: Arc<TaskState<T>>,
}

/// Starts tasks, and has the window repainted when one ends.
#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub ctx: &'a Context,
    pub workers: &'a dyn Workers,
}

impl Runner<'_> {
    pub(super) fn start<W: Work<Output: Send> + Send + 'static>(self, work: W) -> Task<W::Output> {
        self.start_then(work, |output| output)
    }

    /// A task whose result is what `then` makes of the work's.
    pub(super) fn start_then<W: Work + Send + 'static, T: Send + 'static>(
        self,
        mut work: W,
        then: impl FnOnce(W::Output) -> T + Send + 'static,
    ) -> Task<T> {
        let mut then = Some(then);
        let (task, mut sender) = self.task();
        self.workers.run(Box::new(move || {
            if sender.shared.cancelled.load(Relaxed) {
                return ControlFlow::Break(());
            }
            match work.step() {
                Step::Going(fraction) => sender.shared.progress.store(fraction.to_bits(), Relaxed),
                Step::Done(output) => {
                    sender.deliver(then.take().expect("finished work is not stepped again")(output));
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        }));
        task
    }

    /// A task whose result is the value passed to the returned callback.
    pub(super) fn await_callback<T: Send + 'static>(self) -> (Task<T>, Callback<T>) {
        let (task, mut sender) = self.task();
        (task, Box::new(move |answer| sender.deliver(answer)))
    }

    fn task<T>(self) -> (Task<T>, ResultSender<T>) {
        let shared =
            TaskState { progress: AtomicU32::new(0), cancelled: AtomicBool::new(false), outcome: Mutex::new(None) };
        let shared = Arc::new(shared);
        (Task { shared: shared.clone() }, ResultSender { shared, has_delivered: false, ctx: self.ctx.clone() })
    }

    /// For work that is one step.
    pub(super) fn call<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        self.start(OneStep(Some(work)))
    }

    /// For one step of work that nobody waits for.
    pub(super) fn spawn_detached(self, work: impl FnOnce() + Send + 'static) {
        let mut work = OneStep(Some(work));
        self.workers.run(Box::new(move || {
            work.step();
            ControlFlow::Break(())
        }));
    }

    /// Drops something that takes long to free.
    pub(super) fn dispose_of(self, value: impl Send + 'static) {
        self.spawn_detached(move || drop(value));
    }
}

struct OneStep<F>(Option<F>);

impl<T, F: FnOnce() -> T> Work for OneStep<F> {
    type Output = T;

    fn step(&mut self) -> Step<T> {
        Step::Done(self.0.take().expect("finished work is not stepped again")())
    }
}

/// The worker's end of a task. If it is dropped with a wanted result undelivered, the work has panicked.
struct ResultSender<T> {
    shared: Arc<TaskState<T>>,
    has_delivered: bool,
    ctx: Context,
}

impl<T> ResultSender<T> {
    fn deliver(&mut self, output: T) {
        self.has_delivered = true;
        self.end_with(TaskEnd::Delivered(output));
    }

    fn end_with(&self, outcome: TaskEnd<T>) {
        if !self.shared.cancelled.load(Relaxed) {
            *self.shared.outcome() = Some(outcome);
            self.ctx.request_repaint();
        }
    }
}

impl<T> Drop for ResultSender<T> {
    fn drop(&mut self) {
        if !self.has_delivered && !self.shared.cancelled.load(Relaxed) {
            Inbox::post(&self.ctx, |inbox| inbox.has_task_failed = true);
            self.end_with(TaskEnd::Panicked);
        }
    }
}

impl<T> Task<T> {
    pub(super) fn progress(&self) -> f32 {
        f32::from_bits(self.shared.progress.load(Relaxed))
    }

    /// Empties `slot` if its task is over, and returns the result. A task that panicked has none.
    pub(super) fn finished(slot: &mut Option<Self>) -> Option<T> {
        let outcome = slot.as_ref()?.shared.outcome().take()?;
        *slot = None;
        match outcome {
            TaskEnd::Delivered(output) => Some(output),
            TaskEnd::Panicked => None,
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Relaxed);
    }
}
