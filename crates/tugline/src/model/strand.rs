//! The points and links that both solvers move.

use alloc::vec::Vec;

use crate::Vec2;
use crate::math::{clamp, max, sqrt};
use crate::sim::clock::TICK;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub position: Vec2,
    /// The position one tick ago.
    pub previous: Vec2,
    pub mass: f64,
    /// Where a pin holds it, or is carrying it.
    pub pin: Option<Vec2>,
}

/// Link `i` joins points `i` and `i + 1`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub rest: f64,
    /// Negative when the link is being compressed.
    pub tension: f64,
}

/// A pull on one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grab {
    pub point: usize,
    pub to: Vec2,
    /// The most force that the direct solver applies, as an acceleration of the whole rope.
    pub strength: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Strand {
    /// Never empty.
    pub points: Vec<Point>,
    pub links: Vec<Link>,
    pub grab: Option<Grab>,
    pub gravity: Vec2,
    pub wind: Vec2,
    /// The sum of the rest lengths. Tolerances scale with it, so that any unit of length gives
    /// the same motion. A lone point keeps that of the rope it was cut from.
    pub length: f64,
    /// The sum of the masses. Stiffnesses scale with it.
    pub mass: f64,
}

impl Strand {
    /// A still chain of unit masses, with `place(i)` as point `i`.
    pub fn new(links: usize, place: impl Fn(usize) -> Vec2, gravity: Vec2, wind: Vec2) -> Self {
        let mut points = alloc::vec![Point::default(); links + 1];
        for (i, point) in points.iter_mut().enumerate() {
            let position = place(i);
            *point = Point { position, previous: position, mass: 1.0, pin: None };
        }
        let mut links = alloc::vec![Link::default(); links];
        for (link, ends) in links.iter_mut().zip(points.windows(2)) {
            link.rest = (ends[1].position - ends[0].position).length();
        }
        let mut strand = Self { points, links, grab: None, gravity, wind, length: 0.0, mass: 0.0 };
        strand.measure();
        strand
    }

    /// Brings `length` and `mass` up to date.
    pub fn measure(&mut self) {
        self.mass = self.points.iter().map(|point| point.mass).sum();
        if !self.links.is_empty() {
            self.length = self.links.iter().map(|link| link.rest).sum();
        }
    }

    /// The time, in seconds, in which the rope swings through about a radian.
    pub fn swing_time(&self) -> f64 {
        let gravity = self.gravity.length();
        if gravity > 0.0 { clamp(sqrt(self.length / gravity), 0.25, 8.0) } else { 1.0 }
    }

    /// The strength of a hand: 50 times the rope's weight, and enough to move a weightless rope
    /// by a tenth of its length in a tick.
    pub fn hand_strength(&self) -> f64 {
        max(50.0 * self.gravity.length(), 0.1 * self.length / (TICK * TICK))
    }

    /// Removes `link`, and returns what lay beyond it.
    pub fn split(&mut self, link: usize) -> Self {
        let first = link + 1;
        let far_grab = self.grab.take_if(|grab| grab.point >= first);
        let mut far = Self {
            points: self.points.split_off(first),
            links: self.links.split_off(first),
            grab: far_grab.map(|grab| Grab { point: grab.point - first, ..grab }),
            ..*self
        };
        self.links.pop();
        self.measure();
        far.measure();
        far
    }
}
