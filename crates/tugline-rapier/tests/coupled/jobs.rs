//! What people want a rope for, with loads from a tenth of its mass to a million times.

use rapier2d::prelude::*;
use tugline::Rope;

use crate::yard::*;

const STRETCH: f64 = 0.005;

fn energy(yard: &Yard) -> f64 {
    let world = &yard.coupling.world;
    let ropes = world.ropes().map(|rope| world.rope(rope).unwrap());
    let points = ropes.flat_map(|rope| rope.points().zip(rope.velocities()));
    let of_bodies = yard.rapier.bodies.iter().map(|(handle, body)| {
        f64::from(body.kinetic_energy()) + f64::from(body.mass()) * G * yard.at(handle).y
    });
    points.map(|(at, velocity)| G * at.y + velocity.dot(velocity) / 2.0).chain(of_bodies).sum()
}

#[test]
fn a_swinging_crate_never_gains_energy_and_a_heavy_one_keeps_its_height() {
    at_every_rate_and_ratio(|rate, ratio| {
        let (mut yard, start) = (Yard::new(rate, 0.0), [3f64.sqrt(), -1.0]);
        let (rope, load) = (yard.hang([0.0, 0.0], start), yard.add_crate(start, 21.0 * ratio));
        yard.attach((rope, 20), load, [0.0, 0.0]);
        let (first, swing) = (energy(&yard), 21.0 * (ratio + 0.5) * G);
        let (mut gain, mut height) = (f64::MIN, 0.0_f64);
        yard.play(6.0, |yard, _| gain = gain.max((energy(yard) - first) / swing));
        yard.play(1.6, |yard, _| height = height.max(yard.at(load).y + 2.0));
        println!(
            "swing, {rate} Hz, {ratio}: gains {gain:.5}, keeps {height:.4}, {:.5}",
            yard.stretch
        );
        assert!(gain < 1e-3 && yard.stretch < STRETCH && (ratio < 30.0 || height > 0.98));
    });
}

#[test]
fn a_crate_is_dragged_lifted_and_set_down_and_sleeps() {
    at_every_rate_and_ratio(|rate, ratio| {
        let mut yard = Yard::new(rate, 1.0);
        yard.add_floor();
        let load = yard.add_crate([0.0, HALF], 21.0 * ratio);
        yard.rapier.bodies[load].set_linear_damping(1.0);
        let rope = yard.hang([1.8, 1.2], [HALF, HALF]);
        yard.attach((rope, 20), load, [HALF, 0.0]);

        let mut sunk = 0.0_f64;
        let mut watch = |yard: &Yard| sunk = sunk.max(yard.sunk(load));
        yard.carry(rope, [3.0, 0.0], 3.0, &mut watch);
        assert!(yard.at(load).x > 2.9, "it is dragged");
        yard.carry(rope, [-1.2, 1.8], 3.0, &mut watch);
        yard.carry(rope, [0.0, 0.0], 3.0, &mut watch);
        assert!(yard.sunk(load) < -0.5, "it is lifted");
        yard.carry(rope, [0.0, -1.3], 2.0, &mut watch);
        yard.carry(rope, [0.0, 0.0], 2.0, &mut watch);
        let sleeps = yard.settle();
        println!(
            "drag, {rate} Hz, {ratio}: sinks {sunk:.4}, sleeps in {sleeps:.1}, {:.5}",
            yard.stretch
        );
        assert!(sunk < 0.02 && yard.stretch < STRETCH);
        assert_near(yard.sunk(load), 0.0, 0.02);
    });
}

#[test]
fn a_heavy_rope_does_not_hammer_a_light_crate_into_the_floor_unless_groups_let_it_through() {
    for (groups, expected) in [(InteractionGroups::all(), HALF), (InteractionGroups::none(), -0.1)]
    {
        let mut yard = Yard::new(60.0, 1.0);
        // Rapier's default density gives it this mass.
        let (load, floor) = (yard.add_crate([0.0, 0.5], 0.16), yard.add_floor());
        yard.rapier.colliders[yard.rapier.bodies[floor].colliders()[0]].set_solver_groups(groups);
        let rope = yard.hang([0.0, 2.7], [0.0, 0.7]);
        yard.attach((rope, 20), load, [0.0, HALF]);
        let mut lowest = 0.5_f64;
        yard.carry(rope, [0.0, -0.6], 1.0, |yard| lowest = lowest.min(yard.at(load).y));
        assert_near(lowest, expected, 0.02);
    }
}

