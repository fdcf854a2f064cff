//! Holds the copies of a host's bodies together, as the host's joints hold those.
//!
//! A joint keeps whatever error the host's step has left it with, so that it bears only what the ropes add.
//! Its motors and springs stay the host's.

use super::report::nearest_winding;
use crate::error::{signed, vector, within};
use crate::geometry::{Frame, Pose};
use crate::math::{max, min};
use crate::state::restraint::{Measure, Stop};
use crate::{Error, Vec2, World};

const FREE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// Another engine's joint, for [`Exchange::add_joint`](crate::Exchange::add_joint). It has a frame on each
/// of its bodies, and limits how the second frame may be placed in the first.
///
/// Each limit is a least and a most. They are the same for what is locked, and may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct HostJoint {
    frames: [Pose; 2],
    /// Along x, along y, the angle, and the distance.
    limits: [[f64; 2]; 4],
}

/// With the ids of its bodies.
pub(super) type Joint = (HostJoint, [usize; 2]);

impl HostJoint {
    /// One that holds nothing. Its frames are at these `anchors` and `angles` in those of its bodies.
    pub fn between(anchors: [Vec2; 2], angles: [f64; 2]) -> Self {
        let frames = [0, 1].map(|i| Pose { center: anchors[i], angle: angles[i] });
        Self { frames, limits: [FREE; 4] }
    }

    /// Limits the second anchor along the `x` and the `y` of the first frame, and the `angle` between the frames.
    pub fn limits(self, x: [f64; 2], y: [f64; 2], angle: [f64; 2]) -> Self {
        Self { limits: [x, y, angle, self.limits[3]], ..self }
    }

    /// Limits the distance between its anchors.
    pub fn distance(mut self, distance: [f64; 2]) -> Self {
        self.limits[3] = distance;
        self
    }

    pub(super) fn check(self) -> Result<(), Error> {
        for Pose { center, angle } in self.frames {
            vector("anchors", center).and(signed("angles", angle))?;
        }
        let allowed = "a least and a most, in that order";
        self.limits.iter().try_for_each(|&[least, most]| within("limits", least, ..=most, allowed).map(drop))
    }
}

/// One way in which a joint may open.
struct Freedom {
    measure: Measure,
    /// The measure when the host's step began, and when it ended.
    values: [f64; 2],
    /// How far the latter may fall, and rise.
    room: [f64; 2],
    is_locked: bool,
}

impl Freedom {
    /// It is `at` a place between its `limits`. One of their units is a `length` of its measure.
    fn new(measure: Measure, values: [f64; 2], at: f64, limits: [f64; 2], length: f64) -> Self {
        let room = [at - limits[0], limits[1] - at].map(|room| max(room, 0.0) * length);
        Self { measure, values, room, is_locked: limits[0] == limits[1] }
    }

    /// The same, with its measure counted the other way.
    fn reversed(&self) -> Self {
        let measure = match self.measure {
            Measure::Height { places, normal } => Measure::Height { places, normal: -normal },
            Measure::Arc { radius } => Measure::Arc { radius: -radius },
        };
        let (values, room) = (self.values.map(|value| -value), [self.room[1], self.room[0]]);
        Self { measure, values, room, is_locked: self.is_locked }
    }

    /// It may pass a limit by a little `give`, so that the host comes to feel the ropes.
    fn stop(&self, other: usize, give: f64) -> Stop {
        let ([start, end], is_two_sided) = (self.values, self.is_locked);
        let least = end - self.room[0] - give;
        let levels = if is_two_sided { [start, end] } else { [min(start - give, least), least] };
        Stop { measure: self.measure, other: Some(other), levels, is_two_sided }
    }
}

impl World {
    pub(super) fn hold_joint(&mut self, &(joint, ids): &Joint) {
        let members = ids.map(|id| self.place_of(id));
        let give = self.guest_gravity(members[1]) * self.settings.tick * self.settings.tick;
        for freedom in self.freedoms(joint, members) {
            let sides = [freedom.reversed(), freedom];
            // One side serves for both of what is locked.
            for side in sides.iter().skip(usize::from(sides[0].is_locked)) {
                if side.is_locked || side.room[0] < f64::MAX {
                    self.restraints(members[1]).stops.push(side.stop(ids[0], give));
                }
                if !side.is_locked && side.room[0] < give {
                    members.into_iter().for_each(|member| self.guest(member).is_blocked = true);
                }
            }
        }
    }

    fn freedoms(&self, HostJoint { frames, limits }: HostJoint, members: [usize; 2]) -> [Freedom; 4] {
        let [first, second] = members.map(|member| self.host_frames(member));
        let own = first[1].holding(Frame::new(frames[0]));
        let anchor = second[1].to_world(frames[1].center);
        let along = |normal: Vec2, place: Vec2, limits: [f64; 2]| {
            let places = [frames[1].center, place];
            let values = [0, 1].map(|i| normal.dot(second[i].to_world(places[0]) - first[i].to_world(place)));
            let at = normal.dot(anchor - own.center);
            Freedom::new(Measure::Height { places, normal }, values, at, limits, 1.0)
        };
        // An axis turns with the first body, so it is measured from the place on that which is at the anchor.
        let under = first[1].to_local(anchor);

        let [from, to] = members.map(|member| self.host_angles(member));
        let [radius, other] = members.map(|member| self.members[member].body().body.gyration);
        let (radius, turns) = (max(radius, other), [to[0] - from[0], to[1] - from[1]]);
        let middle = Some((limits[2][0] + limits[2][1]) / 2.0).filter(|it| it.is_finite());
        let angle = nearest_winding(turns[1] + frames[1].angle - frames[0].angle, middle.unwrap_or(0.0));
        [
            along(own.turn(Vec2::new(1.0, 0.0)), under, limits[0]),
            along(own.turn(Vec2::DOWN), under, limits[1]),
            Freedom::new(Measure::Arc { radius }, turns.map(|it| it * radius), angle, limits[2], radius),
            along((anchor - own.center).direction_or(Vec2::DOWN), frames[0].center, limits[3]),
        ]
    }
}
