//! Gestures on the pull-cord switch.

use tugline::{CordEvent, CordOptions, Vec2};

use crate::clocks::Clock;
use crate::host::Host;
use crate::measure::*;

#[test]
fn a_new_cord_hangs_still_at_its_length() {
    for elastic in [false, true] {
        for length in [20.0, 57.0, 160.0, 800.0, 2000.0] {
            let mut host = Host::new(CordOptions::default().length(length).elastic(elastic));
            assert!(host.cord.is_asleep() && (host.end().y - length).abs() < 1e-6);
            host.press([0.0, length]);
            host.cord.cancel();
            for _ in 0..60 {
                host.ticks(1);
                assert!((host.end() - Vec2::new(0.0, length)).length() < 0.05, "{length} px");
            }
        }
    }
}

#[test]
fn any_point_switches_mid_pull_at_24_px() {
    for y in [12.0, 81.0, 160.0, 185.0] {
        for mut host in Host::both() {
            host.press([0.0, y]);
            host.drag([0.0, 23.5]);
            assert_eq!(host.switchings, 0);
            host.drag([0.0, 1.0]);
            assert_eq!(host.switchings, 1, "pressed at {y}");
            host.drag([0.0, 40.0]);
            host.release();
            host.ticks(300);
            assert_eq!(host.switchings, 1);
        }
    }
}

#[test]
fn the_switch_is_ready_again_once_the_cord_is_let_back() {
    for mut host in Host::both() {
        host.press([0.0, 170.0]);
        for by in [30.0, -10.0, 10.0] {
            host.drag([0.0, by]);
        }
        assert_eq!(host.switchings, 1, "a trembling hand switches once");
        host.drag([0.0, -30.0]);
        host.drag([0.0, 30.0]);
        assert_eq!(host.switchings, 2);
    }
}

#[test]
fn a_short_pull_a_level_drag_a_lift_and_their_swings_never_switch() {
    for by in [[0.0, 20.0], [200.0, 0.0], [-140.0, 11.0], [0.0, -100.0], [0.0, -380.0]] {
        for mut host in Host::both() {
            host.press([0.0, 170.0]);
            host.drag(by);
            host.release();
            host.ticks(20);
            host.cord.step(60.0).unwrap();
            host.ticks(300);
            assert_eq!(host.switchings, 0, "{by:?}");
        }
    }
}

#[test]
fn a_hover_stirs_the_cord_and_never_switches() {
    for mut host in Host::both() {
        host.jump([-30.0, 100.0]);
        host.drag([60.0, 0.0]);
        assert!(host.cord.points().any(|point| point.x > 2.0));
        host.drag([-30.0, 0.0]);
        (0..8).for_each(|_| host.drag([0.0, 20.0]));
        assert_eq!(host.switchings, 0);
    }
}

#[test]
fn a_cord_sleeps_under_a_resting_pointer() {
    for seed in 0..150 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let at = [between(rng, -9.0, 9.0), between(rng, 0.0, 170.0)];
        for mut host in Host::both() {
            host.jump(at);
            host.ticks(300);
            assert!(host.cord.is_asleep(), "{at:?}");
        }
    }
}

#[test]
fn a_tap_may_wobble_by_8_px_but_not_by_12() {
    for (wobble, switchings) in [(0.0, 1), (8.0, 1), (12.0, 0)] {
        for mut host in Host::both() {
            host.press([10.0, 190.0]);
            host.drag([wobble, 0.0]);
            host.drag([-wobble, 0.0]);
            host.release();
            assert_eq!(host.switchings, switchings);
        }
    }
}

#[test]
fn a_cancelled_press_and_a_tap_on_the_cord_do_not_switch() {
    for mut host in Host::both() {
        host.press([0.0, 170.0]);
        assert_eq!(host.cord.cancel(), None);
        host.press([0.0, 80.0]);
        host.release();
        assert_eq!(host.switchings, 0);
    }
}

#[test]
fn a_flick_between_two_frames_switches_once_and_is_seen() {
    for mut host in Host::both() {
        host.press([0.0, 170.0]);
        host.jump([0.0, 300.0]);
        host.release();
        host.ticks(5);
        assert!(host.end().y > 170.0);
        host.ticks(300);
        assert_eq!(host.switchings, 1);
    }
}

#[test]
fn a_tug_dips_the_pendant_then_resets_the_detent() {
    for mut host in Host::both() {
        host.cord.tug();
        let mut lowest: f64 = 0.0;
        let events = (0..300).filter_map(|_| {
            lowest = lowest.max(host.end().y);
            host.cord.step(TICK).unwrap()
        });
        assert_eq!(events.collect::<Vec<_>>(), [CordEvent::Reset]);
        assert!((172.0..184.0).contains(&lowest) && host.cord.is_asleep(), "dipped to {lowest}");
    }
}

