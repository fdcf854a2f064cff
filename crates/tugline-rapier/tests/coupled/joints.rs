//! Rapier's joints win over a rope.

use rapier2d::prelude::*;
use tugline_rapier::Error;

use crate::yard::*;

fn add_ball(yard: &mut Yard, at: [f64; 2], mass: f64) -> RigidBodyHandle {
    let body = RigidBodyBuilder::dynamic().translation(vector(at));
    yard.rapier.insert(body, ColliderBuilder::ball(0.1).mass(mass as f32)).0
}

/// How far the anchors of a joint are apart.
fn opening(yard: &Yard, joint: ImpulseJointHandle) -> f64 {
    let joint = yard.rapier.impulse_joints.get(joint).unwrap();
    let [first, second] =
        [joint.body1(), joint.body2()].map(|it| *yard.rapier.bodies[it].position());
    (first * joint.data.local_anchor1() - second * joint.data.local_anchor2()).length().into()
}

#[test]
fn a_heavy_body_swings_from_a_light_hand_whose_joint_stays_closed() {
    for (rate, mass, is_welded) in [60.0, 144.0].into_iter().flat_map(|rate| {
        [(70.0, false), (70.0, true), (1e5, false)].map(|(mass, is_welded)| (rate, mass, is_welded))
    }) {
        let mut yard = Yard::new(rate, 0.0);
        let (hand, body) =
            (add_ball(&mut yard, [1.2, -1.6], 1.0), add_ball(&mut yard, [1.5, -2.0], mass));
        let axes =
            if is_welded { JointAxesMask::LOCKED_FIXED_AXES } else { JointAxesMask::LIN_AXES };
        let wrist = GenericJointBuilder::new(axes).local_anchor2(vector([-0.3, 0.4]));
        let wrist = yard.rapier.insert_impulse_joint(hand, body, wrist);
        let rope = yard.hang_with_mass([0.0, 0.0], [1.2, -1.6], 0.5);
        yard.attach((rope, 20), hand, [0.0, 0.0]);

        let (mut widest, mut highest) = (0.0_f64, f64::MIN);
        yard.play(20.0, |yard, share| {
            widest = widest.max(opening(yard, wrist));
            highest = if share > 0.85 { highest.max(yard.at(body).y) } else { f64::MIN };
        });
        println!(
            "hand, {rate} Hz, {mass}, {is_welded}: opens {widest:.4}, ends at {highest:.3}, {:.5}",
            yard.stretch
        );
        assert!(widest < 0.002 && yard.stretch < 0.005);
        assert_near(highest, -2.02, 0.025);
    }
}

#[test]
fn a_rope_that_is_reeled_in_stops_at_the_limit_of_each_kind_of_joint() {
    let slide = PrismaticJointBuilder::new(vector([0.8, 0.6])).limits([-0.2, 0.5]);
    let hinge = RevoluteJointBuilder::new().local_anchor1(-Vector::Y).local_anchor2(-Vector::Y);
    let joints: [(GenericJoint, [f64; 2]); 4] = [
        (slide.build().into(), [0.4, 0.3]),
        (hinge.limits([-0.5, 0.1]).build().into(), [0.5_f64.sin(), 0.5_f64.cos() - 1.0]),
        (RopeJointBuilder::new(0.5).build().into(), [0.5, 0.0]),
        (FixedJointBuilder::new().build().into(), [0.0, 0.0]),
    ];
    at_every_rate_and_ratio(|rate, ratio| {
        for (joint, end) in joints {
            let mut yard = Yard::new(rate, 1.0);
            let ground = yard.rapier.insert_body(RigidBodyBuilder::fixed());
            let load = add_ball(&mut yard, [0.0, 0.0], 21.0 * ratio);
            yard.rapier.insert_impulse_joint(ground, load, joint);
            let rope = yard.hang([2.0, 0.0], [0.0, 0.0]);
            yard.attach((rope, 20), load, [0.0, 0.0]);
            yard.play(2.0, |yard, share| {
                yard.coupling.world.rope_mut(rope).unwrap().set_length(2.0 - 1.5 * share).unwrap();
            });
            assert!(
                (yard.at(load) - end.into()).length() < 0.02,
                "{:?} {end:?} {rate} {ratio}",
                yard.at(load)
            );
        }
    });
}

