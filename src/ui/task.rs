//! Work that is done off the interface thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

#[derive(Default)]
struct Shared {
    /// The bits of an `f32` from 0 to 1.
    progress: AtomicU32,
    cancelled: AtomicBool,
}

/// A result on its way. Dropping the task cancels it.
pub(super) struct Task<T> {
    result: Receiver<T>,
    shared: Arc<Shared>,
}

impl<T: Send + 'static> Task<T> {
    /// Runs `work` on a new thread and repaints when it is done.
    /// `work` may report the fraction done, and is answered whether it is still wanted.
    pub(super) fn spawn(
        ctx: &egui::Context,
        work: impl FnOnce(&mut dyn FnMut(f32) -> bool) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let shared = Arc::new(Shared::default());
        let (ctx, theirs) = (ctx.clone(), shared.clone());
        std::thread::spawn(move || {
            let value = work(&mut |fraction| {
                theirs.progress.store(fraction.to_bits(), Relaxed);
                !theirs.cancelled.load(Relaxed)
            });
            if sender.send(value).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, shared }
    }

    pub(super) fn progress(&self) -> f32 {
        f32::from_bits(self.shared.progress.load(Relaxed))
    }

    /// Empties `slot` and returns the result, if it has come.
    pub(super) fn finished(slot: &mut Option<Self>) -> Option<T> {
        let value = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(value)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Relaxed);
    }
}
