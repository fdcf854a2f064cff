//! Times simulations against each other.

use std::time::{Duration, Instant};

use serde::Serialize;

use crate::scene::Simulation;

/// They take turns, at least this often and for this long.
const ROUNDS: u32 = 5;
const DURATION: Duration = Duration::from_secs(3);

pub type Make<'a> = Box<dyn Fn() -> Box<dyn Simulation + 'a> + 'a>;

/// In microseconds.
#[derive(Clone, Copy, Serialize)]
pub struct Time {
    pub mean: f64,
    pub worst: f64,
}

/// Every round does the same work, so each frame counts at its best, which leaves out the machine's noise.
pub fn time<'a, 'b: 'a>(makers: impl IntoIterator<Item = &'a Make<'b>>, frames: u32) -> Vec<Time> {
    let mut runs: Vec<_> =
        makers.into_iter().map(|make| (make, vec![f64::INFINITY; frames as usize])).collect();
    let begun = Instant::now();
    for _ in (0..).take_while(|&round| round < ROUNDS || begun.elapsed() < DURATION) {
        for (make, bests) in &mut runs {
            let (mut simulation, mut last) = (make(), Instant::now());
            for best in bests {
                simulation.frame();
                let start = std::mem::replace(&mut last, Instant::now());
                *best = best.min((last - start).as_secs_f64() * 1e6);
            }
        }
    }
    let time = |(_, bests): (_, Vec<f64>)| Time {
        mean: bests.iter().sum::<f64>() / f64::from(frames),
        worst: bests.into_iter().fold(0.0, f64::max),
    };
    runs.into_iter().map(time).collect()
}
