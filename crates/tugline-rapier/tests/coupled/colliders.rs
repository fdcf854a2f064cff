use rapier2d::prelude::*;
use tugline::Rope;
use tugline_rapier::Error;

use crate::yard::*;

/// Each reaches up to 0.3 at x = 0.
fn shapes() -> Vec<ColliderBuilder> {
    let corners = [[-0.4, 0.0], [0.4, 0.0], [0.2, 0.3], [-0.2, 0.3]].map(vector);
    let top = [corners[0], corners[3], corners[2], corners[1]];
    vec![
        ColliderBuilder::ball(0.2).translation(vector([0.0, 0.1])),
        ColliderBuilder::cuboid(0.3, 0.2).rotation(std::f32::consts::FRAC_PI_2),
        ColliderBuilder::round_cuboid(0.2, 0.2, 0.1),
        ColliderBuilder::capsule_x(0.3, 0.3),
        ColliderBuilder::convex_hull(&corners).unwrap(),
        ColliderBuilder::triangle(corners[2], corners[3], Vector::ZERO),
        ColliderBuilder::segment(corners[2], corners[3]),
        ColliderBuilder::polyline(top.to_vec(), None),
        ColliderBuilder::trimesh(corners.to_vec(), vec![[0, 1, 2], [0, 2, 3]]).unwrap(),
        ColliderBuilder::heightfield(vec![0.0, 1.0, 1.0, 1.0, 0.0], vector([0.8, 0.3])),
        ColliderBuilder::voxels(vector([0.3, 0.3]), &[IVector::new(-1, 0), IVector::new(0, 0)]),
        ColliderBuilder::compound(vec![
            (
                Pose::new(vector([0.0, 0.2]), std::f32::consts::FRAC_PI_2),
                SharedShape::cuboid(0.1, 0.3),
            ),
            (Pose::IDENTITY, SharedShape::ball(0.15)),
        ]),
    ]
}

#[test]
fn a_rope_drapes_over_every_shape_on_every_kind_of_body() {
    let kinds = [
        RigidBodyBuilder::fixed(),
        RigidBodyBuilder::kinematic_position_based(),
        RigidBodyBuilder::dynamic().additional_mass(10.0).locked_axes(LockedAxes::all()),
    ];
    for (kind, shape) in
        kinds.iter().flat_map(|kind| shapes().into_iter().map(move |it| (kind, it)))
    {
        let mut yard = Yard::new(60.0, 3.0);
        yard.add(kind.clone().translation(vector([5.0, 1.0])), shape);
        let world = &mut yard.coupling.world;
        let rope =
            Rope::new([4.0, 1.4], [6.0, 1.4], 40, world.rope_options().radius(0.01)).unwrap();
        let rope = world.add_rope(rope).unwrap();
        yard.wait(1.5);
        assert_near(yard.point(rope, 20).y, 1.31, 0.01);
        assert!(yard.point(rope, 0).y < 0.9);
    }
}

#[test]
fn a_rope_sweeps_every_shape_along_with_its_body() {
    for shape in shapes() {
        let mut yard = Yard::new(60.0, 0.0);
        yard.rapier.gravity = Vector::ZERO;
        let body = RigidBodyBuilder::dynamic().additional_mass(5.0).lock_rotations();
        let body = yard.add(body, shape);
        let rope = yard.hang([-1.0, 0.5], [1.0, 0.5]);
        yard.play(2.0, |yard, share| {
            let mut rope = yard.coupling.world.rope_mut(rope).unwrap();
            rope.pin_to(0, [-0.95, 0.5 - 2.0 * share]).unwrap();
            rope.pin_to(20, [0.95, 0.5 - 2.0 * share]).unwrap();
        });
        assert!(yard.at(body).y + 0.3 < yard.point(rope, 10).y, "it stays ahead of the rope");
        assert!(yard.at(body).y < -1.4);
    }
}

#[test]
fn a_handle_that_names_nothing_is_refused_by_name() {
    let mut yard = Yard::new(60.0, 0.0);
    let error = yard.coupling.collider(&yard.rapier, ColliderHandle::invalid()).unwrap_err();
    assert!(matches!(error, Error::NoSuchHandle { argument: "collider", .. }));
    let missing = yard.coupling.body(&yard.rapier, RigidBodyHandle::invalid()).unwrap_err();
    assert_eq!(missing.to_string(), "body must be one that Rapier's world still has");
}

#[test]
fn a_rope_follows_a_collider_that_is_moved_disabled_or_removed() {
    for change in 0..4 {
        let mut yard = Yard::new(60.0, 3.0);
        let shelf = yard.add(RigidBodyBuilder::fixed(), ColliderBuilder::cuboid(2.0, 0.1));
        let collider = yard.rapier.bodies[shelf].colliders()[0];
        let rope = yard.hang([-1.0, 0.2], [1.0, 0.2]);
        yard.settle();
        assert_near(yard.point(rope, 20).y, 0.11, 0.005);
        match change {
            0 => yard.rapier.bodies[shelf].set_translation(vector([0.0, -5.0]), true),
            1 => yard.rapier.bodies[shelf].set_body_type(RigidBodyType::Dynamic, true),
            2 => yard.rapier.colliders[collider].set_enabled(false),
            _ => drop(yard.rapier.remove_collider(collider)),
        }
        yard.wait(8.0);
        assert_near(yard.point(rope, 20).y, -1.8, 0.02);
    }
}
