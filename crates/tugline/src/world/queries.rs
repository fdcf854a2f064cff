//! Finding things in a world, as they are seen.

use super::members::Member;
use super::{BodyId, RopeId, Thing, World};
use crate::Error;
use crate::collide::{Approach, Posed};
use crate::error::{not_negative, vector};
use crate::geometry::{Bounds, Ray};
use crate::math::Vector;
use crate::math::max;

/// What [`World::raycast`] or [`World::pick`] has found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The rope, the body or the obstacle.
    pub what: Thing,
    /// The place on its surface. A pick from inside it gives its own place.
    pub at: Vector,
    /// The unit vector out of the surface.
    pub normal: Vector,
    /// How far `at` is from where the ray or the pick began.
    pub distance: f64,
    /// For a rope, the link that it is on.
    pub link: Option<usize>,
}

impl World {
    /// The first thing on the straight way `from` one place `to` another, among those on a layer in the
    /// `mask`. It passes through sensors, and out of whatever it starts in.
    pub fn raycast(
        &self,
        from: impl Into<Vector>,
        to: impl Into<Vector>,
        mask: u32,
    ) -> Result<Option<Hit>, Error> {
        let (from, to) = (vector("from", from)?, vector("to", to)?);
        let (mut ray, mut first) = (Ray { from, way: to - from, share: 1.0 }, None);
        let stop = |shape: Posed, ray: &mut Ray| {
            if shape.placed.is_sensor || shape.placed.layers.layer & mask == 0 {
                None
            } else {
                shape.stop(ray)
            }
        };
        // Obstacles come in no order. Of two that are hit at once, the younger counts.
        let mut best = (f64::MAX, 0);
        self.scenery.cast(&mut ray, &mut |obstacle, ray| {
            let normal = stop(Posed::of_obstacle(obstacle), ray);
            if let Some(normal) = normal.filter(|_| ray.share < best.0 || obstacle.id.0 > best.1) {
                (best, first) =
                    ((ray.share, obstacle.id.0), Some((obstacle.whole().into(), normal, None)));
            }
        });
        for member in &self.members {
            if !member.may_be(|bounds| ray.reaches(bounds)) {
                continue;
            }
            for shape in member.shapes() {
                first = stop(shape, &mut ray)
                    .map(|normal| (BodyId(member.id).into(), normal, None))
                    .or(first);
            }
            if member.is_rope() && member.layers().layer & mask != 0 {
                let (rope, mut own, mut found) = (member.rope(), ray, None);
                for (link, ends) in rope.pieces().enumerate() {
                    if own.reaches(Bounds::around(ends).grown(rope.radius())) {
                        found = own
                            .stop_at_link(ends, rope.radius())
                            .map(|normal| (normal, link))
                            .or(found);
                    }
                }
                if let Some((normal, link)) = found
                    && rope.nearest(from)?.distance >= rope.radius()
                {
                    (ray, first) = (own, Some((RopeId(member.id).into(), normal, Some(link))));
                }
            }
        }
        let way = ray.way * ray.share;
        Ok(first.map(|(what, normal, link)| Hit {
            what,
            at: from + way,
            normal,
            distance: way.length(),
            link,
        }))
    }

    /// The thing that is nearest a place and within `reach` of it, among those on a layer in the `mask`.
    /// Of several that the place is in, it is the youngest rope or body.
    pub fn pick(&self, at: impl Into<Vector>, reach: f64, mask: u32) -> Result<Option<Hit>, Error> {
        let (place, reach) = (vector("at", at)?, not_negative("reach", reach)?);
        let (around, mut nearest) = (Bounds::around([place]).grown(reach), None::<Hit>);
        let mut offer = |what: Thing, layer: u32, Approach { at, normal, distance }, link| {
            let hit = Hit { what, at, normal, distance: max(distance, 0.0), link };
            // Obstacles come in no order.
            let rank = |it: Hit| if let Thing::Obstacle(id) = it.what { id.0 } else { usize::MAX };
            let is_best = |best: Hit| {
                hit.distance < best.distance
                    || (hit.distance == best.distance && rank(hit) >= rank(best))
            };
            if layer & mask != 0 && distance <= reach && nearest.is_none_or(is_best) {
                nearest = Some(hit);
            }
        };
        self.scenery.search(around, &mut |it| {
            offer(
                it.whole().into(),
                it.layers.layer,
                Posed::of_obstacle(it).approach([place; 2]),
                None,
            );
        });
        for member in self.members.iter().filter(|it| it.may_be(|bounds| bounds.overlaps(around))) {
            for shape in member.shapes() {
                offer(
                    BodyId(member.id).into(),
                    shape.placed.layers.layer,
                    shape.approach([place; 2]),
                    None,
                );
            }
            if member.is_rope() {
                let (near, radius) = (member.rope().nearest(place)?, member.rope().radius());
                let (normal, distance) =
                    ((place - near.at).direction_or(-Vector::DOWN), near.distance - radius);
                let approach =
                    Approach { at: place - normal * max(distance, 0.0), normal, distance };
                offer(RopeId(member.id).into(), member.layers().layer, approach, Some(near.link));
            }
        }
        Ok(nearest)
    }
}

impl Member {
    /// Whether a box round it passes a `test`. A rope has one at hand only while it lies still.
    fn may_be(&self, test: impl Fn(Bounds) -> bool) -> bool {
        if self.is_rope() {
            self.survey.is_none_or(|survey| test(survey.bounds.grown(survey.travel)))
        } else {
            test(Bounds::around([self.body().pose().center]).grown(self.thickness()))
        }
    }
}
