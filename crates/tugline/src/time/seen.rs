//! A rope as the caller knows it. One that runs through a winch or a slider has points that its strand
//! lacks: see [`Material`].

use super::method::Anywhere;
use super::simulation::Simulation;
use crate::math::Lerp;
use crate::math::Vector;
use crate::state::material::{Material, Spot};
use crate::state::runner::Runner;

impl Simulation<Anywhere> {
    pub fn point_count(&self) -> usize {
        self.strand.link_count + 1
    }

    /// Which point of the strand a `point` is, if that has it.
    pub fn node_of(&self, point: usize) -> Option<usize> {
        self.material().map_or(Some(point), |material| material.node_of(point))
    }

    pub fn material(&self) -> Option<&Material> {
        self.method.material.as_deref()
    }

    /// Something about a runner, at the caller's time.
    pub fn of_runner(&self, index: usize, of: impl Fn(&Runner) -> f64) -> f64 {
        let latest = of(&self.strand.runners[index]);
        self.timing.ahead.map_or(latest, |it| of(&self.saved.runners[index]).lerp(latest, it.shown))
    }

    /// The share of the rope that is before a point of the strand, at the caller's time.
    pub(super) fn shown_arc(&self, material: &Material, node: usize) -> f64 {
        match self.strand.runners.binary_search_by_key(&node, |runner| runner.point) {
            Ok(index) => self.of_runner(index, |runner| runner.at),
            Err(_) => material.arc_of(node, &self.strand),
        }
    }

    fn spot(&self, material: &Material, arc: f64) -> Spot {
        Spot::find(arc, material.points.len(), |node| self.shown_arc(material, node))
    }

    pub fn is_wound(&self, point: usize) -> bool {
        self.material().is_some_and(|it| point > 0 && self.spot(it, it.arcs[point]).node == 0)
    }

    /// The point of the strand that has most of a `point`'s mass.
    pub fn nearest_node(&self, point: usize) -> usize {
        let Some(material) = self.material() else { return point };
        let gap = |own: usize| if self.is_wound(point) { own } else { own.abs_diff(point) };
        let known =
            material.points.iter().enumerate().filter_map(|(node, own)| Some((gap((*own)?), node)));
        known.min().map_or(0, |nearest| nearest.1)
    }

    #[inline]
    pub fn point(&self, point: usize) -> Vector {
        let Some(material) = self.material() else { return self.shown(point) };
        let spot = self.spot(material, material.arcs[point]);
        self.shown(spot.link()).lerp(self.shown(spot.node), spot.share)
    }

    pub fn point_velocity(&self, point: usize) -> Vector {
        let Some(material) = self.material() else { return self.velocity(point) };
        let spot = self.spot(material, material.arcs[point]);
        let ends = [spot.link(), spot.node];
        let axis = (self.shown(ends[1]) - self.shown(ends[0])).direction_or(Vector::ZERO);
        // The rope at a runner goes as that does, less its speed along the rope.
        let [before, after] = ends.map(|node| {
            self.velocity(node)
                - axis * self.strand.runner_at(node).map_or(0.0, |it| it.motion.velocity)
        });
        before.lerp(after, spot.share)
    }

    pub fn point_mass(&self, point: usize) -> f64 {
        self.material().map_or_else(|| self.strand().points[point].mass, |it| it.masses[point])
    }

    /// The force in a link, over the caller's last step. One that is wound has that of the first that is not.
    #[inline]
    pub fn tension(&self, link: usize) -> f64 {
        let middle =
            |it: &Material| self.spot(it, (it.arcs[link] + it.arcs[link + 1]) / 2.0).link();
        self.method.meter.gauges[self.material().map_or(link, middle)].reading
    }

    /// The caller's link that stands for one of the strand: that at whichever end is no runner.
    pub fn link_for(&self, link: usize) -> usize {
        let Some(material) = self.material() else { return link };
        let arc = material.arc_of(link, &self.strand);
        match (self.strand.runner_at(link), material.points[link + 1]) {
            (Some(_), Some(after)) => after - 1,
            _ => {
                material.arcs.partition_point(|&it| it <= arc).clamp(1, self.strand.link_count) - 1
            }
        }
    }
}
