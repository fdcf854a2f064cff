//! A world's sliders.

use super::winches::ROUNDING;
use super::{BodyId, RopeId, World};
use crate::error::{vector, within};
use crate::math::Vector;
use crate::state::obstacle::serial_number;
use crate::state::tie::{End, Site};
use crate::{Error, Rope};

/// Names a slider in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SliderId(pub(crate) usize);

/// A place on a body that runs along a rope, as it is at the caller's time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slider {
    /// The rope that it is on. After a cut, that may be the far part.
    pub rope: RopeId,
    /// The body that it carries.
    pub body: BodyId,
    /// In the frame of the body.
    pub place: Vector,
    /// Its distance along the rope from point 0.
    pub at: f64,
    /// The speed that it is driven at. A positive one raises `at`.
    pub speed: f64,
    /// The most force that it is driven with.
    pub force: f64,
}

impl World {
    /// Puts a `place` in a body's frame on a rope, where it runs free and cannot come off. It starts `at`
    /// a distance from point 0, or else where the rope is nearest. If they are apart, they are drawn
    /// together gently. The body and that rope no longer meet.
    ///
    /// It stops at the rope's ends, at another slider, and at a point that is pinned, tied or held.
    pub fn add_slider(
        &mut self,
        rope: RopeId,
        body: BodyId,
        at: Option<f64>,
        place: impl Into<Vector>,
    ) -> Result<SliderId, Error> {
        let (index, place) = (self.find_rope("rope", rope)?, vector("place", place)?);
        let (own, target) = (self.members[index].rope(), self.body(body)?.to_world(place));
        if own.length() == 0.0 {
            return Err(Error::out_of_range("rope", "one that has a link"));
        }
        let at = at.map_or_else(|| distance_to(own, target), Ok)? / own.length();
        within("at", at, 0.0..=1.0 + ROUNDING, "from 0 to the rope's length")?;
        self.check_room_for_tie()?;
        self.catch_up();
        let id = serial_number();
        self.command(index, |member| member.rope_mut().sim.add_slider(id, at));
        let ends = [
            End { member: rope.0, site: Site::Slider(id) },
            End { member: body.0, site: Site::Place(place) },
        ];
        Ok(SliderId(self.insert_tie(id, ends)))
    }

    /// Its sliders, oldest first.
    pub fn sliders(&self) -> impl Iterator<Item = SliderId> {
        self.ties.ids_of(true).map(SliderId)
    }

    /// A slider as it is now.
    pub fn slider(&self, slider: SliderId) -> Result<Slider, Error> {
        let (tie, [index, runner]) = self.find_slider(slider)?;
        let ([first, second], rope) = (self.ties.all[tie].ends, self.members[index].rope());
        let place = if let Site::Place(place) = second.site { place } else { Vector::ZERO };
        let own = &rope.sim.latest().runners[runner];
        // It stops a hair short of each end.
        let at = match rope.sim.of_runner(runner, |it| it.at) {
            at if at <= own.least + ROUNDING => 0.0,
            at if at >= 1.0 - own.least - ROUNDING => 1.0,
            at => at,
        };
        let (speed, force) = (own.drive.speed, own.drive.force);
        Ok(Slider {
            rope: RopeId(first.member),
            body: BodyId(second.member),
            place,
            at: at * rope.length(),
            speed,
            force,
        })
    }

    /// Has a slider go along its rope at a `speed`, with at most a `force`, which may be infinite. A
    /// positive speed is away from point 0. With both 0 it runs free.
    pub fn drive_slider(&mut self, slider: SliderId, speed: f64, force: f64) -> Result<(), Error> {
        self.drive(self.find_slider(slider)?.1, speed, force)
    }

    /// Takes a slider away. Its body and its rope keep their speed.
    pub fn remove_slider(&mut self, slider: SliderId) -> Result<(), Error> {
        let (tie, _) = self.find_slider(slider)?;
        self.catch_up();
        self.take_slider_off(tie);
        Ok(())
    }

    /// Gives its place among the ties, its rope's among the members, and its own among the runners.
    fn find_slider(&self, slider: SliderId) -> Result<(usize, [usize; 2]), Error> {
        let found = self.ties.ids.binary_search(&slider.0).ok().and_then(|tie| {
            let index = self.place_of(self.ties.all[tie].ends[0].member);
            Some((tie, [index, self.members[index].rope().sim.find_runner(Some(slider.0))?]))
        });
        found.ok_or(Error::out_of_range("slider", "one that this world still has"))
    }
}

/// How far along a `rope` its nearest place is to another.
fn distance_to(rope: &Rope, place: Vector) -> Result<f64, Error> {
    let near = rope.nearest(place)?;
    let past = (near.at - rope.sim.point(near.link)).length();
    let mut distances = rope.distances().skip(near.link);
    let [from, to] = [0; 2].map(|_| distances.next().unwrap_or_default());
    let span = (rope.sim.point(near.link + 1) - rope.sim.point(near.link)).length();
    // A link that is partly wound has its far end out.
    Ok(if span < to - from { to - (span - past) } else { from + (to - from) * past / span })
}
