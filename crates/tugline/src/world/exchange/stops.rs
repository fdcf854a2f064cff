//! Keeps the copy of a host's body out of the ground that the host has it against.
//!
//! The host feels the ropes a step late. Left to that alone, its ground would be a spring to them, as
//! soft as the body is light, and a rope that outweighs a crate would hammer it in.

use alloc::vec::Vec;

use super::report::HostBody;
use crate::geometry::{Frame, Pose};
use crate::math::{max, min};
use crate::state::body::Stop;
use crate::{Vec2, World};

/// How far a body sinks before it is stopped, in radii of gyration. Until then the host bears all of it,
/// and so has the friction right.
const GIVE: f64 = 0.05;

/// A contact as the host's step has left it: the point on the body, that on the ground, and the
/// direction out of the ground.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Touch {
    pub own: Vec2,
    pub ground: Vec2,
    pub normal: Vec2,
}

impl Touch {
    /// It is never in the way that the host has taken, from the frame `before` over so many `seconds`.
    fn stop(self, before: Frame, after: HostBody, seconds: f64) -> Stop {
        let Self { own, ground, normal } = self;
        let frame = Frame::new(Pose { center: after.position, angle: after.angle });
        let (place, lever) = (frame.to_local(own), own - frame.to_world(after.build.center));
        let rising = normal.dot(after.velocity + lever.perpendicular() * after.spin);
        let lowest =
            min(normal.dot(before.to_world(place)), normal.dot(own) - max(rising, 0.0) * seconds);
        Stop {
            place,
            normal,
            level: min(lowest, normal.dot(ground) - GIVE * after.build.gyration()),
        }
    }
}

/// Each `index` is that of a guest among the members.
impl World {
    /// Makes stops of a guest's touches, for a step of so many `seconds`.
    pub(super) fn set_stops(&mut self, index: usize, seconds: f64) {
        let (before, guest) = (self.body_at(index).frame(), self.guest(index));
        let (touches, Some(after)) = (core::mem::take(&mut guest.touches), guest.arrival) else {
            return;
        };
        self.stops(index).extend(touches.iter().map(|touch| touch.stop(before, after, seconds)));
    }

    pub(super) fn stops(&mut self, index: usize) -> &mut Vec<Stop> {
        &mut self.members[index].body_mut().body.stops
    }
}
