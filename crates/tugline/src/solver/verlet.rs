//! The elastic rope: points coast, and the links then pull them part of the way back.

use crate::Vec2;
use crate::math::max;
use crate::model::strand::{Point, Strand};
use crate::sim::clock::TICK;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Verlet {
    pub iterations: u32,
    /// The share of a link's error that one pass corrects.
    pub tension: f64,
    /// The share of its speed that a point keeps through a tick.
    pub keep: f64,
}

impl Verlet {
    pub const LIVELY: Self = Self { iterations: 20, tension: 0.5, keep: 0.97 };

    /// Runs a tick, in which held points cover `share` of the way to their targets.
    pub fn tick(&self, strand: &mut Strand, share: f64) {
        // For this tick a grab is one more pin.
        let grab = strand.grab.filter(|grab| strand.points[grab.point].pin.is_none());
        if let Some(grab) = grab {
            strand.points[grab.point].pin = Some(grab.to);
        }
        self.coast(strand, share);
        for link in &mut strand.links {
            link.tension = 0.0;
        }
        for _ in 0..self.iterations {
            self.relax(strand);
        }
        if let Some(grab) = grab {
            strand.points[grab.point].pin = None;
        }
    }

    fn coast(&self, strand: &mut Strand, share: f64) {
        let fall = strand.gravity * (TICK * TICK);
        let drift = strand.wind * (TICK * (1.0 - self.keep));
        for point in &mut strand.points {
            let Point { position, previous, .. } = *point;
            point.previous = position;
            point.position = match point.pin {
                Some(target) => position.lerp(target, share),
                None => position + (position - previous + fall) * self.keep + drift,
            };
        }
    }

    /// One pass over the links, each seeing the corrections before it.
    fn relax(&self, strand: &mut Strand) {
        // Forces are damped along with gravity, so this is the one that moves unit mass one unit.
        let force = 1.0 / (TICK * TICK * max(self.keep, 1e-9));
        let Some((mut a, rest)) = strand.points.split_first_mut() else { return };
        for (link, b) in strand.links.iter_mut().zip(rest) {
            let (give_a, give_b) = (mobility(a), mobility(b));
            let side: Vec2 = b.position - a.position;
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
    pub fn stretch_under(&self, load: f64, mass: f64) -> f64 {
        let correction = load / mass * (TICK * TICK) * self.keep / f64::from(self.iterations);
        correction * (2.0 / self.tension - 1.0)
    }
}

#[inline(always)]
fn mobility(point: &Point) -> f64 {
    if point.pin.is_some() { 0.0 } else { 1.0 / point.mass }
}