#[test]
fn a_chain_of_jointed_bodies_hangs_from_a_rope_and_sleeps() {
    let mut yard = Yard::new(60.0, 1.0);
    let links: Vec<_> =
        (0..6).map(|i| add_ball(&mut yard, [2.0 + 0.3 * f64::from(i), 0.0], 50.0)).collect();
    for pair in links.windows(2) {
        let joint = RevoluteJointBuilder::new().local_anchor2(vector([-0.3, 0.0]));
        yard.rapier.insert_impulse_joint(pair[0], pair[1], joint);
    }
    for &link in &links {
        yard.rapier.bodies[link].set_linear_damping(1.0);
        yard.rapier.bodies[link].set_angular_damping(1.0);
    }
    let rope = yard.hang([0.0, 0.0], [2.0, 0.0]);
    yard.attach((rope, 20), links[0], [0.0, 0.0]);
    yard.settle();
    assert_near((yard.at(links[5]) - [0.0, -3.5].into()).length(), 0.0, 0.02);
    let top = yard.coupling.world.rope(rope).unwrap().tensions().next().unwrap();
    assert_near(top / G, 320.0, 3.0);
}

/// Hangs a crate of 100 kg from a `place` on a body, by a rope of 1 kg.
fn hang_crate_from(yard: &mut Yard, body: RigidBodyHandle, place: [f64; 2]) -> RigidBodyHandle {
    let top = yard.at(body) + place.into();
    let (top, bottom) = ([top.x, top.y], [top.x, top.y - 2.0]);
    let (rope, load) = (yard.hang_with_mass(top, bottom, 1.0), yard.add_crate(bottom, 100.0));
    yard.coupling.world.rope_mut(rope).unwrap().unpin(0).unwrap();
    yard.attach((rope, 0), body, place);
    yard.attach((rope, 20), load, [0.0, 0.0]);
    load
}

#[test]
fn a_motor_on_a_light_wheel_lifts_a_heavy_crate_at_its_speed_and_stalls_at_its_most_force() {
    for (most, angle) in [(f32::MAX, 2.5), (0.25 * 101.0 * G as f32, std::f64::consts::FRAC_PI_6)] {
        let mut yard = Yard::new(60.0, 1.0);
        let ground = yard.rapier.insert_body(RigidBodyBuilder::fixed());
        let (wheel, _) =
            yard.rapier.insert(RigidBodyBuilder::dynamic(), ColliderBuilder::ball(0.5).mass(1.0));
        let axle = RevoluteJointBuilder::new().motor_velocity(0.25, 1e7).motor_max_force(most);
        yard.rapier.insert_impulse_joint(ground, wheel, axle);
        let load = hang_crate_from(&mut yard, wheel, [0.0, -0.5]);
        yard.rapier.bodies[load].set_linear_damping(2.0);
        yard.wait(10.0);
        assert_near(yard.rapier.bodies[wheel].rotation().angle().into(), angle, 0.03);
    }
}

#[test]
fn a_heavy_crate_that_hangs_from_a_spring_by_a_light_hand_bobs_at_its_period_and_comes_to_rest() {
    let mut yard = Yard::new(60.0, 0.0);
    let (ground, hand) =
        (yard.rapier.insert_body(RigidBodyBuilder::fixed()), add_ball(&mut yard, [0.0, -1.0], 1.0));
    yard.rapier.insert_impulse_joint(ground, hand, SpringJointBuilder::new(1.0, 5000.0, 50.0));
    hang_crate_from(&mut yard, hand, [0.0, 0.0]);
    let (sag, period) = (102.0 * G / 5000.0, std::f64::consts::TAU * (102.0_f64 / 5000.0).sqrt());
    yard.wait(1.25 * period);
    assert_near(yard.at(hand).y, -1.0 - sag, 0.03);
    yard.wait(20.0);
    assert_near(yard.at(hand).y, -1.0 - sag, 0.005);
}

#[test]
fn a_link_of_a_multibody_and_a_soft_body_are_refused_by_name() {
    let (mut yard, _, load) = Yard::with_hanging_crate();
    let other = add_ball(&mut yard, [0.0, -3.0], 1.0);
    yard.rapier.insert_multibody_joint(load, other, RevoluteJointBuilder::new());
    let refusal =
        "body must be a rigid body that is free or has impulse joints, not a link of a multibody";
    assert_eq!(yard.coupling.body(&yard.rapier, other).unwrap_err().to_string(), refusal);
    assert_eq!(yard.coupling.step(&mut yard.rapier).unwrap_err().to_string(), refusal);
    assert_eq!(yard.at(other).y, -3.0);

    let soft = yard.rapier.insert_soft_body(SoftBodyBuilder::rope(Vector::X, Vector::ONE, 4));
    let root = yard.rapier.soft_bodies[soft].root_body();
    let error = yard.coupling.body(&yard.rapier, root).unwrap_err();
    assert!(matches!(error, Error::UnsupportedBody { kind: "a part of a soft body", .. }));
}
