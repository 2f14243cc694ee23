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
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    while items.len() < length && (items.is_empty() || !must_stop()) {
        items.resize_with(length.min(items.len() + piece), T::default);
    }
    Some(items)
}

/// A table is read at random, and with small pages nearly every read would miss the TLB.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the solvers gain; docs/figures.md has the figures")]
fn ask_for_huge_pages<T>(room: &mut [T]) {
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, bytes: usize, advice: i32) -> i32;
    }

    let start = room.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE_BYTES);
    let pages = size_of_val(room).saturating_sub(skipped) / HUGE_PAGE_BYTES;
    if pages > 0 {
        // SAFETY: the range lies within `room`, and this advice changes nothing that it holds.
        unsafe { madvise(start.add(skipped), pages * HUGE_PAGE_BYTES, MADV_HUGEPAGE) };
    }
}
