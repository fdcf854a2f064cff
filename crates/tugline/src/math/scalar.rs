//! The maths that `core` lacks. Both functions give the same bits on every platform.

pub(crate) use libm::exp;

/// The square root, as one instruction. `libm`'s is done in software on wasm, which makes the
/// solvers up to 3.5 times slower, while LLVM turns a call to C's into the processor's own.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn sqrt(x: f64) -> f64 {
    unsafe extern "C" {
        safe fn sqrt(x: f64) -> f64;
    }
    sqrt(x)
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use libm::sqrt;

/// The larger of two numbers. `f64::max` also handles NaN, which on wasm takes a library call.
#[inline(always)]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The smaller of two numbers; see [`max`].
#[inline(always)]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// `x` brought within `low..=high`. NaN gives `low`.
#[inline(always)]
pub(crate) fn clamp(x: f64, low: f64, high: f64) -> f64 {
    min(max(x, low), high)
}
