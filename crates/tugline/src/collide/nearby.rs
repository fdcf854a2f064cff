//! Which obstacles are worth looking at, so that the others cost nothing from tick to tick.

use alloc::vec::Vec;
use core::ops::Range;

use super::scenery::Scenery;
use crate::geometry::{Bounds, Frame};
use crate::math::{Vec2, max, min};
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

    /// A box round some of its corners throughout the step.
    pub fn bounds(&self, corners: &[Vec2]) -> Bounds {
        let places = corners.iter().flat_map(|&at| self.frames.map(|frame| frame.to_world(at)));
        let bounds = Bounds::around(places);
        if self.turn == 0.0 {
            return bounds;
        }
        // A corner that turns leaves the straight way between its two places by this much.
        bounds.grown(self.obstacle.reach * min(self.turn * self.turn / 8.0, 2.0))
    }
}

/// The points in each box of an [`Outline`].
const RUN: usize = 16;

/// Where a trial's points are, roughly, so that most of them need not be tried against an obstacle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    /// A box round each run of points, with the farthest, in x or y, that any part of a link there
    /// gets in the step from where its first point ends.
    runs: Vec<(Bounds, f64)>,
}

impl Outline {
    pub fn make_room(&mut self, points: usize) {
        self.runs.clear();
        self.runs.reserve_exact(points.div_ceil(RUN));
    }

    pub fn update(&mut self, strand: &Strand, trial: &Trial) {
        let count = trial.points.len();
        let run = |first: usize| {
            let points = first..count.min(first + RUN + 1);
            let (mut side, mut moved, mut last) = (0.0, 0.0, trial.points[first].position);
            let ends = strand.points[points.clone()].iter().zip(&trial.points[points]).map(
                |(point, trial)| {
                    let (link, step) = (trial.position - last, trial.position - point.position);
                    side = max(side, max(link.x.abs(), link.y.abs()));
                    moved = max(moved, max(step.x.abs(), step.y.abs()));
                    last = trial.position;
                    last
                },
            );
            (Bounds::around(ends), side + moved)
        };
        self.runs.clear();
        self.runs.extend((0..count).step_by(RUN).map(run));
    }

    /// Each run that may reach `near`, with the box in which its points must end to do so.
    pub fn runs_near(&self, near: Bounds) -> impl Iterator<Item = (Range<usize>, Bounds)> {
        self.runs.iter().enumerate().filter_map(move |(i, &(bounds, spread))| {
            let near = near.grown(spread);
            bounds.overlaps(near).then_some((i * RUN..(i + 1) * RUN, near))
        })
    }
}
