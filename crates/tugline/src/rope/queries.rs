//! Finding places on a rope, as it is seen.

use crate::error::vector;
use crate::geometry::{Core, Segment};
use crate::math::Vector;
use crate::{Error, Rope};

/// The place on a rope that [`Rope::nearest`] finds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Nearest {
    /// The link that it is on. For a lone point, 0.
    pub link: usize,
    /// Where it is, on the rope's centre line.
    pub at: Vector,
    /// How far that is from the place that was asked about.
    pub distance: f64,
}

impl Rope {
    /// The place on the rope that is nearest `to` another.
    pub fn nearest(&self, to: impl Into<Vector>) -> Result<Nearest, Error> {
        let (to, first) = (vector("to", to)?, self.sim.shown(0));
        let mut best = Nearest { link: 0, at: first, distance: (first - to).length() };
        for (link, ends) in self.segments().enumerate() {
            let near = Core::point(&to).nearest(ends);
            if near.distance < best.distance {
                best = Nearest {
                    link,
                    at: ends[0].lerp(ends[1], near.share),
                    distance: near.distance,
                };
            }
        }
        Ok(best)
    }

    /// Its links, or its lone point as one that has no length.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Segment> {
        let last = self.sim.point_count() - 1;
        (0..last.max(1)).map(move |link| [self.sim.point(link), self.sim.point(last.min(link + 1))])
    }

    pub(super) fn segments(&self) -> impl Iterator<Item = Segment> {
        self.points().zip(self.points().skip(1)).map(Into::into)
    }
}
