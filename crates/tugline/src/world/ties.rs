//! A world's ties.

use alloc::vec::Vec;

use super::members::Member;
use super::{BodyId, RopeId, World};
use crate::Error;
use crate::error::{check_strength, vector, within};
use crate::math::Vector;
use crate::state::obstacle::serial_number;
use crate::state::tie::{End, Site};
use crate::time::Tie;

pub(super) const MOST_TIES: usize = 5000;

/// Names a tie in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TieId(pub(crate) usize);

/// What a tie holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TieEnd {
    /// A rope, and one of its points.
    Point(RopeId, usize),
    /// A body, and a place in its frame.
    Place(BodyId, Vector),
}

/// What a tie was made with. A cut may since have given a point another rope and index.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TieState {
    /// The first is a point.
    pub ends: [TieEnd; 2],
    /// The most force that it bears.
    pub strength: f64,
}

/// Each has its members' ids at its ends. A slider is held by one, and has its id.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Ties {
    pub all: Vec<Tie>,
    /// Ascending.
    pub ids: Vec<usize>,
}

impl Ties {
    fn find(&self, tie: TieId) -> Result<usize, Error> {
        let found = self.ids.binary_search(&tie.0).ok().filter(|&index| !self.all[index].slides());
        found.ok_or(Error::out_of_range("tie", "one that this world still has"))
    }

    /// The ids of the sliders, or of all the rest.
    pub fn ids_of(&self, are_sliders: bool) -> impl Iterator<Item = usize> {
        let all = self.all.iter().zip(&self.ids);
        all.filter_map(move |(tie, &id)| (tie.slides() == are_sliders).then_some(id))
    }

    pub fn holds(&self, rope: usize, point: usize) -> bool {
        self.all
            .iter()
            .any(|tie| tie.ends.contains(&End { member: rope, site: Site::Point(point) }))
    }

    pub fn retain(&mut self, keeps: &dyn Fn(&Tie) -> bool) {
        let mut ties = self.all.iter();
        self.ids.retain(|_| ties.next().is_some_and(keeps));
        self.all.retain(keeps);
    }

    /// Opens those from a member that `has_jumped` to one that has not.
    pub fn open_those_between(&mut self, has_jumped: &dyn Fn(usize) -> bool) {
        let is_parted =
            |tie: &&mut Tie| has_jumped(tie.ends[0].member) != has_jumped(tie.ends[1].member);
        self.all.iter_mut().filter(is_parted).for_each(Tie::open);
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
        place: impl Into<Vector>,
    ) -> Result<TieId, Error> {
        let (first, member) = (self.end("rope", point)?, self.members[self.find_body(body)?].id);
        self.add_tie([first, End { member, site: Site::Place(vector("place", place)?) }])
    }

    fn end(&self, argument: &'static str, (rope, point): (RopeId, usize)) -> Result<End, Error> {
        let point = self.members[self.find_rope(argument, rope)?].rope().check_out(point)?;
        Ok(End { member: rope.0, site: Site::Point(point) })
    }

    pub(super) fn check_room_for_tie(&self) -> Result<(), Error> {
        within("ties", self.ties.all.len(), ..MOST_TIES, "at most 5,000 in a world, with sliders")
            .map(drop)
    }

    fn add_tie(&mut self, ends: [End; 2]) -> Result<TieId, Error> {
        self.check_room_for_tie()?;
        self.catch_up();
        for End { member, site } in ends {
            if let (Some(index), Site::Point(point)) = (self.find(member), site) {
                self.command(index, |member| member.rope_mut().sim.make_node(point));
            }
        }
        Ok(TieId(self.insert_tie(serial_number(), ends)))
    }

    /// The world must have caught up. Returns the `id`.
    pub(super) fn insert_tie(&mut self, id: usize, ends: [End; 2]) -> usize {
        self.disturb(ends);
        self.ties.all.push(Tie::new(ends));
        self.ties.ids.push(id);
        id
    }

    /// Each with its place among all. One to a guest that is disabled holds nothing.
    pub(super) fn holding_ties(&self) -> impl Iterator<Item = (usize, &Tie)> {
        let is_disabled =
            |id: usize| self.find(id).is_some_and(|it| self.members[it].is_disabled());
        self.ties.all.iter().enumerate().filter(move |(_, tie)| !is_disabled(tie.ends[1].member))
    }

    /// Its ties, oldest first.
    pub fn ties(&self) -> impl Iterator<Item = TieId> {
        self.ties.ids_of(false).map(TieId)
    }

    /// What a tie holds, and how strongly.
    pub fn tie_state(&self, tie: TieId) -> Result<TieState, Error> {
        let Tie { ends, strength, .. } = self.ties.all[self.ties.find(tie)?];
        let ends = ends.map(|End { member, site }| match site {
            Site::Point(point) | Site::Slider(point) => TieEnd::Point(RopeId(member), point),
            Site::Place(place) => TieEnd::Place(BodyId(member), place),
        });
        Ok(TieState { ends, strength })
    }

    /// Sets the most force that a tie bears, from 1e-12 to infinity, which is the default. If it would
    /// have more it is removed, and listed in [`breaks`](Self::breaks).
    pub fn set_tie_strength(&mut self, tie: TieId, strength: f64) -> Result<(), Error> {
        let (index, strength) = (self.ties.find(tie)?, check_strength(strength)?);
        if self.ties.all[index].strength != strength {
            self.catch_up();
            self.ties.all[index].strength = strength;
            let rope = self.place_of(self.ties.all[index].ends[0].member);
            self.command(rope, |member| member.rope_mut().sim.revise(|_| {}));
        }
        Ok(())
    }

    /// The force of a tie on its first point, as a mean over the last step.
    pub fn force(&self, tie: TieId) -> Result<Vector, Error> {
        Ok(self.ties.all[self.ties.find(tie)?].force())
    }

    /// Takes a tie away. Both of its ends keep their speed.
    pub fn untie(&mut self, tie: TieId) -> Result<(), Error> {
        let index = self.ties.find(tie)?;
        self.catch_up();
        self.remove_tie(index);
        Ok(())
    }

    /// Its ends must be at the start of a tick.
    pub(super) fn remove_tie(&mut self, index: usize) {
        self.disturb(self.ties.all[index].ends);
        self.ties.all.remove(index);
        self.ties.ids.remove(index);
    }

    /// A tie between these is about to come or go, so their last steps are no guide to the next.
    fn disturb(&mut self, ends: [End; 2]) {
        for index in ends.map(|end| self.find(end.member)).into_iter().flatten() {
            self.command(index, Member::forget_last_step);
        }
        self.grouping.outdate();
    }
}
