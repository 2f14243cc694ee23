//! One queue for all that can wake the game: keys, signals, finished searches and a server.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use ratatui::crossterm::event;
use ttt_play::JobResult;
use ttt_play::live::Reply;

pub(crate) enum Event {
    Input(event::Event),
    /// The terminal can no longer be read.
    InputFailed(io::Error),
    Answer(Box<JobResult>),
    /// What the connection with this id has heard from a server, or why it has ended.
    Heard(u64, Box<Result<Reply, String>>),
    /// The system asks the program to end, with this signal.
    #[cfg(unix)]
    Signal(i32),
}

/// Starts the threads that feed the queue. They sleep until something happens.
pub(crate) fn listen(queue: &Sender<Event>) -> io::Result<()> {
    #[cfg(unix)]
    listen_for_signals(queue.clone())?;
    let (queue, (ready, is_ready)) = (queue.clone(), mpsc::channel::<()>());
    thread::Builder::new().spawn(move || {
        // Sets up the watch on the window's size before the first drawing, so that no resize is
        // missed. Crossterm wants polling and reading on one thread.
        let _ = event::poll(std::time::Duration::ZERO);
        drop(ready);
        loop {
            match event::read() {
                Ok(input) => drop(queue.send(Event::Input(input))),
                Err(error) => return drop(queue.send(Event::InputFailed(error))),
            }
        }
    })?;
    let _ = is_ready.recv();
    Ok(())
}

#[cfg(unix)]
fn listen_for_signals(queue: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| queue.send(Event::Signal(signal)).ok())
    });
    Ok(())
}
