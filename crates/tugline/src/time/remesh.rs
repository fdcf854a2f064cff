//! Changes which points a strand has, between ticks. See [`Material`].

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::group::Member;
use super::method::Anywhere;
use super::simulation::Simulation;
use crate::math::Lerp;
use crate::math::sorted::sort_by_key;
use crate::math::{Vector, max};
use crate::solver::Workspace;
use crate::state::material::{Material, Spot};
use crate::state::motion::Motion;
use crate::state::runner::{Drive, Runner};
use crate::state::strand::{Link, Point, Strand};
use crate::state::tolerances::FORCED;

/// A point that is held just where a slider is gets a link of this share of the least.
const SLIVER: f64 = 0.01;

/// A point that a strand is to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    /// The share of the rope that is before it.
    pub arc: f64,
    /// Which of the caller's points it is, and which of the strand's it has been.
    pub point: Option<usize>,
    pub was: Option<usize>,
    pub runner: Option<Runner>,
}

/// In their order along the rope.
pub(super) struct Layout(pub Vec<Station>);

impl Layout {
    pub fn insert(&mut self, station: Station) {
        let place = self.0.partition_point(|it| it.arc <= station.arc).max(1);
        self.0.insert(place, station);
    }

    /// Adds those of some `points` that it lacks. They ascend.
    pub fn include(&mut self, points: impl Iterator<Item = usize>, material: &Material) {
        let (mut stations, mut all) = (self.0.iter().copied().peekable(), Vec::new());
        for point in points {
            let arc = material.arcs[point];
            let is_before = |it: &Station| it.point.map_or(it.arc <= arc, |own| own <= point);
            all.extend(core::iter::from_fn(|| stations.next_if(is_before)));
            if all.iter().rev().find_map(|it| it.point) != Some(point) {
                all.push(Station { arc, point: Some(point), was: None, runner: None });
            }
        }
        all.extend(stations);
        self.0 = all;
    }
}

impl Simulation<Anywhere> {
    /// Ends what has been run ahead, and returns the strand's present layout with its material.
    pub(super) fn take_layout(&mut self) -> (Layout, Box<Material>) {
        if self.timing.is_ahead() {
            self.catch_up();
            self.rewind();
        }
        let material =
            self.method.material.take().unwrap_or_else(|| Box::new(Material::of(&self.strand)));
        let stations = material.points.iter().enumerate().map(|(node, &point)| Station {
            arc: material.arc_of(node, &self.strand),
            point,
            was: Some(node),
            runner: self.strand.runner_at(node).copied(),
        });
        (Layout(stations.collect()), material)
    }

    /// Gives the strand a new `layout`. The rope is first `drawn` along its own path toward point 0, by
    /// that share of its length. Every pinned or held point must stay in it.
    pub(super) fn remesh(&mut self, mut layout: Layout, mut material: Box<Material>, drawn: f64) {
        let is_plain = layout.0.iter().all(|station| station.runner.is_none());
        if is_plain {
            layout.include(0..material.arcs.len(), &material);
        }
        let (old, stations) = (self.strand.clone(), layout.0);
        let find =
            |arc: f64| Spot::find(arc - drawn, old.points.len(), |it| material.arc_of(it, &old));
        let points = stations.iter().map(|station| match station.was {
            Some(node) if drawn == 0.0 || old.points[node].pin.is_some() => old.points[node],
            _ => sample(&old, find(station.arc)),
        });
        self.strand.points = points.collect();

        let least = SLIVER * material.least_link();
        let (links, gauges) = stations
            .windows(2)
            .map(|ends| {
                let link = find((ends[0].arc + ends[1].arc) / 2.0).link();
                let rest = max(ends[1].arc - ends[0].arc, least) * old.length;
                (Link { rest, ..old.links[link] }, self.method.meter.gauges[link])
            })
            .unzip();
        (self.strand.links, self.method.meter.gauges) = (links, gauges);
        let runners = stations.iter().enumerate();
        self.strand.runners = runners
            .filter_map(|(point, it)| Some(Runner { point, at: it.arc, ..it.runner? }))
            .collect();

        material.points = stations.iter().map(|station| station.point).collect();
        material.weigh(&mut self.strand);
        self.method.material = (!is_plain).then_some(material);
        self.renumber(&stations, old.points.len());
        self.keep_momentum(&old);

        let Strand { links, history, .. } = &self.strand;
        let is_short = |link: usize| self.strand.span(link) < (1.0 - FORCED) * links[link].rest;
        self.strand.history.strained =
            history.strained || drawn != 0.0 || (0..links.len()).any(is_short);
        self.saved = self.strand.clone();
        (self.method.workspace, self.method.revision) =
            (Workspace::default(), self.method.revision.wrapping_add(1));
        self.wake();
    }

    /// Tells the pins, the grab and the contacts the new numbers of the `count` points that there were.
    fn renumber(&mut self, stations: &[Station], count: usize) {
        let mut numbers = alloc::vec![None; count];
        for (node, station) in stations.iter().enumerate() {
            station.was.inspect(|&was| numbers[was] = Some(node));
        }
        let pins = self.inputs.pins.iter_mut().map(|pin| &mut pin.point);
        for point in pins.chain(self.inputs.grab.as_mut().map(|grab| &mut grab.point)) {
            *point = numbers[*point].unwrap_or_default();
        }
        self.strand.contacts.retain_mut(|kept| {
            numbers[kept.key.node as usize].inspect(|&node| kept.key.node = node as u32).is_some()
        });
        sort_by_key(&mut self.strand.contacts, |kept| kept.key);
    }

