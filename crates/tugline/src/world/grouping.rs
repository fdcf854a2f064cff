//! Sorts a world's members into islands: what is tied together, and what may touch in the coming tick.

use alloc::vec::Vec;

use super::World;
use super::island::{Island, Places};
use super::members::{Kind, Member};
use crate::geometry::{Core, Tree};
use crate::math::groups::{are_united, join, unite};
use crate::math::max;

/// Those that share an island go on doing so until they are this many times as far apart as it took
/// to join them. Each change of islands orders a matrix afresh.
const LINGER: f64 = 1.5;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Grouping {
    pub islands: Vec<Island>,
    /// Whether members or ties have come or gone, so that the places in the islands mean nothing.
    pub is_outdated: bool,
    /// For each member, the first that it is tied to by any way.
    #[cfg_attr(feature = "save", serde(skip))]
    leaders: Vec<usize>,
    /// The members that others look for: bodies with shapes, guests, and solid ropes.
    #[cfg_attr(feature = "save", serde(skip))]
    targets: Vec<usize>,
    /// The bodies that are sensors, and the ropes that run through a winch or a slider.
    #[cfg_attr(feature = "save", serde(skip))]
    pub sensors: Vec<usize>,
    #[cfg_attr(feature = "save", serde(skip))]
    pub running: Vec<usize>,
    #[cfg_attr(feature = "save", serde(skip))]
    room: Room,
}

/// What is worked out afresh for each tick.
#[derive(Clone, Debug, Default)]
struct Room {
    /// For each leader, more than any of its members goes in a tick.
    travels: Vec<f64>,
    /// For each member, the first that it is tied or near to by any way.
    groups: Vec<usize>,
    tree: Tree<usize>,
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

    /// Takes over the working of each island of an `other` that was made of the same.
    pub fn take_over(&mut self, other: &mut Self) {
        for (own, old) in self.islands.iter_mut().zip(&mut other.islands) {
            if own.recipe == old.recipe {
                own.workspace.take_over(&mut old.workspace);
            }
        }
    }

    fn find_travels(&mut self, members: &mut [Member], tick: f64) {
        let travels = &mut self.room.travels;
        travels.clear();
        travels.resize(members.len(), 0.0);
        for (member, &leader) in members.iter_mut().zip(&self.leaders) {
            travels[leader] = max(travels[leader], member.survey(tick).travel);
        }
    }

    /// Groups the members that are near each other.
    fn find_groups(&mut self, members: &mut [Member], tick: f64) {
        self.find_travels(members, tick);
        let Self {
            islands,
            leaders,
            targets,
            is_outdated,
            room: Room { travels, groups, tree },
            ..
        } = self;
        let resting = |it: &Member| {
            it.island.map(|it| &islands[it]).filter(|it| !*is_outdated && it.is_asleep)
        };
        for (member, group) in members.iter().zip(groups.iter_mut()) {
            *group = resting(member).map_or(*group, |island| island.places.first());
        }
        let reach = |member: &mut Member, index: usize| {
            let more = (LINGER - 1.0) * member.thickness() + LINGER * travels[leaders[index]];
            member.survey(tick).bounds.grown(more)
        };
        tree.fill(targets.iter().map(|&target| (reach(&mut members[target], target), target)));
        let is_any_stirring = targets.iter().any(|&target| resting(&members[target]).is_none());
        for index in 0..members.len() {
            let is_seeker = members[index].is_rope()
                || (members[index].is_solid() && members[index].has_shape_that(false));
            if !is_seeker || (!is_any_stirring && resting(&members[index]).is_some()) {
                continue;
            }
            tree.search(reach(&mut members[index], index), |target| {
                let (pair, travel) = (
                    [&members[target], &members[index]],
                    travels[leaders[target]] + travels[leaders[index]],
                );
                let is_still = pair.iter().all(|it| resting(it).is_some());
                if !is_still && !are_united(groups, [target, index]) && are_near(pair, travel) {
                    join(groups, [target, index]);
                }
            });
        }
        let place_of = |id: usize| members.partition_point(|member| member.id < id);
        let guests = targets.iter().filter(|&&target| members[target].guest.is_some());
        let restrained = guests.flat_map(|&guest| {
            members[guest]
                .body()
                .body
                .restraints
                .others()
                .map(move |other| [guest, place_of(other)])
        });
        unite(groups, restrained);
    }

    /// Whether the islands are just those groups.
    fn has_groups(&self, members: &[Member]) -> bool {
        let first = |member: &Member| member.island.map(|it| self.islands[it].places.first());
        !self.is_outdated
            && members.iter().zip(&self.room.groups).all(|(it, &group)| first(it) == Some(group))
    }
}

/// Whether two members meet, and may do so before they have gone this far. Their boxes overlap.
fn are_near([target, other]: [&Member; 2], travel: f64) -> bool {
    if !target.layers().meets(other.layers()) {
        return false;
    }
    let linger =
        if target.island.is_some() && target.island == other.island { LINGER } else { 1.0 };
    let reach = linger * (target.thickness() + other.thickness() + travel);
    match (&target.kind, &other.kind) {
        (Kind::Body(body), Kind::Rope(rope)) => {
            let (center, points) = (&body.start().center.position, &rope.sim.start().points);
            let mut links = points.iter().zip(points.iter().skip(1).chain(points.last()));
            links.any(|(a, b)| {
                Core::point(center).nearest([a.position, b.position]).distance < reach
            })
        }
        (Kind::Body(a), Kind::Body(b)) => {
            target.is_solid()
                && (a.start().center.position - b.start().center.position).length() < reach
        }
        (Kind::Rope(_), Kind::Rope(rope)) => rope.is_solid(),
        // The rope finds the body.
        (Kind::Rope(_), Kind::Body(_)) => false,
    }
}

