//! Ropes and ties that have a strength.

use tugline::{BodyId, Break, Rope, RopeId, World, WorldOptions};

use crate::clocks::Clock;
use crate::measure::*;
use crate::worlds::*;

/// A load of 100 on 10 links, which weigh next to nothing.
fn thread(world: &mut World, strength: f64) -> (RopeId, BodyId) {
    let options = world.rope_options().mass(0.01).strength(strength);
    let rope = world.add_rope(Rope::hanging([0.0, 0.0], 100.0, 10.0, options).unwrap()).unwrap();
    let load = ball(world, [0.0, 105.0], 5.0, 100.0);
    world.attach((rope, 10), load, [0.0, -5.0]).unwrap();
    (rope, load)
}

#[test]
fn a_mass_that_breaks_a_thread_loses_at_most_its_strength_times_the_step() {
    for (rate, at_tie) in RATES.into_iter().flat_map(|rate| [(rate, false), (rate, true)]) {
        let (mut world, strength) =
            (World::new(WorldOptions::default().gravity([0.0, 0.0])).unwrap(), 2e5);
        let (rope, load) = thread(&mut world, if at_tie { f64::INFINITY } else { strength });
        let hook = world.ties().next().unwrap();
        world.set_tie_strength(hook, if at_tie { strength } else { f64::INFINITY }).unwrap();
        // It goes round the pin's side, so that the thread is slack at first.
        world.body_mut(load).unwrap().set_velocity([150.0, -400.0], 0.0).unwrap();
        let mut breaks = Vec::new();
        watch(&mut world, rate, 1.0, |world| {
            breaks.extend(world.breaks());
            assert!(world.rope(rope).unwrap().tensions().all(|it| it <= strength * (1.0 + 1e-9)));
        });
        assert!(
            matches!(
                (&breaks[..], at_tie),
                ([Break::Rope { .. }], false) | ([Break::Tie { .. }], true)
            ),
            "{breaks:?}"
        );
        let lost = 100.0 * (world.body(load).unwrap().velocity - [150.0, -400.0].into()).length();
        println!(
            "at {rate} Hz it has lost {:.3} of its strength times a tick",
            lost / (strength * TICK)
        );
        assert!(lost <= strength * TICK);
    }
}

#[test]
fn it_holds_just_under_its_strength_and_breaks_once_just_over() {
    for (mut clock, share) in
        Clock::all().into_iter().zip([0.99; 6]).chain(Clock::all().into_iter().zip([1.01; 6]))
    {
        let mut world = undamped();
        let (rope, load) = thread(&mut world, 100.0 * G / share);
        let mut breaks = Vec::new();
        // The pin is carried, and the load is tapped in every frame, which cuts each tick short.
        clock.run_world(&mut world, 1.0, |world, now| {
            breaks.extend(world.breaks());
            world.rope_mut(rope).unwrap().pin_to(0, [now, 0.0]).unwrap();
            world.body_mut(load).unwrap().apply_impulse([1e-3, 0.0]).unwrap();
        });
        assert_eq!(
            (breaks.len(), world.ropes().count()),
            if share > 1.0 { (1, 2) } else { (0, 1) },
            "{}",
            clock.name
        );
    }
}

#[test]
fn a_rope_that_cannot_bear_itself_breaks_at_the_top_as_a_cut_would_have_it() {
    let [mut broken, mut cut] = [15.5 * G, f64::INFINITY].map(|strength| {
        let mut world = undamped();
        world
            .add_rope(
                Rope::hanging([0.0, 0.0], 200.0, 10.0, world.rope_options().strength(strength))
                    .unwrap(),
            )
            .unwrap();
        world
    });
    cut.cut(cut.ropes().collect::<Vec<_>>()[0], 0).unwrap();
    [&mut broken, &mut cut].into_iter().for_each(|world| world.step(TICK).unwrap());
    let (ropes, breaks): (Vec<_>, Vec<_>) = (broken.ropes().collect(), broken.breaks().collect());
    assert!(
        matches!(breaks[..], [Break::Rope { rope, part, at, .. }] if [rope, part] == ropes[..] && at.y == 5.0)
    );
    assert_eq!(state(&broken), state(&cut));
    broken.step(TICK).unwrap();
    assert_eq!(broken.breaks().count(), 0);
}

#[test]
fn a_strength_that_is_lowered_wakes_the_rope_and_a_bad_one_is_refused() {
    let mut world = damped();
    let (rope, _) = thread(&mut world, f64::INFINITY);
    settle(&mut world);
    for bad in [0.0, -1.0, f64::NAN] {
        assert!(
            world
                .rope_mut(rope)
                .unwrap()
                .set_strength(bad)
                .unwrap_err()
                .to_string()
                .starts_with("strength")
        );
    }
    world.rope_mut(rope).unwrap().set_strength(G).unwrap();
    world.step(TICK).unwrap();
    assert_eq!(world.breaks().count(), 1);
}

#[test]
fn every_frame_rate_breaks_a_net_alike() {
    let states = [30.0, 60.0, 120.0].map(|rate| {
        let mut world = undamped();
        for rope in net(&mut world) {
            world.rope_mut(rope).unwrap().set_strength(400.0 * G).unwrap();
        }
        watch(&mut world, rate, 1.0, |_| {});
        assert!(world.ropes().count() > 20);
        world.ropes().flat_map(|rope| points(world.rope(rope).unwrap())).collect::<Vec<_>>()
    });
    assert!(states[0] == states[1] && states[1] == states[2]);
}
