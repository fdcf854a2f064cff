//! A world's winches.

use super::{RopeId, World};
use crate::Error;
use crate::error::within;
use crate::state::obstacle::serial_number;

/// How far past its limits a length may be, for rounding, as a share of the rope.
pub(super) const ROUNDING: f64 = 1e-9;

/// Names a winch in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WinchId(pub(crate) usize);

/// A spool at a rope's point 0, as it is at the caller's time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Winch {
    /// The rope that it winds.
    pub rope: RopeId,
    /// The length that it has paid out.
    pub out: f64,
    /// The speed that it is driven at. A positive one pays out.
    pub speed: f64,
    /// The most force that it is driven with.
    pub force: f64,
}

impl World {
    /// Puts a locked winch at a rope's point 0. All but the last `out` of the rope is wound there at once,
    /// which draws the rest in along its own path. Links keep their length, and points their indices.
    ///
    /// A rope that has just been made slack between two places keeps its far end, if `out` reaches that.
    ///
    /// It winds as far as the first point that is pinned, tied or held, or has a slider.
    ///
    /// ```
    /// use tugline::{Rope, World, WorldOptions};
    ///
    /// let mut world = World::new(WorldOptions::default())?;
    /// let rope = world.add_rope(Rope::hanging([0.0, 0.0], 300.0, 10.0, world.rope_options())?)?;
    /// let winch = world.add_winch(rope, 200.0)?;
    /// world.drive_winch(winch, -50.0, f64::INFINITY)?;
    /// (0..120).try_for_each(|_| world.step(1.0 / 60.0))?;
    /// assert!((world.winch(winch)?.out - 100.0).abs() < 1e-6);
    /// # Ok::<(), tugline::Error>(())
    /// ```
    pub fn add_winch(&mut self, rope: RopeId, out: f64) -> Result<WinchId, Error> {
        let index = self.find_rope("rope", rope)?;
        let length = self.members[index].rope().length();
        if length == 0.0 || self.winches.iter().any(|winch| winch[1] == rope.0) {
            return Err(Error::out_of_range("rope", "one that has a link, and no winch yet"));
        }
        let windable = |world: &Self| {
            world.members[index].rope().sim.windable(|point| world.ties.holds(rope.0, point))
        };
        let wound =
            1.0 - within("out", out / length, 0.0..=1.0 + ROUNDING, "from 0 to the rope's length")?;
        let allowed =
            "enough to leave out each point that is pinned, tied or held, and each slider";
        within("out", wound, ..=windable(self) + ROUNDING, allowed)?;
        self.catch_up();
        let windable = windable(self);
        self.command(index, |member| member.rope_mut().sim.add_spool(wound, windable));
        let ties =
            self.ties.all.iter_mut().filter(|tie| tie.ends.iter().any(|end| end.member == rope.0));
        ties.for_each(|tie| tie.open());
        let id = serial_number();
        self.winches.push([id, rope.0]);
        Ok(WinchId(id))
    }

    /// Its winches, oldest first.
    pub fn winches(&self) -> impl Iterator<Item = WinchId> {
        self.winches.iter().map(|winch| WinchId(winch[0]))
    }

    /// A winch as it is now.
    pub fn winch(&self, winch: WinchId) -> Result<Winch, Error> {
        let member = &self.members[self.find_winch(winch)?];
        let (rope, sim) = (member.rope(), &member.rope().sim);
        let out = 1.0 - sim.of_runner(0, |spool| spool.at - spool.slack);
        let spool = &sim.latest().runners[0];
        let out = if out <= spool.least + ROUNDING { 0.0 } else { out * rope.length() };
        Ok(Winch {
            rope: RopeId(member.id),
            out,
            speed: 0.0 - spool.drive.speed,
            force: spool.drive.force,
        })
    }

    /// Has a winch go at a `speed`, with at most a `force`, which may be infinite. A positive speed pays
    /// out, and never pushes. With both 0 it runs free. If the rope is jammed, it stalls.
    pub fn drive_winch(&mut self, winch: WinchId, speed: f64, force: f64) -> Result<(), Error> {
        self.drive([self.find_winch(winch)?, 0], 0.0 - speed, force)
    }

    /// Takes a winch away. What was wound stays at point 0 as a heap, until it is pulled off.
    pub fn remove_winch(&mut self, winch: WinchId) -> Result<(), Error> {
        self.drive_winch(winch, 0.0, 0.0)?;
        self.winches.retain(|it| it[0] != winch.0);
        Ok(())
    }

    /// Gives the place of its rope among the members.
    fn find_winch(&self, winch: WinchId) -> Result<usize, Error> {
        let place = self.winches.binary_search_by_key(&winch.0, |it| it[0]);
        let stale = |_| Error::out_of_range("winch", "one that this world still has");
        place.map(|place| self.place_of(self.winches[place][1])).map_err(stale)
    }
}
