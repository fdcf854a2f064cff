//! Tugline beside Rapier, on one scene.

use serde_json::{Value, json};

use crate::ours::tugline;
use crate::rapier::{Tuning, rapier};
use crate::scene::{Scene, Simulation};
use crate::timing::{Make, time};

/// The stretch that the peers are tuned to.
const TUNED_STRETCH: f64 = 0.01;

/// The error falls with the square of this. MuJoCo's hinges agree with it on *heavy*.
const CONVERGED_SUBSTEPS: u32 = 256;

/// Fills in the motion that an engine would have with no error. With contacts it is chaotic.
pub fn converge(scene: Scene) -> Scene {
    if !scene.is_in_open_air() {
        return scene;
    }
    let mut simulation = tugline(&scene, CONVERGED_SUBSTEPS);
    let frames = (0..scene.frames).map(|_| {
        simulation.frame();
        simulation.points()[scene.heaviest()]
    });
    Scene { converged: frames.collect(), ..scene.clone() }
}

pub fn race(scene: &Scene) -> Vec<Value> {
    let ours: Make = Box::new(|| tugline(scene, scene.substeps));
    let mut all = vec![("Tugline", "ours", format!("substeps: {}", scene.substeps), ours)];
    all.push(("rapier2d", "defaults", "defaults".into(), Box::new(|| rapier(scene, None))));
    let can_be_limited = scene.is_in_open_air() && scene.ropes.len() == 1;
    let kinds = [
        (false, false, ""),
        (true, false, ", lean"),
        (false, true, ", limited"),
        (true, true, ", lean, limited"),
    ];
    for (is_lean, is_limited, more) in kinds.into_iter().filter(|kind| can_be_limited || !kind.1) {
        let make = move |substeps| rapier(scene, Some(Tuning { substeps, is_lean, is_limited }));
        if let Some(substeps) = fewest(scene, make) {
            all.push((
                "rapier2d",
                "tuned",
                format!("substeps: {substeps}{more}"),
                Box::new(move || make(substeps)),
            ));
        }
    }
    let times = time(all.iter().map(|(.., make)| make), scene.frames);
    let rows = all.iter().zip(times).map(|((engine, role, setting, make), time)| {
        let accuracy = scene.judge(&mut *make(), f64::INFINITY);
        json!({
            "scene": scene.name, "engine": engine, "role": role, "setting": setting,
            "time": time, "accuracy": accuracy,
        })
    });
    rows.collect()
}

/// The fewest substeps, up to 256, that keep the stretch within 1%, by bisection.
fn fewest<'a>(scene: &Scene, make: impl Fn(u32) -> Box<dyn Simulation + 'a>) -> Option<u32> {
    let holds = |&substeps: &u32| scene.judge(&mut *make(substeps), TUNED_STRETCH).is_some();
    let enough = (0..=8).map(|power| 1 << power).find(holds)?;
    let between: Vec<_> = (enough / 2 + 1..enough).collect();
    Some(enough / 2 + 1 + between.partition_point(|substeps| !holds(substeps)) as u32)
}
