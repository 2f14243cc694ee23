//! Ctrl-C and its kin, held back until the engines are gone and the result is printed.

use std::io;

use ttt_core::StopSignal;

#[cfg(unix)]
pub(super) struct Interrupt(std::sync::mpsc::Receiver<i32>);

#[cfg(unix)]
impl Interrupt {
    /// The first signal gives `stop`; a second ends the program at once.
    pub(super) fn watch(stop: StopSignal) -> io::Result<Self> {
        use std::io::IsTerminal;

        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

        // Under `nohup` neither is a terminal, and a hang-up must stay ignored.
        let on_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
        let watched = [SIGINT, SIGTERM].into_iter().chain(on_terminal.then_some(SIGHUP));
        let mut signals = signal_hook::iterator::Signals::new(watched)?;
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                if stop.is_stopped() {
                    die_of(signal);
                }
                let _ = sender.send(signal);
                stop.stop();
            }
        })?;
        Ok(Self(receiver))
    }

    /// If a signal came, dies of it, so that a calling script stops too.
    pub(super) fn pass_on(self) {
        self.0.try_iter().for_each(die_of);
    }
}

#[cfg(unix)]
fn die_of(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Elsewhere the console sends Ctrl-C to the engines as well, so there is nothing to hold back.
#[cfg(not(unix))]
pub(super) struct Interrupt;

#[cfg(not(unix))]
impl Interrupt {
    pub(super) fn watch(_: StopSignal) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn pass_on(self) {}
}
