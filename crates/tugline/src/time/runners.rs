//! Adds, drives and removes a rope's winch and sliders, and keeps its points out of their way.

use alloc::vec::Vec;

use super::method::Anywhere;
use super::remesh::Station;
use super::simulation::Simulation;
use crate::geometry::Core;
use crate::geometry::curves::slack;
use crate::math::sorted::include;
use crate::math::{Vector, clamp, max, min};
use crate::state::material::{Material, Spot};
use crate::state::runner::{Drive, Runner};
use crate::state::strand::Strand;
use crate::state::tolerances::DEEP;

/// A point leaves the strand when a runner may come within this share of a link in the next tick, and
/// comes back when that is this much more.
const NEAR: f64 = 0.5;
const MARGIN: f64 = 0.25;

/// A slider straightens no bend that takes up more than this share of a link, until it has come to it.
const BEND: f64 = 0.1;

/// What a rope must know of its world, to choose its points.
pub(crate) trait Surroundings {
    fn is_tied(&self, point: usize) -> bool;

    /// That of the body which a slider is on.
    fn velocity_of(&self, slider: usize) -> Vector;

    /// Whether the rope can be moved across a triangle, whose first corner is a runner.
    fn is_clear(&self, triangle: [Vector; 3]) -> bool;
}

/// The points that a strand is to gain, and those of its own that it is to lose. Both ascend.
#[derive(Default)]
pub(crate) struct Change {
    gained: Vec<usize>,
    lost: Vec<usize>,
    /// The length that straightening the rope draws onto the spool.
    drawn_in: f64,
}

impl Simulation<Anywhere> {
    /// The place among the runners of the slider with this id, or with none of the spool.
    pub fn find_runner(&self, slider: Option<usize>) -> Option<usize> {
        self.strand.runners.iter().position(|runner| runner.slider == slider)
    }

    /// The share of the rope that is before the first point, but for point 0, that cannot be wound.
    pub fn windable(&self, is_tied: impl Fn(usize) -> bool) -> f64 {
        let own = self.material().cloned().unwrap_or_else(|| Material::of(&self.strand));
        let stays =
            |node: usize| own.points[node].is_none_or(|it| self.is_held(node) || is_tied(it));
        (1..self.last()).find(|&node| stays(node)).map_or(1.0, |node| self.shown_arc(&own, node))
    }

    fn is_held(&self, node: usize) -> bool {
        self.strand.points[node].pin.is_some()
            || self.inputs.grab.is_some_and(|grab| grab.point == node)
    }

    /// Winds this share of it on a locked spool, or as near to the `windable` share as it can.
    pub fn add_spool(&mut self, wound: f64, windable: f64) {
        let (mut layout, material) = self.take_layout();
        let (least, before) = (material.least_link(), layout.0[0].arc);
        let at = max(min(wound, windable - least), before);
        let spool =
            Runner { slack: max(at - wound, 0.0), ..Runner::new(None, least, Drive::LOCKED) };
        layout
            .0
            .retain(|station| station.was == Some(0) || station.arc >= min(at + least, windable));
        layout.0[0] = Station { arc: at, runner: Some(spool), ..layout.0[0] };
        if at > before {
            self.strand.contacts.clear();
            self.strand.history.is_clear = false;
        }
        let end = self.shown(self.last());
        self.remesh(layout, material, at - before);
        if self.method.is_as_hung && windable == 1.0 && at > before {
            self.hang_to(end);
        }
    }

    /// Lays what is out of it from its spool to an `end`, or straight toward that if it is too short.
    fn hang_to(&mut self, end: Vector) {
        let Strand { points, links, settings, .. } = &self.strand;
        let (spool, count, out) =
            (points[0].position, links.len().max(2), links.iter().map(|it| it.rest).sum::<f64>());
        let path = if (end - spool).length() < out {
            slack([spool, end], count, out / count as f64, settings.gravity)
        } else {
            alloc::vec![spool, spool + (end - spool).direction_or(Vector::DOWN) * out]
        };
        self.alter(|strand| {
            let mut along = 0.0;
            for (point, link) in strand.points[1..].iter_mut().zip(&strand.links) {
                along += link.rest / out;
                let spot = Spot::find(along, path.len(), |it| it as f64 / (path.len() - 1) as f64);
                if point.pin.is_none() {
                    point.position = path[spot.link()].lerp(path[spot.node], spot.share);
                }
            }
        });
    }

    /// Adds a free slider this share of the way along, or as near to that as is out.
    pub fn add_slider(&mut self, id: usize, at: f64) {
        let (mut layout, material) = self.take_layout();
        let least = material.least_link();
        let runner = Some(Runner::new(Some(id), least, Drive::FREE));
        let first = min(layout.0[0].arc + least, (layout.0[0].arc + 1.0) / 2.0);
        let arc = clamp(at, first, max(1.0 - least, first));
        layout.insert(Station { arc, point: None, was: None, runner });
        self.remesh(layout, material, 0.0);
    }

