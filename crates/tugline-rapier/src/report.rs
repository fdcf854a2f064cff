//! Rapier's bodies, colliders and joints, in the terms of the exchange.

use rapier2d::prelude::*;
use tugline::{HostBody, HostCollider, HostJoint, HostMotor, Layers, Vec2};

/// The most friction that a world accepts. Rapier has no limit.
pub(crate) const MOST_FRICTION: f32 = 1000.0;

pub fn wide(vector: Vector) -> Vec2 {
    Vec2::new(vector.x.into(), vector.y.into())
}

pub fn narrow(vector: Vec2) -> Vector {
    Vector::new(vector.x as Real, vector.y as Real)
}

pub fn angle(pose: &Pose) -> f64 {
    pose.rotation.angle().into()
}

/// A handle's index and generation, as one number. It has the bits of the same handle in JavaScript.
pub fn key((index, generation): (u32, u32)) -> u64 {
    u64::from(generation) << 32 | u64::from(index)
}

pub fn body_handle(key: u64) -> RigidBodyHandle {
    RigidBodyHandle::from_raw_parts(key as u32, (key >> 32) as u32)
}

pub fn collider_handle(key: u64) -> ColliderHandle {
    ColliderHandle::from_raw_parts(key as u32, (key >> 32) as u32)
}

/// What a body is, if Rapier moves it in a way that a copy cannot follow.
pub fn unsupported(handle: RigidBodyHandle, rapier: &PhysicsWorld) -> Option<&'static str> {
    match rapier.bodies[handle].body_type() {
        RigidBodyType::SoftFrame => Some("a part of a soft body"),
        RigidBodyType::Dynamic => {
            rapier.multibody_joints_with(handle).next().map(|_| "a link of a multibody")
        }
        _ => None,
    }
}

/// Whether ropes can move a body.
pub fn is_movable(handle: RigidBodyHandle, rapier: &PhysicsWorld) -> bool {
    let body = &rapier.bodies[handle];
    body.is_dynamic() && body.mass() > 0.0 && unsupported(handle, rapier).is_none()
}

pub fn body(handle: RigidBodyHandle, rapier: &PhysicsWorld) -> HostBody {
    let body = &rapier.bodies[handle];
    let report = HostBody::at(wide(body.translation()), angle(body.position()))
        .moving(wide(body.linvel()), body.angvel().into())
        .asleep(body.is_sleeping())
        .disabled(!body.is_enabled())
        .key(key(handle.into_raw_parts()));
    if !is_movable(handle, rapier) {
        return report;
    }
    let own = body.mass_properties().local_mprops;
    let is_locked = |axis| body.locked_axes().contains(axis);
    report.mass(own.mass().into(), own.principal_inertia().into(), wide(own.local_com)).locked(
        is_locked(LockedAxes::TRANSLATION_LOCKED_X),
        is_locked(LockedAxes::TRANSLATION_LOCKED_Y),
        is_locked(LockedAxes::ROTATION_LOCKED_Z),
    )
}

/// A collider as ropes meet it, without its pieces.
pub fn collider(handle: ColliderHandle, rapier: &PhysicsWorld) -> HostCollider {
    let collider = &rapier.colliders[handle];
    let InteractionGroups { memberships, filter, .. } = collider.collision_groups();
    // A rope is in every solver group.
    let pushes = collider.solver_groups().test(InteractionGroups::all());
    let is_enabled = collider.parent().is_none_or(|body| rapier.bodies[body].is_enabled());
    HostCollider::default()
        .key(key(handle.into_raw_parts()))
        .friction(collider.friction().abs().min(MOST_FRICTION).into())
        .bounce(collider.restitution().clamp(0.0, 1.0).into())
        .skin(collider.contact_skin().into())
        .layers(Layers::new(memberships.bits(), filter.bits()))
        .sensor(collider.is_sensor() || !pushes)
        .disabled(!collider.is_enabled() || !is_enabled)
}

/// The body that a collider moves with, and its pose in that body's frame, or else in the world. One on a
/// fixed body is an obstacle, which costs less.
pub fn mount(collider: &Collider, bodies: &RigidBodySet) -> (Option<RigidBodyHandle>, Pose) {
    let own = *collider.position_wrt_parent().unwrap_or(collider.position());
    match collider.parent() {
        // Rapier brings the collider's own pose up to date only in a step.
        Some(body) if bodies[body].is_fixed() => (None, *bodies[body].position() * own),
        body => (body, own),
    }
}

pub fn joint(joint: &GenericJoint, rapier: &PhysicsWorld) -> HostJoint {
    const FREE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

    let limits = |axis: JointAxis| match joint.limits(axis) {
        _ if joint.locked_axes.contains(axis.into()) => [0.0; 2],
        Some(limits) => [limits.min.min(limits.max), limits.max].map(f64::from),
        None => FREE,
    };
    let frames = [joint.local_frame1, joint.local_frame2];
    let report =
        HostJoint::between(frames.map(|it| wide(it.translation)), frames.each_ref().map(angle));
    let motor = |axis: JointAxis| {
        let Some(motor) = joint.motor(axis) else { return HostMotor::default() };
        let IntegrationParameters { dt, num_solver_iterations, .. } = rapier.integration_parameters;
        // The impulse is that of the last substep.
        let spare = motor.max_force - motor.impulse.abs() * num_solver_iterations as Real / dt;
        let [stiffness, damping, spare] =
            [motor.stiffness, motor.damping, spare].map(|it| it.max(0.0).into());
        HostMotor::new(stiffness, damping, spare)
            .per_mass(motor.model == MotorModel::AccelerationBased)
    };
    let axes = [JointAxis::LinX, JointAxis::LinY, JointAxis::AngX];
    let ([x, y, angle], [along, across, turning], none) =
        (axes.map(limits), axes.map(motor), HostMotor::default());
    if joint.coupled_axes.contains(JointAxesMask::LIN_AXES) {
        // Of a distance, Rapier holds only the most.
        report.limits(FREE, FREE, angle).length(x[1].max(0.0)).motors([none, none, turning, along])
    } else {
        report.limits(x, y, angle).motors([along, across, turning, none])
    }
}
