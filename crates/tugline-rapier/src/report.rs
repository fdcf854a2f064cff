//! Rapier's bodies and colliders, in the terms of the exchange.

use rapier2d::parry::shape::TypedShape;
use rapier2d::prelude::*;
use tugline::{HostBody, HostCollider, Vec2};

use crate::Error;

pub fn wide(vector: Vector) -> Vec2 {
    Vec2::new(vector.x.into(), vector.y.into())
}

pub fn narrow(vector: Vec2) -> Vector {
    Vector::new(vector.x as Real, vector.y as Real)
}

pub fn body(body: &RigidBody) -> HostBody {
    let report = HostBody::at(wide(body.translation()), body.rotation().angle().into())
        .moving(wide(body.linvel()), body.angvel().into())
        .asleep(body.is_sleeping());
    if !body.is_dynamic() || !body.is_enabled() {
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

/// A body's contacts with what is fixed or kinematic: its own point, the ground's, and the normal.
pub fn touches(body: RigidBodyHandle, rapier: &PhysicsWorld) -> impl Iterator<Item = [Vec2; 3]> {
    let pairs =
        rapier.bodies[body].colliders().iter().flat_map(|&it| rapier.contact_pairs_with(it));
    let manifolds = pairs.flat_map(|pair| pair.solver_manifolds()).map(|manifold| &manifold.data);
    let is_ground =
        |it: Option<RigidBodyHandle>| it.is_none_or(|it| !rapier.bodies[it].is_dynamic());
    manifolds.flat_map(move |manifold| {
        manifold.solver_contacts.iter().filter_map(move |contact| {
            let (first, second) = manifold.solver_contact_world_points(contact, &rapier.bodies);
            match [manifold.rigid_body1, manifold.rigid_body2].map(is_ground) {
                [true, false] => Some([second, first, manifold.normal].map(wide)),
                [false, true] => Some([first, second, -manifold.normal].map(wide)),
                _ => None,
            }
        })
    })
}

pub fn collider(collider: &Collider) -> Result<HostCollider, Error> {
    let piece = |corners: &[Vector]| corners.iter().copied().map(wide).collect::<Vec<_>>();
    let cuboid = |&Cuboid { half_extents: far }| {
        piece(&[far, Vector::new(-far.x, far.y), -far, Vector::new(far.x, -far.y)])
    };
    let (pieces, radius) = match collider.shape().as_typed_shape() {
        TypedShape::Ball(ball) => (vec![piece(&[Vector::ZERO])], ball.radius),
        TypedShape::Capsule(it) => (vec![piece(&[it.segment.a, it.segment.b])], it.radius),
        TypedShape::Segment(it) => (vec![piece(&[it.a, it.b])], 0.0),
        TypedShape::Polyline(it) => (it.segments().map(|it| piece(&[it.a, it.b])).collect(), 0.0),
        TypedShape::Cuboid(it) => (vec![cuboid(it)], 0.0),
        TypedShape::RoundCuboid(it) => (vec![cuboid(&it.inner_shape)], it.border_radius),
        TypedShape::Triangle(it) => (vec![piece(it.vertices())], 0.0),
        TypedShape::RoundTriangle(it) => (vec![piece(it.inner_shape.vertices())], it.border_radius),
        TypedShape::ConvexPolygon(it) => (vec![piece(it.points())], 0.0),
        TypedShape::RoundConvexPolygon(it) => {
            (vec![piece(it.inner_shape.points())], it.border_radius)
        }
        _ => return Err(Error::UnsupportedShape(collider.shape().shape_type())),
    };
    Ok(HostCollider::new(pieces, radius.into()).friction(collider.friction().into()))
}

/// Where a collider is.
pub struct Mount {
    /// The body that it moves with. On a fixed one it is an obstacle, which costs less.
    pub owner: Option<RigidBodyHandle>,
    /// In that body's frame, or else in the world.
    pub at: Vec2,
    pub angle: f64,
}

/// There is none for a collider that is disabled.
pub fn mount(collider: &Collider, bodies: &RigidBodySet) -> Option<Mount> {
    let parent = collider.parent().and_then(|handle| Some((handle, bodies.get(handle)?)));
    let own = *collider.position_wrt_parent().unwrap_or(collider.position());
    let (owner, pose) = match parent {
        Some((_, body)) if body.is_fixed() => (None, *body.position() * own),
        _ => (parent.map(|(handle, _)| handle), own),
    };
    let (at, angle) = (wide(pose.translation), pose.rotation.angle().into());
    collider.is_enabled().then_some(Mount { owner, at, angle })
}
