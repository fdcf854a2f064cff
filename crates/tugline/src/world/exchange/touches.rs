//! Keeps the copy of a host's body out of the ground that the host has it against. It is for a host that
//! can list its contacts, and cannot tell of the shapes round a body.

use super::Exchange;
use crate::error::vector;
use crate::math::{max, min};
use crate::state::restraint::{Hold, Measure, Stop};
use crate::{BodyId, Error, Vec2, World};

/// How far a body sinks before it is stopped, in radii of gyration. Until then the host bears all of it,
/// and so has the friction right.
const GIVE: f64 = 0.05;

impl Exchange<'_> {
    /// Takes in a contact of a body with ground that is fixed or kinematic, as the host's step has left
    /// it. In this step, ropes cannot push the point `own` far past the point `ground`, against the
    /// `normal` out of that. All are in the world. A host that tells of its walls has no need of this.
    pub fn touch(
        &mut self,
        body: BodyId,
        own: impl Into<Vec2>,
        ground: impl Into<Vec2>,
        normal: impl Into<Vec2>,
    ) -> Result<(), Error> {
        let (index, normal) =
            (self.find(body)?, vector("normal", normal)?.direction_or(Vec2::ZERO));
        let touch = Touch { own: vector("own", own)?, ground: vector("ground", ground)?, normal };
        self.0.guest(index).touches.push(touch);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    own: Vec2,
    ground: Vec2,
    normal: Vec2,
}

impl World {
    /// Makes a stop of each of a guest's touches. None is in the way that the host has taken, over so
    /// many `seconds`.
    pub(super) fn hold_touches(&mut self, index: usize, seconds: f64) {
        let touches = core::mem::take(&mut self.guest(index).touches);
        let Some(after) = self.guest(index).arrival else { return };
        for Touch { own, ground, normal } in touches {
            let [start, end] = self.host_frames(index);
            let (place, lever) = (end.to_local(own), own - end.to_world(after.build.center));
            let rising = normal.dot(after.velocity + lever.perpendicular() * after.spin);
            let lowest = min(
                normal.dot(start.to_world(place)),
                normal.dot(own) - max(rising, 0.0) * seconds,
            );
            self.restraints(index).stops.push(Stop {
                measure: Measure::Height { places: [place, Vec2::ZERO], normal },
                other: None,
                levels: [min(lowest, normal.dot(ground) - GIVE * after.build.gyration()); 2],
                hold: Hold::Above,
            });
        }
    }
}
