//! Whether a world that has been read is one that could have been saved. The checksum finds what is
//! damaged by chance. This finds the rest, so that no bytes can make the engine panic or hang.

use alloc::vec::Vec;

use crate::World;
use crate::state::obstacle::Placed;
use crate::state::soundness::{are_substeps, ascends};
use crate::state::tie::{End, Site};
use crate::time::Tie;
use crate::world::bodies::MOST_BODIES;
use crate::world::members::{Kind, Member};
use crate::world::obstacles::MOST_OBSTACLES;
use crate::world::ropes::{MOST_POINTS, MOST_ROPES};
use crate::world::ties::MOST_TIES;

pub(super) fn are_sound(obstacles: &[Placed]) -> bool {
    // The pieces of a chain follow its first, and agree with that.
    let is_in_place = |(place, own): (usize, &Placed)| {
        own.piece.is_none_or(|piece| {
            let first = place.checked_sub(piece.index as usize).map(|first| &obstacles[first..]);
            let pieces = first.and_then(|it| it.get(..piece.count as usize)).unwrap_or_default();
            let agrees = |it: &Placed| {
                it.whole() == own.whole() && it.piece.is_some_and(|it| it.count == piece.count)
            };
            piece.index < piece.count
                && pieces.first().is_some_and(agrees)
                && pieces.last().is_some_and(agrees)
        })
    };
    obstacles.len() <= MOST_OBSTACLES
        && ascends(&mut obstacles.iter().map(|obstacle| obstacle.id.0))
        && obstacles.iter().all(Placed::is_sound)
        && obstacles.iter().enumerate().all(is_in_place)
}

impl World {
    pub(super) fn is_sound(&self) -> bool {
        let Self { members, ties, winches, .. } = self;
        let has_spool = |&[_, rope]: &[usize; 2]| {
            self.rope_with(rope).is_some_and(|it| it.rope().sim.find_runner(None) == Some(0))
        };
        self.settings.is_sound()
            && are_substeps(self.substeps)
            && (0.0..1.0).contains(&self.clock.phase)
            && ascends(&mut members.iter().map(|member| member.id))
            && members.iter().all(|member| self.is_sound_member(member))
            && self.has_right_counts()
            && ties.all.len() == ties.ids.len()
            && ascends(&mut ties.ids.iter().copied())
            && ties.all.iter().zip(&ties.ids).all(|(tie, &id)| self.is_sound_tie(tie, id))
            && ascends(&mut winches.iter().map(|winch| winch[0]))
            && winches.iter().all(has_spool)
            && self.has_sound_islands()
    }

    fn rope_with(&self, id: usize) -> Option<&Member> {
        self.find(id).map(|index| &self.members[index]).filter(|member| member.is_rope())
    }

    fn is_sound_member(&self, member: &Member) -> bool {
        let is_tied = |id: usize| {
            let end = End { member: member.id, site: Site::Slider(id) };
            self.ties
                .ids
                .binary_search(&id)
                .is_ok_and(|it| self.ties.all.get(it).is_some_and(|tie| tie.ends[0] == end))
        };
        member.island.is_none_or(|island| island < self.grouping.islands.len())
            && match &member.kind {
                Kind::Rope(rope) => {
                    let mut sliders =
                        rope.sim.latest().runners.iter().filter_map(|runner| runner.slider);
                    member.guest.is_none() && rope.sim.is_sound() && sliders.all(is_tied)
                }
                Kind::Body(body) => body.is_sound() && body.body.is_guest == member.guest.is_some(),
            }
    }

    fn has_right_counts(&self) -> bool {
        let ropes = self.members.iter().filter(|member| member.is_rope());
        let points: usize = ropes.clone().map(|member| member.rope().sim.point_count()).sum();
        let counts = [
            ropes.clone().count(),
            points,
            self.members.len() - ropes.count(),
            self.ties.all.len(),
        ];
        counts[..3] == [self.counts.ropes, self.counts.points, self.counts.bodies]
            && counts
                .iter()
                .zip([MOST_ROPES, MOST_POINTS, MOST_BODIES, MOST_TIES])
                .all(|(&count, most)| count <= most)
    }

    fn is_sound_tie(&self, tie: &Tie, id: usize) -> bool {
        let is_there =
            |End { member, site }| match (self.find(member).map(|it| &self.members[it].kind), site)
            {
                (Some(Kind::Rope(rope)), Site::Point(point)) => {
                    point < rope.sim.point_count() && rope.sim.node_of(point).is_some()
                }
                (Some(Kind::Rope(rope)), Site::Slider(own)) => {
                    own == id && rope.sim.find_runner(Some(id)).is_some()
                }
                (Some(Kind::Body(_)), Site::Place(place)) => place.is_tame(),
                _ => false,
            };
        let sites = tie.ends.map(|end| end.site);
        matches!(
            sites,
            [Site::Point(_), Site::Point(_)] | [Site::Point(_) | Site::Slider(_), Site::Place(_)]
        ) && tie.ends[0] != tie.ends[1]
            && tie.ends.into_iter().all(is_there)
            && tie.strength > 0.0
            && [tie.pull, tie.start()]
                .iter()
                .all(|pull| pull.force.is_tame() && pull.mean.is_tame())
    }

    /// Those that are outdated are not run, and are only asked what they were made of.
    fn has_sound_islands(&self) -> bool {
        let islands = &self.grouping.islands;
        if self.grouping.is_outdated {
            return !self.is_ahead;
        }
        let groups: Vec<_> = self.members.iter().filter_map(|member| member.island).collect();
        let is_within_one = |tie: &Tie| {
            let [first, second] = tie.ends.map(|end| groups[self.place_of(end.member)]);
            first == second
        };
        groups.len() == self.members.len()
            && islands.len() <= groups.len()
            && self.holding_ties().all(|(_, tie)| is_within_one(tie))
            && islands.iter().zip(self.places_of(&groups)).all(|(island, places)| {
                island.places == places
                    && places.members().next().is_some()
                    && island.recipe == self.recipe_of(&places)
            })
    }
}
