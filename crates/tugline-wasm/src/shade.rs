//! `Shade`, for `<pull-lamp>`. These are bare exports, typed by hand in `web/src/lamp/shade.ts`.

use alloc::boxed::Box;

use tugline_shade::{CEILING, DESK, Pose, Shade};

use crate::cord::Hung;

struct Fitted {
    shade: Shade,
    /// JavaScript reads it as a row of `f64`s.
    pose: Pose,
}

#[unsafe(no_mangle)]
extern "C" fn fit_shade(is_on_ceiling: bool) -> Box<Fitted> {
    let shade = Shade::of(if is_on_ceiling { &CEILING } else { &DESK });
    Box::new(Fitted { shade, pose: Pose::default() })
}

#[unsafe(no_mangle)]
extern "C" fn discard_shade(_: Box<Fitted>) {}

#[unsafe(no_mangle)]
extern "C" fn step_shade<'a>(
    fitted: &'a mut Fitted,
    Hung { cord, .. }: &Hung,
    unit: f64,
    seconds: f64,
) -> &'a Pose {
    // A cord falls asleep within a hair of plumb, and the lamp must come to rest all the same.
    let (end, is_at_rest) = (cord.pendant().at, cord.is_asleep() && !cord.is_holding());
    fitted.shade.lean(if is_at_rest { 0.0 } else { end.x / end.length().max(1.0) });
    fitted.shade.step(cord.progress(), unit, seconds);
    fitted.pose = fitted.shade.pose();
    &fitted.pose
}

#[unsafe(no_mangle)]
extern "C" fn is_shade_still(fitted: &Fitted) -> bool {
    fitted.shade.is_still()
}
