//! Ctrl-C and its kin, held back until a search has stopped and what it found is printed.

use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

use ttt_core::{Limits, StopSignal};

use self::system::{CTRL_C, die_of, listen};
use crate::exit::{Exit, Result};

/// How long a second signal waits. A hang-up often comes twice, before the engines are gone.
const GRACE: Duration = Duration::from_secs(1);

/// The stop signal of the work in hand, and the system's signal that gave it.
static WATCHED: Mutex<Option<(StopSignal, Option<i32>)>> = Mutex::new(None);

/// Runs `work`, which a signal stops. The program then dies of it, so that a calling script stops
/// too. Outside such work, a signal ends the program at once.
pub(crate) fn interruptible(limits: &Limits, work: impl FnOnce(&Limits) -> Result) -> Result {
    let (ended, signal) = watch(limits, work);
    let Some(signal) = signal else { return ended };
    // What the signal left undone is still told.
    let _ = ended.map_err(Exit::report);
    die_of(signal);
    Ok(())
}

/// Runs work that Ctrl-C only cuts short. The program then goes on, as it does not after any other signal.
pub(crate) fn hurriable<T>(limits: &Limits, work: impl FnOnce(&Limits) -> T) -> T {
    let (result, signal) = watch(limits, work);
    signal.filter(|&signal| signal != CTRL_C).into_iter().for_each(die_of);
    result
}

/// Gives the signal too, if one has stopped the work.
fn watch<T>(limits: &Limits, work: impl FnOnce(&Limits) -> T) -> (T, Option<i32>) {
    static LISTENING: Once = Once::new();
    let watched = || WATCHED.lock().unwrap_or_else(PoisonError::into_inner);
    let stop = StopSignal::new();
    *watched() = Some((stop.clone(), None));
    LISTENING.call_once(|| {
        listen(move |signal| {
            let was_first = watched().as_mut().map(|(stop, caught)| {
                stop.stop();
                caught.replace(signal).is_none()
            });
            match was_first {
                Some(true) => return,
                Some(false) => std::thread::sleep(GRACE),
                None => {}
            }
            die_of(signal);
        });
    });
    let result = work(&limits.clone().with_stop(stop));
    (result, watched().take().and_then(|(_, caught)| caught))
}

/// Makes a write past the limit on a file's size fail as others do, and not end the program.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    pub(super) const CTRL_C: i32 = SIGINT;

    /// If no thread can be had, signals keep their usual effect.
    pub(super) fn listen(handle: impl FnMut(i32) + Send + 'static) {
        let (ready, is_ready) = std::sync::mpsc::channel::<()>();
        let _ = std::thread::Builder::new().spawn(move || {
            let watched = [SIGINT, SIGTERM, SIGQUIT].into_iter();
            let watched = watched.chain((!ignores_hang_ups()).then_some(SIGHUP));
            let signals = signal_hook::iterator::Signals::new(watched);
            drop(ready);
            signals.map(|mut signals| signals.forever().for_each(handle))
        });
        let _ = is_ready.recv();
    }

    /// Whether this is under `nohup`. Linux says so; elsewhere a missing terminal suggests it.
    fn ignores_hang_ups() -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask >> (SIGHUP - 1) & 1 == 1,
            None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
        }
    }

    pub(super) fn die_of(signal: i32) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

#[cfg(not(unix))]
mod system {
    /// The status that shells give a program ended by Ctrl-C.
    pub(super) const CTRL_C: i32 = 130;

    pub(super) fn listen(mut handle: impl FnMut(i32) + Send + 'static) {
        let _ = ctrlc::set_handler(move || handle(CTRL_C));
    }

    pub(super) fn die_of(status: i32) {
        std::process::exit(status);
    }
}
