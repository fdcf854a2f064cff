//! What winches and sliders have in common.

use super::World;
use super::members::Member;
use crate::Error;
use crate::collide::Posed;
use crate::error::{check_force, signed};
use crate::geometry::{Bounds, Core, Ridge, is_swept};
use crate::math::Vector;
use crate::state::runner::Drive;
use crate::state::tie::Site;
use crate::state::tolerances::DEEP;
use crate::time::Surroundings;

/// The world, to one of its ropes.
struct Around<'a>(&'a World, &'a Member);

impl Surroundings for Around<'_> {
    fn is_tied(&self, point: usize) -> bool {
        self.0.ties.holds(self.1.id, point)
    }

    fn velocity_of(&self, slider: usize) -> Vector {
        let body =
            self.0.ties.ids.binary_search(&slider).map(|it| self.0.ties.all[it].ends[1].member);
        body.map_or(Vector::ZERO, |body| {
            self.0.members[self.0.place_of(body)].body().start().center.motion.velocity
        })
    }

    fn is_clear(&self, triangle: [Vector; 3]) -> bool {
        let (&Self(world, own), [runner, middle, far]) = (self, triangle);
        let (layers, radius) = (own.layers(), own.rope().sim.strand().thickness());
        let bounds = Bounds::around(triangle).grown(radius);
        // What the runner itself is in does not meet the rope just there.
        let is_in_way = |shape: Posed| {
            let is_sunk = |piece| shape.approach(piece).distance < DEEP * radius;
            shape.placed.stops(layers)
                && !is_sunk([runner; 2])
                && (is_sunk([runner, far])
                    || shape.ridges().any(|it| is_swept(triangle, it, shape.placed.radius)))
        };
        let mut is_clear = true;
        world
            .scenery
            .search(bounds, &mut |obstacle| is_clear &= !is_in_way(Posed::of_obstacle(obstacle)));
        let rides = |body: &Member| {
            world
                .ties
                .all
                .iter()
                .any(|tie| tie.slides() && tie.ends.map(|it| it.member) == [own.id, body.id])
        };
        let is_met = |ridge: Ridge, apart: f64| {
            let is_near = |ends| Core::point(&ridge[0]).nearest(ends).distance < apart;
            is_swept(triangle, ridge, 0.1 * apart)
                || (is_near([runner, far]) && !is_near([runner, middle]) && !is_near([middle, far]))
        };
        let blocks = |other: &Member| {
            if !other.is_rope() {
                return other.shapes().any(is_in_way) && !rides(other);
            }
            let (strand, are_solid) =
                (other.rope().sim.start(), own.is_solid() && other.is_solid());
            let apart = DEEP * (radius + strand.thickness());
            // That of a rope is a point in 2D, and a link in 3D.
            let ridge = |first: usize| {
                core::array::from_fn(|end| {
                    strand.points[strand.links.len().min(first + end)].position
                })
            };
            are_solid && (0..strand.points.len()).any(|first| is_met(ridge(first), apart))
        };
        let island = own.island.map(|it| &world.grouping.islands[it].places);
        is_clear
            && !island.is_some_and(|places| places.members().any(|it| blocks(&world.members[it])))
    }
}

impl World {
    /// Before a tick, takes out of each strand the points that a winch or a slider may come to, and puts
    /// back those that it has left.
    pub(super) fn make_way_for_runners(&mut self) {
        for place in 0..self.grouping.running.len() {
            let index = self.grouping.running[place];
            let timing = *self.members[index].in_time().timing();
            let member = &self.members[index];
            if !timing.is_ahead()
                && !timing.is_asleep()
                && let Some(change) = member.rope().sim.plan(&Around(self, member))
            {
                self.command(index, |member| member.rope_mut().sim.apply(change));
            }
        }
        if self.grouping.is_outdated {
            self.regroup();
        }
    }

    /// The `speed` is away from point 0 of the rope at an `index`.
    pub(super) fn drive(
        &mut self,
        [index, runner]: [usize; 2],
        speed: f64,
        force: f64,
    ) -> Result<(), Error> {
        let drive = Drive { speed: signed("speed", speed)?, force: check_force(force)? };
        if self.members[index].rope().sim.latest().runners[runner].drive != drive {
            self.catch_up();
            self.command(index, |member| member.rope_mut().sim.drive(runner, drive));
        }
        Ok(())
    }

    /// Takes off each slider that a `body` is on. The world must have caught up.
    pub(super) fn remove_sliders_of(&mut self, body: usize) {
        while let Some(index) =
            self.ties.all.iter().position(|tie| tie.slides() && tie.ends[1].member == body)
        {
            self.take_slider_off(index);
        }
    }

    /// It is held by the tie at an `index`.
    pub(super) fn take_slider_off(&mut self, index: usize) {
        let end = self.ties.all[index].ends[0];
        self.remove_tie(index);
        if let Site::Slider(id) = end.site {
            self.command(self.place_of(end.member), |member| {
                member.rope_mut().sim.remove_slider(id)
            });
        }
    }
}
