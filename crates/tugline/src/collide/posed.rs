//! A shape where the caller sees it, for rays, picks and sensors.

use crate::geometry::{Bounds, Frame, Pose, Ray, Ridge, Segment};
use crate::math::{Vector, max};
use crate::state::obstacle::Placed;

#[derive(Clone, Copy)]
pub(crate) struct Posed<'a> {
    pub placed: &'a Placed,
    frame: Frame,
}

/// The place on a surface that is nearest something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    pub at: Vector,
    /// Out of the surface.
    pub normal: Vector,
    /// It is negative for what is inside.
    pub distance: f64,
}

impl<'a> Posed<'a> {
    pub fn of_obstacle(placed: &'a Placed) -> Self {
        Self::at(placed, placed.pose.now)
    }

    pub fn at(placed: &'a Placed, pose: Pose) -> Self {
        Self { placed, frame: Frame::new(pose) }
    }

    /// That of a body which has this `frame`.
    pub fn of_body(placed: &'a Placed, frame: Frame) -> Self {
        Self { placed, frame: frame.holding(Frame::new(placed.pose.now)) }
    }

    pub fn corners(self) -> impl Iterator<Item = Vector> + Clone {
        self.placed.corners.iter().map(move |&corner| self.frame.to_world(corner))
    }

    pub fn ridges(self) -> impl Iterator<Item = Ridge> {
        let core = self.placed.core();
        (0..core.ridge_count()).map(move |it| core.ridge(it).map(|end| self.frame.to_world(end)))
    }

    pub fn bounds(self) -> Bounds {
        Bounds::around(self.corners()).grown(self.placed.radius)
    }

    /// The ends of the `segment` may be the same.
    pub fn approach(self, segment: Segment) -> Approach {
        let near = self.placed.core().approach(segment.map(|end| self.frame.to_local(end)));
        let (normal, distance) = (self.frame.turn(near.normal), near.distance - self.placed.radius);
        let at = segment[0].lerp(segment[1], near.share) - normal * max(distance, 0.0);
        Approach { at, normal, distance }
    }

    /// Where the first of some `segments` is that comes within a `distance` of it.
    pub fn meet(self, segments: impl Iterator<Item = Segment>, distance: f64) -> Option<Approach> {
        let around = self.bounds().grown(distance);
        let near = segments.filter(|&[from, to]| around.overlaps(Bounds::between(from, to)));
        near.map(|segment| self.approach(segment)).find(|near| near.distance <= distance)
    }

    /// How far its core is from that of an `other`. If they overlap, it is less than 0 by the least
    /// way that would part them.
    #[cfg(not(dim3))]
    pub fn core_distance(self, other: Self) -> f64 {
        use crate::math::min;

        let beyond_a_side = |own: Self, other: Self| {
            let crate::geometry::Core { corners, normals } = own.placed.core();
            let heights = normals.iter().zip(corners).map(|(normal, &corner)| {
                let places = other.corners().map(|at| own.frame.to_local(at));
                places.map(|at| normal.dot(at - corner)).fold(f64::MAX, min)
            });
            heights.fold(f64::MIN, max)
        };
        let to_corners = |own: Self, other: Self| {
            let places = other.corners().map(|at| [own.frame.to_local(at); 2]);
            places.map(|at| own.placed.core().nearest(at).distance.abs()).fold(f64::MAX, min)
        };
        let apart = max(beyond_a_side(self, other), beyond_a_side(other, self));
        // A point cannot be inside a segment or another point.
        let is_flat = self.placed.corners.len().max(other.placed.corners.len()) < 3
            && (self.placed.is_round() || other.placed.is_round());
        if apart < 0.0 && !is_flat {
            apart
        } else {
            min(to_corners(self, other), to_corners(other, self))
        }
    }

    /// Where an `other` shape overlaps it, or has done on the straight `way` by which it has come.
    pub fn overlap(self, other: Self, way: Vector) -> Option<Approach> {
        let one_way = |own: Self, other: Self, way: Vector| {
            let edges =
                other.placed.core().outline().map(|it| it.map(|end| other.frame.to_world(end)));
            let mut segments = edges.chain(other.corners().map(|at| [at - way, at]));
            segments.find_map(|it| {
                Some(own.approach(it)).filter(|near| near.distance <= other.placed.radius)
            })
        };
        one_way(self, other, way).or_else(|| {
            one_way(other, self, -way).map(|near| Approach { normal: -near.normal, ..near })
        })
    }

    /// Stops a `ray` that comes to it from outside, and returns the normal there.
    pub fn stop(self, ray: &mut Ray) -> Option<Vector> {
        let (from, way) = (self.frame.to_local(ray.from), self.frame.unturn(ray.way));
        let mut own = Ray { from, way, ..*ray };
        let normal = own.stop_at(self.placed.core(), self.placed.radius)?;
        if self.placed.core().nearest([from; 2]).distance < self.placed.radius {
            return None;
        }
        ray.share = own.share;
        Some(self.frame.turn(normal))
    }
}