#[test]
fn a_stack_of_three_crates_rests_on_a_bridge() {
    at_every_rate_and_ratio(|rate, ratio| {
        let mut yard = Yard::new(rate, 1.0);
        let world = &mut yard.coupling.world;
        let options = world.rope_options().radius(0.02).length(4.02);
        let bridge =
            world.add_rope(Rope::new([-2.0, 0.0], [2.0, 0.0], 40, options).unwrap()).unwrap();
        [0, 40].into_iter().for_each(|end| world.rope_mut(bridge).unwrap().pin(end).unwrap());
        let crates =
            [0.0, 1.0, 2.0].map(|i| yard.add_crate([0.005 * i, 0.1 + 0.41 * i], 41.0 * ratio));

        let sleeps = yard.settle();
        let mut below = yard.point(bridge, 20).y + 0.02 - HALF;
        let gaps = crates
            .map(|each| yard.at(each).y - std::mem::replace(&mut below, yard.at(each).y) - 0.4);
        println!(
            "stack, {rate} Hz, {ratio}: gaps {gaps:.4?}, sleeps in {sleeps:.1}, {:.5}",
            yard.stretch
        );
        assert!(gaps.iter().all(|gap| gap.abs() < 0.02) && yard.stretch < STRETCH);
        assert!(crates.iter().all(|&each| yard.at(each).x.abs() < 0.1));
    });
}

#[test]
fn a_rope_tows_a_cart_on_jointed_wheels() {
    at_every_rate_and_ratio(|rate, ratio| {
        let (mut yard, mass) = (Yard::new(rate, 1.0), (21.0 * ratio) as f32);
        yard.add_floor();
        let at = |x, y| RigidBodyBuilder::dynamic().translation(Vector::new(x, y));
        let cart = yard.add(
            at(0.0, 0.35).linear_damping(1.0),
            ColliderBuilder::cuboid(0.6, 0.1).mass(mass * 0.6),
        );
        let wheels = [-0.4, 0.4].map(|x| {
            let wheel =
                yard.add(at(x, 0.2), ColliderBuilder::ball(0.2).friction(1.0).mass(mass * 0.2));
            let axle = RevoluteJointBuilder::new().local_anchor1(Vector::new(x, -0.15));
            yard.rapier.insert_impulse_joint(cart, wheel, axle.contacts_enabled(false));
            (wheel, x)
        });
        let rope = yard.hang([2.6, 0.6], [0.6, 0.35]);
        yard.attach((rope, 20), cart, [0.6, 0.0]);

        let (mut parted, mut skid) = (0.0_f32, 0.0_f32);
        yard.play(6.0, |yard, share| {
            let to = [2.6 + 9.0 * share * share, 0.6];
            yard.coupling.world.rope_mut(rope).unwrap().pin_to(0, to).unwrap();
            for (wheel, x) in wheels {
                let (cart, wheel) = (&yard.rapier.bodies[cart], &yard.rapier.bodies[wheel]);
                let axle = *cart.position() * Vector::new(x, -0.15);
                parted = parted.max((axle - wheel.translation()).length());
                skid = skid
                    .max((wheel.linvel().x + 0.2 * wheel.angvel()).abs() * f32::from(share > 0.8));
            }
        });
        let behind = 9.0 - yard.at(cart).x;
        println!(
            "cart, {rate} Hz, {ratio}: {behind:.3} behind, axles {parted:.4}, skids {skid:.3}, {:.5}",
            yard.stretch
        );
        assert!((-0.7..0.05).contains(&behind) && yard.stretch < STRETCH);
        // A rope that outweighs the cart jerks it about, and its joints give more.
        assert!(parted < if ratio > 1.0 { 0.005 } else { 0.04 });
        assert!(skid < 0.1 || ratio < 1.0, "the wheels roll");
    });
}

#[test]
fn crates_that_are_wedged_in_a_slack_bridge_fall_asleep() {
    let seeds = std::env::var("TUGLINE_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    let stays_awake = |&seed: &u64| {
        let (mut yard, mut rng) = (Yard::new(60.0, 1.0), fastrand::Rng::with_seed(seed));
        let world = &mut yard.coupling.world;
        let options = world.rope_options().radius(0.03).length(5.2);
        let bridge =
            world.add_rope(Rope::new([-2.16, 0.0], [2.16, 0.0], 44, options).unwrap()).unwrap();
        [0, 44].into_iter().for_each(|end| world.rope_mut(bridge).unwrap().pin(end).unwrap());
        for _ in 0..10 {
            let each = yard.add_crate([2.4 * rng.f64() - 1.2, 0.3], 100.0 + 100.0 * rng.f64());
            yard.rapier.bodies[each].set_linear_damping(0.3);
            yard.rapier.bodies[each].set_angular_damping(0.5);
            yard.wait(0.5);
        }
        !(0..60).any(|_| {
            yard.wait(1.0);
            yard.is_asleep()
        })
    };
    assert_eq!((0..seeds).filter(stays_awake).collect::<Vec<_>>(), [0; 0]);
}
