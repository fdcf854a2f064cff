//! What every rope does, whichever solver moves it.

use tugline::{Rope, RopeOptions, Solver, Vec2};

use crate::measure::*;

#[test]
fn a_link_with_no_length_recovers() {
    for options in both_solvers() {
        let mut rope = Rope::hanging([0.0, 0.0], 100.0, 5.0, options).unwrap();
        rest(&mut rope);
        let hanging = points(&rope);
        rope.pin_to(1, [0.0, 0.0]).unwrap();
        run(&mut rope, 0.5);
        assert_eq!(rope.point(0), rope.point(1));
        rope.unpin(1).unwrap();
        rest(&mut rope);
        assert!(is_finite(&rope) && farthest_apart(&points(&rope), &hanging) < 0.1);
    }
}

#[test]
fn a_hanging_rope_has_equal_links_as_near_the_gap_as_can_be() {
    for (total, links) in [(4.0, 1), (6.0, 1), (7.0, 2), (200.0, 40), (203.0, 41)] {
        let rope = Rope::hanging([3.0, 0.0], total, 5.0, RopeOptions::lively()).unwrap();
        assert_eq!(rope.points().len(), links + 1);
        assert_eq!(end(&rope), Vec2::new(3.0, total));
    }
}

#[test]
fn neighbouring_pins_do_not_move() {
    for options in both_solvers() {
        let mut rope = pendulum(100.0, 20, 70.0, options);
        rope.pin(1).unwrap();
        let pins = points(&rope)[..2].to_vec();
        run(&mut rope, 2.0);
        assert_eq!(points(&rope)[..2], pins);
        assert!(end(&rope).y > 80.0);
    }
}

#[test]
fn a_swing_is_the_same_at_any_frame_rate() {
    for options in both_solvers() {
        let swing = |rate: u32| {
            let mut rope = pendulum(200.0, 40, 60.0, options);
            let sixths = (0..120).map(|_| {
                (0..rate / 6).for_each(|_| rope.step(1.0 / f64::from(rate)).unwrap());
                (points(&rope), rope.is_asleep())
            });
            sixths.collect::<Vec<_>>()
        };
        let reference = swing(60);
        assert!(reference.last().unwrap().1, "the run should reach rest");
        for rate in [30, 144, 240] {
            assert!(swing(rate) == reference, "{rate} Hz differs from 60 Hz");
        }
    }
}

#[test]
fn points_between_ticks_are_interpolated() {
    for options in both_solvers() {
        let mut rope = pendulum(200.0, 10, 60.0, options);
        run(&mut rope, 0.3);
        let before = end(&rope);
        rope.step(TICK / 4.0).unwrap();
        let quarter = end(&rope);
        rope.step(TICK * 0.75).unwrap();
        assert!((end(&rope) - before).length() > 1.0);
        assert!((before + (end(&rope) - before) / 4.0 - quarter).length() < 1e-9);
    }
}

#[test]
fn a_stall_of_a_minute_counts_as_a_quarter_second() {
    for options in both_solvers() {
        let mut stalled = pendulum(200.0, 40, 60.0, options);
        let mut steady = stalled.clone();
        stalled.step(60.0).unwrap();
        run(&mut steady, 0.25);
        assert_eq!(points(&stalled), points(&steady));
    }
}

#[test]
fn a_pin_is_carried_evenly_over_a_step() {
    for options in both_solvers() {
        let mut at_once = pendulum(100.0, 20, 0.0, options);
        let mut by_ticks = at_once.clone();
        at_once.pin_to(0, [40.0, 0.0]).unwrap();
        at_once.step(4.0 * TICK).unwrap();
        for x in [10.0, 20.0, 30.0, 40.0] {
            by_ticks.pin_to(0, [x, 0.0]).unwrap();
            by_ticks.step(TICK).unwrap();
        }
        assert_eq!(at_once.point(0), Some(Vec2::new(40.0, 0.0)));
        assert!(farthest_apart(&points(&at_once), &points(&by_ticks)) < 1e-6);
    }
}

