//! Each of Rapier's settings that bears on a rope means what it does in Rapier.

use rapier2d::prelude::*;
use tugline::{Layers, Rope, Thing};

use crate::yard::*;

/// A rope that is pinned at one end, just above a shelf whose top is at y = 0.1.
fn over_a_shelf(shelf: ColliderBuilder) -> (Yard, tugline::RopeId, ColliderHandle) {
    let mut yard = Yard::new(60.0, 3.0);
    let shelf = yard.add(RigidBodyBuilder::fixed(), shelf);
    let (rope, collider) = (yard.hang([-1.0, 0.4], [1.0, 0.4]), yard.collider(shelf));
    (yard, rope, collider)
}

fn shelf() -> ColliderBuilder {
    ColliderBuilder::cuboid(2.0, 0.1)
}

fn groups(memberships: u32, filter: u32) -> InteractionGroups {
    InteractionGroups::all().with_memberships(memberships.into()).with_filter(filter.into())
}

#[test]
fn a_rope_lies_on_a_collider_or_its_skin_unless_a_setting_lets_it_through() {
    type Change = fn(&mut Collider);
    let changes: [(Change, f64); 8] = [
        (|_| {}, 0.11),
        (|it| it.set_contact_skin(0.15), 0.26),
        (|it| it.set_collision_groups(groups(0b110, 0b011)), 0.11),
        (|it| it.set_collision_groups(groups(0b001, 0b011)), -1.6),
        (|it| it.set_collision_groups(groups(0b110, 0b100)), -1.6),
        (|it| it.set_solver_groups(InteractionGroups::none()), -1.6),
        (|it| it.set_sensor(true), -1.6),
        (|it| it.set_enabled(false), -1.6),
    ];
    for (change, height) in changes {
        for is_late in [false, true] {
            let (mut yard, rope, collider) = over_a_shelf(shelf());
            yard.coupling.world.set_layers(rope, Layers::new(0b001, 0b010)).unwrap();
            if is_late {
                yard.settle();
            }
            change(&mut yard.rapier.colliders[collider]);
            yard.wait(8.0);
            assert_near(yard.point(rope, 20).y, height, 0.01);
        }
    }
}

#[test]
fn a_crate_does_not_float_on_its_own_sensor_which_lists_the_rope() {
    let mut yard = Yard::new(60.0, 3.0);
    let (bridge, load) =
        (yard.span([-1.0, 0.0], [1.0, 0.0], 2.01), yard.add_crate([0.0, 1.0], 210.0));
    let sensor = yard.rapier.insert_collider(ColliderBuilder::ball(0.7).sensor(true), Some(load));
    yard.coupling.collider(&yard.rapier, sensor).unwrap();
    let mut heights = Vec::new();
    yard.play(5.0, |yard, _| {
        let began = yard.coupling.world.contacts().filter(|contact| contact.began);
        heights.extend(began.map(|contact| (yard.at(load).y, contact.impulse > 0.0)));
    });
    assert_near(yard.at(load).y - yard.point(bridge, 20).y, HALF + 0.02, 0.01);
    assert!(heights[0].0 > 0.55 && !heights[0].1 && heights[1].0 < 0.25 && heights[1].1);
}

#[test]
fn a_body_whose_mass_rapier_works_out_in_its_step_keeps_its_speed() {
    for is_late in [false, true] {
        let mut yard = Yard::new(60.0, 0.0);
        let body =
            RigidBodyBuilder::dynamic().translation(vector([0.0, -2.0])).linvel(Vector::X * 3.0);
        let load =
            yard.rapier.insert_body(body.additional_mass(if is_late { 1.0 } else { 5000.0 }));
        let rope = yard.hang([0.0, 0.0], [0.0, -2.0]);
        yard.attach((rope, 20), load, [0.0, 0.0]);
        yard.rapier.bodies[load].set_additional_mass(5000.0, true);
        yard.wait(0.05);
        assert_near(yard.rapier.bodies[load].linvel().x.into(), 2.98, 0.03);
    }
}

#[test]
fn a_fixed_body_that_is_put_far_away_hits_nothing_on_the_way() {
    for steps in [0, 5] {
        let mut yard = Yard::new(60.0, 1.0);
        let rope = yard.hang([0.0, 1.0], [0.0, -1.0]);
        let block = RigidBodyBuilder::fixed().translation(Vector::X * -5.0);
        let block = yard.add(block, ColliderBuilder::cuboid(0.3, 0.3));
        (0..steps).for_each(|_| yard.step());
        yard.rapier.bodies[block].set_translation(Vector::X * 5.0, true);
        yard.wait(0.1);
        assert_near(yard.point(rope, 10).x, 0.0, 1e-9);
    }
}

