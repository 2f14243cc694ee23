//! The only place that reads the system's time. On WebAssembly, reading it would trap.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The time since the first call, where there is a standard clock.
pub(crate) fn now() -> Option<Duration> {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    HAS_CLOCK.then(|| ORIGIN.elapsed())
}
