//! A world's ropes.

use alloc::boxed::Box;

use super::World;
use super::members::Thing;
use crate::error::{index, vector, within};
use crate::rope::check_solid_radius;
use crate::{Error, Rope, RopeOptions, Solver, Vec2};

const MOST_ROPES: usize = 10_000;
const MOST_POINTS: usize = 250_000;

/// Names a rope in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RopeId(pub(super) usize);

/// A world's rope, to be given commands. To read it, see [`World::rope`].
#[derive(Debug)]
pub struct RopeMut<'a> {
    world: &'a mut World,
    index: usize,
}

impl World {
    /// The options to make a rope for this world from. Its gravity shapes a slack one.
    pub fn rope_options(&self) -> RopeOptions {
        self.options
    }

    /// Takes in a rope, which gets the world's gravity, wind, damping, substeps and tick rate. It
    /// must have the direct solver, and no obstacles of its own.
    ///
    /// A world has at most 10,000 ropes, with 250,000 points among them.
    pub fn add_rope(&mut self, mut rope: Rope) -> Result<RopeId, Error> {
        if rope.sim.is_verlet() {
            return Err(Error::Unsupported { argument: "world", needs: Solver::Direct });
        }
        if !rope.sim.method.scenery.is_empty() {
            return Err(Error::out_of_range(
                "rope",
                "one with no obstacles: add them to the world",
            ));
        }
        let is_solid = if rope.says_if_solid { rope.is_solid() } else { self.is_solid };
        if is_solid {
            check_solid_radius(rope.radius())?;
        }
        self.check_room_for(rope.points().len())?;
        self.catch_up();
        rope.sim.join(self.settings, self.options.substep_count(), is_solid);
        self.counts.points += rope.points().len();
        self.counts.ropes += 1;
        Ok(RopeId(self.add_member(Thing::Rope(Box::new(rope)))))
    }

    fn check_room_for(&self, points: usize) -> Result<(), Error> {
        within("ropes", self.counts.ropes, ..MOST_ROPES, "at most 10,000 in a world")?;
        let allowed = "few enough for a world to have at most 250,000 points";
        within("links", self.counts.points + points, ..=MOST_POINTS, allowed).map(drop)
    }

    /// Its ropes, oldest first.
    pub fn ropes(&self) -> impl Iterator<Item = RopeId> {
        self.members.iter().filter(|member| member.is_rope()).map(|member| RopeId(member.id))
    }

    /// A rope, to be read.
    pub fn rope(&self, rope: RopeId) -> Result<&Rope, Error> {
        Ok(self.members[self.find_rope("rope", rope)?].rope())
    }

    /// A rope, to be given commands.
    pub fn rope_mut(&mut self, rope: RopeId) -> Result<RopeMut<'_>, Error> {
        Ok(RopeMut { index: self.find_rope("rope", rope)?, world: self })
    }

    /// Removes a link, and returns the part beyond it, which stays in the world. A tie goes with
    /// its point.
    pub fn cut(&mut self, rope: RopeId, link: usize) -> Result<RopeId, Error> {
        let near = self.find_rope("rope", rope)?;
        index("link", link, self.members[near].rope().sim.last())?;
        self.check_room_for(0)?;
        self.catch_up();
        let far = self.command(near, |member| member.rope_mut().cut(link))?;
        self.counts.ropes += 1;
        let far = self.add_member(Thing::Rope(Box::new(far)));
        self.ties.hand_over(rope.0, link + 1, far);
        Ok(RopeId(far))
    }

    /// Takes a rope away, with its ties.
    pub fn remove_rope(&mut self, rope: RopeId) -> Result<(), Error> {
        let index = self.find_rope("rope", rope)?;
        self.counts.points -= self.members[index].rope().points().len();
        self.counts.ropes -= 1;
        self.remove_member(index);
        Ok(())
    }

    pub(super) fn find_rope(&self, argument: &'static str, rope: RopeId) -> Result<usize, Error> {
        self.find(rope.0).ok_or(Error::out_of_range(argument, "one that this world still has"))
    }
}

impl RopeMut<'_> {
    fn change(
        &mut self,
        command: impl FnOnce(&mut Rope) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.world.command(self.index, |member| command(member.rope_mut()))
    }

    /// Gives a command that comes at an instant, such as a blow.
    fn change_now(
        &mut self,
        command: impl FnOnce(&mut Rope) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.world.catch_up();
        self.change(command)
    }

    fn rope(&self) -> &Rope {
        self.world.members[self.index].rope()
    }

    /// See [`Rope::pin`].
    pub fn pin(&mut self, point: usize) -> Result<(), Error> {
        self.change(|rope| rope.pin(point))
    }

    /// See [`Rope::pin_to`].
    pub fn pin_to(&mut self, point: usize, to: impl Into<Vec2>) -> Result<(), Error> {
        self.change(|rope| rope.pin_to(point, to))
    }

    /// See [`Rope::unpin`].
    pub fn unpin(&mut self, point: usize) -> Result<(), Error> {
        if self.rope().is_pinned(point)? {
            self.change_now(|rope| rope.unpin(point))
        } else {
            Ok(())
        }
    }

    /// See [`Rope::set_mass`].
    pub fn set_mass(&mut self, point: usize, mass: f64) -> Result<(), Error> {
        self.change(|rope| rope.set_mass(point, mass))
    }

    /// See [`Rope::set_velocity`].
    pub fn set_velocity(&mut self, point: usize, velocity: impl Into<Vec2>) -> Result<(), Error> {
        let (_, velocity) = (self.rope().is_pinned(point)?, vector("velocity", velocity)?);
        self.change_now(|rope| rope.set_velocity(point, velocity))
    }

    /// See [`Rope::apply_impulse`].
    pub fn apply_impulse(&mut self, point: usize, impulse: impl Into<Vec2>) -> Result<(), Error> {
        let impulse = impulse.into();
        self.rope().gain_from(point, impulse)?;
        self.change_now(|rope| rope.apply_impulse(point, impulse))
    }

    /// See [`Rope::grab`]. The hand is strong enough for all that the rope is joined to.
    pub fn grab(&mut self, point: usize, to: impl Into<Vec2>) -> Result<(), Error> {
        self.change(|rope| rope.grab(point, to))
    }

    /// See [`Rope::release`].
    pub fn release(&mut self) {
        if self.rope().sim.inputs().grab.is_some() {
            self.world.catch_up();
            self.world.command(self.index, |member| member.rope_mut().release());
        }
    }

    /// See [`Rope::set_length`].
    pub fn set_length(&mut self, length: f64) -> Result<(), Error> {
        self.change(|rope| rope.set_length(length))
    }

    /// See [`Rope::translate`]. Ties that this parts are drawn together again gently.
    pub fn translate(&mut self, by: impl Into<Vec2>) -> Result<(), Error> {
        let by = vector("by", by)?;
        if by != Vec2::ZERO {
            self.change_now(|rope| rope.translate(by))?;
            self.world.ties.open_those_on(self.world.members[self.index].id);
        }
        Ok(())
    }
}
