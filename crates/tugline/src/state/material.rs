//! The points that a caller knows, of a rope that runs through a winch or a slider.
//!
//! The solver cannot move a point through either. So the strand leaves out those that are wound or
//! near one, and they are shown where the strand has their part of the rope.

use alloc::vec::Vec;

use super::strand::Strand;
use crate::math::{clamp, min};

/// The shortest that a link beside a winch or a slider gets, as a share of the rope's shortest.
const LEAST_LINK: f64 = 0.02;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Material {
    /// For each point: the share of the rope's length that is before it, and its mass.
    pub arcs: Vec<f64>,
    pub masses: Vec<f64>,
    /// For each point of the strand, which of those it is. A spool is point 0, and a slider none.
    pub points: Vec<Option<usize>>,
}

/// A place on a strand: a `share` of the way to one of its points from the one before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub node: usize,
    pub share: f64,
}

impl Spot {
    /// That which is so far along a strand of `count` points, given how far along each of those is.
    pub fn find(arc: f64, count: usize, arc_of: impl Fn(usize) -> f64) -> Self {
        let (mut low, mut node) = (0, count - 1);
        while low < node {
            let middle = (low + node) / 2;
            if arc_of(middle) < arc { low = middle + 1 } else { node = middle }
        }
        let [before, after] = [node.saturating_sub(1), node].map(arc_of);
        let share = if after > before { (arc - before) / (after - before) } else { 1.0 };
        Self { node, share: clamp(share, 0.0, 1.0) }
    }

    /// The link that it is on. A place before the first point counts to the first link.
    pub fn link(self) -> usize {
        self.node.saturating_sub(1)
    }
}

impl Material {
    /// That of a strand which has all of its points.
    pub fn of(strand: &Strand) -> Self {
        let mut arcs = alloc::vec![0.0; strand.points.len()];
        for (i, link) in strand.links.iter().enumerate() {
            arcs[i + 1] = min(arcs[i] + link.rest / strand.length, 1.0);
        }
        arcs[strand.links.len()] = 1.0;
        let masses = strand.points.iter().map(|point| point.mass).collect();
        Self { points: (0..arcs.len()).map(Some).collect(), arcs, masses }
    }

    /// See [`Runner::least`](super::runner::Runner::least).
    pub fn least_link(&self) -> f64 {
        LEAST_LINK * self.arcs.windows(2).fold(1.0, |least, ends| min(least, ends[1] - ends[0]))
    }

    /// The share of the rope that is before a point of its `strand`.
    pub fn arc_of(&self, node: usize, strand: &Strand) -> f64 {
        let own = || self.arcs[self.points[node].unwrap_or_default()];
        strand.runner_at(node).map_or_else(own, |runner| runner.at)
    }

    /// Which point of the strand a `point` is, if it has it.
    pub fn node_of(&self, point: usize) -> Option<usize> {
        let known = |node: usize| self.points[node..].iter().flatten().next().copied();
        let count = self.points.len();
        let first = Spot::find(point as f64, count, |it| known(it).unwrap_or(0) as f64).node;
        (first..count)
            .find(|&node| self.points[node].is_some())
            .filter(|_| known(first) == Some(point))
    }

    /// Shares the mass of its points among those that its `strand` has.
    pub fn weigh(&self, strand: &mut Strand) {
        let known = self.points.iter().enumerate().filter_map(|(node, it)| Some((node, (*it)?)));
        strand.points.iter_mut().for_each(|point| point.mass = 0.0);
        known.clone().for_each(|(node, point)| strand.points[node].mass = self.masses[point]);
        for (before, after) in known.clone().zip(known.skip(1)) {
            let (nodes, points) = ([before.0, after.0], [before.1, after.1]);
            if nodes[1] - nodes[0] > 1
                || (points[1] - points[0] > 1 && strand.runner_at(nodes[0]).is_none())
            {
                self.spread(points, nodes, strand);
            } else {
                // What is on its way into a spool counts as wound.
                strand.points[nodes[0]].mass +=
                    self.masses[points[0] + 1..points[1]].iter().sum::<f64>();
            }
        }
        strand.mass = strand.points.iter().map(|point| point.mass).sum();
    }

    /// Takes the rope between two `points` as even, and gives each link's share to the `nodes` at its ends.
    /// Its centre of mass then stays where it is, whichever points come and go.
    fn spread(&self, [first, last]: [usize; 2], nodes: [usize; 2], strand: &mut Strand) {
        let [from, to] = nodes.map(|node| self.arc_of(node, strand));
        // A point that is heavier than its neighbours is a load, and the rest of its mass stays near it.
        let lightest =
            self.masses[first..=last].iter().fold(f64::MAX, |least, &mass| min(least, mass));
        let density = lightest * (last - first) as f64 / (self.arcs[last] - self.arcs[first]);
        for point in first + 1..last {
            let (load, share) = (
                self.masses[point] - lightest,
                clamp((self.arcs[point] - from) / (to - from), 0.0, 1.0),
            );
            strand.points[nodes[0]].mass += load * (1.0 - share);
            strand.points[nodes[1]].mass += load * share;
        }
        strand.points[nodes[0]].mass += density * (from - self.arcs[first]) - lightest / 2.0;
        strand.points[nodes[1]].mass -= lightest / 2.0;
        for link in nodes[0]..nodes[1] {
            let half = density * strand.links[link].rest / strand.length / 2.0;
            strand.points[link..=link + 1].iter_mut().for_each(|point| point.mass += half);
        }
        let sliders =
            strand.runners.iter_mut().filter(|it| nodes[0] < it.point && it.point < nodes[1]);
        sliders.for_each(|slider| slider.density = density);
    }
}
