//! Large allocations that may be refused, and that can be broken off.

use std::hint::black_box;

/// What a search needs besides its tables. Being refused any of that would end the program.
pub(crate) const WORKING_BYTES: usize = 8 << 20;
/// Fresh memory is slow to write to, so a stop is looked for after each piece of this size.
const PIECE_BYTES: usize = 1 << 20;

/// Holds address space, without using it; `None` if the system has no more.
pub(crate) fn hold(bytes: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).ok()?;
    Some(black_box(room))
}

/// So many blank items, or fewer (but at least one) if `must_stop` says so on the way.
/// `None` if they would leave no room to work in.
pub(crate) fn blank<T: Default>(length: usize, must_stop: impl Fn() -> bool) -> Option<Vec<T>> {
    let piece = PIECE_BYTES / size_of::<T>();
    let _working = if length > piece { hold(WORKING_BYTES)? } else { Vec::new() };
    let mut items = Vec::new();
    items.try_reserve_exact(length).ok()?;
    while items.len() < length && (items.is_empty() || !must_stop()) {
        items.resize_with(length.min(items.len() + piece), T::default);
    }
    Some(items)
}