#[test]
fn a_point_is_pinned_where_it_is_seen() {
    for options in both_solvers() {
        let mut rope = pendulum(200.0, 10, 60.0, options);
        rope.step(0.208).unwrap();
        let seen = end(&rope);
        rope.pin(10).unwrap();
        run(&mut rope, 0.5);
        assert_eq!(end(&rope), seen);
    }
}

#[test]
fn a_rope_dragged_to_twice_its_length_comes_back_to_rest() {
    for options in both_solvers() {
        let mut rope = Rope::hanging([0.0, 0.0], 200.0, 5.0, options).unwrap();
        rest(&mut rope);
        let hanging = points(&rope);
        rope.grab(40, [240.0, 320.0]).unwrap();
        run(&mut rope, 1.0);
        rope.release();
        for _ in 0..180 {
            rope.step(TICK).unwrap();
            assert!(rope.points().all(|point| point.length() <= 400.0));
        }
        rest(&mut rope);
        assert!(farthest_apart(&points(&rope), &hanging) < 0.2);
    }
}

#[test]
fn a_grabbed_point_goes_to_a_hand_in_reach() {
    for options in both_solvers() {
        for (point, to) in [(40, [90.0, 60.0]), (40, [0.0, 80.0]), (20, [-50.0, -30.0])] {
            let mut rope = Rope::hanging([0.0, 0.0], 200.0, 5.0, options).unwrap();
            rope.grab(point, to).unwrap();
            run(&mut rope, 0.5);
            assert!((rope.point(point).unwrap() - to.into()).length() < 0.1, "{to:?}");
        }
    }
}

#[test]
fn a_hanging_link_bears_the_weight_below_it() {
    for solver in [Solver::Direct, Solver::Verlet] {
        let options = RopeOptions::default().solver(solver).damping(3.0);
        let mut rope = pendulum(200.0, 20, 10.0, options);
        rope.set_mass(20, 7.0).unwrap();
        rest(&mut rope);
        for (link, tension) in rope.tensions().enumerate() {
            assert_within("tension", tension, (26 - link) as f64 * G, 0.5);
        }
    }
}

#[test]
fn speed_decays_as_the_damping_says() {
    for solver in [Solver::Direct, Solver::Verlet] {
        let options = RopeOptions::default().solver(solver).gravity(Vec2::ZERO).damping(1.5);
        let mut rope = Rope::new([0.0, 0.0], [10.0, 0.0], 1, options).unwrap();
        rope.pin_to(0, [-20.0, 0.0]).unwrap();
        rope.step(4.0 * TICK).unwrap();
        rope.unpin(0).unwrap();
        let mut travel = || {
            let before = end(&rope);
            run(&mut rope, 1.0);
            (end(&rope) - before).length()
        };
        let [_, first, second] = [travel(), travel(), travel()];
        assert_within("decay in a second", second / first, (-1.5_f64).exp(), 0.1);
    }
}

#[test]
fn any_change_wakes_a_sleeping_rope() {
    let changes: [fn(&mut Rope); 5] = [
        |rope| rope.pin_to(0, [5.0, 0.0]).unwrap(),
        |rope| rope.pin(3).unwrap(),
        |rope| rope.unpin(0).unwrap(),
        |rope| rope.set_mass(4, 2.0).unwrap(),
        |rope| rope.grab(4, [9.0, 9.0]).unwrap(),
    ];
    for options in both_solvers() {
        let mut asleep = pendulum(100.0, 10, 20.0, options);
        rest(&mut asleep);
        for change in changes {
            let mut rope = asleep.clone();
            change(&mut rope);
            assert!(!rope.is_asleep());
        }
    }
}

#[test]
fn a_slow_swing_does_not_sleep_at_its_top() {
    let mut rope = pendulum(100.0, 10, 0.5, RopeOptions::default().gravity([0.0, 9.81]));
    run(&mut rope, 60.0);
    assert!(!rope.is_asleep());
}
