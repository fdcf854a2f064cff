//! A world's ropes.

use alloc::boxed::Box;

use super::World;
use super::members::Kind;
use crate::error::{check_strength, index, vector, within};
use crate::math::Vector;
use crate::math::clamp;
use crate::rope::check_solid_radius;
use crate::state::tie::{End, Site};
use crate::{Error, Rope, RopeOptions, Solver};

pub(super) const MOST_ROPES: usize = 10_000;
pub(super) const MOST_POINTS: usize = 250_000;

/// Names a rope in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RopeId(pub(crate) usize);

/// A world's rope, to be given commands. To read it, see [`World::rope`].
#[derive(Debug)]
pub struct RopeMut<'a> {
    world: &'a mut World,
    index: usize,
}

impl World {
    /// The options to make a rope for this world from. Its gravity shapes a slack one.
    pub fn rope_options(&self) -> RopeOptions {
        let air = RopeOptions::default()
            .gravity(self.gravity())
            .wind(self.wind())
            .damping(self.damping());
        air.substeps(self.substeps).tick_rate(clamp(self.tick_rate(), 10.0, 1000.0))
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
        if rope.sim.material().is_some() {
            return Err(Error::out_of_range(
                "rope",
                "one that has had no winch, and has no slider",
            ));
        }
        let is_solid = if rope.says_if_solid { rope.is_solid() } else { self.is_solid };
        if is_solid {
            check_solid_radius(rope.radius())?;
        }
        self.check_room_for(rope.points().len())?;
        self.catch_up();
        rope.sim.join(self.settings, self.substeps, is_solid);
        self.counts.points += rope.points().len();
        self.counts.ropes += 1;
        Ok(RopeId(self.add_member(Kind::Rope(Box::new(rope)))))
    }

    pub(super) fn check_room_for(&self, points: usize) -> Result<(), Error> {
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
    /// its point, and a winch with the near part. A slider that is on the link comes off.
    pub fn cut(&mut self, rope: RopeId, link: usize) -> Result<RopeId, Error> {
        let near = self.find_rope("rope", rope)?;
        index("link", link, self.members[near].rope().tensions().len())?;
        self.check_room_for(0)?;
        self.catch_up();
        self.split(near, link)
    }

    /// Cuts a rope that is at the start of a tick, if the world has room for one more.
    pub(super) fn split(&mut self, index: usize, link: usize) -> Result<RopeId, Error> {
        self.check_room_for(0)?;
        let (rope, far) =
            (self.members[index].id, self.command(index, |it| it.rope_mut().cut(link))?);
        self.counts.ropes += 1;
        let part = self.add_member(Kind::Rope(Box::new(far)));
        let [near, far] = [index, self.members.len() - 1].map(|it| &self.members[it].rope().sim);
        for end in
            self.ties.all.iter_mut().flat_map(|tie| &mut tie.ends).filter(|end| end.member == rope)
        {
            match end.site {
                Site::Point(point) if point > link => {
                    *end = End { member: part, site: Site::Point(point - link - 1) }
                }
                Site::Slider(id) if far.find_runner(Some(id)).is_some() => end.member = part,
                _ => {}
            }
        }
        let is_lost = |End { member, site }| matches!(site, Site::Slider(id) if member == rope && near.find_runner(Some(id)).is_none());
        self.ties.retain(&|tie| !is_lost(tie.ends[0]));
        self.winches.retain(|winch| winch[1] != rope || near.find_runner(None).is_some());
        Ok(RopeId(part))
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

    /// Gives a command that holds a point. One that the strand lacks is added between ticks.
    fn change_at(
        &mut self,
        point: usize,
        command: impl FnOnce(&mut Rope) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.rope().sim.node_of(self.rope().check_out(point)?).is_none() {
            self.world.catch_up();
        }
        self.change(command)
    }

    fn rope(&self) -> &Rope {
        self.world.members[self.index].rope()
    }

    /// Holds a point where it is seen.
    pub fn pin(&mut self, point: usize) -> Result<(), Error> {
        self.change_at(point, |rope| rope.pin(point))
    }

    /// Pins a point and carries it `to` a place, evenly over the next step.
    pub fn pin_to(&mut self, point: usize, to: impl Into<Vector>) -> Result<(), Error> {
        let to = vector("to", to)?;
        self.change_at(point, |rope| rope.pin_to(point, to))
    }

    /// Frees a point, which keeps its speed.
    pub fn unpin(&mut self, point: usize) -> Result<(), Error> {
        if self.rope().is_pinned(point)? {
            self.change_now(|rope| rope.unpin(point))
        } else {
            Ok(())
        }
    }

    /// Sets a point's mass, from 1e-12 to 1e12.
    pub fn set_mass(&mut self, point: usize, mass: f64) -> Result<(), Error> {
        self.change(|rope| rope.set_mass(point, mass))
    }

    /// Sets a point's velocity. Its links share that out in the next step. A point ignores it if it is
    /// pinned or wound, or is passing through a slider.
    pub fn set_velocity(&mut self, point: usize, velocity: impl Into<Vector>) -> Result<(), Error> {
        let (_, velocity) = (self.rope().is_pinned(point)?, vector("velocity", velocity)?);
        self.change_now(|rope| rope.set_velocity(point, velocity))
    }

    /// Adds to a point's momentum.
    pub fn apply_impulse(&mut self, point: usize, impulse: impl Into<Vector>) -> Result<(), Error> {
        let impulse = impulse.into();
        self.rope().gain_from(point, impulse)?;
        self.change_now(|rope| rope.apply_impulse(point, impulse))
    }

    /// Pulls a point toward `to`, as far as the rope allows. Call it again to move the hand. A rope has one
    /// grab, which is strong enough for all that it is joined to.
    pub fn grab(&mut self, point: usize, to: impl Into<Vector>) -> Result<(), Error> {
        let to = vector("to", to)?;
        self.change_at(point, |rope| rope.grab(point, to))
    }

    /// Lets go of the grabbed point, which keeps its speed.
    pub fn release(&mut self) {
        if self.rope().sim.inputs().grab.is_some() {
            self.world.catch_up();
            self.world.command(self.index, |member| member.rope_mut().release());
        }
    }

    /// Changes its length, evenly over the next step. All links share the change. For links that keep
    /// their length, see [`World::add_winch`].
    pub fn set_length(&mut self, length: f64) -> Result<(), Error> {
        self.change(|rope| rope.set_length(length))
    }

    /// Changes the most force that it bears, from 1e-12 to infinity.
    pub fn set_strength(&mut self, strength: f64) -> Result<(), Error> {
        if check_strength(strength)? != self.rope().strength() {
            self.world.catch_up();
            self.world
                .command(self.index, |it| it.rope_mut().sim.revise(|own| own.strength = strength));
        }
        Ok(())
    }

    /// Moves its points, pins and grab at once. They gain no speed, and meet nothing on the way. Ties
    /// that this parts are drawn together again gently.
    pub fn translate(&mut self, by: impl Into<Vector>) -> Result<(), Error> {
        self.world.translate(by, [RopeId(self.world.members[self.index].id)])
    }
}
