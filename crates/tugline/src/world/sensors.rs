//! Finds what is in a sensor, where the caller sees both. The solver knows nothing of sensors.

use alloc::vec::Vec;

use super::World;
use super::members::Member;
use crate::collide::{Approach, Posed};
use crate::geometry::{Bounds, Tree};
use crate::math::Vector;
use crate::state::contact::Touch;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Sensed {
    /// In the last step, and in the one before. Both are in the order of their pairs.
    pub now: Vec<Touch>,
    pub before: Vec<Touch>,
    /// Whether the step has looked. Until then all is as it was.
    has_looked: bool,
    /// Room: where each body was when the span began, and a tree of those that are sensors.
    #[cfg_attr(feature = "save", serde(skip))]
    starts: Vec<Vector>,
    #[cfg_attr(feature = "save", serde(skip))]
    tree: Tree<usize>,
}

impl Sensed {
    pub fn begin_step(&mut self) {
        self.has_looked = false;
    }

    /// Each with whether it is new.
    pub fn all(&self) -> impl Iterator<Item = (&Touch, bool)> {
        let is_known =
            |touch: &Touch| self.before.binary_search_by_key(&touch.pair, |it| it.pair).is_ok();
        self.now.iter().map(move |touch| (touch, self.has_looked && !is_known(touch)))
    }
}

/// A member, which has come this `way` in the span.
#[derive(Clone, Copy)]
struct Mover<'a> {
    member: &'a Member,
    way: Vector,
}

impl Mover<'_> {
    fn bounds(self) -> Bounds {
        if self.member.is_rope() {
            return Bounds::around(self.member.rope().points()).grown(self.member.rope().radius());
        }
        let now = self.member.shapes().fold(Bounds::EMPTY, |all, shape| all.joined(shape.bounds()));
        now.plus(Bounds::between(Vector::ZERO, -self.way))
    }

    /// Where it overlaps a `shape` that has come a `way` too.
    fn overlap(self, shape: Posed, way: Vector) -> Option<Approach> {
        if !self.member.is_rope() {
            let mut own =
                self.member.shapes().filter(|own| own.placed.layers.meets(shape.placed.layers));
            return own.find_map(|own| shape.overlap(own, self.way - way));
        }
        let rope =
            Some(self.member.rope()).filter(|rope| rope.layers().meets(shape.placed.layers))?;
        shape.meet(rope.pieces(), rope.radius())
    }
}

impl World {
    fn has_sensors(&self) -> bool {
        self.scenery.has_sensors() || !self.grouping.sensors.is_empty()
    }

    /// A fast body may be right through a sensor by the end of the span.
    pub(super) fn note_where_bodies_are(&mut self) {
        self.sensed.starts.clear();
        if self.has_sensors() && !self.is_asleep() {
            self.sensed.starts.extend(self.members.iter().map(center));
        }
    }

    pub(super) fn sense(&mut self) {
        let has_sensors = self.has_sensors();
        let Self {
            members,
            scenery,
            grouping,
            sensed: Sensed { now, before, has_looked, starts, tree },
            ..
        } = self;
        if !core::mem::replace(has_looked, true) {
            core::mem::swap(now, before);
            now.clear();
        }
        if !has_sensors {
            return;
        }
        let mover = |index: usize| {
            let way =
                starts.get(index).map_or(Vector::ZERO, |&start| center(&members[index]) - start);
            Mover { member: &members[index], way }
        };
        tree.fill(grouping.sensors.iter().map(|&sensor| (mover(sensor).bounds(), sensor)));
        for own in (0..members.len()).map(mover).filter(|it| it.member.has_shape()) {
            let (bounds, id) = (own.bounds(), own.member.id);
            let is_sensor = own.member.guest.is_none() && own.member.has_shape_that(true);
            let touch = |other: usize, Approach { at, normal, .. }| Touch {
                pair: [id, other],
                impulse: Vector::ZERO,
                hardest: 0.0,
                at,
                normal: -normal,
            };
            scenery.search(bounds, &mut |obstacle| {
                if obstacle.is_sensor || is_sensor {
                    let near = own.overlap(Posed::of_obstacle(obstacle), Vector::ZERO);
                    // The pieces of a chain come in no order, so the last of them counts.
                    let hardest = obstacle.piece.map_or(0.0, |piece| piece.index.into());
                    near.inspect(|&near| {
                        Touch { hardest, ..touch(obstacle.whole().0, near) }.add_to(now)
                    });
                }
            });
            tree.search(bounds, |sensor| {
                let Mover { member, way } = mover(sensor);
                let near = member
                    .shapes()
                    .filter(|it| it.placed.is_sensor && member.id != id)
                    .find_map(|it| own.overlap(it, way));
                if let Some(touch) = near.map(|near| touch(member.id, near)) {
                    if member.id < id { touch.reversed() } else { touch }.add_to(now);
                }
            });
        }
    }
}

fn center(member: &Member) -> Vector {
    if member.is_rope() { Vector::ZERO } else { member.body().pose().center }
}
