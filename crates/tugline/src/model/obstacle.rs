//! The things that a rope can meet.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::boxed::Box as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use core::sync::atomic::{AtomicUsize, Ordering};

use super::inputs::{Carried, Moment};
use crate::geometry::{Bounds, Frame, Pose};
use crate::math::{Vec2, max};

/// Names an obstacle on the rope that it was added to, and on every part that is later cut off.
/// Any other rope refuses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObstacleId(usize);

/// A number that no other caller is given.
pub(crate) fn serial_number() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    #[cfg(target_has_atomic = "ptr")]
    let number = NEXT.fetch_add(1, Ordering::Relaxed);
    // The smallest processors cannot add atomically, and have one core.
    #[cfg(not(target_has_atomic = "ptr"))]
    let number = NEXT.load(Ordering::Relaxed);
    #[cfg(not(target_has_atomic = "ptr"))]
    NEXT.store(number.wrapping_add(1), Ordering::Relaxed);
    number
}

/// An obstacle as a rope has it.
#[derive(Clone, Debug)]
pub(crate) struct Placed {
    pub id: ObstacleId,
    /// The corners that its surface is `radius` from, about its centre.
    pub core: Shared<[Vec2]>,
    /// How far the farthest of them is.
    pub reach: f64,
    pub radius: f64,
    pub friction: f64,
    pub pose: Carried<Pose>,
}

impl Placed {
    pub fn new(corners: &[Vec2], radius: f64, friction: f64) -> Self {
        let sum = corners.iter().fold(Vec2::ZERO, |sum, &corner| sum + corner);
        let center = sum / corners.len() as f64;
        let core: Shared<[Vec2]> = corners.iter().map(|&corner| corner - center).collect();
        let reach = core.iter().fold(0.0, |most, corner| max(most, corner.length()));
        let pose = Carried::still(Pose { center, angle: 0.0 });
        Self { id: ObstacleId(serial_number()), core, reach, radius, friction, pose }
    }

    pub fn is_round(&self) -> bool {
        self.core.len() == 1
    }

    /// Its own coordinates. Turning a circle does not change them.
    pub fn frame(&self, moment: Moment) -> Frame {
        let pose = self.pose.at(moment);
        Frame::new(if self.is_round() { Pose { angle: 0.0, ..pose } } else { pose })
    }

    /// A box round everywhere that it is being carried.
    pub fn path(&self) -> Bounds {
        let Carried { from, now, target } = self.pose;
        let centers = Bounds::around([from.center, now.center, target.center]);
        if from.angle != now.angle || now.angle != target.angle {
            return centers.grown(self.reach + self.radius);
        }
        let frame = Frame::new(now);
        let corners = Bounds::around(self.core.iter().map(|&corner| frame.turn(corner)));
        centers.plus(corners).grown(self.radius)
    }
}
