//! A scene, and how a run of it is judged. Pixels, gravity 980 down, no damping.

use serde::Deserialize;

pub const GRAVITY: f64 = 980.0;
pub const FRAME: f64 = 1.0 / 60.0;
pub const FRAMES: u32 = 300;
pub const FRICTION: f64 = 0.3;

/// A straight rope, pinned at the origin and let go from an angle.
#[derive(Clone, Deserialize)]
pub struct Scene {
    pub name: String,
    pub links: usize,
    /// The length of each.
    pub link: f64,
    /// The mass of the last point. The others have 1.
    pub load: f64,
    /// From straight down.
    pub degrees: f64,
    /// The fewest with which Tugline keeps 95% of the energy, or its default among pegs.
    pub substeps: u32,
    /// Circles, as x, y and radius.
    pub pegs: Vec<[f64; 3]>,
}

/// An engine's rope in a scene.
pub trait Simulation {
    fn frame(&mut self);
    fn points(&self) -> Vec<[f64; 2]>;
}

pub struct Accuracy {
    /// The worst excess of total length, as a share.
    pub stretch: f64,
    /// The share of the starting energy, above that of hanging still, that is left at the end.
    pub energy: f64,
    /// The deepest that a point gets into a peg.
    pub sunk: f64,
}

impl Scene {
    pub fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../scenes.json")).expect("scenes.json lists scenes")
    }

    pub fn start(&self, point: usize) -> [f64; 2] {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        [sin, cos].map(|part| part * self.link * point as f64)
    }

    pub fn mass(&self, point: usize) -> f64 {
        if point == self.links { self.load } else { 1.0 }
    }

    /// Runs a simulation through the scene, unless it stretches by more than `limit`.
    pub fn judge(&self, simulation: &mut dyn Simulation, limit: f64) -> Option<Accuracy> {
        let mut frames = vec![simulation.points()];
        let (mut stretch, mut sunk) = (0.0_f64, 0.0_f64);
        for _ in 0..=FRAMES {
            simulation.frame();
            let points = simulation.points();
            let length: f64 = points.windows(2).map(|ends| distance(ends[0], ends[1])).sum();
            stretch = stretch.max(length / (self.link * self.links as f64) - 1.0);
            if stretch > limit || length.is_nan() {
                return None;
            }
            for &[x, y, radius] in &self.pegs {
                sunk = points.iter().map(|&at| radius - distance(at, [x, y])).fold(sunk, f64::max);
            }
            frames.push(points);
        }

        let [before, last, after] = frames.last_chunk()?;
        let speed = |i: usize| distance(before[i], after[i]) / (2.0 * FRAME);
        let kinetic: f64 = (0..=self.links).map(|i| self.mass(i) * speed(i).powi(2) / 2.0).sum();
        let energy = (kinetic + self.potential(last)) / self.potential(&frames[0]);
        Some(Accuracy { stretch, energy, sunk })
    }

    fn potential(&self, points: &[[f64; 2]]) -> f64 {
        let lifts = points.iter().enumerate().map(|(i, [_, y])| (i, self.link * i as f64 - y));
        lifts.map(|(i, lift)| self.mass(i) * GRAVITY * lift).sum()
    }
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
