//! All that a user does to Rapier's bodies still works.

use rapier2d::prelude::*;

use crate::yard::*;

/// Rapier puts a slow swing to sleep up to this far from its rest.
const AT_REST: f64 = 0.006;

#[test]
fn a_body_that_no_rope_touches_moves_just_as_it_would_without_them() {
    let path = |is_coupled: bool| {
        let mut yard = Yard::new(60.0, 1.0);
        yard.add_floor();
        yard.hang([9.0, 3.0], [11.0, 3.0]);
        let load = yard.add_crate([0.0, 2.0], 10.0);
        yard.rapier.bodies[load].set_angvel(3.0, true);
        let places = (0..300).map(|_| {
            if is_coupled {
                yard.step()
            } else {
                yard.rapier.step()
            }
            *yard.rapier.bodies[load].position()
        });
        places.collect::<Vec<_>>()
    };
    assert!(path(true) == path(false));
}

#[test]
fn a_users_force_stays_theirs_and_leans_a_hanging_crate_as_statics_says() {
    let (mut yard, _, load) = Yard::with_hanging_crate();
    yard.settle();
    let force = vector([1000.0, 0.0]);
    yard.rapier.bodies[load].add_force(force, true);
    yard.settle();
    assert_eq!(yard.rapier.bodies[load].user_force(), force);
    let lean = |above: u32| 1000.0_f64.atan2(G * (211.0 + f64::from(above)));
    assert_near(yard.at(load).x, (0..20).map(|link| 0.1 * lean(link).sin()).sum(), AT_REST);
}

#[test]
fn a_users_impulse_wakes_the_rope_and_swings_the_crate() {
    let (mut yard, _, load) = Yard::with_hanging_crate();
    yard.settle();
    yard.rapier.bodies[load].apply_impulse(vector([210.0, 0.0]), true);
    yard.step();
    assert!(!yard.coupling.world.is_asleep());
    assert_near(yard.rapier.bodies[load].linvel().x.into(), 0.97, 0.02);
}

#[test]
fn reeling_and_cutting_wake_the_crate() {
    let (mut yard, rope, load) = Yard::with_hanging_crate();
    yard.settle();
    yard.play(2.0, |yard, share| {
        yard.coupling.world.rope_mut(rope).unwrap().set_length(2.0 - 0.5 * share).unwrap();
    });
    yard.settle();
    assert_near(yard.at(load).y, -1.5, 0.001);

    yard.rapier.bodies[load].set_linear_damping(0.0);
    yard.coupling.world.cut(rope, 15).unwrap();
    yard.wait(1.0);
    assert_near(yard.at(load).y, -1.5 - G / 2.0, 0.05);
}

#[test]
fn a_crate_that_is_put_elsewhere_is_there_and_its_rope_comes_after_it() {
    for (to, is_in_reach) in [([1.0, -1.0], true), ([6.0, 0.0], false)] {
        let (mut yard, rope, load) = Yard::with_hanging_crate();
        yard.settle();
        yard.rapier.bodies[load].set_translation(vector(to), true);
        yard.step();
        assert_near((yard.at(load) - to.into()).length(), 0.0, 0.02);
        let mut fastest = 0.0_f32;
        yard.play(8.0, |yard, _| fastest = fastest.max(yard.rapier.bodies[load].linvel().length()));
        assert!(
            fastest < if is_in_reach { 4.5 } else { 8.0 },
            "no faster than it could fall: {fastest}"
        );
        yard.settle();
        assert_near((yard.at(load) - yard.point(rope, 20)).length(), 0.0, 0.001);
        assert!(yard.stretch < 0.005);
    }
}

#[test]
fn a_body_that_rapier_removes_leaves_its_rope_free() {
    let (mut yard, rope, load) = Yard::with_hanging_crate();
    yard.settle();
    yard.rapier.remove_body(load);
    let other = yard.add_crate([5.0, 0.0], 1.0);
    yard.wait(2.0);
    let top = yard.coupling.world.rope(rope).unwrap().tensions().next().unwrap();
    assert_near(top, 20.0 * G, 0.1);
    assert_near(yard.at(other).x, 5.0, 0.0);
    assert_eq!(yard.coupling.world.bodies().count(), 1);
}

