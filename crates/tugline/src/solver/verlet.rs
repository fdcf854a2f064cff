//! The elastic rope: points coast, and the links then pull them part of the way back.

use crate::math::{Vector, max};
use crate::state::inputs::{Inputs, Moment};
use crate::state::motion::Motion;
use crate::state::settings::Settings;
use crate::state::strand::{Point, Strand};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Verlet {
    pub iterations: u32,
    /// The share of a link's error that one pass corrects.
    pub tension: f64,
}

impl Verlet {
    pub const LIVELY: Self = Self { iterations: 20, tension: 0.5 };

    /// Runs a tick, which leaves what is carried as it is at the `end`.
    pub fn tick(&self, strand: &mut Strand, inputs: &Inputs, end: Moment) {
        // A preview may carry a length on past nothing.
        let length = inputs.length.at(end);
        strand.set_length(if length > 0.0 { length } else { inputs.length.target });
        coast(strand, inputs, end);
        // For this tick a grab is one more pin.
        let grab = inputs.grab.filter(|grab| strand.points[grab.point].pin.is_none());
        if let Some(grab) = grab {
            let point = &mut strand.points[grab.point];
            (point.position, point.pin) = (grab.hand.at(end), Some(u32::MAX));
        }
        for link in &mut strand.links {
            link.tension = 0.0;
        }
        for _ in 0..self.iterations {
            self.relax(strand);
        }
        if let Some(grab) = grab {
            strand.points[grab.point].pin = None;
        }
        for Point { position, motion, .. } in &mut strand.points {
            *motion = Motion::steady(*position + motion.moved, strand.settings.tick);
        }
        strand.links.iter_mut().for_each(|link| link.mean = link.tension);
        strand.history.strained = false;
        strand.history.begin_tick();
    }

    /// One pass over the links, each seeing the corrections before it.
    fn relax(&self, strand: &mut Strand) {
        // Forces are damped along with gravity, so this is the one that moves unit mass one unit.
        let Settings { tick, keep, .. } = strand.settings;
        let force = 1.0 / (tick * tick * max(keep, 1e-9));
        let Some((mut a, rest)) = strand.points.split_first_mut() else { return };
        for (link, b) in strand.links.iter_mut().zip(rest) {
            let (give_a, give_b) = (mobility(a), mobility(b));
            let side: Vector = b.position - a.position;
            let length = side.length();
            if length > 0.0 && give_a + give_b > 0.0 {
                let impulse = (length - link.rest) * (self.tension / (give_a + give_b));
                let offset = side * (impulse / length);
                a.position += offset * give_a;
                b.position -= offset * give_b;
                link.tension += impulse * force;
            }
            a = b;
        }
    }

    /// About how much longer a link is for holding up `load`, between points of mass `mass`.
    pub fn stretch_under(
        &self,
        load: f64,
        mass: f64,
        Settings { tick, keep, .. }: Settings,
    ) -> f64 {
        let correction = load / mass * (tick * tick) * keep / f64::from(self.iterations);
        correction * (2.0 / self.tension - 1.0)
    }
}

fn coast(strand: &mut Strand, inputs: &Inputs, end: Moment) {
    let Settings { gravity, wind, tick, keep, .. } = strand.settings;
    let (fall, drift) = (gravity * (tick * tick), wind * (tick * (1.0 - keep)));
    for point in &mut strand.points {
        let Point { position, motion, .. } = *point;
        // The tick adds where it ends.
        point.motion.moved = -position;
        point.position = match point.pin {
            Some(pin) => inputs.pins[pin as usize].place.at(end),
            None => position + (motion.velocity * tick + fall) * keep + drift,
        };
    }
}

#[inline(always)]
fn mobility(point: &Point) -> f64 {
    if point.pin.is_some() { 0.0 } else { 1.0 / point.mass }
}
