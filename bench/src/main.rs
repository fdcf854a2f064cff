//! The native half of `cargo xtask bench`. It prints JSON for `web/main.ts` to report.
//!
//! To profile, name some parts: a scene, `hard`, `scaling`, `worlds`, `growth` or `game`.

mod game;
mod growth;
mod hard;
mod ours;
mod race;
mod rapier;
mod scene;
mod scenes;
mod timing;
mod worlds;

use serde_json::{Value, json};

use crate::timing::{Make, time};

fn main() {
    let named: Vec<_> = std::env::args().skip(1).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let run = |part: &str, measure: &dyn Fn() -> Vec<Value>| {
        is_wanted(part).then(|| eprintln!("native: {part}")).map(|()| measure())
    };
    let wanted = scenes::all().into_iter().filter(|scene| is_wanted(scene.name));
    let scenes: Vec<_> = wanted.map(race::converge).collect();
    let rows: Vec<_> =
        scenes.iter().flat_map(|scene| run(scene.name, &|| race::race(scene))).flatten().collect();
    let (hard, scaling, worlds) =
        (run("hard", &hard::frames), run("scaling", &scaling), run("worlds", &worlds::costs));
    let (growth, game) = (run("growth", &growth::costs), run("game", &game::costs));
    println!(
        "{}",
        json!({ "scenes": scenes, "rows": rows, "hard": hard, "scaling": scaling, "worlds": worlds, "growth": growth, "game": game })
    );
}

fn scaling() -> Vec<Value> {
    let scenes =
        [100, 1000, 10_000, 100_000].map(|links| scenes::pendulum("long", links, 1.0, 1.0, 30.0));
    let makers =
        scenes.each_ref().map(|scene| -> Make { Box::new(move || ours::tugline(scene, 2)) });
    let times = scenes.iter().zip(time(&makers, 60));
    times.map(|(scene, time)| json!([scene.points.len() - 1, time.mean])).collect()
}
