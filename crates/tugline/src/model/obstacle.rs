//! The things that a rope can meet.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::boxed::Box as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering};

use super::inputs::{Carried, Moment};
use crate::geometry::{Bounds, Core, Frame, Pose, normals, true_corners};
use crate::math::{Vec2, max};

/// Names an obstacle in the world or on the rope that it was added to, and on every part that is
/// later cut off. Any other refuses it.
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
    pub corners: Shared<[Vec2]>,
    normals: Shared<[Vec2]>,
    /// How far the farthest of them is.
    pub reach: f64,
    pub radius: f64,
    pub friction: f64,
    pub pose: Carried<Pose>,
    /// For the shape of a body, in place of that: where the step being tried begins and ends.
    pub swept: Option<[Pose; 2]>,
}

impl Placed {
    pub fn new(corners: &[Vec2], radius: f64, friction: f64) -> Self {
        let sum = corners.iter().fold(Vec2::ZERO, |sum, &corner| sum + corner);
        Self::about(sum / corners.len() as f64, corners, radius, friction)
    }

    /// The same, with a `center` that need not be the mean of its corners.
    pub fn about(center: Vec2, corners: &[Vec2], radius: f64, friction: f64) -> Self {
        let corners: Vec<_> = true_corners(corners).map(|corner| corner - center).collect();
        let normals = normals(&corners).collect::<Vec<_>>().into();
        let reach = corners.iter().fold(0.0, |most, corner| max(most, corner.length()));
        let pose = Carried::still(Pose { center, angle: 0.0 });
        let (id, corners) = (ObstacleId(serial_number()), corners.into());
        Self { id, corners, normals, reach, radius, friction, pose, swept: None }
    }

    #[inline(always)]
    pub fn core(&self) -> Core<'_> {
        Core { corners: &self.corners, normals: &self.normals }
    }

    #[inline(always)]
    pub fn is_round(&self) -> bool {
        self.corners.len() == 1
    }

    /// Where it is when a step begins and ends.
    pub fn poses(&self, during: [Moment; 2]) -> [Pose; 2] {
        self.swept.unwrap_or_else(|| during.map(|moment| self.pose.at(moment)))
    }

    /// Its own coordinates. Turning a circle does not change them.
    pub fn frame(&self, pose: Pose) -> Frame {
        Frame::new(if self.is_round() { Pose { angle: 0.0, ..pose } } else { pose })
    }

    /// A quick test, which any that is moving passes.
    #[inline(always)]
    pub fn may_reach(&self, bounds: Bounds) -> bool {
        let Carried { from, now, target } = self.pose;
        let is_still =
            self.swept.is_none() && from.center == now.center && now.center == target.center;
        !is_still || bounds.grown(self.reach + self.radius).contains(now.center)
    }

    /// A box round everywhere that it is being carried.
    pub fn path(&self) -> Bounds {
        if let Some(poses) = self.swept {
            return Bounds::around(poses.map(|pose| pose.center)).grown(self.reach + self.radius);
        }
        let Carried { from, now, target } = self.pose;
        let centers = Bounds::around([from.center, now.center, target.center]);
        if from.angle != now.angle || now.angle != target.angle {
            return centers.grown(self.reach + self.radius);
        }
        let frame = Frame::new(now);
        let corners = Bounds::around(self.corners.iter().map(|&corner| frame.turn(corner)));
        centers.plus(corners).grown(self.radius)
    }
}
