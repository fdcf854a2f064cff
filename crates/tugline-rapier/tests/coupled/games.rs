//! What a game needs works with Rapier's bodies: winches, sliders, breaking, contacts and rolling back.

use rapier2d::prelude::*;
use tugline::Vec2;

use crate::yard::*;

#[test]
fn a_winch_lifts_a_crate_at_its_speed_and_bears_its_weight() {
    for rate in [60.0, 144.0] {
        let mut yard = Yard::new(rate, 0.0);
        yard.add_floor();
        let (rope, load) =
            (yard.hang_with_mass([0.0, 2.4], [0.0, 0.4], 0.01), yard.add_crate([0.0, HALF], 500.0));
        let tie = yard.attach((rope, 20), load, [0.0, HALF]);
        let winch = yard.coupling.world.add_winch(rope, 2.0).unwrap();
        yard.coupling.world.drive_winch(winch, -0.5, 0.9 * 500.0 * G).unwrap();
        yard.wait(1.0);
        assert_near(yard.at(load).y, HALF, 0.002);
        yard.coupling.world.drive_winch(winch, -0.5, 2.0 * 500.0 * G).unwrap();
        yard.wait(2.0);
        assert_near(yard.rapier.bodies[load].linvel().y.into(), 0.5, 0.005);
        assert_near(yard.coupling.world.force(tie).unwrap().length() / G, 500.0, 2.0);
    }
}

#[test]
fn a_crate_rides_a_zip_line_at_the_speed_of_its_fall_and_stops_at_a_wall() {
    let mut yard = Yard::new(60.0, 0.0);
    let (line, rider) =
        (yard.span([0.0, 0.0], [8.0, -3.0], 73_f64.sqrt()), yard.add_crate([0.8, -0.3], 1e5));
    yard.rapier
        .insert_collider(ColliderBuilder::segment(vector([6.0, -9.0]), vector([6.0, 0.0])), None);
    let body = yard.coupling.body(&yard.rapier, rider).unwrap();
    yard.coupling.world.add_slider(line, body, Some(0.1 * 73_f64.sqrt()), Vec2::ZERO).unwrap();
    yard.wait(1.5);
    let speed = f64::from(yard.rapier.bodies[rider].linvel().length());
    assert_near(speed / (2.0 * G * (-0.3 - yard.at(rider).y)).sqrt(), 1.0, 0.01);
    yard.wait(2.0);
    assert_near(yard.right_side(rider), 6.0, 0.012);
}

#[test]
fn a_rope_breaks_under_a_crate_that_is_too_heavy_or_that_it_draws_against_a_wall() {
    for (mass, has_wall, breaks) in [(90.0, false, false), (300.0, false, true), (90.0, true, true)]
    {
        let mut yard = Yard::new(60.0, 0.0);
        let (rope, load) =
            (yard.hang_with_mass([0.0, 0.0], [0.0, -2.0], 1.0), yard.add_crate([0.0, -2.0], mass));
        yard.attach((rope, 20), load, [0.0, 0.0]);
        yard.coupling.world.rope_mut(rope).unwrap().set_strength(200.0 * G).unwrap();
        if has_wall {
            yard.rapier.insert_collider(
                ColliderBuilder::cuboid(1.0, 0.1).translation(Vector::Y * -1.5),
                None,
            );
        }
        let mut highest = f64::MIN;
        yard.carry(rope, [0.0, 1.0], 3.0, |yard| highest = highest.max(yard.at(load).y));
        assert_eq!(
            (yard.coupling.world.ropes().count() > 1, yard.at(load).y < -5.0),
            (breaks, breaks)
        );
        assert!(!has_wall || highest < -1.79);
    }
}

#[test]
fn the_contacts_name_rapiers_body_and_have_its_weight() {
    let mut yard = Yard::new(60.0, 1.0);
    let bridge = yard.span([-2.0, 0.0], [2.0, 0.0], 4.02);
    let [lower, _upper] = [0.1, 0.51].map(|y| yard.add_crate([0.0, y], 100.0));
    yard.settle();
    let [contact] = yard.coupling.world.contacts().collect::<Vec<_>>().try_into().unwrap();
    let (other, _) = contact.other_than(bridge).unwrap();
    assert_eq!(yard.coupling.rigid_body_of(other), Some(lower));
    // Rapier may stop a slow bob a little off its rest.
    assert_near(contact.impulse * 60.0 / G, 200.0, 4.0);
}

/// Rapier's world is not `Clone`.
fn copy_of(rapier: &PhysicsWorld) -> PhysicsWorld {
    PhysicsWorld {
        gravity: rapier.gravity,
        integration_parameters: rapier.integration_parameters,
        islands: rapier.islands.clone(),
        broad_phase: rapier.broad_phase.clone(),
        narrow_phase: rapier.narrow_phase.clone(),
        bodies: rapier.bodies.clone(),
        colliders: rapier.colliders.clone(),
        impulse_joints: rapier.impulse_joints.clone(),
        ..PhysicsWorld::new()
    }
}

#[test]
fn both_worlds_go_on_to_the_same_bits_from_a_snapshot_or_a_save() {
    let mut yard = Yard::new(60.0, 1.0);
    yard.add_floor();
    yard.rapier
        .insert_collider(ColliderBuilder::cuboid(0.1, 9.0).translation(Vector::X * 1.5), None);
    let ball = |x: f32| {
        (RigidBodyBuilder::dynamic().translation(Vector::new(x, 0.2)), ColliderBuilder::ball(0.2))
    };
    let [first, second] =
        [0.7, -0.6].map(ball).map(|(body, shape)| yard.rapier.insert(body, shape.mass(50.0)).0);
    let (rope, load) = (yard.hang([2.0, HALF], [0.0, HALF]), yard.add_crate([0.0, HALF], 210.0));
    yard.rapier.insert_impulse_joint(
        load,
        second,
        RevoluteJointBuilder::new().local_anchor1(Vector::X * -0.6),
    );
    yard.attach((rope, 20), load, [0.0, 0.0]);
    yard.carry(rope, [1.2, 0.0], 1.0, |_| {});

    let go_on = |yard: &mut Yard| {
        let rope = yard.coupling.world.ropes().next().unwrap();
        yard.carry(rope, [0.5, 0.5], 0.5, |_| {});
        yard.rapier.remove_body(first);
        yard.add_crate([0.5, 2.0], 9.0);
        yard.rapier.gravity.x = -1.0;
        yard.carry(rope, [-1.0, 0.5], 1.0, |_| {});
        (yard.coupling.world.save(), yard.at(load), yard.at(second))
    };
    let (theirs, ours, bytes) =
        (copy_of(&yard.rapier), yard.coupling.world.snapshot(), yard.coupling.world.save());
    let end = go_on(&mut yard);
    yard.rapier = copy_of(&theirs);
    yard.coupling.world.restore(&ours).unwrap();
    assert!(go_on(&mut yard) == end);
    (yard.rapier, yard.coupling.world) = (theirs, tugline::World::load(&bytes).unwrap());
    assert!(go_on(&mut yard) == end);
}
