//! The poses that a cord takes in the hand, and what a host can ask of it.

use std::f64::consts::TAU;

use tugline::{Cord, CordOptions, Vec2};

use crate::clocks::Clock;
use crate::host::Host;
use crate::measure::*;

/// The place on the pendant that is this far below its top.
fn on_pendant(host: &Host, depth: f64) -> Vec2 {
    host.end() + host.cord.pendant().direction * depth
}

#[test]
fn a_lifted_pendant_stays_upright_in_the_fingers_and_the_slack_loops_beside_it() {
    for lift in [30.0, 50.0, 90.0] {
        for mut host in Host::both() {
            host.cord.set_pendant_size([24.0, 28.0]).unwrap();
            host.press([0.0, 174.0]);
            host.drag([0.0, -lift]);
            host.ticks(120);
            assert!(host.cord.pendant().direction.y > 0.999);
            assert!((on_pendant(&host, 14.0) - host.pointer).length() < 0.5);
            let mut below_top = host.cord.points().filter(|point| point.y > host.end().y + 10.0);
            assert!(below_top.all(|point| (point.x - host.end().x).abs() > 6.0), "{lift} px");
        }
    }
}

#[test]
fn a_cord_that_is_lifted_along_its_own_line_bows_and_keeps_up_with_the_hand() {
    for (taken, frames) in [(40.0, 20), (80.0, 3), (120.0, 60), (160.0, 1), (160.0, 20)] {
        for mut host in Host::both() {
            host.press([0.0, taken]);
            for _ in 0..frames {
                host.jump([0.0, -0.6 * taken / f64::from(frames)]);
                host.ticks(1);
            }
            host.ticks(6);
            let offsets = host.cord.points().map(|point| (point - host.pointer).length());
            assert!(offsets.fold(f64::MAX, f64::min) < 4.0, "taken at {taken}");
            assert!(host.cord.points().any(|point| point.x.abs() > 3.0), "taken at {taken}");
        }
    }
}

#[test]
fn the_pendant_lines_up_with_a_taut_cord_and_stays_where_the_fingers_took_it() {
    for mut host in Host::both() {
        host.press([0.0, 180.0]);
        host.drag([150.0, -60.0]);
        host.ticks(30);
        let along = host.end() / host.end().length();
        assert!(host.cord.pendant().direction.dot(along) > 0.999);
        assert!((on_pendant(&host, 20.0) - host.pointer).length() < 1.5);
    }
}

#[test]
fn the_pendant_dangles_from_a_cord_that_is_held_by_its_middle() {
    for mut host in Host::both() {
        host.press([0.0, 120.0]);
        host.drag([100.0, -70.0]);
        host.ticks(300);
        assert!(host.cord.pendant().direction.y > 0.999);
    }
}

#[test]
fn the_pendant_swings_a_little_on_its_own() {
    for mut host in Host::both() {
        host.cord.nudge([400.0, 0.0]).unwrap();
        let leans = (0..30).map(|_| {
            host.ticks(1);
            let link = host.end() - host.cord.points().nth_back(1).unwrap();
            (link.cross(host.cord.pendant().direction) / link.length()).abs()
        });
        let most = leans.fold(0.0, f64::max);
        assert!((0.05..0.7).contains(&most), "it leaned from its link by {most}");
    }
}

#[test]
fn wound_in_circles_and_let_go_the_pendant_never_stands_on_its_head() {
    for (radius, frames) in [(30.0, 20), (60.0, 30), (45.0, 12)] {
        for mut host in Host::both() {
            host.press([0.0, 174.0]);
            for frame in 0..200 {
                let angle = TAU * f64::from(frame) / f64::from(frames);
                let to = Vec2::new(angle.sin(), angle.cos() - 1.0) * radius + Vec2::new(0.0, 174.0);
                match frame {
                    ..65 => host.jump(to - host.pointer),
                    _ => host.release(),
                }
                host.ticks(1);
                assert!(host.cord.pendant().direction.y > 0.0, "radius {radius}, frame {frame}");
            }
        }
    }
}

#[test]
fn a_cord_that_is_let_go_meets_its_ceiling_and_falls_back() {
    for by in [[0.0, 100.0], [0.0, 260.0], [120.0, 200.0], [0.0, 600.0]] {
        for mut clock in Clock::all() {
            for mut host in Host::both() {
                host.press([0.0, 170.0]);
                host.drag(by);
                host.release();
                let began = clock.now;
                while clock.now < began + 5.0 {
                    host.cord.step(clock.tick()).unwrap();
                    let top = host.cord.points().map(|point| point.y).fold(0.0, f64::min);
                    assert!(top > -6.0, "{by:?}, {}: it rose to {top}", clock.name);
                }
                assert!(host.cord.is_asleep() && (host.end().y - 160.0).abs() < 0.5);
            }
        }
    }
}

