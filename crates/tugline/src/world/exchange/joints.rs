//! Holds the copies of a host's bodies together, as the host's joints hold those.
//!
//! Whatever such a joint bears is part of the ropes' pull on its bodies, so the host's own joint bears little.
//! A motor has done its work in the host's step. Here it only resists being taken off the host's path.

use super::report::{SPECK, nearest_winding};
use crate::error::{signed, vector, within};
use crate::geometry::{Frame, Pose};
use crate::math::{max, min};
use crate::state::restraint::{Hold, Measure, Stop};
use crate::{Error, Vec2, World};

/// The share of its error that a joint keeps after a step, unless the host does better.
const FADING: f64 = 0.8;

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
    /// Along x, along y, and of the angle.
    limits: [[f64; 2]; 3],
    length: f64,
    /// For each of those, and for the distance.
    motors: [HostMotor; 4],
}

/// A motor or a spring of a [`HostJoint`]. The default has no force.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct HostMotor {
    stiffness: f64,
    damping: f64,
    spare: f64,
    is_per_mass: bool,
}

impl HostMotor {
    /// Its force grows by the `stiffness` for each unit that it is off its place, and by the `damping` for
    /// each that it is off its speed. It has this much force to `spare`, beyond what it had in the host's step.
    pub fn new(stiffness: f64, damping: f64, spare: f64) -> Self {
        Self { stiffness, damping, spare, is_per_mass: false }
    }

    /// Says whether the stiffness and the damping are for each unit of the mass that it moves.
    pub fn per_mass(self, is_per_mass: bool) -> Self {
        Self { is_per_mass, ..self }
    }

    /// How it holds a `mass`, over a step of so many `seconds`.
    fn hold(self, mass: f64, seconds: f64, unit: f64) -> Option<Hold> {
        let rate =
            (self.stiffness + self.damping / seconds) * if self.is_per_mass { mass } else { 1.0 };
        (rate > 0.0 && self.spare > 0.0)
            .then_some(Hold::Near { rate: rate / (unit * unit), most: self.spare / unit })
    }
}

/// With the ids of its bodies.
pub(super) type Joint = (HostJoint, [usize; 2]);

impl HostJoint {
    /// One that holds nothing. Its frames are at these `anchors` and `angles` in those of its bodies.
    pub fn between(anchors: [Vec2; 2], angles: [f64; 2]) -> Self {
        let frames = [0, 1].map(|i| Pose { center: anchors[i], rotation: angles[i] });
        Self { frames, limits: [FREE; 3], length: f64::INFINITY, motors: Default::default() }
    }

    /// Limits the second anchor along the `x` and the `y` of the first frame, and the `angle` between the frames.
    pub fn limits(self, x: [f64; 2], y: [f64; 2], angle: [f64; 2]) -> Self {
        Self { limits: [x, y, angle], ..self }
    }

    /// Keeps its anchors within a distance of each other, as a rope would.
    pub fn length(self, length: f64) -> Self {
        Self { length, ..self }
    }

    /// Gives it motors: along x, along y, of the angle, and of the distance.
    pub fn motors(self, motors: [HostMotor; 4]) -> Self {
        Self { motors, ..self }
    }

    pub(super) fn check(self) -> Result<(), Error> {
        for Pose { center, rotation: angle } in self.frames {
            vector("anchors", center).and(signed("angles", angle))?;
        }
        within("length", self.length, 0.0.., "a number from 0 to infinity")?;
        let mut numbers = self.motors.iter().flat_map(|it| [it.stiffness, it.damping, it.spare]);
        numbers.try_for_each(|it| {
            within("motors", it, 0.0.., "numbers from 0 to infinity").map(drop)
        })?;
        let allowed = "a least and a most, in that order";
        self.limits
            .iter()
            .try_for_each(|&[least, most]| within("limits", least, ..=most, allowed).map(drop))
    }
}

/// One way in which a joint may open.
#[derive(Clone, Copy)]
struct Freedom {
    measure: Measure,
    /// When the host's step began, and when it ended: the measure, and how far the joint is open that way.
    values: [f64; 2],
    openings: [f64; 2],
    limits: [f64; 2],
}

impl Freedom {
    /// The same, counted the other way. A distance has no limit that way.
    fn reversed(self) -> Option<Self> {
        let measure = match self.measure {
            Measure::Height { places, normal } => Measure::Height { places, normal: -normal },
            Measure::Arc { radius } => Measure::Arc { radius: -radius },
            Measure::Nearness { .. } => return None,
        };
        let [values, openings] = [self.values, self.openings].map(|pair| pair.map(|it| -it));
        Some(Self { measure, values, openings, limits: [-self.limits[1], -self.limits[0]] })
    }

