//! A rope's obstacles, with which of them are near it and which it is inside.

use alloc::vec::Vec;

use super::contact::{Contact, Scales};
use super::corridor::is_walled_off;
use super::detect::Encounter;
use super::nearby::{Nearby, Outline, Passing};
use super::overlap::{Excused, Overlap, excuse, find_exit};
use crate::geometry::Pose;
use crate::math::{Vec2, max};
use crate::model::inputs::{Inputs, Milestone};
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
    /// In the order of their ids.
    all: Vec<Placed>,
    /// Whether any is on its way somewhere.
    moving: bool,
    nearby: Nearby,
    outline: Outline,
    depths: Depths,
    /// As they were before the rope ran ahead.
    saved: Depths,
    /// For the step being tried, in the order of their ids.
    excused: Vec<Excused>,
}

impl Obstacles {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn find(&self, id: ObstacleId) -> Option<usize> {
        self.all.binary_search_by_key(&id, |obstacle| obstacle.id).ok()
    }

    pub fn add(&mut self, obstacle: Placed) {
        self.all.insert(self.all.partition_point(|each| each.id < obstacle.id), obstacle);
        self.nearby.indices.clear();
        self.look_afresh();
    }

    pub fn remove(&mut self, index: usize) {
        let id = self.all.remove(index).id;
        for depths in [&mut self.depths, &mut self.saved] {
            depths.exits.retain(|exit| exit.0 != id);
        }
        self.nearby.indices.clear();
        self.nearby.region = None;
    }

    /// The rope, or an obstacle, is somewhere that it did not move to.
    pub fn look_afresh(&mut self) {
        self.nearby.region = None;
        (self.depths.in_doubt, self.saved.in_doubt) = (true, true);
    }

    /// Sends an obstacle's centre on its way, and tells whether that is a change.
    pub fn carry(&mut self, index: usize, center: Vec2) -> bool {
        let target = self.all[index].pose.target;
        // Its centre was a mean of its corners, which the caller may have rounded otherwise.
        let is_same = (center - target.center).length() <= 1e-12 * center.length();
        !is_same && self.send(index, Pose { center, ..target })
    }

    /// The same for its angle.
    pub fn turn(&mut self, index: usize, angle: f64) -> bool {
        self.send(index, Pose { angle, ..self.all[index].pose.target })
    }

    fn send(&mut self, index: usize, to: Pose) -> bool {
        let is_change = core::mem::replace(&mut self.all[index].pose.target, to) != to;
        if is_change {
            (self.moving, self.nearby.region) = (true, None);
        }
        is_change
    }

    pub fn are_moving(&self) -> bool {
        self.moving
    }

    pub fn advance(&mut self, milestone: Milestone) {
        if self.moving {
            self.all.iter_mut().for_each(|obstacle| obstacle.pose.advance(milestone));
            self.moving = self.all.iter().any(|obstacle| obstacle.pose.is_moving());
        }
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

    pub fn make_room(&mut self, points: usize) {
        self.outline.make_room(points);
        self.nearby.indices.reserve(self.all.len() - self.nearby.indices.len());
        self.excused.reserve(4);
        self.depths.exits.reserve(4);
        self.saved.exits.reserve(4);
    }

    /// Finds which are near the latest trial, and which parts of it they are near.
    pub fn look_around(&mut self, strand: &Strand, trial: &Trial) {
        if !self.all.is_empty() {
            self.nearby.update(&self.all, strand, trial);
        }
        if !self.nearby.indices.is_empty() {
            self.outline.update(strand, trial);
        }
    }

    /// Finds how the rope overlaps each obstacle, as a step begins.
    pub fn prepare(&mut self, strand: &Strand, inputs: &Inputs, trial: &Trial) {
        self.nearby.update(&self.all, strand, trial);
        // What a pin has stopped excusing is still inside.
        self.depths.in_doubt |= !self.excused.is_empty();
        self.excused.clear();
        for &index in &self.nearby.indices {
            let (obstacle, first) = (&self.all[index], self.excused.len());
            let exits = &mut self.depths.exits;
            let place = exits.binary_search_by_key(&obstacle.id, |exit| exit.0);
            let passing = Passing::new(obstacle, strand, trial);
            excuse(&passing, &inputs.pins, strand, trial, &mut self.excused);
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
    pub fn farthest_way(&self, strand: &Strand, trial: &Trial) -> f64 {
        let ways = self.near().filter(|each| each.pose.is_moving()).flat_map(|each| {
            let [from, to] = Passing::new(each, strand, trial).frames;
            each.core.iter().map(move |&at| (to.to_world(at) - from.to_world(at)).length())
        });
        ways.fold(0.0, max)
    }

    /// Whether one that is near turns too far in this step to be swept.
    pub fn turn_too_far(&self, strand: &Strand, trial: &Trial) -> bool {
        let turns = |each: &Placed| Passing::new(each, strand, trial).turn.abs() > TURN;
        self.moving && self.near().any(|each| !each.is_round() && turns(each))
    }

    /// The step as each obstacle that is near sees it. `known` are the contacts of its last solve.
    pub fn encounters<'a>(
        &'a self,
        strand: &'a Strand,
        trial: &'a Trial,
        scales: Scales,
        known: &'a [Contact],
    ) -> impl Iterator<Item = Encounter<'a>> {
        self.near().map(move |obstacle| Encounter {
            passing: Passing::new(obstacle, strand, trial),
            overlap: self.overlap(obstacle.id),
            strand,
            trial,
            scales,
            outline: &self.outline,
            known,
            neighbours: (&self.all, &self.nearby.indices),
        })
    }

    /// Whether one is in the way of moving a point `to` a place, once the step is over.
    pub fn block(&self, strand: &Strand, trial: &Trial, point: usize, to: Vec2) -> bool {
        self.near().any(|obstacle| {
            let passing = Passing::new(obstacle, strand, trial);
            let stopped = Passing { frames: [passing.frames[1]; 2], turn: 0.0, ..passing };
            is_walled_off(&stopped, self.overlap(obstacle.id), strand, point, to)
        })
    }

    fn near(&self) -> impl Iterator<Item = &Placed> {
        self.nearby.indices.iter().map(|&index| &self.all[index])
    }

    fn overlap(&self, id: ObstacleId) -> Overlap<'_> {
        let exit = self.depths.exits.iter().find(|exit| exit.0 == id).map(|exit| exit.1);
        let from = self.excused.partition_point(|each| each.0 < id);
        let to = self.excused.partition_point(|each| each.0 <= id);
        Overlap { exit, excused: &self.excused[from..to] }
    }
}
