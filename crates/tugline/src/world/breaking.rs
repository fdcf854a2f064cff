//! A strength is a bound on a force. An island that has one is solved on trial. If a link or a tie would
//! then have borne more, the island is taken back, and solved again without it. So nothing ever passes
//! on more than its strength times a tick.

use alloc::vec::Vec;

use super::island::Places;
use super::{RopeId, TieId, World};
use crate::math::Vector;
use crate::math::max;
use crate::state::tie::Site;
use crate::time::Span;

/// Once one thing has broken, the rest may hold. After so many tries, all that do not break together.
const ONE_BY_ONE: u32 = 8;

/// What has broken in a world's last step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Break {
    /// A link has been cut.
    #[non_exhaustive]
    Rope {
        /// The rope, which is now the near part.
        rope: RopeId,
        /// The far part.
        part: RopeId,
        /// The middle of the link.
        at: Vector,
    },
    /// A tie has been removed.
    #[non_exhaustive]
    Tie {
        /// It is now stale.
        tie: TieId,
        /// Its first point.
        at: Vector,
    },
}

/// The same, by ids.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Broken {
    pub what: usize,
    pub part: Option<usize>,
    at: Vector,
}

/// A tie, or a rope and its worst `link`, with how many times its strength it has.
#[derive(Clone, Copy)]
struct Overload {
    id: usize,
    link: Option<usize>,
    times: f64,
}

impl World {
    /// What has broken in the last step, in order.
    pub fn breaks(&self) -> impl Iterator<Item = Break> {
        self.breaks.iter().map(|&Broken { what, part, at }| match part {
            Some(part) => Break::Rope { rope: RopeId(what), part: RopeId(part), at },
            None => Break::Tie { tie: TieId(what), at },
        })
    }

    pub(super) fn break_what_is_overloaded(&mut self, span: Span) {
        for tries in 1.. {
            let (mut overloads, before) = (Vec::new(), self.breaks.len());
            for index in 0..self.grouping.islands.len() {
                self.try_island(index, span, tries > ONE_BY_ONE, &mut overloads);
            }
            overloads.into_iter().for_each(|overload| self.break_one(overload));
            if self.breaks.len() == before {
                return;
            }
            self.regroup();
        }
    }

    /// Adds its worst to the `overloads`, or `all` of them.
    fn try_island(&mut self, index: usize, span: Span, all: bool, overloads: &mut Vec<Overload>) {
        let (grouping, mut land) = self.land();
        let island = &mut grouping.islands[index];
        if !island.can_break || island.is_asleep || island.is_tried {
            return;
        }
        let (Some(share), before) = (island.try_span(span, &mut land), overloads.len()) else {
            return;
        };
        self.find_overloads(&self.grouping.islands[index].places, share, &mut |overload| {
            match overloads.get_mut(before) {
                Some(worst) if !all => {
                    *worst = if overload.times > worst.times { overload } else { *worst }
                }
                _ => overloads.push(overload),
            }
        });
        if overloads.len() > before {
            let (grouping, mut land) = self.land();
            grouping.islands[index].take_back(&mut land);
        }
    }

    /// They have run this `share` of a tick.
    fn find_overloads(&self, places: &Places, share: f64, visit: &mut dyn FnMut(Overload)) {
        // In a part of a tick, a jolt has more force than in the whole. It counts by its impulse.
        let load = |now: f64, before: f64, strength: f64| if before > strength { now } else { now * share } / strength;
        for member in places.ropes.iter().map(|&rope| &self.members[rope]) {
            let (sim, strength) = (&member.rope().sim, member.rope().strength());
            let links = sim.latest().links.iter().zip(&sim.start().links);
            let loads = links.map(|(now, before)| load(now.mean, before.mean, strength));
            let times = loads.clone().fold(0.0, max);
            if let Some(link) = loads.into_iter().position(|it| it == times && times > 1.0) {
                visit(Overload { id: member.id, link: Some(sim.link_for(link)), times });
            }
        }
        for &index in &places.ties {
            let tie = &self.ties.all[index];
            let times = load(tie.pull.mean.length(), tie.start().mean.length(), tie.strength);
            if times > 1.0 {
                visit(Overload { id: self.ties.ids[index], link: None, times });
            }
        }
    }

    /// A rope does not break in a world that has no room for another.
    fn break_one(&mut self, Overload { id, link, .. }: Overload) {
        if let (Some(link), Some(index)) = (link, self.find(id)) {
            let sim = &self.members[index].rope().sim;
            let at = sim.point(link).lerp(sim.point(link + 1), 0.5);
            if let Ok(part) = self.split(index, link) {
                self.breaks.push(Broken { what: id, part: Some(part.0), at });
            }
        } else if let Ok(index) = self.ties.ids.binary_search(&id)
            && let end = self.ties.all[index].ends[0]
            && let Site::Point(point) = end.site
        {
            let at = self.members[self.place_of(end.member)].rope().sim.point(point);
            self.remove_tie(index);
            self.breaks.push(Broken { what: id, part: None, at });
        }
    }
}
