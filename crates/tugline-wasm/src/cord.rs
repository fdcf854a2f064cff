//! `Cord`, for `<pull-cord>`. These are bare exports, typed by hand in `web/src/element/wasm-cord.ts`,
//! because wasm-bindgen's glue would put the element over its size budget. Only numbers cross, so
//! a refused argument is a call that does nothing.

use alloc::boxed::Box;

use tugline::{Cord, CordEvent, CordOptions, Vec2};

/// More points than any cord has.
const MOST_POINTS: usize = 48;

/// A cord as it is to be drawn, which JavaScript reads as a row of `f64`s.
#[repr(C)]
struct Shape {
    /// How many of the numbers that follow are in use.
    count: f64,
    direction: Vec2,
    points: [Vec2; MOST_POINTS],
}

pub(crate) struct Hung {
    pub cord: Cord,
    shape: Shape,
}

/// The numbers that `engine.ts` knows the events by.
fn code(event: Option<CordEvent>) -> u8 {
    match event {
        Some(CordEvent::Pulled) => 1,
        Some(CordEvent::Tapped) => 2,
        Some(CordEvent::Reset) => 3,
        _ => 0,
    }
}

#[unsafe(no_mangle)]
extern "C" fn hang(length: f64, elastic: bool, reduced_motion: bool) -> Option<Box<Hung>> {
    let options = CordOptions::default().length(length).elastic(elastic);
    let cord = Cord::new(options.reduced_motion(reduced_motion)).ok()?;
    let shape = Shape { count: 0.0, direction: Vec2::ZERO, points: [Vec2::ZERO; MOST_POINTS] };
    Some(Box::new(Hung { cord, shape }))
}

#[unsafe(no_mangle)]
extern "C" fn discard(_: Box<Hung>) {}

#[unsafe(no_mangle)]
extern "C" fn press(Hung { cord, .. }: &mut Hung, x: f64, y: f64, width: f64, height: f64) -> bool {
    cord.set_pendant_size([width, height]).and_then(|()| cord.press([x, y])).unwrap_or(false)
}

#[unsafe(export_name = "moveTo")]
extern "C" fn move_to(Hung { cord, .. }: &mut Hung, x: f64, y: f64) -> u8 {
    code(cord.move_to([x, y]).unwrap_or(None))
}

#[unsafe(no_mangle)]
extern "C" fn reframe(Hung { cord, .. }: &mut Hung, x: f64, y: f64) {
    let _ = cord.reframe([x, y]);
}

#[unsafe(no_mangle)]
extern "C" fn touches(Hung { cord, .. }: &Hung, x: f64, y: f64) -> bool {
    cord.touches([x, y])
}

#[unsafe(no_mangle)]
extern "C" fn release(Hung { cord, .. }: &mut Hung) -> u8 {
    code(cord.release())
}

#[unsafe(no_mangle)]
extern "C" fn cancel(Hung { cord, .. }: &mut Hung) -> u8 {
    code(cord.cancel())
}

#[unsafe(no_mangle)]
extern "C" fn tug(Hung { cord, .. }: &mut Hung) {
    cord.tug();
}

#[unsafe(no_mangle)]
extern "C" fn nudge(Hung { cord, .. }: &mut Hung, x: f64, y: f64) {
    let _ = cord.nudge([x, y]);
}

#[unsafe(no_mangle)]
extern "C" fn sway(Hung { cord, .. }: &mut Hung, x: f64, y: f64) {
    let _ = cord.sway([x, y]);
}

#[unsafe(no_mangle)]
extern "C" fn reel(Hung { cord, .. }: &mut Hung, length: f64) {
    let _ = cord.set_length(length);
}

#[unsafe(no_mangle)]
extern "C" fn step(Hung { cord, .. }: &mut Hung, seconds: f64) -> u8 {
    code(cord.step(seconds).unwrap_or(None))
}

#[unsafe(export_name = "isAsleep")]
extern "C" fn is_asleep(Hung { cord, .. }: &Hung) -> bool {
    cord.is_asleep()
}

#[unsafe(export_name = "isHolding")]
extern "C" fn is_holding(Hung { cord, .. }: &Hung) -> bool {
    cord.is_holding()
}

#[unsafe(no_mangle)]
extern "C" fn progress(Hung { cord, .. }: &Hung) -> f64 {
    cord.progress()
}

#[unsafe(no_mangle)]
extern "C" fn shape(Hung { cord, shape }: &mut Hung) -> &Shape {
    shape.direction = cord.pendant().direction;
    shape.count = 2.0;
    for (place, point) in shape.points.iter_mut().zip(cord.points()) {
        *place = point;
        shape.count += 2.0;
    }
    shape
}
