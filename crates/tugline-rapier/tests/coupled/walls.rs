//! Rapier's walls, and its CCD, win over a rope. Ropes need not have been told of a wall.

use rapier2d::prelude::*;
use tugline::{Rope, RopeId};

use crate::yard::*;

/// How far a rope may press a crate into anything.
const GIVE: f64 = 0.012;

/// A crate on a floor, and a rope from it to a pin beyond a wall whose face is at x = 1.
fn before_a_wall(rate: f64, ratio: f64, wall: ColliderBuilder) -> (Yard, RopeId, RigidBodyHandle) {
    let mut yard = Yard::new(rate, 1.0);
    yard.add_floor();
    yard.rapier.insert_collider(wall, None);
    let (rope, load) =
        (yard.hang([2.2, HALF], [HALF, HALF]), yard.add_crate([0.0, HALF], 21.0 * ratio));
    yard.attach((rope, 20), load, [HALF, 0.0]);
    (yard, rope, load)
}

fn thick_wall() -> ColliderBuilder {
    ColliderBuilder::cuboid(0.25, 9.0).translation(vector([1.25, 0.0]))
}

#[test]
fn a_crate_that_is_towed_reeled_or_winched_stops_at_a_wall() {
    at_every_rate_and_ratio(|rate, ratio| {
        for way in ["towed", "jerked", "reeled", "winched"] {
            let (mut yard, rope, load) = before_a_wall(rate, ratio, thick_wall());
            let (world, mut fastest) = (&mut yard.coupling.world, 0.0_f64);
            if way == "winched" {
                let winch = world.add_winch(rope, 2.0).unwrap();
                world.drive_winch(winch, -1.0, f64::INFINITY).unwrap();
            }
            yard.play(3.0, |yard, share| {
                let mut rope = yard.coupling.world.rope_mut(rope).unwrap();
                match way {
                    "towed" => rope.pin_to(0, [2.2 + 3.0 * share, HALF]).unwrap(),
                    "jerked" => rope.pin_to(0, [6.0, HALF]).unwrap(),
                    "reeled" => rope.set_length(2.0 - 1.8 * share).unwrap(),
                    _ => {}
                }
                // Rapier itself lets a body into a wall by as far as it goes in a step.
                fastest = fastest.max(yard.rapier.bodies[load].linvel().length().into());
                assert!(
                    yard.right_side(load) < 1.0 + GIVE + (fastest / rate).min(HALF),
                    "{way} {rate} {ratio} {:?} {fastest}",
                    yard.at(load)
                );
            });
            assert_near(yard.right_side(load), 1.0, GIVE);
        }
    });
}

#[test]
fn a_crate_stops_at_a_wall_of_every_shape() {
    let (low, high) = (vector([1.0, -5.0]), vector([1.0, 5.0]));
    let corners = vec![low, high, vector([1.5, 0.0])];
    let part = (Pose::from_translation(vector([-3.75, 0.0])), SharedShape::cuboid(0.25, 9.0));
    let walls = [
        ColliderBuilder::segment(low, high),
        ColliderBuilder::polyline(vec![low, vector([1.0, 0.3]), high], None),
        ColliderBuilder::trimesh(corners, vec![[0, 2, 1]]).unwrap(),
        ColliderBuilder::compound(vec![part]).translation(vector([5.0, 0.0])),
        ColliderBuilder::new(SharedShape::halfspace(-Vector::X)).translation(Vector::X),
        ColliderBuilder::heightfield(vec![0.0; 9], vector([9.0, 1.0]))
            .position(Pose::new(Vector::X, std::f32::consts::FRAC_PI_2)),
        ColliderBuilder::voxels(Vector::ONE, &[-1, 0, 1].map(|y| IVector::new(1, y))),
        ColliderBuilder::cuboid(0.15, 9.0).translation(vector([1.25, 0.0])).contact_skin(0.1),
    ];
    for wall in walls {
        let (mut yard, rope, load) = before_a_wall(60.0, 30.0, wall);
        yard.carry(rope, [3.0, 0.0], 2.0, |_| {});
        assert_near(yard.right_side(load), 1.0, GIVE);
    }
}