#[test]
fn a_swinging_pendant_is_taken_where_it_is_seen() {
    for mut host in Host::both() {
        host.press([0.0, 160.0]);
        host.drag([130.0, -70.0]);
        host.ticks(20);
        host.release();
        host.ticks(20);
        host.cord.step(TICK / 3.0).unwrap();
        let pendant = host.cord.pendant();
        assert!(!host.cord.touches([130.0, 90.0]));
        host.press(pendant.at + pendant.direction * 20.0);
        host.ticks(10);
        assert!((host.end() - pendant.at).length() < 0.5);
    }
}

#[test]
fn the_held_point_stays_under_the_hand() {
    for seed in 0..20 {
        for mut host in Host::both() {
            let rng = &mut fastrand::Rng::with_seed(seed);
            host.press([0.0, 160.0]);
            for _ in 0..6 {
                let to = any_way(rng, 1.0) * between(rng, 0.0, 195.0);
                let stride = (to - host.pointer) / 20.0;
                for _ in 0..20 {
                    host.jump(stride);
                    host.ticks(1);
                    let off = (host.end() - host.pointer).length();
                    assert!(off < 2.0, "seed {seed}: {off} px from the hand");
                }
            }
        }
    }
}

#[test]
fn a_rigid_cord_keeps_its_length_and_the_switch_takes_up_the_pull() {
    let mut host = Host::new(CordOptions::default());
    let below_switch = length(host.cord.points().skip(1));
    host.press([0.0, 160.0]);
    host.drag([20.0, 100.0]);
    assert_eq!(host.cord.points().next(), Some(Vec2::ZERO));
    assert_within("cord", length(host.cord.points().skip(1)), below_switch, 0.1);
    assert_within("cord and travel", host.end().length(), 200.0, 0.1);
}

#[test]
fn a_rigid_cord_snaps_back_with_a_hop() {
    let mut host = Host::new(CordOptions::default());
    host.press([0.0, 160.0]);
    host.drag([0.0, 36.0]);
    host.release();
    let heights = (0..30).map(|_| {
        host.ticks(1);
        160.0 - host.end().y
    });
    let hop = heights.fold(0.0, f64::max);
    assert!((10.0..40.0).contains(&hop), "hopped {hop} px");
}

#[test]
fn a_rigid_cord_slips_120_px_beyond_its_reach() {
    let mut host = Host::new(CordOptions::default());
    host.press([0.0, 160.0]);
    host.drag([0.0, 119.0]);
    assert!(host.cord.is_holding());
    host.drag([0.0, 2.0]);
    assert!(!host.cord.is_holding());
    host.drag([0.0, -121.0]);
    host.drag([0.0, 50.0]);
    assert_eq!(host.switchings, 1, "it is not taken again until the next press");
}

#[test]
fn any_cord_rests_within_five_seconds_of_any_release() {
    for seed in 0..80 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let length = [20.0, 160.0, 400.0, 2000.0][seed as usize / 2 % 4];
        let mut host = Host::new(CordOptions::default().length(length).elastic(seed % 2 == 0));
        host.press([0.0, length * between(rng, 0.3, 1.0)]);
        for _ in 0..3 {
            host.drag(any_way(rng, 1.0) * between(rng, 0.0, length + 100.0) - host.pointer);
        }
        host.release();
        host.ticks(300);
        assert!(host.cord.is_asleep(), "seed {seed} is still moving");
        let off = (host.end() - Vec2::new(0.0, length)).length();
        assert!(off < 0.5, "seed {seed} rests {off} px from where it hangs");
    }
}

#[test]
fn with_reduced_motion_it_can_be_pulled_and_moves_only_while_held() {
    for elastic in [false, true] {
        let mut host = Host::new(CordOptions::default().elastic(elastic).reduced_motion(true));
        let hanging: Vec<_> = host.cord.points().collect();
        host.jump([2.0, 80.0]);
        assert!(host.cord.is_asleep());
        host.press([0.0, 160.0]);
        host.drag([40.0, 30.0]);
        assert!(host.switchings == 1 && host.end().x > 39.0);
        host.release();
        host.cord.tug();
        host.ticks(1);
        assert!(host.cord.is_asleep() && host.cord.points().eq(hanging));
    }
}