    pub fn remove_slider(&mut self, id: usize) {
        let (mut layout, material) = self.take_layout();
        layout.0.retain(|station| station.runner.is_none_or(|runner| runner.slider != Some(id)));
        self.strand.history.is_clear = false;
        self.remesh(layout, material, 0.0);
    }

    pub fn drive(&mut self, runner: usize, drive: Drive) {
        self.alter(|strand| strand.runners[runner].drive = drive);
    }

    /// How the strand must change for the tick that is opening, if at all.
    pub fn plan(&self, world: &dyn Surroundings) -> Option<Change> {
        let (material, mut change) = (self.material()?, Change::default());
        for (index, runner) in self.strand.runners.iter().enumerate() {
            let next = material.arcs.partition_point(|&arc| arc <= runner.at);
            self.plan_side(index, &mut (next..material.arcs.len()), world, &mut change);
            if !runner.is_spool() {
                self.plan_side(index, &mut (0..next).rev(), world, &mut change);
            }
        }
        (!change.gained.is_empty() || !change.lost.is_empty()).then_some(change)
    }

    /// The share of the rope, to each side of a runner, that is to have no points.
    fn clearance(&self, runner: &Runner, world: &dyn Surroundings) -> f64 {
        let (strand, pace) = (&self.strand, runner.drive.pace());
        let speed = match runner.slider {
            None => max(pace, 0.0),
            Some(_) if runner.drive.force == f64::INFINITY => pace.abs(),
            Some(slider) => {
                let past = |node: usize| {
                    (strand.points[node].motion.velocity - world.velocity_of(slider)).length()
                };
                let fastest = max(
                    max(past(runner.point - 1), past(runner.point + 1)),
                    runner.motion.velocity.abs(),
                );
                1.5 * (fastest + strand.settings.gravity.length() * strand.settings.tick)
                    + pace.abs()
            }
        };
        (NEAR * strand.mean_link() + speed * strand.settings.tick) / strand.length
    }

    /// Goes over some `points` that lead away from a runner, as far as the first that stays.
    fn plan_side(
        &self,
        index: usize,
        points: &mut dyn Iterator<Item = usize>,
        world: &dyn Surroundings,
        change: &mut Change,
    ) {
        let (Some(material), strand) = (self.material(), &self.strand) else { return };
        let (runners, runner) = (&strand.runners, &strand.runners[index]);
        let (clearance, margin) =
            (self.clearance(runner, world), MARGIN * strand.mean_link() / strand.length);
        let (from, mut bent) = (strand.points[runner.point].position, 0.0);
        for point in points {
            let arc = material.arcs[point];
            let is_ahead = arc > runner.at;
            let other = if is_ahead { runners.get(index + 1) } else { runners[..index].last() };
            if other.is_some_and(|other| (arc > other.at) == is_ahead) {
                return;
            }
            let distance = (arc - runner.at).abs();
            let Some(node) = material.node_of(point) else {
                let is_clear_of =
                    |it: &Runner| (arc - it.at).abs() > self.clearance(it, world) + margin;
                if distance > clearance + margin && other.is_none_or(is_clear_of) {
                    include(&mut change.gained, point);
                }
                continue;
            };
            let is_end = node == 0 || node == self.last();
            if distance >= clearance || is_end || self.is_held(node) || world.is_tied(point) {
                return;
            }
            let [at, to] = [node, if is_ahead { node + 1 } else { node - 1 }]
                .map(|it| strand.points[it].position);
            let bend = (at - from).length() + (to - at).length() - (to - from).length();
            let is_reached = distance < 2.0 * runner.least;
            let is_straight =
                Core::point(&at).nearest([from, to]).distance < DEEP * strand.thickness();
            let is_gentle = runner.is_spool() || bent + bend < BEND * strand.mean_link();
            if !(is_reached || is_gentle && (is_straight || world.is_clear([from, at, to]))) {
                return;
            }
            include(&mut change.lost, node);
            bent += bend;
            change.drawn_in += if runner.is_spool() { bend } else { 0.0 };
        }
    }

    pub fn apply(&mut self, Change { gained, lost, drawn_in }: Change) {
        let (mut layout, material) = self.take_layout();
        layout
            .0
            .retain(|station| station.was.is_none_or(|node| lost.binary_search(&node).is_err()));
        layout.include(gained.into_iter(), &material);
        if let [Station { arc, runner: Some(spool), .. }, next, ..] = &mut layout.0[..] {
            let drawn_in =
                clamp(drawn_in / self.strand.length, 0.0, max(next.arc - *arc - spool.least, 0.0));
            (*arc, spool.slack) = (*arc + drawn_in, spool.slack + drawn_in);
        }
        self.remesh(layout, material, 0.0);
    }
}
