//! The native half of `cargo xtask bench`. It prints JSON for `web/main.ts` to report.

mod engines;
mod scene;
mod worlds;

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use engines::{rapier, tugline};
use scene::{FRAMES, Scene, Simulation};
use serde_json::{Value, json};
use tugline::{RopeOptions, Solver};

/// Every contender is timed in turn, at least this often and for this long. Its best time counts.
const ROUNDS: u32 = 3;
const DURATION: Duration = Duration::from_secs(6);

/// The stretch that the peers are tuned to.
const TUNED_STRETCH: f64 = 0.01;

type Make<'a> = Box<dyn Fn() -> Box<dyn Simulation> + 'a>;

struct Contender<'a> {
    engine: &'static str,
    role: &'static str,
    setting: String,
    make: Make<'a>,
}

fn main() {
    let scenes = Scene::all();
    let rows: Vec<_> = scenes.iter().flat_map(race).collect();
    let (scaling, far, worlds) = (scaling(&scenes[2]), far(&scenes[0]), worlds::costs());
    println!("{}", json!({ "rows": rows, "scaling": scaling, "far": far, "worlds": worlds }));
}

fn race(scene: &Scene) -> Vec<Value> {
    eprintln!("native: {}", scene.name);
    let contenders = contenders(scene);
    let times = time(contenders.iter().map(|contender| &contender.make).collect(), FRAMES);
    let rows = contenders.iter().zip(times).map(|(contender, micros)| {
        let accuracy = scene.judge(&mut *(contender.make)(), f64::INFINITY);
        let Contender { engine, role, setting, .. } = contender;
        json!({
            "scene": scene.name, "engine": engine, "role": role, "setting": setting, "micros": micros,
            "accuracy": accuracy.map(|a| json!({ "stretch": a.stretch, "energy": a.energy, "sunk": a.sunk })),
        })
    });
    rows.collect()
}

fn contenders(scene: &Scene) -> Vec<Contender<'_>> {
    let direct = RopeOptions::default();
    let verlet = direct.solver(Solver::Verlet);
    let ours = direct.substeps(scene.substeps);
    let mut all = Vec::new();
    let mut enter =
        |engine, role, setting, make| all.push(Contender { engine, role, setting, make });
    let plain = |options| -> Make { Box::new(move || tugline(scene, options)) };
    let tuned_rapier = |limit| {
        let substeps = fewest(scene, limit, |substeps| rapier(scene, Some(substeps)))?;
        let make: Make = Box::new(move || rapier(scene, Some(substeps)));
        Some((format!("substeps: {substeps}"), make))
    };

    enter("Tugline", "ours", format!("substeps: {}", scene.substeps), plain(ours));
    enter("rapier2d", "defaults", "defaults".into(), Box::new(|| rapier(scene, None)));
    if let Some((setting, make)) = tuned_rapier(TUNED_STRETCH) {
        enter("rapier2d", "tuned", setting, make);
    }
    if scene.pegs.is_empty() {
        enter("Tugline", "defaults", "defaults".into(), plain(direct));
        enter("Tugline Verlet", "defaults", "defaults".into(), plain(verlet));
    } else {
        let accuracy = scene.judge(&mut *tugline(scene, ours), TUNED_STRETCH);
        if let Some((setting, make)) = accuracy.and_then(|ours| tuned_rapier(ours.stretch)) {
            enter("rapier2d", "equal", setting, make);
        }
    }
    all
}

/// The fewest substeps, up to 1,024, that keep the stretch within `limit`, by bisection.
fn fewest(scene: &Scene, limit: f64, make: impl Fn(u32) -> Box<dyn Simulation>) -> Option<u32> {
    let holds = |&substeps: &u32| scene.judge(&mut *make(substeps), limit).is_some();
    let enough = (0..=10).map(|power| 1 << power).find(holds)?;
    let between: Vec<_> = (enough / 2 + 1..enough).collect();
    Some(enough / 2 + 1 + between.partition_point(|substeps| !holds(substeps)) as u32)
}

/// Microseconds of processor time a frame, for each.
fn time(makers: Vec<&Make>, frames: u32) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; makers.len()];
    let begun = Instant::now();
    for _ in (0..).take_while(|&round| round < ROUNDS || begun.elapsed() < DURATION) {
        for (make, best) in makers.iter().zip(&mut best) {
            let mut simulation = make();
            let start = ProcessTime::now();
            (0..frames).for_each(|_| simulation.frame());
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / f64::from(frames));
        }
    }
    best
}

/// Times Tugline at its defaults on each of `scenes`.
fn time_scenes(scenes: &[Scene], frames: u32) -> Vec<f64> {
    let make = |scene| -> Make { Box::new(move || tugline(scene, RopeOptions::default())) };
    time(scenes.iter().map(make).collect::<Vec<_>>().iter().collect(), frames)
}

fn scaling(long: &Scene) -> Vec<Value> {
    let scenes = [100, 1000, 10_000, 100_000].map(|links| Scene { links, ..long.clone() });
    let times = scenes.iter().zip(time_scenes(&scenes, 60));
    times.map(|(scene, micros)| json!({ "links": scene.links, "micros": micros })).collect()
}

/// The time for a rope alone, and with a thousand obstacles out of its reach.
fn far(cord: &Scene) -> Vec<f64> {
    let pegs = (0..1000).map(|i| [f64::from(i) * 30.0, 2000.0, 10.0]).collect();
    time_scenes(&[cord.clone(), Scene { pegs, ..cord.clone() }], FRAMES)
}
