//! Runs a hot loop with the best instructions that this processor has.
//!
//! The x86-64 baseline has no instruction that counts bits, and counting bits is most of what an evaluation does.
//! Every path compiles the same integer code, so all of them give the same hints.

/// Calls `work`. It and all that it calls must be `#[inline(always)]`, or they are compiled for the baseline.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "a function that needs processor features is unsafe to call")]
#[inline(always)]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    use std::arch::is_x86_feature_detected as has;

    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2,avx512f,avx512vl,avx512vpopcntdq")]
    fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
    fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    if !(is_allowed(Instructions::Avx2)
        && has!("popcnt")
        && has!("lzcnt")
        && has!("bmi1")
        && has!("bmi2")
        && has!("avx2"))
    {
        work()
    } else if is_allowed(Instructions::Avx512) && has!("avx512f") && has!("avx512vl") && has!("avx512vpopcntdq") {
        // SAFETY: every feature that the function enables has just been detected.
        unsafe { with_avx512(work) }
    } else {
        // SAFETY: as above.
        unsafe { with_avx2(work) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(any(test, target_arch = "x86_64"))]
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Instructions {
    #[cfg(test)]
    Baseline,
    Avx2,
    Avx512,
}

#[cfg(test)]
thread_local! {
    /// Lets a test take the path of an older processor.
    pub(super) static NEWEST_ALLOWED: std::cell::Cell<Instructions> = const { std::cell::Cell::new(Instructions::Avx512) };
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn is_allowed(_instructions: Instructions) -> bool {
    cfg_select! {
        test => { _instructions <= NEWEST_ALLOWED.get() }
        _ => { true }
    }
}
