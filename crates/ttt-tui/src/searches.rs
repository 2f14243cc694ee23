//! The session's searches, on a thread of their own, so that keys are always answered.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use ttt_core::{Limits, StopSignal};
use ttt_play::{Job, Thinker};

use crate::events::Event;

pub(crate) struct Searches {
    jobs: Sender<(Job, Limits)>,
    limits: Limits,
    running: Option<(Job, StopSignal)>,
}

impl Searches {
    /// Answers come back through `queue`.
    pub(crate) fn start(limits: Limits, queue: Sender<Event>) -> io::Result<Self> {
        let (jobs, waiting) = mpsc::channel::<(Job, Limits)>();
        thread::Builder::new().spawn(move || {
            let mut thinker = Thinker::default();
            let send = |answer| drop(queue.send(Event::Answer(Box::new(answer))));
            while let Ok(next) = waiting.recv() {
                let (job, limits) = waiting.try_iter().last().unwrap_or(next);
                send(thinker.run(&job, &limits, send));
            }
        })?;
        Ok(Self { jobs, limits, running: None })
    }

    /// Stops a search that is no longer wanted, and starts the one that is.
    pub(crate) fn follow(&mut self, wanted: Option<&Job>) {
        if self.running.as_ref().map(|(job, _)| job) != wanted {
            self.running.iter().for_each(|(_, stop)| stop.stop());
            self.running = wanted.map(|job| (job.clone(), StopSignal::new()));
            if let Some((job, stop)) = self.running.clone() {
                let _ = self.jobs.send((job, self.limits.clone().with_stop(stop)));
            }
        }
    }
}