    /// Mass has been moved between points. That must not push a rope which no pin holds.
    fn keep_momentum(&mut self, old: &Strand) {
        let momentum = |strand: &Strand| {
            let of_points = strand.points.iter().map(|it| it.motion.velocity * it.mass);
            of_points
                .chain(strand.runners.iter().map(|it| strand.running_momentum(it)))
                .fold(Vector::ZERO, |sum, it| sum + it)
        };
        if self.inputs.pins.is_empty() {
            let gain = (momentum(old) - momentum(&self.strand)) / self.strand.mass;
            self.strand.points.iter_mut().for_each(|it| it.motion.add(gain, old.history.last_step));
        }
    }

    /// Makes a `point` that is not wound one of the strand's, and returns which.
    pub fn make_node(&mut self, point: usize) -> usize {
        if self.node_of(point).is_none() {
            let (mut layout, material) = self.take_layout();
            layout.include(point..point + 1, &material);
            self.remesh(layout, material, 0.0);
        }
        self.node_of(point).unwrap_or_default()
    }

    pub fn set_point_mass(&mut self, point: usize, mass: f64) {
        let Some(mut material) = self.method.material.take() else {
            return self.alter(|strand| strand.set_mass(point, mass));
        };
        material.masses[point] = mass;
        self.alter(|strand| material.weigh(strand));
        self.method.material = Some(material);
    }

    /// Removes one of the caller's links, with any slider that is on it. Returns what lay beyond it.
    pub fn cut(&mut self, link: usize) -> Self {
        if self.material().is_none() {
            return self.split(link);
        }
        let (mut layout, material) = self.take_layout();
        let (ends, first) = ([material.arcs[link], material.arcs[link + 1]], layout.0[0]);
        layout.include(link..link + 2, &material);
        let place = |layout: &Layout, point| {
            layout.0.iter().position(|it| it.point == Some(point)).unwrap_or_default()
        };
        let node = place(&layout, link);
        layout.0.drain(node + 1..place(&layout, link + 1));
        if let Some(spool) = first.runner.filter(|spool| spool.at + spool.least > ends[0]) {
            // The winch keeps the near part. What is wound of the far part comes off as from a heap.
            let (near, heap) =
                (Runner { slack: 0.0, ..spool }, Runner::new(None, spool.least, Drive::FREE));
            layout.0[0] = Station {
                arc: max(ends[0] - spool.least, 0.0),
                runner: Some(near).filter(|_| link > 0),
                ..first
            };
            if spool.at > ends[1] {
                layout.0[node + 1] =
                    Station { arc: spool.at, runner: Some(heap), ..layout.0[node + 1] };
            }
        }
        self.remesh(layout, material, 0.0);
        let (Some(material), length) = (self.method.material.take(), self.strand.length) else {
            return self.split(link);
        };
        let mut far = self.split(node);
        self.become_part(&material, [0, link], 0, length);
        far.become_part(&material, [link + 1, material.arcs.len() - 1], node + 1, length);
        far
    }

    /// It has the points from the `first` to the `last` of a `whole` of this `length`, and the points
    /// of that one's strand from the `node` on.
    fn become_part(
        &mut self,
        whole: &Material,
        [first, last]: [usize; 2],
        node: usize,
        length: f64,
    ) {
        let (start, share) = (whole.arcs[first], whole.arcs[last] - whole.arcs[first]);
        let nodes = &whole.points[node..node + self.strand.points.len()];
        let material = Material {
            arcs: whole.arcs[first..=last]
                .iter()
                .map(|arc| if share > 0.0 { (arc - start) / share } else { 0.0 })
                .collect(),
            masses: whole.masses[first..=last].into(),
            points: nodes.iter().map(|point| point.map(|point| point - first)).collect(),
        };
        for runner in &mut self.strand.runners {
            (runner.at, runner.slack, runner.least) =
                ((runner.at - start) / share, runner.slack / share, runner.least / share);
        }
        if first < last {
            self.inputs.length.map(|own| own * (share * length / self.strand.length));
            (self.strand.length, self.strand.link_count) = (share * length, last - first);
        }
        material.weigh(&mut self.strand);
        self.method.material = Some(Box::new(material));
        let (layout, material) = self.take_layout();
        self.remesh(layout, material, 0.0);
    }
}

/// A new point at a `spot`, which moves as the rope does there.
fn sample(strand: &Strand, spot: Spot) -> Point {
    let (ends, share) = ([spot.link(), spot.node], spot.share);
    let [before, after] = ends.map(|node| strand.points[node]);
    let blend = |of: fn(&Motion) -> Vector| of(&before.motion).lerp(of(&after.motion), share);
    let mut motion = Motion {
        velocity: blend(|it| it.velocity),
        moved: blend(|it| it.moved),
        gained: blend(|it| it.gained),
    };
    let axis = (after.position - before.position).direction_or(Vector::ZERO);
    let [first, second] = ends.map(|node| strand.runner_at(node));
    let along = if first.is_some_and(|it| it.is_spool() && it.slips) {
        // No motor has sped it up, so the rope that pulls it off the spool must.
        axis.dot(before.motion.velocity - motion.velocity)
    } else {
        -first
            .map_or(0.0, |it| it.motion.velocity)
            .lerp(second.map_or(0.0, |it| it.motion.velocity), share)
    };
    motion.add(axis * along, strand.history.last_step);
    Point { position: before.position.lerp(after.position, share), motion, mass: 0.0, pin: None }
}