#[test]
fn a_second_click_or_pull_from_one_spot_counts_though_the_pendant_has_hopped_away() {
    for ticks in 1..=30 {
        for pull in [0.0, 40.0, 90.0] {
            for mut host in Host::both() {
                for _ in 0..2 {
                    host.press([3.0, 180.0]);
                    host.drag([0.0, pull]);
                    host.release();
                    host.cord.tug();
                    host.ticks(ticks);
                }
                assert_eq!(host.switchings, 2, "{pull} px, {ticks} ticks apart");
            }
        }
    }
}

#[test]
fn when_the_page_moves_the_cord_stays_in_the_hand_and_that_is_no_pull() {
    for mut host in Host::both() {
        host.press([0.0, 160.0]);
        host.drag([0.0, 12.0]);
        for _ in 0..20 {
            host.pointer += Vec2::new(2.0, 1.0);
            host.cord.reframe(host.pointer).unwrap();
            host.ticks(1);
        }
        host.drag([0.0, 11.0]);
        assert!(host.switchings == 0 && (host.end() - host.pointer).length() < 9.0);
        host.drag([0.0, 2.0]);
        assert_eq!(host.switchings, 1);
    }
}

#[test]
fn progress_rises_to_one_at_the_click_and_goes_back_to_nothing() {
    for mut host in Host::both() {
        host.press([0.0, 170.0]);
        for (by, expected) in [(-20.0, 0.0), (26.0, 0.25), (12.0, 0.75), (6.0, 1.0), (30.0, 1.0)] {
            host.drag([0.0, by]);
            assert!((host.cord.progress() - expected).abs() < 0.001, "{}", host.cord.progress());
            assert_eq!(host.switchings == 1, host.cord.progress() == 1.0);
        }
        host.release();
        host.ticks(10);
        assert_eq!(host.cord.progress(), 0.0);
    }
}

#[test]
fn a_new_length_is_reeled_to_with_no_jump_and_no_switching() {
    for to in [20.0, 100.0, 400.0, 2000.0] {
        for mut host in Host::both() {
            host.cord.nudge([300.0, 0.0]).unwrap();
            host.ticks(10);
            let before = host.end();
            host.cord.set_length(to).unwrap();
            host.ticks(1);
            assert!(host.end().x > 0.5 * before.x, "the swing goes on");
            assert!((host.end() - before).length() < 0.2 * (to - 160.0).abs() + 5.0);
            host.ticks(300);
            assert!(host.cord.is_asleep() && (host.end().y - to).abs() < 0.5, "{to} px");
            assert_eq!(host.switchings, 0);
        }
    }
}

#[test]
fn a_nudge_of_any_size_never_switches_and_dies_away() {
    for seed in 0..40 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        for mut host in Host::both() {
            host.cord.nudge(any_way(rng, 1.0) * 10f64.powi(rng.i32(2..12))).unwrap();
            assert!(!host.cord.is_asleep());
            for _ in 0..300 {
                host.ticks(1);
                assert!(host.cord.progress() == 0.0 && host.end().length() < 400.0);
            }
            assert!(host.cord.is_asleep() && host.switchings == 0, "seed {seed}");
        }
    }
}

#[test]
fn with_reduced_motion_a_nudge_does_nothing_and_a_bad_one_is_refused() {
    let mut host = Host::new(CordOptions::default().reduced_motion(true));
    host.cord.nudge([300.0, 0.0]).unwrap();
    assert!(host.cord.nudge([f64::NAN, 0.0]).unwrap_err().to_string().contains("velocity"));
    assert!(host.cord.set_length(19.0).unwrap_err().to_string().contains("length"));
    assert!(host.cord.is_asleep());
}

#[test]
fn held_still_anywhere_with_slack_it_sleeps() {
    for (x, y) in (0..6)
        .flat_map(|x| (0..5).map(move |y| (-20.0 * f64::from(x), 162.0 - 20.0 * f64::from(y))))
    {
        let mut cord = Cord::new(CordOptions::default()).unwrap();
        assert!(cord.press([0.0, 162.0]).unwrap());
        for tenth in 1..=10 {
            cord.move_to(Vec2::new(0.0, 162.0).lerp([x, y].into(), f64::from(tenth) / 10.0))
                .unwrap();
            cord.step(TICK).unwrap();
        }
        assert!((0..400).any(|_| cord.step(TICK).is_ok() && cord.is_asleep()), "held at {x}, {y}");
    }
}
