//! The shade under a pull, and let go.

use tugline_shade::{CEILING, Pose, Shade};

/// The socket's shift at each frame of `seconds` under a steady `progress`.
fn play(shade: &mut Shade, progress: f64, unit: f64, rate: f64, seconds: f64) -> Vec<[f64; 2]> {
    let frame = |_| {
        shade.step(progress, unit, 1.0 / rate);
        shade.pose().shift
    };
    (0..(seconds * rate) as u32).map(frame).collect()
}

#[test]
fn it_dips_with_the_pull_and_never_takes_up_the_whole_of_it() {
    for unit in [0.2, 0.5, 1.0, 1.5, 4.0] {
        let [half, full] = [0.5, 1.0].map(|progress| {
            let mut shade = Shade::default();
            play(&mut shade, progress, unit, 60.0, 3.0);
            assert!(shade.is_still());
            shade.pose().shift[1] * unit
        });
        assert!((2.5..16.0).contains(&full), "{full} px at {unit} px to a unit");
        assert!((half / full - 0.5).abs() < 0.02);
    }
}

#[test]
fn let_go_it_sways_and_is_back_where_it_was_within_three_seconds() {
    let mut shade = Shade::default();
    play(&mut shade, 1.0, 1.0, 60.0, 3.0);
    let shifts = play(&mut shade, 0.0, 1.0, 60.0, 3.0);
    let crossings = shifts.windows(2).filter(|pair| pair[0][0] * pair[1][0] < 0.0).count();
    assert!(crossings >= 4, "it crossed its rest {crossings} times");
    assert!(shade.is_still() && shade.pose() == Pose::default());
}

#[test]
fn it_moves_alike_at_any_frame_rate() {
    let dip = |rate| play(&mut Shade::default(), 1.0, 1.0, rate, 1.0 / 3.0).last().unwrap()[1];
    for rate in [30.0, 75.0, 144.0] {
        assert!((dip(rate) - dip(60.0)).abs() < 0.05, "{rate} Hz");
    }
}

#[test]
fn a_ceiling_lamp_follows_a_cord_that_is_drawn_aside_and_then_swings_to_rest() {
    let mut shade = Shade::of(&CEILING);
    shade.lean(0.7);
    let [x, _] = *play(&mut shade, 0.0, 0.5, 60.0, 4.0).last().unwrap();
    assert!((15.0..30.0).contains(&x), "{x} units");
    shade.lean(0.0);
    let shifts = play(&mut shade, 0.0, 0.5, 60.0, 4.0);
    assert!(shifts.iter().any(|[x, _]| *x < -5.0));
    assert!(shade.is_still() && shade.pose() == Pose::default());
}
