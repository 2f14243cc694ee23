//! Slow work on a thread of its own, so that keys are always answered.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use ttt_core::{Limits, StopSignal};

use crate::events::Event;

/// At most one search at a time. Cancelling, replacing or dropping it stops the search, and its
/// result is never seen.
pub(crate) struct Task<T>(Option<Running<T>>);

struct Running<T> {
    result: Receiver<T>,
    stop: StopSignal,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and wakes the event loop through `queue` when it is done.
    pub(crate) fn start(
        queue: Sender<Event>,
        limits: Limits,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let stop = StopSignal::new();
        let limits = limits.with_stop(stop.clone());
        thread::spawn(move || {
            if sender.send(work(&limits)).is_ok() {
                let _ = queue.send(Event::Finished);
            }
        });
        Self(Some(Running { result, stop }))
    }

    pub(crate) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once.
    pub(crate) fn finish(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.result.try_recv().ok()?;
        self.0 = None;
        Some(result)
    }

    /// Asks for the best result so far.
    pub(crate) fn hurry(&self) {
        if let Some(running) = &self.0 {
            running.stop.stop();
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.0 = None;
    }
}
