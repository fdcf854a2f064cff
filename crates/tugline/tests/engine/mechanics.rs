//! The direct solver, at its default settings, against closed-form mechanics.

use std::f64::consts::{PI, TAU};

use tugline::{Rope, RopeOptions, Vec2};

use crate::measure::*;

/// The mean time between rightward crossings of the vertical by the rope's end.
fn period(rope: &mut Rope, swings: usize) -> f64 {
    let mut crossings = Vec::new();
    for tick in 0..6000 {
        let before = end(rope).x;
        rope.step(TICK).unwrap();
        let after = end(rope).x;
        if before < 0.0 && after >= 0.0 {
            crossings.push((f64::from(tick) + before / (before - after)) * TICK);
        }
    }
    (crossings[swings] - crossings[0]) / swings as f64
}

#[test]
fn a_rope_between_two_pins_hangs_as_a_catenary() {
    let (total, span) = (400.0, 300.0);
    let mut rope = Rope::new([0.0, 0.0], [total, 0.0], 100, RopeOptions::default().damping(2.0));
    let rope = rope.as_mut().unwrap();
    rope.pin(0).unwrap();
    rope.pin_to(100, [span, 0.0]).unwrap();
    rope.step(0.25).unwrap();
    rest(rope);

    // The catenary y = a cosh(x / a) of this length has 2a sinh(span / 2a) = total.
    let a = (0..200).fold(100.0, |a: f64, _| span / 2.0 / (total / 2.0 / a).asinh());
    assert_within("sag", rope.point(50).unwrap().y, a * ((span / 2.0 / a).cosh() - 1.0), 0.02);
}

#[test]
fn a_heavy_end_swings_with_the_pendulums_period() {
    for degrees in [10.0, 60.0, 85.0] {
        let mut rope = pendulum(300.0, 30, degrees, RopeOptions::default());
        rope.set_mass(30, 1e5).unwrap();
        // The elliptic integral, by the arithmetic-geometric mean.
        let start = (1.0, (f64::to_radians(degrees) / 2.0).cos());
        let (mean, _) = (0..9).fold(start, |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt()));
        assert_within("period", period(&mut rope, 3), TAU * (300.0 / G).sqrt() / mean, 0.04);
    }
}

#[test]
fn a_hanging_chain_swings_at_its_first_mode() {
    const FIRST_ZERO: f64 = 2.404_825_557_7;
    let bessel = |x: f64| {
        let cosines = (0..64).map(|i| (x * (PI * (f64::from(i) + 0.5) / 64.0).sin()).cos());
        cosines.sum::<f64>() / 64.0
    };
    let shape = (0..=200).map(|i| {
        let down = f64::from(i) / 200.0;
        [4.0 * bessel(FIRST_ZERO * (1.0 - down).sqrt()), 400.0 * down]
    });
    let mut rope = Rope::through(shape, RopeOptions::default()).unwrap();
    rope.pin(0).unwrap();
    let omega = FIRST_ZERO / 2.0 * (G / 400.0).sqrt();
    assert_within("first mode", TAU / period(&mut rope, 5), omega, 0.3);
}

#[test]
fn an_elastic_rope_follows_hookes_law() {
    for (stiffness, load) in [(1e6, 100.0), (1e5, 100.0)] {
        let options = RopeOptions::default().stiffness(stiffness).damping(3.0);
        let mut rope = pendulum(100.0, 10, 0.0, options);
        rope.set_mass(10, load).unwrap();
        rest(&mut rope);
        let mean_tension = (load + 4.5) * G;
        assert_within("extension", end(&rope).y - 100.0, 100.0 * mean_tension / stiffness, 0.08);
    }
}

#[test]
fn the_tip_of_a_folded_chain_beats_free_fall() {
    // Two strands of 100 links, joined at the bottom by one more.
    let fold =
        (0..=201).map(|i| [if i > 100 { 2.0 } else { 0.0 }, 2.0 * f64::from(i.min(201 - i))]);
    let mut rope = Rope::through(fold, RopeOptions::default().substeps(64)).unwrap();
    rope.pin(0).unwrap();
    let (drop, mut time) = (0.9 * 402.0, 0.0);
    while end(&rope).y < drop {
        rope.step(TICK / 20.0).unwrap();
        time += TICK / 20.0;
    }
    assert_within("time over that of free fall", time / (2.0 * drop / G).sqrt(), 0.8773, 0.6);
}

#[test]
fn a_tightly_folded_chain_falls_however_fine_the_steps() {
    for substeps in [16, 256] {
        let fold = (0..=200).map(|i| [f64::from(i) * 0.01, 2.0 * f64::from(i.min(200 - i))]);
        let mut rope = Rope::through(fold, RopeOptions::default().substeps(substeps)).unwrap();
        rope.pin(0).unwrap();
        // Its links jam in the fold, so the tip lies between free fall and the ideal chain's 0.8773.
        run(&mut rope, 0.7);
        assert!((G * 0.7 * 0.7 / 2.0..340.0).contains(&end(&rope).y), "fell {}", end(&rope).y);
    }
}

#[test]
fn metres_and_pixels_give_the_same_motion() {
    let swing = |unit: f64| {
        let options = RopeOptions::default().gravity([0.0, G * unit]);
        let mut rope = pendulum(200.0 * unit, 40, 60.0, options);
        rope.set_mass(40, 20.0).unwrap();
        run(&mut rope, 2.0);
        rope.grab(40, Vec2::new(-300.0, 100.0) * unit).unwrap();
        run(&mut rope, 0.1);
        rope.points().map(|point| point / unit).collect::<Vec<_>>()
    };
    let off = farthest_apart(&swing(1.0), &swing(0.01));
    assert!(off < 1e-4, "off by {off} px");
}

#[test]
fn a_load_of_a_hundred_points_does_not_stretch_the_rope() {
    let mut rope = pendulum(200.0, 40, 90.0, RopeOptions::default());
    rope.set_mass(40, 100.0).unwrap();
    for _ in 0..300 {
        rope.step(TICK).unwrap();
        assert!((length(rope.points()) - 200.0).abs() < 0.1);
    }
}

#[test]
fn a_rope_pinned_at_its_full_length_stays_taut_and_sleeps() {
    let mut rope = pendulum(300.0, 60, 90.0, RopeOptions::default().damping(1.0));
    rope.pin(60).unwrap();
    rest(&mut rope);
    assert!(rope.point(30).unwrap().y.abs() < 1.0);
}

#[test]
fn a_loaded_cord_keeps_most_of_its_energy_for_five_seconds() {
    let mut rope = pendulum(200.0, 40, 60.0, RopeOptions::default().substeps(3));
    rope.set_mass(40, 20.0).unwrap();
    let energy = |rope: &Rope| -> f64 {
        let each = rope.points().zip(rope.velocities()).zip(rope.masses()).zip(0..);
        each.map(|(((at, speed), mass), i)| {
            mass * (speed.dot(speed) / 2.0 + G * (5.0 * f64::from(i) - at.y))
        })
        .sum()
    };
    let start = energy(&rope);
    run(&mut rope, 5.0);
    assert_within("energy", energy(&rope), start, 5.0);
}
