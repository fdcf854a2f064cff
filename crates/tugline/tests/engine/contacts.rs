//! What a world says has touched.

use tugline::{BodyOptions, Chain, Contact, Obstacle, Rope, Thing, Vec2, World, WorldOptions};

use crate::measure::*;
use crate::worlds::*;

#[test]
fn a_ball_that_bounces_has_heights_that_fall_by_the_square_of_its_bounce() {
    for rate in RATES {
        let mut world = on_a_floor(WorldOptions::default(), 10.0);
        let ball = world.add_body(BodyOptions::at([0.0, -410.0]).radius(10.0).bounce(0.8)).unwrap();
        let mut heights = vec![400.0];
        watch(&mut world, rate, 4.2, |world| {
            if world.contacts().any(|contact| contact.began) {
                heights.push(0.0);
            }
            let top = heights.last_mut().unwrap();
            *top = f64::max(*top, -10.0 - place_of(world, ball).y);
        });
        assert_eq!(heights.len(), 4);
        for pair in heights.windows(2) {
            assert_within(
                &format!("a height over the last, at {rate} Hz"),
                pair[1] / pair[0],
                0.64,
                3.0,
            );
        }
    }
}

#[test]
fn a_landing_begins_once_and_its_impulses_add_up_and_then_are_the_weight() {
    for rate in RATES {
        let mut world = on_a_floor(WorldOptions::default(), 10.0);
        let floor = world.obstacles().next().unwrap();
        let load = world
            .add_body(BodyOptions::at([30.0, -110.0]).points(rectangle(20.0, 20.0)).mass(5.0))
            .unwrap();
        let mut all: Vec<Contact> = Vec::new();
        watch(&mut world, rate, 3.0, |world| all.extend(world.contacts()));
        assert!(world.is_asleep() && all[0].began && !all[1..].iter().any(|it| it.began));
        assert!(
            all.iter().all(|it| (it.a, it.b) == (load.into(), floor.into()) && it.normal.y > 0.999)
        );
        assert!(
            all.iter().all(|it| (20.0..=40.0).contains(&it.at.x.round()) && it.at.y.abs() < 0.2)
        );
        assert_within("the sum", all.iter().map(|it| it.impulse).sum(), 5.0 * G * 3.0, 3.0);
        for contact in &all[(0.2 * rate) as usize..] {
            assert!((contact.impulse * rate / (5.0 * G) - 1.0).abs() < 0.01, "{contact:?}");
        }
        world.remove_obstacle(floor).unwrap();
        assert_eq!(world.contacts().count(), 0);
    }
}

#[test]
fn each_pair_is_listed_once_whatever_its_kinds_and_however_many_its_contacts() {
    let mut world = World::new(WorldOptions::default().solid(true).damping(2.0)).unwrap();
    let ground =
        world.add_chain(Chain::new((-20..=20).map(|i| [10.0 * f64::from(i), 0.0]))).unwrap();
    let mut lay = |y: f64| {
        let rope =
            Rope::new([-40.0, y], [40.0, y], 16, world.rope_options().radius(2.0).friction(0.5));
        Thing::from(world.add_rope(rope.unwrap()).unwrap())
    };
    let (upper, lower) = (lay(-7.0), lay(-2.5));
    let [top, base] = [-32.0, -11.0].map(|y| {
        Thing::from(
            world.add_body(BodyOptions::at([100.0, y]).points(rectangle(20.0, 20.0))).unwrap(),
        )
    });
    settle(&mut world);
    let pairs: Vec<_> = world.contacts().map(|it| (it.a, it.b, it.normal.y.round())).collect();
    assert_eq!(
        pairs,
        [
            (upper, lower, 1.0),
            (lower, ground.into(), 1.0),
            (top, base, 1.0),
            (base, ground.into(), 1.0)
        ]
    );
}

#[test]
fn a_sensor_lists_what_passes_however_fast_and_pushes_nothing() {
    for (rate, is_body) in RATES.into_iter().flat_map(|rate| [(rate, false), (rate, true)]) {
        let mut world =
            World::new(WorldOptions::default().gravity([0.0, 0.0]).solid(true)).unwrap();
        let gate: Thing = if is_body {
            world
                .add_body(BodyOptions::at([500.0, 0.0]).points(rectangle(1.0, 50.0)).sensor(true))
                .unwrap()
                .into()
        } else {
            world
                .add_obstacle(Obstacle::capsule([500.0, -25.0], [500.0, 25.0], 0.5).sensor(true))
                .unwrap()
                .into()
        };
        let [bullet, wide] = [0.0, 40.0].map(|y| ball(&mut world, [0.0, y], 2.0, 1.0));
        [bullet, wide]
            .into_iter()
            .for_each(|it| world.body_mut(it).unwrap().set_velocity([7000.0, 0.0], 0.0).unwrap());
        let mut began = Vec::new();
        watch(&mut world, rate, 0.2, |world| began.extend(world.contacts().filter(|it| it.began)));
        assert_eq!(
            began
                .iter()
                .map(|it| (it.other_than(bullet).map(|it| it.0), it.impulse))
                .collect::<Vec<_>>(),
            [(Some(gate), 0.0)]
        );
        assert_within("its speed", world.body(bullet).unwrap().velocity.x, 7000.0, 1e-9);
        assert_eq!(world.contacts().count(), 0);
    }
}

#[test]
fn a_sensor_keeps_listing_what_sleeps_in_it_and_can_become_solid() {
    let mut world = damped();
    let rope = hung(&mut world, [0.0, 0.0], [0.0, 100.0], 10);
    settle(&mut world);
    let zone = world.add_obstacle(Obstacle::circle([3.0, 50.0], 10.0).sensor(true)).unwrap();
    let listed =
        |world: &World| world.contacts().map(|it| (it.a, it.b, it.began)).collect::<Vec<_>>();
    world.step(TICK).unwrap();
    assert_eq!(listed(&world), [(rope.into(), zone.into(), true)]);
    settle(&mut world);
    world.step(TICK).unwrap();
    assert_eq!(listed(&world), [(rope.into(), zone.into(), false)]);
    assert_eq!(end(world.rope(rope).unwrap()).x, 0.0);
    world.set_sensor(zone, false).unwrap();
    settle(&mut world);
    assert!(
        (world.rope(rope).unwrap().nearest(Vec2::new(3.0, 50.0)).unwrap().distance - 10.0).abs()
            < 0.3
    );
}
