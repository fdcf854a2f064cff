//! The frame clocks of real screens.

use fastrand::Rng;
use tugline::{Rope, World};

use crate::measure::*;

/// Gives the length of each frame.
pub struct Clock {
    pub name: &'static str,
    rate: f64,
    /// The share of a frame by which each may come early or late.
    jitter: f64,
    rng: Rng,
    frame: u32,
    pub now: f64,
}

impl Clock {
    /// 60, 75, 144 and 165 Hz; 60 Hz in tenths of a millisecond, as browsers give it; and a jitter.
    pub fn all() -> [Self; 6] {
        [
            ("60 Hz", 60.0, 0.0),
            ("75 Hz", 75.0, 0.0),
            ("144 Hz", 144.0, 0.0),
            ("165 Hz", 165.0, 0.0),
            ("rounded", 60.0, 1e-6),
            ("jittering", 70.0, 0.45),
        ]
        .map(|(name, rate, jitter)| Self {
            name,
            rate,
            jitter,
            rng: Rng::with_seed(1),
            frame: 0,
            now: 0.0,
        })
    }

    /// Moves `now` on, and returns by how much.
    pub fn tick(&mut self) -> f64 {
        self.frame += 1;
        let late = between(&mut self.rng, -self.jitter, self.jitter);
        let next = (f64::from(self.frame) + late) / self.rate;
        let next = if self.jitter > 0.0 { (next * 1e4).round() / 1e4 } else { next };
        next - std::mem::replace(&mut self.now, next)
    }

    /// Runs frames until `time`. Before each step, `steer` is told the time at which it will end.
    pub fn run(&mut self, rope: &mut Rope, time: f64, mut steer: impl FnMut(&mut Rope, f64)) {
        while self.now < time {
            let seconds = self.tick();
            steer(rope, self.now);
            rope.step(seconds).unwrap();
        }
    }

    /// The same for a world.
    pub fn run_world(
        &mut self,
        world: &mut World,
        time: f64,
        mut steer: impl FnMut(&mut World, f64),
    ) {
        while self.now < time {
            let seconds = self.tick();
            steer(world, self.now);
            world.step(seconds).unwrap();
        }
    }
}
