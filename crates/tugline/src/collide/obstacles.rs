//! Which of a set of obstacles are near a rope, and which it is inside.

use alloc::vec::Vec;

use super::contact::{Contact, Scales, take_those_of};
use super::corridor::is_walled_off;
use super::detect::Encounter;
use super::nearby::{Nearby, Outline, Passing};
use super::overlap::{Attached, Excused, Overlap, excuse, find_exit};
use super::scenery::Scenery;
use crate::geometry::Bounds;
use crate::math::{Vec2, max};
use crate::model::inputs::Pin;
use crate::model::obstacle::{ObstacleId, Placed};
use crate::model::strand::Strand;
use crate::model::tolerances::TURN;
use crate::model::trial::Trial;

/// Which obstacles the rope is deep in.
#[derive(Clone, Debug, Default)]
struct Depths {
    /// Each with its way out, in the order of their ids.
    exits: Vec<(ObstacleId, Vec2)>,
    /// Whether it may have got into others.
    in_doubt: bool,
}

impl Depths {
    fn copy_from(&mut self, other: &Self) {
        self.exits.clone_from(&other.exits);
        self.in_doubt = other.in_doubt;
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Obstacles {
    nearby: Nearby,
    outline: Outline,
    depths: Depths,
    /// As they were before the rope ran ahead.
    saved: Depths,
    /// For the step being tried, in the order of their ids.
    excused: Vec<Excused>,
}

impl Obstacles {
    /// An obstacle has been taken away.
    pub fn forget(&mut self, id: ObstacleId) {
        for depths in [&mut self.depths, &mut self.saved] {
            depths.exits.retain(|exit| exit.0 != id);
        }
        self.nearby.indices.clear();
    }

    /// Takes over what was known of the `whole` rope, for a part that is cut from it.
    pub fn inherit(&mut self, whole: &Self) {
        self.depths.copy_from(&whole.depths);
        self.saved.copy_from(&whole.saved);
    }

    /// The rope, or an obstacle, is somewhere that it did not move to.
    pub fn look_afresh(&mut self) {
        self.nearby.region = None;
        (self.depths.in_doubt, self.saved.in_doubt) = (true, true);
    }

    /// The rope may have been crushed into an obstacle.
    pub fn doubt(&mut self) {
        self.depths.in_doubt = true;
    }

    pub fn save(&mut self) {
        self.saved.copy_from(&self.depths);
    }

    pub fn rewind(&mut self) {
        self.depths.copy_from(&self.saved);
        self.nearby.region = None;
    }

    pub fn make_room(&mut self, points: usize, obstacles: usize) {
        self.outline.make_room(points);
        self.nearby.indices.reserve(obstacles.saturating_sub(self.nearby.indices.len()));
        self.excused.reserve(4);
        self.depths.exits.reserve(4);
        self.saved.exits.reserve(4);
    }

    /// Finds which are near the latest trial, and which parts of it they are near.
    pub fn look_around(&mut self, scenery: &Scenery, strand: &Strand, trial: &Trial) {
        if !scenery.is_empty() {
            self.nearby.update(scenery, strand, trial);
        }
        if !self.nearby.indices.is_empty() {
            self.outline.update(strand, trial);
        }
    }

    /// Finds how the rope overlaps each obstacle, as a step begins.
    pub fn prepare(
        &mut self,
        scenery: &Scenery,
        strand: &Strand,
        pins: &[Pin],
        attached: &[Attached],
        trial: &Trial,
    ) {
        self.nearby.update(scenery, strand, trial);
        // What a pin has stopped excusing is still inside.
        self.depths.in_doubt |= !self.excused.is_empty();
        self.excused.clear();
        for &index in &self.nearby.indices {
            let (obstacle, first) = (&scenery.all[index], self.excused.len());
            let exits = &mut self.depths.exits;
            let place = exits.binary_search_by_key(&obstacle.id, |exit| exit.0);
            let passing = Passing::new(obstacle, strand, trial);
            excuse(&passing, pins, attached, strand, trial, &mut self.excused);
            if self.depths.in_doubt || place.is_ok() {
                let exit = place.ok().map(|i| exits[i].1);
                let overlap = Overlap { exit, excused: &self.excused[first..] };
                match (place, find_exit(&passing, overlap, strand)) {
                    (Err(i), Some(exit)) => exits.insert(i, (obstacle.id, exit)),
                    (Ok(i), None) => drop(exits.remove(i)),
                    _ => {}
                }
            }
        }
        self.depths.in_doubt = !self.excused.is_empty();
    }

    /// The farthest that any corner of one that is near goes in this step.
    pub fn farthest_way(&self, scenery: &Scenery, strand: &Strand, trial: &Trial) -> f64 {
        let ways = self.near(scenery).filter(|each| each.pose.is_moving()).flat_map(|each| {
            let [from, to] = Passing::new(each, strand, trial).frames;
            each.corners.iter().map(move |&at| (to.to_world(at) - from.to_world(at)).length())
        });
        ways.fold(0.0, max)
    }

    /// Whether one that is near turns too far in this step to be swept.
    pub fn turn_too_far(&self, scenery: &Scenery, strand: &Strand, trial: &Trial) -> bool {
        let turns = |each: &Placed| Passing::new(each, strand, trial).turn.abs() > TURN;
        self.near(scenery).any(|each| !each.is_round() && turns(each))
    }

    /// The step as each obstacle that is near sees it. `known` are the contacts of its last solve.
    pub fn encounters<'a>(
        &'a self,
        scenery: &'a Scenery,
        strand: &'a Strand,
        trial: &'a Trial,
        scales: Scales,
        known: &'a [Contact],
    ) -> impl Iterator<Item = Encounter<'a>> {
        let mut rest = known;
        self.near(scenery).map(move |obstacle| Encounter {
            known: take_those_of(&mut rest, obstacle.id),
            passing: Passing::new(obstacle, strand, trial),
            overlap: self.overlap(obstacle.id),
            strand,
            trial,
            scales,
            outline: &self.outline,
            neighbours: (&scenery.all, &self.nearby.indices),
        })
    }

    /// Whether one is in the way of moving a point `to` a place, once the step is over.
    pub fn block(
        &self,
        scenery: &Scenery,
        strand: &Strand,
        trial: &Trial,
        point: usize,
        to: Vec2,
    ) -> bool {
        let way = [point - 1, point, point + 1].map(|each| strand.points[each].position);
        let way = Bounds::around(way).with(to).grown(strand.settings.radius + strand.mean_link());
        self.near(scenery).filter(|obstacle| obstacle.may_reach(way)).any(|obstacle| {
            let passing = Passing::new(obstacle, strand, trial);
            let stopped = Passing { frames: [passing.frames[1]; 2], turn: 0.0, ..passing };
            is_walled_off(&stopped, self.overlap(obstacle.id), strand, point, to)
        })
    }

    pub fn near<'a>(&'a self, scenery: &'a Scenery) -> impl Iterator<Item = &'a Placed> {
        self.nearby.indices.iter().map(|&index| &scenery.all[index])
    }

    fn overlap(&self, id: ObstacleId) -> Overlap<'_> {
        let exit = self.depths.exits.iter().find(|exit| exit.0 == id).map(|exit| exit.1);
        let from = self.excused.partition_point(|each| each.0 < id);
        let to = self.excused.partition_point(|each| each.0 <= id);
        Overlap { exit, excused: &self.excused[from..to] }
    }
}
