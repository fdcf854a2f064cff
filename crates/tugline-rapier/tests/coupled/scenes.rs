//! Scenes that `web/tests/node/rapier-scenes.test.js` runs too. Both must end them as `ends.json` has it.

use rapier2d::prelude::*;
use serde_json::{Map, Value, from_value, json};

use crate::yard::*;

fn pair(value: &Value) -> [f64; 2] {
    from_value(value.clone()).unwrap_or_default()
}

fn add_body(yard: &mut Yard, body: &Value) -> RigidBodyHandle {
    let number = |name: &str| body[name].as_f64().unwrap_or(0.0) as f32;
    let kind =
        if number("mass") > 0.0 { RigidBodyBuilder::dynamic() } else { RigidBodyBuilder::fixed() };
    let handle = yard.rapier.insert_body(kind.translation(vector(pair(&body["at"]))));
    let shape = match (vector(pair(&body["box"])), number("ball")) {
        (Vector::ZERO, 0.0) => return handle,
        (Vector::ZERO, radius) => ColliderBuilder::ball(radius),
        (half, _) => ColliderBuilder::cuboid(half.x, half.y),
    };
    let shape =
        shape.mass(number("mass")).restitution(number("restitution")).contact_skin(number("skin"));
    let collider = yard.rapier.insert_collider(shape.sensor(body["sensor"] == true), Some(handle));
    if body["met"] == true {
        yard.coupling.collider(&yard.rapier, collider).unwrap();
    }
    handle
}

/// The place and the angle of each body, after a second and a half.
fn run(scene: &Value) -> Vec<f64> {
    let mut yard = Yard::new(60.0, 1.0);
    let bodies: Vec<_> =
        scene["bodies"].as_array().unwrap().iter().map(|it| add_body(&mut yard, it)).collect();
    let (joint, anchor) = (&scene["joint"], vector(pair(&scene["joint"]["anchor"])));
    if joint["type"] == "revolute" {
        let joint = RevoluteJointBuilder::new().local_anchor1(anchor);
        yard.rapier.insert_impulse_joint(bodies[1], bodies[0], joint);
    } else if joint["type"] == "prismatic" {
        let rail = PrismaticJointBuilder::new(vector(pair(&joint["axis"]))).local_anchor1(anchor);
        yard.rapier.insert_impulse_joint(
            bodies[1],
            bodies[0],
            rail.limits(vector(pair(&joint["limits"])).into()),
        );
    }
    let rope = yard.hang(pair(&scene["rope"][0]), pair(&scene["rope"][1]));
    yard.attach((rope, 20), bodies[0], pair(&scene["place"]));
    yard.carry(rope, pair(&scene["carry"]), 1.5, |_| {});
    let poses = bodies.iter().map(|&body| yard.rapier.bodies[body].position());
    let numbers = poses.flat_map(|it| [it.translation.x, it.translation.y, it.rotation.angle()]);
    numbers.map(|number| (f64::from(number) * 1e4).round() / 1e4).collect()
}

#[test]
fn each_scene_ends_as_it_does_in_javascript() {
    let scenes: Map<_, _> = serde_json::from_str(include_str!("scenes.json")).unwrap();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/coupled/ends.json");
    if std::env::var("TUGLINE_REWRITE").is_ok() {
        let ends: Map<_, _> =
            scenes.iter().map(|(name, scene)| (name.clone(), json!(run(scene)))).collect();
        std::fs::write(file, Value::from(ends).to_string()).unwrap();
    }
    let ends: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    for (name, scene) in &scenes {
        let (actual, expected): (_, Vec<f64>) =
            (run(scene), from_value(ends[name].clone()).unwrap());
        let is_same = actual.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 0.002);
        assert!(is_same, "{name}: {actual:?}. TUGLINE_REWRITE=1 takes that as right");
    }
}
