//! Tells the exchange what is round each body that ropes may move, by Rapier's own rules for what meets.

use rapier2d::parry::query::intersection_test;
use rapier2d::parry::shape::PolylineFlags;
use rapier2d::prelude::*;
use tugline::{Error, Exchange, HostBody};

use crate::report::{self, MOST_FRICTION, angle, key, narrow, wide};
use crate::shapes::add_pieces;

pub fn tell(exchange: &mut Exchange, rapier: &PhysicsWorld, seconds: f64) -> Result<(), Error> {
    while let Some(body) = exchange.next_exposed(seconds)?.map(report::body_handle) {
        for &collider in rapier.bodies[body].colliders() {
            tell_of_collider(exchange, rapier, body, collider)?;
        }
        let mut joints: Vec<_> = rapier.impulse_joints_with(body).collect();
        joints.sort_by_key(|(.., handle, _)| handle.into_raw_parts());
        for (first, second, _, joint) in joints.into_iter().filter(|it| it.3.data.is_enabled()) {
            let bodies = [first, second].map(|body| report::body(body, rapier));
            exchange.add_joint(report::joint(&joint.data, rapier), bodies)?;
        }
    }
    Ok(())
}

fn tell_of_collider(
    exchange: &mut Exchange,
    rapier: &PhysicsWorld,
    body: RigidBodyHandle,
    handle: ColliderHandle,
) -> Result<(), Error> {
    let own = &rapier.colliders[handle];
    let solid = add_pieces(report::collider(handle, rapier), own.shape(), None);
    let Some(solid) = solid.ok().filter(|_| is_solid(own)) else { return Ok(()) };
    let (_, pose) = report::mount(own, &rapier.bodies);
    let (center, reach) = exchange.add_solid(solid, wide(pose.translation), angle(&pose))?;
    let around = |center: Vector| Aabb::from_half_extents(center, Vector::splat(reach as Real));

    let near = rapier.intersect_aabb_conservative(around(narrow(center)), QueryFilter::default());
    let mut near: Vec<_> = near.filter(|&(other, _)| meet(rapier, body, [handle, other])).collect();
    near.sort_by_key(|(other, _)| other.into_raw_parts());
    for (handle, other) in near {
        let rules = [own, other].map(Collider::friction_combine_rule);
        let friction =
            CoefficientCombineRule::combine(own.friction(), other.friction(), rules[0], rules[1]);
        let friction = f64::from(friction.clamp(0.0, MOST_FRICTION));
        let dominance = |body: RigidBodyHandle| rapier.bodies[body].dominance_group();
        match other.parent().filter(|&it| report::is_movable(it, rapier)) {
            Some(theirs) if dominance(theirs) < dominance(body) => {}
            Some(theirs) if dominance(theirs) == dominance(body) => {
                let collider = key(handle.into_raw_parts());
                exchange.add_neighbour(collider, report::body(theirs, rapier), friction)?;
            }
            _ => {
                let within = around(other.position().inverse_transform_point(narrow(center)));
                let wall = report::collider(handle, rapier).friction(friction).bounce(0.0);
                if let Ok(wall) = add_pieces(wall, other.shape(), Some(within)) {
                    exchange.add_wall(wall, frame(other, rapier))?;
                }
            }
        }
    }
    Ok(())
}

fn is_solid(collider: &Collider) -> bool {
    collider.is_enabled() && !collider.is_sensor() && collider.deformable_mesh_ref().is_none()
}

/// Whether Rapier keeps two colliders apart. The first is solid, and is of this `body`.
fn meet(rapier: &PhysicsWorld, body: RigidBodyHandle, handles: [ColliderHandle; 2]) -> bool {
    let both @ [own, other] = handles.map(|handle| &rapier.colliders[handle]);
    let kind = other.parent().map_or(RigidBodyType::Fixed, |it| rapier.bodies[it].body_type());
    let is_excused = |theirs| {
        let mut joints = rapier.impulse_joints.joints_between(body, theirs);
        theirs == body || joints.any(|(_, joint)| !joint.data.contacts_enabled)
    };
    is_solid(other)
        && own.collision_groups().test(other.collision_groups())
        && own.solver_groups().test(other.solver_groups())
        && both.iter().any(|it| it.active_collision_types().test(RigidBodyType::Dynamic, kind))
        && !other.parent().is_some_and(is_excused)
        && !(both.into_iter().any(may_let_through) && is_let_through(rapier, handles))
}

/// Whether it is for a hook, or for the side that it is met on, to say.
fn may_let_through(collider: &Collider) -> bool {
    let hooks = ActiveHooks::FILTER_CONTACT_PAIRS | ActiveHooks::MODIFY_SOLVER_CONTACTS;
    let is_one_sided = |it: &Polyline| it.flags().contains(PolylineFlags::ORIENTED);
    collider.active_hooks().intersects(hooks)
        || collider.shape().as_polyline().is_some_and(is_one_sided)
}

/// Whether two colliders overlap, and Rapier has done nothing about it.
fn is_let_through(rapier: &PhysicsWorld, [first, second]: [ColliderHandle; 2]) -> bool {
    let [own, other] = [first, second].map(|handle| &rapier.colliders[handle]);
    !rapier.contact_pair(first, second).is_some_and(ContactPair::has_any_active_contact)
        && intersection_test(own.position(), own.shape(), other.position(), other.shape())
            .is_ok_and(|it| it.intersecting)
}

/// Where a collider is, and how it moves.
fn frame(collider: &Collider, rapier: &PhysicsWorld) -> HostBody {
    let (at, body) = (collider.translation(), collider.parent().map(|it| &rapier.bodies[it]));
    let frame = HostBody::at(wide(at), angle(collider.position()));
    body.map_or(frame, |it| frame.moving(wide(it.velocity_at_point(at)), it.angvel().into()))
}
