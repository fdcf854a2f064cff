//! `Shade`, for `<pull-lamp>`. These are bare exports, typed by hand in `web/src/lamp/shade.ts`.

use alloc::boxed::Box;

use tugline_shade::{Pose, Shade};

#[derive(Default)]
struct Fitted {
    shade: Shade,
    /// JavaScript reads it as a row of `f64`s.
    pose: Pose,
}

#[unsafe(no_mangle)]
extern "C" fn fit_shade() -> Box<Fitted> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn discard_shade(_: Box<Fitted>) {}

#[unsafe(no_mangle)]
extern "C" fn step_shade(fitted: &mut Fitted, progress: f64, unit: f64, seconds: f64) -> &Pose {
    fitted.shade.step(progress, unit, seconds);
    fitted.pose = fitted.shade.pose();
    &fitted.pose
}

#[unsafe(no_mangle)]
extern "C" fn is_shade_still(fitted: &Fitted) -> bool {
    fitted.shade.is_still()
}
