//! The Verlet rope against recorded runs of its tick.

use serde_json::Value;
use tugline::{Rope, RopeOptions, Solver, Vec2};

use crate::measure::*;

fn vector(pair: &Value) -> Vec2 {
    Vec2::new(pair[0].as_f64().unwrap(), pair[1].as_f64().unwrap())
}

fn replay(trace: &str) {
    let trace: Value = serde_json::from_str(trace).unwrap();
    let given = &trace["options"];
    let options = RopeOptions::default()
        .solver(Solver::Verlet)
        .gravity(vector(&given["gravity"]))
        .damping(given["damping"].as_f64().unwrap())
        .iterations(given["iterations"].as_u64().unwrap() as u32)
        .tension(given["tension"].as_f64().unwrap());
    let links = given["links"].as_u64().unwrap() as usize;
    let mut rope = Rope::new(vector(&given["from"]), vector(&given["to"]), links, options).unwrap();
    for point in trace["pinned"].as_array().unwrap() {
        rope.pin(point.as_u64().unwrap() as usize).unwrap();
    }

    let expected = trace["pointsAfterTick"].as_object().unwrap();
    let last = expected.keys().map(|tick| tick.parse::<usize>().unwrap()).max().unwrap();
    for tick in 1..=last {
        if let Some(anchor) = trace["anchorPath"].get(tick - 1) {
            rope.pin_to(0, vector(anchor)).unwrap();
        }
        rope.step(TICK).unwrap();
        let Some(Value::Array(flat)) = expected.get(&tick.to_string()) else { continue };
        let wanted: Vec<_> = flat.chunks(2).map(|pair| vector(&pair.into())).collect();
        let off = farthest_apart(&points(&rope), &wanted);
        assert!(off < 1e-6, "off by {off} px after tick {tick}");
    }
}

#[test]
fn one_link_follows_its_trace() {
    replay(include_str!("traces/one-link.json"));
}

#[test]
fn a_sagging_rope_follows_its_trace() {
    replay(include_str!("traces/sag.json"));
}

#[test]
fn a_swinging_rope_follows_its_trace() {
    replay(include_str!("traces/swing.json"));
}

#[test]
fn a_rope_on_a_carried_pin_follows_its_trace() {
    replay(include_str!("traces/carried-pin.json"));
}

#[test]
fn a_correction_is_shared_by_inverse_mass() {
    let options = RopeOptions::default().solver(Solver::Verlet).gravity(Vec2::ZERO);
    let mut rope = Rope::new([0.0, 0.0], [10.0, 0.0], 1, options).unwrap();
    rope.set_mass(1, 3.0).unwrap();
    rope.grab(0, [0.0, 4.0]).unwrap();
    rope.step(TICK).unwrap();
    rope.release();
    let momentum = |rope: &mut Rope| {
        let before = points(rope);
        rope.step(TICK).unwrap();
        (rope.point(0).unwrap() - before[0]) + (end(rope) - before[1]) * 3.0
    };
    let at_first = momentum(&mut rope);
    run(&mut rope, 1.0);
    assert!(at_first.length() > 4.0 && (momentum(&mut rope) - at_first).length() < 1e-9);
}
