//! Which obstacles are worth looking at, so that the others cost nothing from tick to tick.

use alloc::vec::Vec;

use super::scenery::Scenery;
use crate::geometry::{Bounds, Frame};
use crate::math::{max, min};
use crate::model::obstacle::Placed;
use crate::model::strand::Strand;
use crate::model::tolerances::{MOST_SLOP, SLOP, THINNEST};
use crate::model::trial::Trial;

/// The room that the rope has to move before the list is made again, as a share of its length.
const ROOM: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub(crate) struct Nearby {
    /// The places in the scenery of the obstacles that can reach into `region`.
    pub indices: Vec<usize>,
    /// A box round the rope, with room to move.
    pub region: Option<Bounds>,
    /// That of the scenery when the list was made.
    version: u64,
}

impl Nearby {
    /// Brings the list up to date for a step from `strand` to `trial`.
    pub fn update(&mut self, scenery: &Scenery, strand: &Strand, trial: &Trial) {
        // The step starts where the last one ended, which was inside the region.
        let ends = || trial.points.iter().map(|point| point.position);
        let holds = |region: Bounds| ends().fold(true, |all, end| all & region.contains(end));
        if self.version == scenery.version && self.region.is_some_and(holds) {
            return;
        }
        let starts = strand.points.iter().map(|point| point.position);
        let region = Bounds::around(starts.chain(ends())).grown(ROOM * strand.length);
        let reach = region.grown(ROOM * strand.length + strand.settings.radius);
        (self.region, self.version) = (Some(region), scenery.version);
        scenery.search(reach, &mut self.indices);
    }
}

/// An obstacle during one step, as the rope's centre line meets it.
#[derive(Clone, Copy)]
pub(crate) struct Passing<'a> {
    pub obstacle: &'a Placed,
    /// Its coordinates when the step begins and ends.
    pub frames: [Frame; 2],
    /// How far it turns in the step, in radians.
    pub turn: f64,
    /// How far from the core the centre line is kept.
    pub radius: f64,
    /// How far it may sink below that.
    pub slop: f64,
}

impl<'a> Passing<'a> {
    pub fn new(obstacle: &'a Placed, strand: &Strand, trial: &Trial) -> Self {
        let link = strand.mean_link();
        let radius = max(obstacle.radius + strand.settings.radius, THINNEST * link);
        let poses = obstacle.poses(trial.during);
        let frames = poses.map(|pose| obstacle.frame(pose));
        let slop = min(SLOP * link, MOST_SLOP * radius);
        Self { obstacle, frames, turn: poses[1].angle - poses[0].angle, radius, slop }
    }

    /// A box round its core throughout the step.
    pub fn bounds(&self) -> Bounds {
        let mut bounds = Bounds::EMPTY;
        for &corner in self.obstacle.corners.iter() {
            bounds =
                bounds.with(self.frames[0].to_world(corner)).with(self.frames[1].to_world(corner));
        }
        // A corner that turns leaves the straight way between its two places by this much.
        bounds.grown(self.obstacle.reach * min(self.turn * self.turn / 8.0, 2.0))
    }
}

/// The links in each of an [`Outline`]'s larger boxes.
const RUN: usize = 8;

/// Where a trial takes the rope, roughly, so that most of it need not be tried against an obstacle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    /// A box round the way of each point, with the link that follows it, and round each run of those.
    pieces: Vec<Bounds>,
    runs: Vec<Bounds>,
}

impl Outline {
    pub fn make_room(&mut self, points: usize) {
        self.pieces.resize(points, Bounds::EMPTY);
        self.runs.resize(points.div_ceil(RUN), Bounds::EMPTY);
    }

    pub fn update(&mut self, strand: &Strand, trial: &Trial) {
        self.make_room(trial.points.len());
        let (mut next, mut run) = (Bounds::EMPTY, Bounds::EMPTY);
        for point in (0..trial.points.len()).rev() {
            let own = Bounds::between(strand.points[point].position, trial.points[point].position);
            self.pieces[point] = own.joined(core::mem::replace(&mut next, own));
            run = run.joined(self.pieces[point]);
            if point % RUN == 0 {
                self.runs[point / RUN] = core::mem::replace(&mut run, Bounds::EMPTY);
            }
        }
    }

    /// Visits each point that may reach `near`, itself or by the link that follows it, in order.
    #[inline(always)]
    pub fn each_near(&self, near: Bounds, mut visit: impl FnMut(usize)) {
        for run in 0..self.runs.len() {
            if self.runs[run].overlaps(near) {
                for point in run * RUN..self.pieces.len().min((run + 1) * RUN) {
                    if self.pieces[point].overlaps(near) {
                        visit(point);
                    }
                }
            }
        }
    }
}