#[test]
fn a_fixed_body_that_is_moved_in_every_step_is_where_rapier_has_it_and_sweeps_a_rope() {
    let mut yard = Yard::new(60.0, 1.0);
    let rope = yard.hang([0.0, 1.0], [0.0, -1.0]);
    let block =
        yard.add(RigidBodyBuilder::fixed().translation(-Vector::X), ColliderBuilder::ball(0.2));
    for step in 1..=30 {
        let x = 0.05 * f64::from(step) - 1.0;
        yard.rapier.bodies[block].set_translation(vector([x, 0.0]), true);
        yard.step();
        assert_near(yard.coupling.world.outlines()[0].corners[0].x, x, 1e-6);
    }
    assert!(yard.point(rope, 12).x > 0.6);
}

#[test]
fn a_rope_is_free_of_a_body_for_as_long_as_that_is_disabled() {
    let mut yard = Yard::new(60.0, 3.0);
    let (rope, load) = (yard.hang([0.0, 0.0], [2.0, 0.0]), yard.add_crate([2.0, 0.0], 210.0));
    yard.rapier.bodies[load].set_linear_damping(1.0);
    let tie = yard.attach((rope, 20), load, [0.0, 0.0]);
    yard.step();
    yard.rapier.bodies[load].set_enabled(false);
    yard.wait(8.0);
    assert_near((yard.point(rope, 20) - [0.0, -2.0].into()).length(), 0.0, 0.01);
    assert_eq!(yard.coupling.world.force(tie).unwrap().length(), 0.0);
    assert_near(yard.at(load).x, 2.0, 0.001);

    yard.rapier.bodies[load].set_enabled(true);
    yard.settle();
    assert_near((yard.at(load) - [0.0, -2.0].into()).length(), 0.0, 0.01);
}

#[test]
fn a_body_cannot_be_made_to_push_one_that_dominates_it() {
    let mut yard = Yard::new(60.0, 1.0);
    yard.add_floor();
    let [load, other] = [0.0, 1.0].map(|x| yard.add_crate([x, HALF], 210.0));
    yard.rapier.bodies[other].set_dominance_group(1);
    let body = yard.coupling.body(&yard.rapier, load).unwrap();
    yard.play(2.0, |yard, share| {
        yard.coupling.world.body_mut(body).unwrap().grab([0.0, 0.0], [2.0 * share, HALF]).unwrap();
    });
    assert_near(yard.at(load).x, 0.6, 0.02);
    assert_near(yard.at(other).x, 1.0, 0.001);
}

#[test]
fn a_pile_that_no_rope_touches_has_the_bits_that_it_has_in_rapier_alone() {
    let path = |is_coupled: bool| {
        let mut yard = Yard::new(60.0, 1.0);
        yard.add_floor();
        let world = &mut yard.coupling.world;
        world
            .add_rope(
                Rope::new(
                    [-1.0, 0.1],
                    [1.0, 0.1],
                    9,
                    world.rope_options().layers(Layers::new(0, 0)),
                )
                .unwrap(),
            )
            .unwrap();
        let pile: Vec<_> = (0..15)
            .map(|i| yard.add_crate([0.13 * f64::from(i % 4), 0.3 + 0.5 * f64::from(i)], 9.0))
            .collect();
        yard.hang([0.0, 11.0], [0.0, 9.0]);
        let poses = (0..400).flat_map(|_| {
            if is_coupled {
                yard.step()
            } else {
                yard.rapier.step()
            }
            pile.iter().map(|&body| *yard.rapier.bodies[body].position()).collect::<Vec<_>>()
        });
        poses.collect::<Vec<_>>()
    };
    assert!(path(true) == path(false));
}

#[test]
fn a_cuboid_with_no_height_is_a_segment() {
    let (mut yard, rope, collider) = over_a_shelf(ColliderBuilder::cuboid(2.0, 0.0));
    yard.settle();
    assert_near(yard.point(rope, 20).y, 0.01, 0.002);
    let contact = yard.coupling.world.contacts().next().unwrap();
    assert_eq!(
        (contact.a, yard.coupling.collider_of(contact.b)),
        (Thing::Rope(rope), Some(collider))
    );
}