impl World {
    /// Brings the islands up to date for the tick in progress.
    pub(super) fn regroup(&mut self) {
        if self.grouping.is_outdated {
            self.follow_ties();
        }
        let (tick, grouping) = (self.settings.tick, &mut self.grouping);
        let may_meet = !grouping.targets.is_empty() && !grouping.is_asleep();
        if may_meet || grouping.is_outdated {
            grouping.room.groups.clone_from(&grouping.leaders);
            grouping.find_groups(&mut self.members, tick);
            if !grouping.has_groups(&self.members) {
                self.make_islands();
            }
        }
    }

    /// For each member, more than anything goes in a tick that may jerk it through a rope. With that, whether
    /// it is a body that ropes are tied to or may touch.
    pub(super) fn travels_with_ropes(&mut self) -> Vec<(f64, bool)> {
        if self.grouping.is_outdated {
            self.follow_ties();
        }
        let tick = self.settings.tick;
        self.grouping.find_travels(&mut self.members, tick);
        let (Grouping { leaders, room, .. }, members) = (&self.grouping, &mut self.members);
        let travel = |index: usize| room.travels[leaders[index]];
        let reaches =
            members.iter_mut().enumerate().map(|(i, it)| it.survey(tick).bounds.grown(travel(i)));
        let reaches: Vec<_> = reaches.collect();
        let mut all: Vec<_> = (0..members.len()).map(|own| (travel(own), false)).collect();
        for rope in (0..members.len()).filter(|&it| members[it].is_rope()) {
            let may_meet = |&body: &usize| {
                leaders[rope] == leaders[body]
                    || reaches[rope].overlaps(reaches[body])
                        && are_near([&members[body], &members[rope]], travel(body) + travel(rope))
            };
            let bodies: Vec<_> = self
                .grouping
                .targets
                .iter()
                .copied()
                .filter(|&it| !members[it].is_rope())
                .filter(may_meet)
                .collect();
            let most = bodies.iter().map(|&body| travel(body)).fold(travel(rope), max);
            bodies.into_iter().for_each(|body| all[body] = (max(all[body].0, most), true));
        }
        all
    }

    /// Tells each member whether an obstacle is moving near it.
    pub(super) fn stir(&mut self) {
        let is_moving = self.scenery.is_moving();
        if !core::mem::replace(&mut self.is_stirred, is_moving) && !is_moving {
            return;
        }
        self.regroup();
        self.grouping.find_travels(&mut self.members, self.settings.tick);
        for index in 0..self.members.len() {
            let (Grouping { room, leaders, .. }, member) =
                (&self.grouping, &mut self.members[index]);
            let reach =
                member.survey(self.settings.tick).bounds.grown(room.travels[leaders[index]]);
            member.is_stirred =
                member.has_shape() && self.scenery.moving().any(|it| it.path().overlaps(reach));
            if member.is_stirred {
                member.in_time().timing().steer();
                self.wake_island_of(index);
            }
        }
    }

    pub(super) fn place_of(&self, id: usize) -> usize {
        self.members.partition_point(|member| member.id < id)
    }

    pub(crate) fn follow_ties(&mut self) {
        let all = 0..self.members.len();
        let mut leaders: Vec<_> = all.clone().collect();
        unite(
            &mut leaders,
            self.holding_ties().map(|(_, tie)| tie.ends.map(|end| self.place_of(end.member))),
        );
        let those =
            |test: fn(&Member) -> bool| all.clone().filter(|&it| test(&self.members[it])).collect();
        self.grouping.targets = those(|it| {
            it.guest.is_some()
                || if it.is_rope() { it.is_solid() } else { it.has_shape_that(false) }
        });
        self.grouping.sensors = those(|it| it.has_shape_that(true));
        self.grouping.running = those(|it| it.is_rope() && it.rope().sim.material().is_some());
        self.grouping.leaders = leaders;
    }

    /// The places of what is in each group, given the group of each member.
    pub(super) fn places_of(&self, groups: &[usize]) -> Vec<Places> {
        let mut all = alloc::vec![Places::default(); groups.len()];
        for (index, (member, &group)) in self.members.iter().zip(groups).enumerate() {
            if member.is_rope() { &mut all[group].ropes } else { &mut all[group].bodies }
                .push(index);
        }
        for (index, tie) in self.holding_ties() {
            all[groups[self.place_of(tie.ends[0].member)]].ties.push(index);
        }
        all
    }

    pub(super) fn recipe_of(&self, places: &Places) -> Vec<[usize; 2]> {
        let members = places.members().map(|it| [self.members[it].id, self.members[it].revision()]);
        members.chain(places.ties.iter().map(|&tie| [self.ties.ids[tie], 0])).collect()
    }

    /// An island that is made of the same as before is kept, with its working and its sleep.
    fn make_islands(&mut self) {
        let all = self.places_of(&self.grouping.room.groups);
        let mut old: Vec<_> = self.grouping.islands.drain(..).map(Some).collect();
        for places in all.into_iter().filter(|places| places.members().next().is_some()) {
            let recipe = self.recipe_of(&places);
            let was = self.members[places.first()].island;
            let kept = was.and_then(|island| old[island].take_if(|old| old.recipe == recipe));
            let (grouping, mut land) = self.land();
            places.members().for_each(|it| land.members[it].island = Some(grouping.islands.len()));
            grouping.islands.push(match kept {
                Some(island) => Island { places, ..island },
                None => Island::new(places, recipe, &mut land),
            });
        }
        self.grouping.is_outdated = false;
    }
}
