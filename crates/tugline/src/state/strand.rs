//! The points and links that both solvers move: all of a rope that a tick changes.

use alloc::vec::Vec;

use super::contact::Kept;
use super::history::History;
use super::motion::Motion;
use super::runner::Runner;
use super::scale::Scale;
use super::settings::Settings;
use super::tolerances::{RIGID, THINNEST};
use crate::math::{Vector, max, sqrt};

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Point {
    pub position: Vector,
    pub motion: Motion,
    pub mass: f64,
    /// Its pin's place in the list of them.
    pub pin: Option<u32>,
}

/// Link `i` joins points `i` and `i + 1`.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Link {
    pub rest: f64,
    /// In the last step. It is negative when the link is being compressed.
    pub tension: f64,
    /// Over the latest tick.
    pub mean: f64,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Strand {
    /// Never empty.
    pub points: Vec<Point>,
    pub links: Vec<Link>,
    pub contacts: Vec<Kept>,
    /// In their order along it.
    pub runners: Vec<Runner>,
    pub settings: Settings,
    pub history: History,
    /// The sum of the rest lengths, and what is wound. Tolerances scale with it. A lone point keeps
    /// that of the rope it was cut from.
    pub length: f64,
    /// How many links the caller knows it to have.
    pub link_count: usize,
    /// The sum of the masses. Stiffnesses scale with it.
    pub mass: f64,
}

impl Strand {
    /// A still strand of unit masses, with `place(i)` as point `i`.
    pub fn new(links: usize, place: impl Fn(usize) -> Vector, settings: Settings) -> Self {
        let mut strand = Self::even(links, place, 0.0, settings);
        for link in 0..links {
            strand.links[link].rest = strand.span(link);
        }
        strand.measure();
        strand
    }

    /// The same, with equal links whose rest lengths add up to `length`.
    pub fn even(
        count: usize,
        place: impl Fn(usize) -> Vector,
        length: f64,
        settings: Settings,
    ) -> Self {
        let mut points = alloc::vec![Point::default(); count + 1];
        for (i, point) in points.iter_mut().enumerate() {
            (point.position, point.mass) = (place(i), 1.0);
        }
        let links = alloc::vec![Link { rest: length / count as f64, ..Link::default() }; count];
        let (contacts, runners, history) = (Vec::new(), Vec::new(), History::NONE);
        let (mass, link_count) = (points.len() as f64, count);
        Self { points, links, contacts, runners, settings, history, length, link_count, mass }
    }

    /// Becomes the same as `other`, which has as many points, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.points.copy_from_slice(&other.points);
        self.links.copy_from_slice(&other.links);
        self.runners.copy_from_slice(&other.runners);
        self.contacts.clone_from(&other.contacts);
        (self.settings, self.history) = (other.settings, other.history);
        (self.length, self.mass) = (other.length, other.mass);
    }

    /// Brings `length`, `link_count` and `mass` up to date.
    fn measure(&mut self) {
        self.link_count = self.links.len();
        self.mass = self.points.iter().map(|point| point.mass).sum();
        if !self.links.is_empty() {
            self.length = self.links.iter().map(|link| link.rest).sum();
        }
    }

    pub fn set_mass(&mut self, point: usize, mass: f64) {
        let old = core::mem::replace(&mut self.points[point].mass, mass);
        // Taking away most of the total would leave mostly rounding error.
        if old > 0.5 * self.mass {
            self.mass = self.points.iter().map(|point| point.mass).sum();
        } else {
            self.mass += mass - old;
        }
    }

    /// Scales the rest lengths to this sum.
    pub fn set_length(&mut self, length: f64) {
        if length != self.length {
            let scale = length / self.length;
            self.links.iter_mut().for_each(|link| link.rest *= scale);
            self.length = length;
        }
    }

    /// The mean rest length of a link.
    pub fn mean_link(&self) -> f64 {
        self.length / max(self.link_count as f64, 1.0)
    }

    pub fn runner_at(&self, point: usize) -> Option<&Runner> {
        let place = self.runners.binary_search_by_key(&point, |runner| runner.point);
        place.ok().map(|place| &self.runners[place])
    }

    /// A slider's point has the mass of the rope round it, which does not move as the point does. This is
    /// the momentum that the rope has more.
    pub fn running_momentum(&self, runner: &Runner) -> Vector {
        let [before, after] =
            [runner.point.saturating_sub(1), runner.point + 1].map(|it| self.points[it].position);
        (before - after) * (runner.motion.velocity * runner.density / (2.0 * self.length))
    }

    pub fn spool(&self) -> Option<&Runner> {
        self.runners.first().filter(|runner| runner.is_spool())
    }

    /// The length that the tolerances of its contacts go by. A lone point has no link to give one.
    pub fn contact_size(&self) -> f64 {
        if self.links.is_empty() { THINNEST * self.length } else { self.mean_link() }
    }

    /// How far it keeps from a surface.
    pub fn thickness(&self) -> f64 {
        max(self.settings.radius, THINNEST * self.contact_size())
    }

    /// The distance between a link's ends.
    pub fn span(&self, link: usize) -> f64 {
        (self.points[link + 1].position - self.points[link].position).length()
    }

    /// The speed of its fastest point.
    pub fn top_speed(&self) -> f64 {
        let velocities = self.points.iter().map(|point| point.motion.velocity);
        sqrt(velocities.fold(0.0, |most, velocity| max(most, velocity.dot(velocity))))
    }

    pub fn scale(&self) -> Scale {
        Scale { mass: self.mass, length: self.length, settings: self.settings }
    }

    /// The EA that stands for infinity.
    pub fn rigid_stiffness(&self) -> f64 {
        RIGID * self.length * self.scale().inertia(self.settings.tick)
    }

    pub fn is_rigid(&self) -> bool {
        self.settings.stiffness >= self.rigid_stiffness()
    }

    /// Leaves every point `keep` of its speed.
    pub fn slow(&mut self, keep: f64) {
        self.points.iter_mut().for_each(|point| point.motion.scale(keep));
        self.runners.iter_mut().for_each(|runner| runner.motion.scale(keep));
    }

    /// Removes `link`, and returns what lay beyond it.
    pub fn split(&mut self, link: usize) -> Self {
        (self.history.last_step, self.history.is_clear) = (None, false);
        let (points, links) = (self.points.split_off(link + 1), self.links.split_off(link + 1));
        let mut runners =
            self.runners.split_off(self.runners.partition_point(|it| it.point <= link));
        runners.iter_mut().for_each(|runner| runner.point -= link + 1);
        let mut far = Self { points, links, contacts: Vec::new(), runners, ..*self };
        self.contacts.clear();
        self.links.pop();
        self.points.shrink_to_fit();
        self.links.shrink_to_fit();
        self.measure();
        far.measure();
        far
    }
}
