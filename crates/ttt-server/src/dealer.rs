//! Looks for random openings, one at a time and on a thread of its own.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

use ttt_core::Limits;
use ttt_play::ComputerTurn;
use ttt_play::live::Code;

use crate::gate::Address;
use crate::hub::Event;

const TIME: Duration = Duration::from_secs(3);
const MEMORY: usize = 16 << 20;

#[derive(Debug)]
pub(crate) struct Dealer {
    jobs: Sender<(Code, ComputerTurn)>,
    waiting: VecDeque<(Address, Code)>,
    busy_with: Option<Code>,
}

impl Dealer {
    pub(crate) fn start(hub: Sender<Event>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<(Code, ComputerTurn)>();
        let limits = Limits::unlimited().with_time(TIME).with_threads(1).with_memory(MEMORY);
        thread::Builder::new().spawn(move || {
            for (room, turn) in queue {
                let dealt = Box::new((turn.deal(&limits), turn));
                let _ = hub.send(Event::Dealt { room, dealt });
            }
        })?;
        Ok(Self { jobs, waiting: VecDeque::new(), busy_with: None })
    }

    pub(crate) fn ask(&mut self, address: Address, room: Code) {
        if !self.waiting.iter().any(|waiting| waiting.1 == room) {
            self.waiting.push_back((address, room));
        }
    }

    pub(crate) fn forget(&mut self, room: Code) {
        self.waiting.retain(|waiting| waiting.1 != room);
    }

    pub(crate) fn finish(&mut self) {
        self.busy_with = None;
    }

    /// Starts on the next room that still has a task. Addresses take turns, so none holds up the rest.
    pub(crate) fn go_on(&mut self, task: impl Fn(Code) -> Option<ComputerTurn>) {
        while self.busy_with.is_none()
            && let Some((address, room)) = self.waiting.pop_front()
        {
            self.waiting.make_contiguous().sort_by_key(|waiting| waiting.0 == address);
            self.busy_with =
                task(room).and_then(|turn| self.jobs.send((room, turn)).ok()).map(|()| room);
        }
    }
}
