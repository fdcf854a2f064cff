//! The points and links that both solvers move: all of a rope that a tick changes.

use alloc::vec::Vec;

use super::inputs::Lerp;
use super::settings::Settings;
use super::tolerances::{DRIFT, PARTS, RIGID, STEP_GROWTH, STILL};
use crate::math::{Vec2, clamp, max, min, sqrt};

/// What the direct solver remembers of a point's last step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    pub velocity: Vec2,
    /// The change of position.
    pub moved: Vec2,
    /// The change of velocity.
    pub gained: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub position: Vec2,
    /// The position one tick ago.
    pub previous: Vec2,
    pub motion: Motion,
    pub mass: f64,
    /// Its pin's place in the list of them.
    pub pin: Option<u32>,
}

/// Link `i` joins points `i` and `i + 1`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub rest: f64,
    /// Negative when the link is being compressed.
    pub tension: f64,
}

/// How the direct solver's last step went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct History {
    /// Its length in seconds, if the next can build on it.
    pub last_step: Option<f64>,
    /// The size of the next step to try, in [`PARTS`].
    pub stride: u32,
    /// Whether a link may be off by more than the tolerance: too short, or stretched by pins.
    pub strained: bool,
    /// Whether it is still worth trying to put that right, or an overlap.
    pub mends: bool,
    /// For how many more steps its energy is watched, after a rough one.
    pub wary: u8,
    /// The least energy that it is known to have had since it was last changed or touched.
    pub least_energy: f64,
    /// Whether the last resort, too, converged wherever the latest tick needed it.
    pub solved: bool,
}

impl History {
    /// The length of the last step, if one of `seconds` can build on it.
    pub fn basis_for(&self, seconds: f64) -> Option<f64> {
        self.last_step.filter(|last| seconds < STEP_GROWTH * last)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Strand {
    /// Never empty.
    pub points: Vec<Point>,
    pub links: Vec<Link>,
    pub settings: Settings,
    pub history: History,
    /// The sum of the rest lengths. Tolerances scale with it. A lone point keeps that of the rope
    /// it was cut from.
    pub length: f64,
    /// The sum of the masses. Stiffnesses scale with it.
    pub mass: f64,
}

impl Strand {
    /// A still strand of unit masses, with `place(i)` as point `i`.
    pub fn new(links: usize, place: impl Fn(usize) -> Vec2, settings: Settings) -> Self {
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
        place: impl Fn(usize) -> Vec2,
        length: f64,
        settings: Settings,
    ) -> Self {
        let mut points = alloc::vec![Point::default(); count + 1];
        for (i, point) in points.iter_mut().enumerate() {
            (point.position, point.previous, point.mass) = (place(i), place(i), 1.0);
        }
        let links = alloc::vec![Link { rest: length / count as f64, tension: 0.0 }; count];
        let history = History {
            last_step: None,
            stride: PARTS,
            strained: false,
            mends: true,
            wary: 0,
            least_energy: f64::INFINITY,
            solved: true,
        };
        Self { mass: points.len() as f64, points, links, settings, history, length }
    }

    /// Becomes the same as `other`, which has as many points, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.points.copy_from_slice(&other.points);
        self.links.copy_from_slice(&other.links);
        (self.settings, self.history) = (other.settings, other.history);
        (self.length, self.mass) = (other.length, other.mass);
    }

    /// The direct solver is about to run a tick.
    pub fn begin_tick(&mut self) {
        for point in &mut self.points {
            point.previous = point.position;
        }
        self.history.solved = true;
    }

    /// Adds its tensions to `means` that are of so many `counted` others.
    pub fn add_tensions_to(&self, means: &mut [f64], counted: u32) {
        let share = 1.0 / f64::from(counted + 1);
        for (mean, link) in means.iter_mut().zip(&self.links) {
            *mean = mean.lerp(link.tension, share);
        }
    }

    pub fn set_tensions(&mut self, tensions: &[f64]) {
        self.links.iter_mut().zip(tensions).for_each(|(link, &tension)| link.tension = tension);
    }

    /// Brings `length` and `mass` up to date.
    fn measure(&mut self) {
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
        self.length / max(self.links.len() as f64, 1.0)
    }

    /// The distance between a link's ends.
    pub fn span(&self, link: usize) -> f64 {
        (self.points[link + 1].position - self.points[link].position).length()
    }

    /// The time, in seconds, in which the rope swings through about a radian.
    pub fn swing_time(&self) -> f64 {
        let gravity = self.settings.gravity.length();
        if gravity > 0.0 { clamp(sqrt(self.length / gravity), 0.25, 8.0) } else { 1.0 }
    }

    /// About the speed of that swing.
    pub fn swing_speed(&self) -> f64 {
        self.length / self.swing_time()
    }

    /// About the rope's weight, or what stands in for it without gravity.
    pub fn weight(&self) -> f64 {
        self.mass * self.swing_speed() / self.swing_time()
    }

    /// The speed below which a point is still.
    pub fn still_speed(&self) -> f64 {
        let Settings { damping, .. } = self.settings;
        let drift = self.settings.acceleration().length() / (damping + 1.0 / self.swing_time());
        let swing = STILL * self.swing_speed();
        // With no force to keep it going, only damping makes a slow rope one that is stopping.
        let is_stopping = drift == 0.0 && damping > 0.0;
        if is_stopping { swing } else { clamp(DRIFT * drift, 1e-6 * swing, swing) }
    }

    /// The force that keeps the whole rope one unit from its free path by the end of a step.
    pub fn inertia(&self, seconds: f64) -> f64 {
        self.mass * (1.0 + self.settings.damping * seconds) / (seconds * seconds)
    }

    /// The EA that stands for infinity.
    pub fn rigid_stiffness(&self) -> f64 {
        RIGID * self.length * self.inertia(self.settings.tick)
    }

    pub fn is_rigid(&self) -> bool {
        self.settings.stiffness >= self.rigid_stiffness()
    }

    /// `1 / EA`.
    pub fn compliance(&self) -> f64 {
        1.0 / min(self.settings.stiffness, self.rigid_stiffness())
    }

    /// The strength of a hand: 50 times the rope's weight, and enough to move a weightless rope
    /// by a tenth of its length in a tick.
    pub fn hand_strength(&self) -> f64 {
        let Settings { gravity, tick, .. } = self.settings;
        max(50.0 * gravity.length(), 0.1 * self.length / (tick * tick))
    }

    /// Leaves every point `keep` of its speed, for either solver.
    pub fn slow(&mut self, keep: f64) {
        for point in &mut self.points {
            point.previous = point.previous.lerp(point.position, 1.0 - keep);
        }
        self.scale_motion(keep);
    }

    /// The same for the direct solver alone, in mid-tick.
    pub fn scale_motion(&mut self, keep: f64) {
        for Point { motion, .. } in &mut self.points {
            let Motion { velocity, moved, gained } = *motion;
            *motion =
                Motion { velocity: velocity * keep, moved: moved * keep, gained: gained * keep };
        }
    }

    /// Removes `link`, and returns what lay beyond it.
    pub fn split(&mut self, link: usize) -> Self {
        self.history.last_step = None;
        let (points, links) = (self.points.split_off(link + 1), self.links.split_off(link + 1));
        let mut far = Self { points, links, ..*self };
        self.links.pop();
        self.points.shrink_to_fit();
        self.links.shrink_to_fit();
        self.measure();
        far.measure();
        far
    }
}