#[test]
fn a_crate_that_is_towed_pushes_others_up_to_a_wall_and_not_into_it() {
    at_every_rate_and_ratio(|rate, ratio| {
        let wall = thick_wall().translation(vector([1.85, 0.0]));
        let (mut yard, rope, load) = before_a_wall(rate, ratio, wall);
        let others = [0.5, 1.0].map(|x| {
            let body = RigidBodyBuilder::dynamic().translation(vector([x, HALF]));
            yard.rapier.insert(body, ColliderBuilder::cuboid(0.2, 0.2).mass(21.0 * ratio as f32)).0
        });
        yard.carry(rope, [3.0, 0.0], 3.0, |_| {});
        assert_near(yard.right_side(others[1]), 1.6, GIVE);
        for [behind, ahead] in [[load, others[0]], others] {
            assert!(yard.at(ahead).x > yard.at(behind).x + 0.3);
            // Both give, and most at their corners.
            assert_near(yard.depth(behind, &[yard.collider(ahead)]), 0.0, 2.5 * GIVE);
        }
        assert_eq!(yard.coupling.world.bodies().count(), 1);
    });
}

#[test]
fn a_wall_that_moves_takes_a_tethered_crate_with_it() {
    let mut yard = Yard::new(60.0, 1.0);
    yard.add_floor();
    let wall = RigidBodyBuilder::kinematic_velocity_based().translation(Vector::ONE);
    let (wall, _) =
        yard.rapier.insert(wall.linvel(Vector::X * -3.0), ColliderBuilder::cuboid(0.05, 1.0));
    let (rope, load) = (yard.hang([2.0, HALF], [0.0, HALF]), yard.add_crate([0.0, HALF], 100.0));
    yard.attach((rope, 20), load, [0.0, 0.0]);
    yard.wait(1.0);
    assert_near(yard.right_side(load), yard.at(wall).x - 0.05, GIVE);
}

#[test]
fn a_crate_goes_through_what_rapier_lets_it_through() {
    struct LetThrough;
    impl PhysicsHooks for LetThrough {
        fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
            if let Some(rigid) = context.rigid_mut() {
                rigid.solver_contacts.clear();
            }
        }
    }
    let walls = [
        thick_wall().sensor(true),
        thick_wall().enabled(false),
        thick_wall().collision_groups(InteractionGroups::none()),
        thick_wall().solver_groups(InteractionGroups::none()),
        thick_wall().active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS),
    ];
    for wall in walls {
        let (mut yard, rope, load) = before_a_wall(60.0, 30.0, wall);
        for step in 0..180 {
            let to = [2.2 + f64::from(step) / 60.0, HALF];
            yard.coupling.world.rope_mut(rope).unwrap().pin_to(0, to).unwrap();
            yard.coupling.step_with_events(&mut yard.rapier, &LetThrough, &()).unwrap();
        }
        assert_near(yard.at(load).x, 3.0, 0.05);
    }
}

#[test]
fn a_crate_that_is_dragged_into_the_ground_stops_and_is_not_thrown_when_it_is_let_go() {
    at_every_rate_and_ratio(|rate, ratio| {
        let mut yard = Yard::new(rate, 1.0);
        let offset = (Pose::from_translation(vector([7.0, -3.5])), SharedShape::cuboid(50.0, 0.5));
        let floor = ColliderBuilder::compound(vec![offset]).translation(vector([-7.0, 3.0]));
        yard.rapier.insert_collider(floor, None);
        let load = yard.add_crate([0.0, 0.5], 21.0 * ratio);
        let body = yard.coupling.body(&yard.rapier, load).unwrap();
        yard.play(2.0, |yard, share| {
            let to = [share, 0.5 - 3.0 * share];
            yard.coupling.world.body_mut(body).unwrap().grab([0.0, 0.0], to).unwrap();
            assert!(yard.sunk(load) < 0.03, "{}", yard.sunk(load));
        });
        assert_near(yard.sunk(load), 0.0, GIVE);
        yard.coupling.world.body_mut(body).unwrap().release();
        yard.play(1.0, |yard, _| assert!(yard.sunk(load) > -0.02, "{}", yard.sunk(load)));
        yard.settle();
    });
}

