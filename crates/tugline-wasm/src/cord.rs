//! `Cord`, for `<pull-cord>`. These are bare exports, typed by hand in `web/src/element/engine.ts`,
//! because wasm-bindgen's glue would put the element over its size budget. Only numbers cross, so
//! a refused argument is a call that does nothing.

use alloc::boxed::Box;

use tugline::{Cord, CordEvent, CordOptions, Vec2};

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
extern "C" fn hang(length: f64, elastic: bool, reduced_motion: bool) -> Option<Box<Cord>> {
    let options = CordOptions::default().length(length).elastic(elastic);
    Cord::new(options.reduced_motion(reduced_motion)).ok().map(Box::new)
}

#[unsafe(no_mangle)]
extern "C" fn discard(_: Box<Cord>) {}

#[unsafe(no_mangle)]
extern "C" fn press(cord: &mut Cord, x: f64, y: f64, width: f64, height: f64) -> bool {
    cord.set_pendant_size([width, height]).and_then(|()| cord.press([x, y])).unwrap_or(false)
}

#[unsafe(export_name = "moveTo")]
extern "C" fn move_to(cord: &mut Cord, x: f64, y: f64) -> u8 {
    code(cord.move_to([x, y]).unwrap_or(None))
}

#[unsafe(no_mangle)]
extern "C" fn release(cord: &mut Cord) -> u8 {
    code(cord.release())
}

#[unsafe(no_mangle)]
extern "C" fn cancel(cord: &mut Cord) -> u8 {
    code(cord.cancel())
}

#[unsafe(no_mangle)]
extern "C" fn tug(cord: &mut Cord) {
    cord.tug();
}

#[unsafe(no_mangle)]
extern "C" fn advance(cord: &mut Cord, seconds: f64) -> u8 {
    code(cord.step(seconds).unwrap_or(None))
}

#[unsafe(no_mangle)]
extern "C" fn asleep(cord: &Cord) -> bool {
    cord.is_asleep()
}

/// Number `index` of the pendant's direction and then the points, each as x and y. NaN ends it.
#[unsafe(no_mangle)]
extern "C" fn shape(cord: &Cord, index: usize) -> f64 {
    let pair = match index / 2 {
        0 => Some(cord.pendant().direction),
        after => cord.points().nth(after - 1),
    };
    pair.map_or(f64::NAN, |Vec2 { x, y }| if index.is_multiple_of(2) { x } else { y })
}
