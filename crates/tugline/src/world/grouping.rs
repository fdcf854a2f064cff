//! Sorts a world's members into islands: what is tied together, and each body with the ropes that
//! it may touch in the coming tick.

use alloc::vec::Vec;

use super::World;
use super::members::{Member, Role};
use crate::geometry::{Core, Tree};
use crate::math::max;
use crate::math::sorted::include;
use crate::sim::{Island, Resident};

/// Those that share an island go on doing so until they are this many times as far apart as it took
/// to join them. Each change of islands orders a matrix afresh.
const LINGER: f64 = 1.5;

#[derive(Clone, Debug, Default)]
pub(super) struct Grouping {
    pub islands: Vec<Island>,
    /// For each island, what it was made of: each member's id and its links or revision, then each tie's id.
    recipes: Vec<Vec<usize>>,
    /// Whether members or ties have come or gone, so that the places in the islands mean nothing.
    is_outdated: bool,
    /// For each member, the first that it is tied to by any way.
    leaders: Vec<usize>,
    /// The members that are the centres of bodies with shapes.
    solids: Vec<usize>,
    /// The leaders of each body and rope that are near each other, in order, and room to find them.
    pairs: Vec<[usize; 2]>,
    found: Vec<[usize; 2]>,
    /// For each leader, more than any of its members goes in a tick.
    travels: Vec<f64>,
    tree: Tree<usize>,
}

/// Finds the first member of the group that has `member`.
fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}

/// Puts each pair in one group, and has every member point straight to the first of its group.
fn unite(leaders: &mut [usize], pairs: impl Iterator<Item = [usize; 2]>) {
    for pair in pairs {
        let [a, b] = pair.map(|member| leader(leaders, member));
        leaders[a.max(b)] = a.min(b);
    }
    (0..leaders.len()).for_each(|member| leaders[member] = leader(leaders, member));
}

impl Grouping {
    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    pub fn is_asleep(&self) -> bool {
        !self.is_outdated && self.islands.iter().all(|island| island.is_asleep)
    }

    /// Wakes a member's island. If the places are outdated, the others wake when it next runs.
    pub fn wake(&mut self, member: usize, members: &mut [Member]) {
        match members[member].island.map(|island| &mut self.islands[island]) {
            Some(island) if !self.is_outdated => island.wake(members),
            Some(island) => island.is_asleep = false,
            None => {}
        }
    }

    /// Brings `travels` up to date.
    fn survey(&mut self, members: &mut [Member]) {
        self.travels.fill(0.0);
        for (member, &leader) in members.iter_mut().zip(&self.leaders) {
            self.travels[leader] = max(self.travels[leader], member.survey().travel);
        }
    }

    /// Finds the bodies and ropes that are near each other, and tells whether that is a change.
    fn find_pairs(&mut self, members: &mut [Member]) -> bool {
        self.survey(members);
        let Self { islands, leaders, pairs, found, travels, tree, is_outdated, .. } = self;
        let is_still = |member: &Member| {
            !*is_outdated && member.island.is_some_and(|it| islands[it].is_asleep)
        };
        found.clear();
        found.extend(pairs.iter().filter(|pair| pair.iter().all(|&it| is_still(&members[it]))));

        let reach = |member: &mut Member, index: usize| {
            let more = (LINGER - 1.0) * member.thickness() + LINGER * travels[leaders[index]];
            member.survey().bounds.grown(more)
        };
        tree.fill(self.solids.iter().map(|&body| (reach(&mut members[body], body), body)));
        let is_any_stirring = self.solids.iter().any(|&body| !is_still(&members[body]));
        for index in 0..members.len() {
            if !members[index].is_rope() || (!is_any_stirring && is_still(&members[index])) {
                continue;
            }
            let bounds = reach(&mut members[index], index);
            tree.search(bounds, |body| {
                let (pair, [a, b]) =
                    ([leaders[body], leaders[index]], [&members[body], &members[index]]);
                let travel = travels[pair[0]] + travels[pair[1]];
                let is_known = found.binary_search(&pair).is_ok() || (is_still(a) && is_still(b));
                if pair[0] != pair[1] && !is_known && are_near(a, b, travel) {
                    include(found, pair);
                }
            });
        }
        core::mem::swap(pairs, found);
        pairs != found
    }
}