#[test]
fn a_crate_is_dragged_and_set_down_on_a_compound_floor_as_on_a_cuboid() {
    let part = (
        Pose::new(vector([7.0, -3.5]), std::f32::consts::FRAC_PI_2),
        SharedShape::cuboid(0.5, 50.0),
    );
    for floor in [
        ColliderBuilder::compound(vec![part]).translation(vector([-7.0, 3.0])),
        ColliderBuilder::cuboid(50.0, 0.5).translation(Vector::Y * -0.5),
    ] {
        let mut yard = Yard::new(60.0, 1.0);
        yard.add(RigidBodyBuilder::fixed(), floor);
        let (rope, load) = (yard.hang([1.8, 1.2], [HALF, HALF]), yard.add_crate([0.0, HALF], 21.0));
        yard.attach((rope, 20), load, [HALF, 0.0]);
        for by in [[3.0, 0.0], [-1.2, 1.8], [0.0, 0.0], [0.0, -1.3]] {
            yard.carry(rope, by, 3.0, |yard| assert!(yard.sunk(load) < 0.02));
        }
        yard.settle();
        assert_near(yard.sunk(load), 0.0, 0.002);
    }
}

#[test]
fn a_small_fast_ball_on_a_rope_does_not_pass_a_segment() {
    for (turn, restitution) in (0..20).flat_map(|turn| [(turn, 0.0), (turn, 0.8)]) {
        let mut yard = Yard::new(60.0, 0.0);
        yard.rapier.gravity = Vector::ZERO;
        let start = Vector::from_angle(-2.4 + 0.02 * turn as f32);
        let ball = RigidBodyBuilder::dynamic().translation(2.0 * start).linvel(45.0 * start.perp());
        let shape = ColliderBuilder::ball(0.05).mass(2100.0).restitution(restitution);
        let ball = yard.add(ball.ccd_enabled(true), shape);
        let wall = ColliderBuilder::segment(vector([1.0, 0.0]), vector([3.0, 0.0]));
        yard.rapier.insert_collider(wall.restitution(restitution), None);
        let rope = yard.hang([0.0, 0.0], yard.at(ball).into());
        yard.attach((rope, 20), ball, [0.0, 0.0]);
        let mut speeds = Vec::new();
        yard.play(0.3, |yard, _| {
            assert!(yard.at(ball).y < 0.0);
            let body = &yard.rapier.bodies[ball];
            speeds.push(body.translation().perp_dot(body.linvel()) / 2.0);
        });
        let hit = speeds.iter().position(|&speed| speed < 1.0).unwrap();
        assert_near((-speeds[hit] / speeds[hit - 1]).into(), restitution.into(), 0.1);
    }
}

/// The greatest height of a ball's foot, after it has fallen from 2 and bounced.
fn rebound(yard: &mut Yard, ball: RigidBodyHandle) -> f64 {
    let mut height = 0.0_f64;
    yard.wait(0.8);
    yard.play(1.0, |yard, _| height = height.max(yard.at(ball).y - HALF));
    height
}

#[test]
fn a_ball_bounces_on_a_loose_rope_on_the_floor_and_with_one_tied_to_it() {
    for rate in [60.0, 144.0] {
        let heights = ["alone", "on a rope", "tied"].map(|how| {
            let mut yard = Yard::new(rate, 0.0);
            let floor = yard.add_floor();
            yard.rapier.colliders[yard.rapier.bodies[floor].colliders()[0]].set_restitution(0.9);
            let ball = RigidBodyBuilder::dynamic().translation(vector([0.0, 2.0]));
            let ball = yard.add(ball, ColliderBuilder::ball(0.2).restitution(0.9).mass(21000.0));
            if how == "on a rope" {
                let world = &mut yard.coupling.world;
                let options = world.rope_options().radius(0.02);
                world.add_rope(Rope::new([-1.0, 0.02], [1.0, 0.02], 20, options).unwrap()).unwrap();
            } else if how == "tied" {
                let rope = yard.hang([2.5, 1.0], [0.0, 2.0]);
                yard.attach((rope, 20), ball, [0.0, 0.0]);
            }
            rebound(&mut yard, ball)
        });
        println!("{heights:?}");
        heights.into_iter().for_each(|height| assert_near(height, 0.81 * 1.8, 0.1));
    }
}
