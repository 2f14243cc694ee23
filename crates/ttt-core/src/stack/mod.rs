//! How much stack the searches have, and where it ends.
//!
//! They recurse once a ply, and on the largest boards a ply of the solver takes over 20 kB.

#[cfg(test)]
pub(crate) mod gauge;
#[cfg(test)]
mod tests;

use std::cell::Cell;

/// The stack of each thread that the crate starts. It is address space until it is used.
pub(crate) const BYTES: usize = 16 << 20;
/// Kept below the solver's last ply, for the engine that guides it. An unoptimised one takes most.
const RESERVE_BYTES: usize = 4 << 20;
/// The same for a stack that is not ours, which is taken to have 1 MiB.
const SMALL_RESERVE_BYTES: usize = 256 << 10;
const BORROWED_BYTES: usize = 512 << 10;

thread_local! {
    /// A WebAssembly module's stack grows down to address 0, however large its linker made it.
    static FLOOR: Cell<usize> =
        const { Cell::new(if cfg!(target_family = "wasm") { SMALL_RESERVE_BYTES } else { 0 }) };
}

/// About where the stack has grown down to.
#[inline(always)]
pub(crate) fn here() -> usize {
    let marker = std::mem::MaybeUninit::<u8>::uninit();
    marker.as_ptr().addr()
}

/// The solver goes no deeper once [`here`] is below this. On a stack of [`BYTES`] an optimised build
/// never gets so far, and the tests hold it to that.
pub(crate) fn floor() -> usize {
    FLOOR.get()
}

/// Notes that this thread has just begun, with a stack of [`BYTES`].
pub(crate) fn begin() {
    FLOOR.set(here().saturating_sub(BYTES - RESERVE_BYTES));
}

/// Does some work on a stack of unknown size.
pub(crate) fn borrow<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(usize);
    impl Drop for Restore {
        fn drop(&mut self) {
            FLOOR.set(self.0);
        }
    }

    let _restore = Restore(floor());
    if floor() == 0 {
        FLOOR.set(here().saturating_sub(BORROWED_BYTES));
    }
    work()
}

/// Outside the tests, nothing is measured.
#[cfg(not(test))]
pub(crate) mod gauge {
    #[inline(always)]
    pub(crate) fn note(_search: &'static str, _ply: usize, _most_plies: usize) {}
}