#[test]
fn a_rope_hangs_from_inside_a_fixed_body_and_goes_with_a_kinematic_one() {
    let (mut yard, rope, load) = Yard::with_hanging_crate();
    let hook = yard.add(RigidBodyBuilder::fixed(), ColliderBuilder::ball(0.25));
    yard.coupling.world.rope_mut(rope).unwrap().unpin(0).unwrap();
    yard.attach((rope, 0), hook, [0.1, 0.0]);
    yard.settle();
    assert_near((yard.at(load) - [0.1, -2.0].into()).length(), 0.0, AT_REST);

    yard.rapier.bodies[hook].set_body_type(RigidBodyType::KinematicPositionBased, true);
    yard.play(4.0, |yard, share| {
        let pose =
            Pose::new(vector([2.0 * share, share]), 2.5 * std::f32::consts::PI * share as f32);
        yard.rapier.bodies[hook].set_next_kinematic_position(pose);
    });
    assert_near((yard.point(rope, 0) - [2.0, 1.1].into()).length(), 0.0, 1e-4);
    assert!(yard.stretch < 0.005);
}

#[test]
fn a_body_hangs_with_its_centre_of_mass_under_its_hook_whenever_its_mass_changes() {
    let (mut yard, _, load) = Yard::with_hanging_crate();
    yard.settle();
    let lump = ColliderBuilder::ball(0.1).translation(vector([0.5, 0.0])).mass(210.0);
    yard.rapier.insert_collider(lump, Some(load));
    yard.settle();
    assert_near(yard.at(load).y, -2.0, AT_REST);
    assert_near(yard.rapier.bodies[load].center_of_mass().y.into(), -2.25, AT_REST);
}

#[test]
fn a_locked_axis_stays_locked() {
    let mut yard = Yard::new(60.0, 1.0);
    let (rope, lift) = (yard.hang([1.0, 1.0], [0.0, 0.2]), yard.add_crate([0.0, 0.0], 500.0));
    yard.rapier.bodies[lift]
        .set_locked_axes(LockedAxes::TRANSLATION_LOCKED_X | LockedAxes::ROTATION_LOCKED, true);
    yard.attach((rope, 20), lift, [0.0, HALF]);
    yard.carry(rope, [0.0, 1.0], 2.0, |_| {});
    yard.settle();
    assert_eq!((yard.at(lift).x, yard.rapier.bodies[lift].rotation().angle()), (0.0, 0.0));
    assert_near(yard.at(lift).y, 1.0, AT_REST);
}

#[test]
fn a_crate_that_falls_on_a_slack_rope_lands_on_the_floor_and_not_in_it() {
    let mut yard = Yard::new(60.0, 1.0);
    yard.add_floor();
    let (rope, load) = (yard.hang([2.5, 1.5], [0.0, 2.7]), yard.add_crate([0.0, 2.5], 2100.0));
    yard.coupling.world.rope_mut(rope).unwrap().unpin(0).unwrap();
    yard.attach((rope, 20), load, [0.0, HALF]);
    yard.settle();
    assert_near(yard.sunk(load), 0.0, 0.006);
}

#[test]
fn an_uneven_timestep_and_a_pause_change_little() {
    let (mut yard, start) = (Yard::new(60.0, 0.0), [3f64.sqrt(), -1.0]);
    let (rope, load) = (yard.hang([0.0, 0.0], start), yard.add_crate(start, 2100.0));
    yard.attach((rope, 20), load, [0.0, 0.0]);
    let mut height = 0.0_f64;
    for frame in 0..600 {
        yard.rapier.integration_parameters.dt = [0.016, 0.011, 0.0, 0.024, 0.017][frame % 5];
        yard.step();
        height = if frame > 450 { height.max(yard.at(load).y + 2.0) } else { 0.0 };
    }
    assert_near(height, 0.99, 0.015);

    let before = yard.at(load);
    yard.rapier.integration_parameters.dt = 1.0;
    let error = yard.coupling.step(&mut yard.rapier).unwrap_err();
    assert_eq!(error.to_string(), "timestep must be a number from 0 to 0.25");
    assert_eq!(yard.at(load), before);
}
