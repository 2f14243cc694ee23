//! Runs hot code with the vector and bit instructions of the processor at hand.

/// Calls `work`, which is compiled twice: for any x86-64, and for those with AVX2 and bit counting.
/// Only what is inlined into it gains, so mark the closure and what it calls `#[inline(always)]`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unsafe_code, reason = "both searches gain; docs/figures.md has the figures")]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn modern<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    if is_modern() {
        // SAFETY: the processor was just found to have every feature that `modern` enables.
        unsafe { modern(work) }
    } else {
        out_of_line(work)
    }
}

/// Whether the processor has all that [`accelerated`] can use.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_modern() -> bool {
    use std::arch::is_x86_feature_detected as has;
    use std::sync::LazyLock;

    static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    });
    *IS_MODERN
}

/// Starts to bring `data` into the cache, where the processor can be asked to.
#[inline(always)]
#[allow(unsafe_code, reason = "the search gains; docs/figures.md has the figures")]
pub(crate) fn prefetch<T>(data: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: this build may use SSE, and the instruction is only a hint.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(data).cast());
    }
    let _ = data;
}

// Other processors have what the searches need without asking.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) use self::out_of_line as accelerated;

/// Calls `work` as a function of its own.
#[inline(never)]
pub(crate) fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}
