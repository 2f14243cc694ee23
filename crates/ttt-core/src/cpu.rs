//! Runs hot code with the vector and bit instructions of the processor at hand.

/// Calls `work`, which is compiled twice: for any x86-64, and for those with AVX2 and bit counting.
/// Only what is inlined into it gains, so mark the closure and what it calls `#[inline(always)]`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unsafe_code, reason = "both searches gain; docs/architecture.md has the figures")]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    use std::arch::is_x86_feature_detected as has;
    use std::sync::LazyLock;

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn modern<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    });
    if *IS_MODERN {
        // SAFETY: the processor was just found to have every feature that `modern` enables.
        unsafe { modern(work) }
    } else {
        out_of_line(work)
    }
}

// Other processors have what the searches need without asking.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) use self::out_of_line as accelerated;

/// Calls `work` as a function of its own.
#[inline(never)]
pub(crate) fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}