fn are_near(body: &Member, rope: &Member, travel: f64) -> bool {
    let linger = if body.island.is_some() && body.island == rope.island { LINGER } else { 1.0 };
    let reach = linger * (body.thickness() + rope.thickness() + travel);
    let (center, points) = (body.sim().strand().points[0].position, &rope.sim().strand().points);
    let ends = points.iter().zip(points.iter().skip(1).chain(points.last()));
    ends.into_iter()
        .any(|(a, b)| Core::point(&center).nearest([a.position, b.position]).distance < reach)
}

impl World {
    /// Brings the islands up to date for the tick in progress.
    pub(super) fn regroup(&mut self) {
        if self.grouping.is_outdated {
            self.follow_ties();
        }
        let grouping = &mut self.grouping;
        let may_meet = !grouping.solids.is_empty() && !grouping.is_asleep();
        if (may_meet && grouping.find_pairs(&mut self.members)) || grouping.is_outdated {
            self.make_islands();
        }
    }

    /// Tells each member whether an obstacle is moving near it.
    pub(super) fn stir(&mut self) {
        let is_moving = self.scenery.is_moving();
        if !core::mem::replace(&mut self.is_stirred, is_moving) && !is_moving {
            return;
        }
        self.regroup();
        self.grouping.survey(&mut self.members);
        for index in 0..self.members.len() {
            let Grouping { travels, leaders, .. } = &self.grouping;
            let member = &mut self.members[index];
            let reach = member.survey().bounds.grown(travels[leaders[index]]);
            let is_near =
                member.is_solid() && self.scenery.moving().any(|it| it.path().overlaps(reach));
            member.rope.sim.stir(is_near);
            if is_near {
                self.wake_island_of(index);
            }
        }
    }

    fn place_of(&self, id: usize) -> usize {
        self.members.partition_point(|member| member.id < id)
    }

    fn follow_ties(&mut self) {
        let all = 0..self.members.len();
        let turns = all.clone().filter(|&index| matches!(self.members[index].role, Role::Turn));
        let tied = self.ties.all.iter().map(|tie| tie.ends.map(|end| self.place_of(end.member)));
        let mut leaders: Vec<_> = all.clone().collect();
        unite(&mut leaders, tied.chain(turns.map(|turn| [turn - 1, turn])));

        let Self { grouping, members, .. } = self;
        grouping.solids =
            all.filter(|&it| members[it].is_solid() && !members[it].is_rope()).collect();
        grouping.tree.make_room(grouping.solids.len());
        grouping.travels.resize(leaders.len(), 0.0);
        grouping.leaders = leaders;
        for pairs in [&mut grouping.pairs, &mut grouping.found] {
            pairs.clear();
            pairs.reserve(members.len() + 8 * grouping.solids.len());
        }
    }

    /// An island that is made of the same as before is kept, with its ordering and its sleep.
    fn make_islands(&mut self) {
        let mut leaders = self.grouping.leaders.clone();
        unite(&mut leaders, self.grouping.pairs.iter().copied());
        let mut groups = alloc::vec![(Vec::new(), Vec::new()); leaders.len()];
        for (member, &leader) in leaders.iter().enumerate() {
            groups[leader].0.push(member);
        }
        for (index, tie) in self.ties.all.iter().enumerate() {
            groups[leaders[self.place_of(tie.ends[0].member)]].1.push(index);
        }

        let ids: Vec<_> = self.members.iter().map(|member| member.id).collect();
        let Grouping { islands, recipes, .. } = &mut self.grouping;
        let mut old: Vec<_> = islands.drain(..).zip(recipes.drain(..)).map(Some).collect();
        for (residents, ties) in groups.into_iter().filter(|group| !group.0.is_empty()) {
            let members = residents.iter().map(|&each| &self.members[each]);
            let recipe = members.flat_map(|member| {
                [member.id, member.body().map_or(member.sim().last(), |it| it.revision)]
            });
            let recipe: Vec<_> = recipe.chain(ties.iter().map(|&tie| self.ties.ids[tie])).collect();
            let was = self.members[residents[0]].island;
            let kept = was.and_then(|island| old[island].take_if(|(_, old)| *old == recipe));
            let (grouping, mut land) = self.land();
            residents
                .iter()
                .for_each(|&it| land.residents[it].island = Some(grouping.islands.len()));
            grouping.islands.push(match kept {
                Some((island, _)) => island.at(residents, ties),
                None => {
                    Island::new(residents, ties, &mut land, |id| ids.partition_point(|&it| it < id))
                }
            });
            grouping.recipes.push(recipe);
        }
        self.grouping.is_outdated = false;
    }
}
