//! A world's ties.

use alloc::vec::Vec;

use super::members::Member;
use super::{BodyId, RopeId, World};
use crate::error::{index, vector, within};
use crate::state::obstacle::serial_number;
use crate::state::tie::{End, Site};
use crate::time::Tie;
use crate::{Error, Vec2};

const MOST_TIES: usize = 5000;

/// Names a tie in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TieId(usize);

/// Each has its members' ids at its ends.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Ties {
    pub all: Vec<Tie>,
    /// Ascending.
    pub ids: Vec<usize>,
}

fn is_on(tie: &Tie, member: usize) -> bool {
    tie.ends.iter().any(|end| end.member == member)
}

impl Ties {
    fn find(&self, TieId(id): TieId) -> Result<usize, Error> {
        let stale = |_| Error::out_of_range("tie", "one that this world still has");
        self.ids.binary_search(&id).map_err(stale)
    }

    pub fn remove_those_on(&mut self, member: usize) {
        let mut ties = self.all.iter();
        self.ids.retain(|_| ties.next().is_some_and(|tie| !is_on(tie, member)));
        self.all.retain(|tie| !is_on(tie, member));
    }

    pub fn open_those_on(&mut self, member: usize) {
        let ties = self.all.iter_mut().filter(|tie| is_on(tie, member));
        ties.for_each(|tie| tie.pull.is_closed = false);
    }

    /// The points of a rope from the `first` on have become those of the rope `to`.
    pub fn hand_over(&mut self, rope: usize, first: usize, to: usize) {
        for end in self.all.iter_mut().flat_map(|tie| &mut tie.ends) {
            match end.site {
                Site::Point(point) if end.member == rope && point >= first => {
                    *end = End { member: to, site: Site::Point(point - first) };
                }
                _ => {}
            }
        }
    }
}

impl World {
    /// Ties a point of a rope to an `other`, of any rope. Points that are apart are drawn together
    /// gently.
    ///
    /// A world has at most 5,000 ties.
    pub fn tie(&mut self, point: (RopeId, usize), other: (RopeId, usize)) -> Result<TieId, Error> {
        let ends = [self.end("rope", point)?, self.end("other", other)?];
        if point == other {
            return Err(Error::out_of_range("other", "a point other than the first"));
        }
        self.add_tie(ends)
    }

    /// Ties a point of a rope to a `place` in a body's frame, as [`tie`](Self::tie) does.
    pub fn attach(
        &mut self,
        point: (RopeId, usize),
        body: BodyId,
        place: impl Into<Vec2>,
    ) -> Result<TieId, Error> {
        let (first, member) = (self.end("rope", point)?, self.members[self.find_body(body)?].id);
        self.add_tie([first, End { member, site: Site::Place(vector("place", place)?) }])
    }

    fn end(&self, argument: &'static str, (rope, point): (RopeId, usize)) -> Result<End, Error> {
        let points = self.members[self.find_rope(argument, rope)?].rope().points().len();
        Ok(End { member: rope.0, site: Site::Point(index("point", point, points)?) })
    }

    fn add_tie(&mut self, ends: [End; 2]) -> Result<TieId, Error> {
        within("ties", self.ties.all.len(), ..MOST_TIES, "at most 5,000 in a world")?;
        self.disturb(ends);
        let id = serial_number();
        self.ties.all.push(Tie::new(ends));
        self.ties.ids.push(id);
        Ok(TieId(id))
    }

    /// The force of a tie on its first point, as a mean over the last step.
    pub fn force(&self, tie: TieId) -> Result<Vec2, Error> {
        Ok(self.ties.all[self.ties.find(tie)?].force())
    }

    /// Takes a tie away. Both of its ends keep their speed.
    pub fn untie(&mut self, tie: TieId) -> Result<(), Error> {
        let index = self.ties.find(tie)?;
        self.disturb(self.ties.all[index].ends);
        self.ties.all.remove(index);
        self.ties.ids.remove(index);
        Ok(())
    }

    /// A tie between these is about to come or go, so their last steps are no guide to the next.
    fn disturb(&mut self, ends: [End; 2]) {
        self.catch_up();
        for index in ends.map(|end| self.find(end.member)).into_iter().flatten() {
            self.command(index, Member::forget_last_step);
        }
        self.grouping.outdate();
    }
}