    /// Keeps it above its lower limit, or at that if it is locked. It may pass a limit by a little `give`, so
    /// that the host comes to feel the ropes. Any more error than that fades.
    fn stop(self, other: usize, give: f64) -> Stop {
        let (Self { measure, values: [start, end], openings, limits }, other) = (self, Some(other));
        let [before, after] = openings.map(|opening| opening - limits[0]);
        let error = if after.abs() < FADING * before.abs() { after } else { FADING * before };
        let is_locked = limits[0] == limits[1];
        let level = end - after + if is_locked { error } else { min(error, -give) };
        let levels = [if is_locked { start } else { min(start - give, level) }, level];
        Stop { measure, other, levels, hold: if is_locked { Hold::At } else { Hold::Above } }
    }
}

impl World {
    /// If it is at a limit, returns the places of its bodies among the members.
    pub(super) fn hold_joint(&mut self, &(joint, ids): &Joint) -> Option<[usize; 2]> {
        let mut is_at_limit = false;
        let members = ids.map(|id| self.place_of(id));
        let give = self.guest_gravity(members[1]) * self.settings.tick * self.settings.tick;
        for (freedom, motor) in self.freedoms(joint, members).into_iter().zip(joint.motors) {
            // One side serves for both of what is locked.
            let is_locked = freedom.limits[0] == freedom.limits[1];
            if let Some(hold) =
                self.motor_hold(motor, freedom.measure, members).filter(|_| !is_locked)
            {
                let Freedom { measure, values: levels, .. } = freedom;
                self.restraints(members[1]).stops.push(Stop {
                    measure,
                    other: Some(ids[0]),
                    levels,
                    hold,
                });
            }
            let sides = freedom.reversed().filter(|_| !is_locked).into_iter().chain([freedom]);
            for side in sides.filter(|side| side.limits[0].is_finite()) {
                self.restraints(members[1]).stops.push(side.stop(ids[0], give));
                is_at_limit |=
                    !is_locked && min(side.openings[0], side.openings[1]) < side.limits[0] + give;
            }
        }
        is_at_limit.then_some(members)
    }

    fn motor_hold(&self, motor: HostMotor, measure: Measure, members: [usize; 2]) -> Option<Hold> {
        let bodies = members.map(|member| &self.members[member].body().body);
        let (masses, unit) = match measure {
            Measure::Arc { radius } => (bodies.map(|it| it.inertia), radius),
            _ => (bodies.map(|it| if it.axle.is_some() { f64::INFINITY } else { it.mass }), 1.0),
        };
        motor.hold(1.0 / (1.0 / masses[0] + 1.0 / masses[1]), self.settings.tick, unit)
    }

    fn freedoms(
        &self,
        HostJoint { frames, limits, length, .. }: HostJoint,
        members: [usize; 2],
    ) -> [Freedom; 4] {
        let [first, second] = members.map(|member| self.host_frames(member));
        let own = first.map(|body| body.holding(Frame::new(frames[0])));
        let anchor = second.map(|body| body.to_world(frames[1].center));
        let offsets = [0, 1].map(|time| own[time].to_local(anchor[time]));
        let along = |axis: Vec2, place: Vec2, openings: [f64; 2], limits: [f64; 2]| {
            let (places, normal) = ([frames[1].center, place], own[1].turn(axis));
            let values = [0, 1].map(|time| normal.dot(anchor[time] - first[time].to_world(place)));
            Freedom { measure: Measure::Height { places, normal }, values, openings, limits }
        };
        // An axis turns with the first body, so it is measured from the place on that which is at the anchor.
        let under = first[1].to_local(anchor[1]);
        let (places, nearness) =
            ([frames[1].center, frames[0].center], offsets.map(|it| -it.length()));
        [
            along(Vec2::new(1.0, 0.0), under, offsets.map(|it| it.x), limits[0]),
            along(Vec2::new(0.0, 1.0), under, offsets.map(|it| it.y), limits[1]),
            self.turning(frames, limits[2], members),
            Freedom {
                measure: Measure::Nearness { places },
                values: nearness,
                openings: nearness,
                limits: [-length, f64::INFINITY],
            },
        ]
    }

    fn turning(&self, frames: [Pose; 2], limits: [f64; 2], members: [usize; 2]) -> Freedom {
        let [first, second] = members.map(|member| self.host_angles(member));
        let turns = [0, 1].map(|time| second[time] - first[time]);
        let middle = Some((limits[0] + limits[1]) / 2.0).filter(|it| it.is_finite());
        let angle = turns[1] + frames[1].rotation - frames[0].rotation;
        let offset = nearest_winding(angle, middle.unwrap_or(0.0)) - turns[1];
        let radius = [0, 1].map(|side| {
            let body = &self.members[members[side]].body().body;
            let arm = (frames[side].center - body.center).length();
            if body.lock.is_some() { SPECK } else { body.gyration + arm }
        });
        let radius = max(radius[0], radius[1]);
        Freedom {
            measure: Measure::Arc { radius },
            values: turns.map(|turn| turn * radius),
            openings: turns.map(|turn| (turn + offset) * radius),
            limits: limits.map(|limit| limit * radius),
        }
    }
}
