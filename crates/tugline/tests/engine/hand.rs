//! A pointer on a lively rope.

use tugline::{Hand, Rope, RopeOptions, Vec2};

use crate::measure::*;

struct Play {
    rope: Rope,
    hand: Hand,
}

impl Play {
    fn hanging(total: f64) -> Self {
        let mut rope = Rope::hanging([0.0, 0.0], total, 5.0, RopeOptions::lively()).unwrap();
        rest(&mut rope);
        Self { rope, hand: Hand::new().settling(true) }
    }

    fn point(&self, point: usize) -> Vec2 {
        self.rope.point(point).unwrap()
    }

    fn ticks(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.hand.step(&mut self.rope, TICK).unwrap());
    }

    fn press(&mut self, at: Vec2) -> bool {
        self.hand.press(&mut self.rope, at).unwrap()
    }

    /// Moves the pointer, and runs a tick.
    fn go(&mut self, to: impl Into<Vec2>) {
        self.hand.move_to(&mut self.rope, to).unwrap();
        self.ticks(1);
    }

    fn held_point(&mut self) -> Option<usize> {
        let to = Vec2::new(30.0, 60.0);
        self.go(to);
        self.rope.points().position(|point| point == to)
    }
}

#[test]
fn a_hovering_pointer_draws_the_rope_within_its_reach_only() {
    // Weightless and undamped, so that nothing resists.
    let options = RopeOptions::lively().gravity(Vec2::ZERO).damping(0.0);
    let rope = Rope::hanging([0.0, 0.0], 200.0, 20.0, options).unwrap();
    let mut play = Play { rope, hand: Hand::new() };
    play.go([10.5, 100.0]);
    assert_eq!(play.point(5).x, 0.0);
    play.go([7.0, 100.0]);
    assert_within("attraction", play.point(5).x, (10.0 - 7.0) / 10.0, 1.0);
}

#[test]
fn only_the_nearest_point_snaps_to_a_hovering_pointer() {
    let mut play = Play::hanging(200.0);
    let at = play.point(20) + Vec2::new(3.0, 1.0);
    play.go(at);
    assert_eq!(play.point(20), at);
    assert_eq!(play.rope.points().filter(|&point| (point - at).length() < 2.0).count(), 1);
    play.ticks(300);
    assert!(play.rope.is_asleep(), "a resting pointer should let the rope sleep");
}

#[test]
fn a_pointer_that_moves_on_leaves_the_rope_swinging() {
    for speed in [0.5, 3.0] {
        let mut play = Play::hanging(200.0);
        let mut farthest: f64 = 0.0;
        for step in 0..(100.0 / speed) as u32 {
            play.go([f64::from(step) * speed - 20.0, 150.0]);
            farthest = play.rope.points().fold(farthest, |most, point| most.max(point.x));
        }
        assert!((5.0..60.0).contains(&farthest), "led {farthest} px at {speed} px a tick");
        assert!(!play.rope.is_asleep());
    }
}

#[test]
fn nothing_attracts_before_the_first_event_or_after_the_pointer_leaves() {
    let mut play = Play::hanging(200.0);
    let hanging = points(&play.rope);
    play.ticks(10);
    assert_eq!(points(&play.rope), hanging);
    play.go([3.0, 100.0]);
    play.hand.release(&mut play.rope);
    play.ticks(300);
    assert!(farthest_apart(&points(&play.rope), &hanging) < 0.3);
}

#[test]
fn a_passing_pointer_leaves_the_programs_grab_alone() {
    let mut play = Play::hanging(200.0);
    let held = Vec2::new(0.0, 260.0);
    play.rope.grab(40, held).unwrap();
    play.go([2.0, 100.0]);
    play.hand.release(&mut play.rope);
    play.ticks(10);
    assert_eq!(end(&play.rope), held);
}

#[test]
fn a_press_between_two_points_takes_the_nearer() {
    for (share, taken) in [(0.4, 20), (0.6, 21)] {
        let mut play = Play::hanging(200.0);
        assert!(play.press(play.point(20) + (play.point(21) - play.point(20)) * share));
        assert_eq!(play.held_point(), Some(taken));
    }
}

#[test]
fn a_press_on_the_pendant_takes_the_last_point() {
    let mut play = Play::hanging(200.0);
    assert!(play.press(end(&play.rope) + Vec2::new(4.0, 10.0)));
    assert_eq!(play.held_point(), Some(40));
}

#[test]
fn a_press_that_misses_takes_nothing() {
    let mut play = Play::hanging(200.0);
    assert!(!play.press(Vec2::new(11.0, 100.0)));
    assert_eq!(play.held_point(), None);
}

#[test]
fn a_released_rope_keeps_its_speed_and_rests_within_five_seconds() {
    let mut play = Play::hanging(200.0);
    play.press(end(&play.rope));
    (1..=10).for_each(|step| play.go([15.0 * f64::from(step), 220.0]));
    play.hand.release(&mut play.rope);
    play.ticks(2);
    assert!(end(&play.rope).x > 155.0);
    play.ticks(298);
    assert!(play.rope.is_asleep() && end(&play.rope).x.abs() < 1.0);
}

#[test]
fn the_rope_slips_when_its_first_link_is_three_times_its_length() {
    let mut play = Play::hanging(200.0);
    let mut at = end(&play.rope);
    play.press(at);
    while play.hand.is_holding() {
        assert!(play.point(1).y <= 15.0);
        at.y += 2.0;
        play.go(at);
    }
    assert!(play.point(1).y > 15.0);

    play.ticks(300);
    play.go(end(&play.rope));
    assert_eq!(play.held_point(), None, "it is not taken again until the next press");
    assert!(play.press(end(&play.rope)));
}

#[test]
fn a_rope_that_its_own_weight_nearly_slips_can_be_held_and_swung() {
    let mut play = Play::hanging(800.0);
    assert!(play.point(1).y > 11.0);
    let start = end(&play.rope);
    play.press(start);
    for tick in 0..300 {
        play.go(start + Vec2::new(500.0 * (f64::from(tick) / 15.0).sin(), f64::from(tick)));
        assert!(play.hand.is_holding(), "slipped at tick {tick}");
    }
}

#[test]
fn the_pendant_follows_the_last_four_links_or_the_last_of_a_short_rope() {
    let hook = [[0.0, -9.0], [0.0, 0.0], [0.0, 1.0], [0.0, 2.0], [0.0, 4.0], [3.0, 4.0]];
    let direction = |points: &[[f64; 2]]| {
        let rope = Rope::through(points.iter().copied(), RopeOptions::lively()).unwrap();
        Hand::new().pendant(&rope).direction
    };
    assert_eq!(direction(&hook), Vec2::new(0.6, 0.8));
    assert_eq!(direction(&hook[1..]), Vec2::new(1.0, 0.0));
}
