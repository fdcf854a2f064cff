//! The scenes of the race. `web/` is handed them too, so that every engine has the same.

use crate::scene::{Crate, Scene};

pub fn all() -> Vec<Scene> {
    let pegs =
        vec![[90.0, 110.0, 30.0], [110.0, 230.0, 20.0], [50.0, 340.0, 25.0], [-60.0, 420.0, 15.0]];
    vec![
        cord(),
        Scene { substeps: 1, ..pendulum("heavy", 100, 5.0, 1000.0, 60.0) },
        Scene { substeps: 1, ..pendulum("long", 1000, 1.0, 1.0, 30.0) },
        Scene { pegs, ..pendulum("pegs", 100, 5.0, 20.0, 70.0) },
        bridge(),
        tiles(),
        net(),
    ]
}

pub fn cord() -> Scene {
    Scene { substeps: 3, ..pendulum("cord", 40, 5.0, 20.0, 60.0) }
}

/// One rope through these points, pinned by the first.
fn rope(name: &'static str, points: Vec<[f64; 2]>) -> Scene {
    let (ropes, masses) = (vec![(0..points.len()).collect()], vec![1.0; points.len()]);
    Scene {
        name,
        points,
        ropes,
        masses,
        pins: vec![0],
        frames: 300,
        substeps: 2,
        ..Scene::default()
    }
}

/// A straight rope, with a `load` as its last point, that is let go so many `degrees` from hanging.
pub fn pendulum(name: &'static str, links: usize, link: f64, load: f64, degrees: f64) -> Scene {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let mut scene =
        rope(name, (0..=links).map(|i| [sin, cos].map(|it| it * link * i as f64)).collect());
    scene.masses[links] = load;
    scene
}

fn bridge() -> Scene {
    let sag = |x: f64| [200.0 * x, 30.0 * (1.0 - x * x)];
    let points = (0..=80).map(|i| sag(f64::from(i) / 40.0 - 1.0)).collect();
    let load = Some(Crate { at: [-40.0, 0.0], half: 20.0, mass: 2000.0 });
    Scene { pins: vec![0, 80], load, ..rope("bridge", points) }
}

/// Tiles of 10 by 10, with their tops at y = 0 and their middle at x = 0.
pub fn row_of_tiles(count: u32) -> Vec<[f64; 3]> {
    (0..count).map(|i| [10.0 * f64::from(i) - 5.0 * f64::from(count) + 5.0, 5.0, 5.0]).collect()
}

fn tiles() -> Scene {
    let lifted = |i: f64| [-5.0 * i, -1.0 - 0.2 * (10.0 - i).max(0.0).powi(2)];
    let points = (0..=100).map(|i| lifted(f64::from(i))).collect();
    Scene { tiles: row_of_tiles(1000), towing: 200.0, ..rope("tiles", points) }
}

pub fn net() -> Scene {
    let mut points: Vec<[f64; 2]> = Vec::new();
    let mut point = |i: u8, j: u8| {
        let at = [f64::from(i) - f64::from(j), f64::from(i + j)].map(|it| it * 7.5 / 2f64.sqrt());
        points.iter().position(|&known| known == at).unwrap_or_else(|| {
            points.push(at);
            points.len() - 1
        })
    };
    let mut ropes: Vec<Vec<_>> =
        (0..10).map(|i| (0..=36).map(|j| point(4 * i, j)).collect()).collect();
    ropes.extend((0..10).map(|j| (0..=36).map(|i| point(i, 4 * j)).collect()));
    let mut masses = vec![0.0; points.len()];
    ropes.iter().flatten().for_each(|&point| masses[point] += 1.0);
    masses[ropes[9][36]] = 1000.0;
    let pins = vec![ropes[0][36], ropes[9][0]];
    Scene { name: "net", points, ropes, masses, pins, frames: 180, substeps: 2, ..Scene::default() }
}
