//! A scene, and how a run of it is judged. Pixels, gravity 980 down, no damping.

use serde::Serialize;

pub const GRAVITY: f64 = 980.0;
pub const FRAME: f64 = 1.0 / 60.0;
pub const FRICTION: f64 = 0.3;

#[derive(Clone, Default, Serialize)]
pub struct Scene {
    pub name: &'static str,
    pub frames: u32,
    /// Tugline's.
    pub substeps: u32,
    /// Where each starts, still. The links are at their rest lengths.
    pub points: Vec<[f64; 2]>,
    pub masses: Vec<f64>,
    /// The points of each. Ropes that share one are tied there.
    pub ropes: Vec<Vec<usize>>,
    pub pins: Vec<usize>,
    /// The acceleration with which the first pin is carried to the right.
    pub towing: f64,
    /// Circles and squares, as x, y and half the width.
    pub pegs: Vec<[f64; 3]>,
    pub tiles: Vec<[f64; 3]>,
    pub load: Option<Crate>,
    /// In open air: where the heaviest point is after each frame, in a converged run.
    pub converged: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Crate {
    pub at: [f64; 2],
    pub half: f64,
    pub mass: f64,
}

/// An engine in a scene.
pub trait Simulation {
    fn frame(&mut self);

    /// The scene's points, and then the centre of its crate.
    fn points(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }
}

#[derive(Serialize)]
pub struct Accuracy {
    /// The worst excess of any rope's length, as a share.
    pub stretch: f64,
    /// The farthest that the heaviest point gets from where it is in a converged run.
    pub astray: Option<f64>,
}

impl Scene {
    pub fn is_in_open_air(&self) -> bool {
        self.pegs.is_empty() && self.tiles.is_empty() && self.load.is_none()
    }

    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        self.ropes.iter().flat_map(|rope| rope.windows(2).map(|ends| [ends[0], ends[1]]))
    }

    /// Where the first pin is after so many frames.
    pub fn towed(&self, frames: u32) -> [f64; 2] {
        let [x, y] = self.points[self.pins[0]];
        [x + self.towing * (f64::from(frames) * FRAME).powi(2) / 2.0, y]
    }

    /// The last of them, if several are.
    pub fn heaviest(&self) -> usize {
        (0..self.masses.len())
            .max_by(|&a, &b| self.masses[a].total_cmp(&self.masses[b]))
            .unwrap_or(0)
    }

    /// Runs a simulation through the scene, unless it stretches by more than `limit`, or lets anything
    /// through a floor or a bridge.
    pub fn judge(&self, simulation: &mut dyn Simulation, limit: f64) -> Option<Accuracy> {
        let length = |rope: &[usize], points: &[[f64; 2]]| -> f64 {
            rope.windows(2).map(|ends| distance(points[ends[0]], points[ends[1]])).sum()
        };
        let (mut stretch, mut astray) = (0.0_f64, None::<f64>);
        for frame in 0..self.frames as usize {
            simulation.frame();
            let points = simulation.points();
            let ratios = self.ropes.iter().map(|it| length(it, &points) / length(it, &self.points));
            stretch = ratios.map(|ratio| ratio - 1.0).fold(stretch, f64::max);
            let (own, load) = points.split_at(self.points.len());
            let lowest = own.iter().map(|at| at[1]).fold(f64::MIN, f64::max);
            let is_through =
                load.iter().any(|at| at[1] > lowest) || (!self.tiles.is_empty() && lowest > 5.0);
            if stretch > limit || is_through || points.iter().flatten().any(|it| it.is_nan()) {
                return None;
            }
            if let Some(&right) = self.converged.get(frame) {
                astray = Some(distance(points[self.heaviest()], right).max(astray.unwrap_or(0.0)));
            }
        }
        Some(Accuracy { stretch, astray })
    }
}

pub fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