#[test]
fn on_any_clock_the_pendant_keeps_up_with_a_steady_hand() {
    for mut clock in Clock::all() {
        for mut host in Host::both() {
            host.press([0.0, 160.0]);
            let began = clock.now;
            while clock.now < began + 1.0 {
                let seconds = clock.tick();
                host.jump(Vec2::new(120.0, -90.0) * seconds);
                host.cord.step(seconds).unwrap();
                let off = (host.end() - host.pointer).length();
                assert!(off < 0.3, "{}: {off} px from the hand", clock.name);
            }
        }
    }
}

#[test]
fn on_any_clock_a_wild_hand_leaves_a_rigid_cord_its_length_and_it_rests() {
    for seed in 0..seeds(20) {
        for mut clock in Clock::all() {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let total = [20.0, 160.0, 600.0][seed as usize % 3];
            let mut host = Host::new(CordOptions::default().length(total));
            let below_switch = length(host.cord.points().skip(1));
            while clock.now < 7.0 {
                match rng.u8(..12) {
                    _ if clock.now > 2.0 => host.release(),
                    0 => host.press(host.cord.points().collect::<Vec<_>>()[rng.usize(1..5)]),
                    1 => host.press(host.end()),
                    2 => host.release(),
                    3 => host.cord.tug(),
                    _ => host
                        .jump(any_way(rng, 1.0) * between(rng, 0.0, total + 60.0) - host.pointer),
                }
                host.cord.step(clock.tick()).unwrap();
                let excess = length(host.cord.points().skip(1)) / below_switch - 1.0;
                assert!(excess < 0.005, "seed {seed}, {}: too long by {excess}", clock.name);
            }
            let off = (host.end() - Vec2::new(0.0, total)).length();
            assert!(host.cord.is_asleep() && off < 1.0, "seed {seed}, {}: {off}", clock.name);
        }
    }
}

#[test]
fn a_short_cord_pays_out_half_its_length_and_still_switches_at_24_px() {
    for (length, paid_out) in [(20.0, 10.0), (36.0, 18.0), (80.0, 40.0), (160.0, 40.0)] {
        let mut host = Host::new(CordOptions::default().length(length));
        host.press([0.0, length + 5.0]);
        host.drag([0.0, 23.5]);
        assert_eq!(host.switchings, 0);
        host.drag([0.0, 60.0]);
        assert_eq!(host.switchings, 1);
        assert!((host.end().y - length - paid_out).abs() < 1.0, "{length} px: {:?}", host.end());
    }
}

/// The farthest aside that the pendant gets in 10 s, if the anchor goes at `speed` for `seconds`.
fn widest_sway(length: f64, rate: f64, seconds: f64, speed: impl Fn(f64) -> Vec2) -> f64 {
    let mut cord = Host::new(CordOptions::default().length(length)).cord;
    let mut widest = 0.0_f64;
    for frame in 0..(10.0 * rate) as u32 {
        let time = f64::from(frame) / rate;
        if time < seconds {
            cord.sway(speed(time) / rate).unwrap();
        }
        assert_eq!(cord.step(1.0 / rate).unwrap(), None);
        widest = widest.max(cord.pendant().at.x.abs());
    }
    assert!(cord.is_asleep());
    widest
}

#[test]
fn a_scroll_sways_it_a_little_and_alike_at_any_frame_rate() {
    let widest = |rate| widest_sway(160.0, rate, 0.5, |_| Vec2::new(0.0, -300.0));
    assert!((8.0..40.0).contains(&widest(60.0)), "{} px", widest(60.0));
    for rate in [30.0, 144.0] {
        assert!((widest(rate) / widest(60.0) - 1.0).abs() < 0.1, "{rate} Hz: {}", widest(rate));
    }
}

#[test]
fn no_motion_of_its_anchor_sways_it_past_45_degrees() {
    for length in [20.0, 60.0, 160.0, 800.0] {
        for frequency in [0.0, 2.0, 3.7, 6.0, 10.0] {
            let speed = |time: f64| Vec2::new(1e6 * (frequency * time).cos(), 0.0);
            let widest = widest_sway(length, 60.0, 4.0, speed);
            assert!(widest < 0.707 * length, "{widest} of {length} px at {frequency} rad/s");
        }
    }
}

#[test]
fn it_trails_behind_an_anchor_that_moves_but_not_with_reduced_motion() {
    for reduced in [false, true] {
        let mut host = Host::new(CordOptions::default().reduced_motion(reduced));
        host.cord.sway([50.0, 0.0]).unwrap();
        assert_eq!(host.cord.is_asleep(), reduced);
        host.ticks(20);
        assert_eq!(host.end().x < -3.0, !reduced);
        assert!(host.cord.sway([f64::NAN, 0.0]).unwrap_err().to_string().starts_with("moved"));
    }
}
