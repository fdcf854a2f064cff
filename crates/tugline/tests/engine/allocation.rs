//! What a rope asks of the allocator.

use tugline::{Cord, CordOptions, Hand, Obstacle, Rope, RopeOptions};

use crate::measure::*;

#[test]
fn a_running_rope_allocates_nothing() {
    for options in both_solvers() {
        let mut rope = pendulum(200.0, 40, 170.0, options);
        let mut hand = Hand::new();
        let used = allocation_counter::measure(|| {
            run(&mut rope, 1.0);
            let at = end(&rope);
            assert!(hand.press(&mut rope, at).unwrap());
            hand.move_to(&mut rope, [100.0, 20.0]).unwrap();
            hand.step(&mut rope, 0.25).unwrap();
        });
        assert_eq!(used.count_total, 0);
    }
}

#[test]
fn a_stiff_rope_that_lands_on_obstacles_allocates_nothing() {
    let mut rope = pendulum(200.0, 40, 90.0, RopeOptions::default().bending(1e5));
    rope.add_obstacle(Obstacle::circle([80.0, 40.0], 15.0).friction(0.4)).unwrap();
    rope.add_obstacle(Obstacle::capsule([-300.0, 90.0], [300.0, 90.0], 5.0)).unwrap();
    assert_eq!(allocation_counter::measure(|| run(&mut rope, 2.0)).count_total, 0);
}

#[test]
fn a_pulled_cord_allocates_nothing() {
    for elastic in [false, true] {
        let mut cord = Cord::new(CordOptions::default().elastic(elastic)).unwrap();
        let used = allocation_counter::measure(|| {
            assert!(cord.press([0.0, 160.0]).unwrap());
            cord.move_to([30.0, 200.0]).unwrap();
            cord.step(0.25).unwrap();
            cord.release();
            cord.step(0.25).unwrap();
        });
        assert_eq!(used.count_total, 0);
    }
}

#[test]
fn a_link_takes_at_most_400_bytes() {
    let used = allocation_counter::measure(|| {
        let mut rope = Rope::new([0.0, 0.0], [1e5, 0.0], 100_000, RopeOptions::default()).unwrap();
        rope.step(TICK).unwrap();
    });
    println!("bytes a link: {}", used.bytes_max / 100_000);
    assert!(used.bytes_max <= 400 * 100_000);
}

#[test]
fn an_uneven_clock_and_the_last_resort_allocate_nothing() {
    let mut rope = pendulum(200.0, 100, 90.0, RopeOptions::default());
    rope.pin(100).unwrap();
    let wall = rope.add_obstacle(Obstacle::capsule([-50.0, -500.0], [-50.0, 500.0], 5.0)).unwrap();
    let used = allocation_counter::measure(|| {
        for frame in 0..100 {
            rope.pin_to(100, [if frame % 20 < 10 { 23.0 } else { 190.0 }, 0.0]).unwrap();
            rope.move_obstacle(wall, [f64::from(frame % 40) - 50.0, 0.0]).unwrap();
            rope.step(0.007).unwrap();
        }
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn pieces_that_are_cut_off_keep_only_their_own_memory() {
    for from_front in [false, true] {
        let mut pieces = Vec::new();
        let used = allocation_counter::measure(|| {
            let mut rope =
                Rope::new([0.0, 0.0], [1e4, 0.0], 10_000, RopeOptions::default()).unwrap();
            rope.add_obstacle(Obstacle::circle([0.0, 50.0], 5.0)).unwrap();
            for _ in 0..300 {
                let far = rope.cut(if from_front { 3 } else { rope.tensions().len() - 4 }).unwrap();
                pieces.push(if from_front { std::mem::replace(&mut rope, far) } else { far });
            }
        });
        assert!(used.bytes_current < 6_000_000, "{} bytes", used.bytes_current);
    }
}
