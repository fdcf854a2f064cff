//! Cuts Rapier's shapes into convex pieces.

use rapier2d::parry::shape::{ShapeType, TypedShape};
use rapier2d::prelude::*;
use tugline::{HostCollider, Vec2};

use crate::report::wide;

/// How far a half-space reaches from its origin.
const FAR: Real = 1e6;

/// Adds the pieces of a `shape` to a `collider`. Of a shape that has many, it adds only those `within` a
/// box in its frame. The error is the type of a shape that has no known pieces.
pub fn add_pieces(
    mut collider: HostCollider,
    shape: &dyn Shape,
    within: Option<Aabb>,
) -> Result<HostCollider, ShapeType> {
    let within = within.unwrap_or(Aabb::from_half_extents(Vector::ZERO, Vector::splat(Real::MAX)));
    let mut pieces = Vec::new();
    cut(shape, &Pose::IDENTITY, &within, &mut pieces)?;
    for (corners, radius) in pieces {
        collider = collider.piece(corners, radius);
    }
    Ok(collider)
}

fn cut(
    shape: &dyn Shape,
    pose: &Pose,
    within: &Aabb,
    pieces: &mut Vec<(Vec<Vec2>, f64)>,
) -> Result<(), ShapeType> {
    let mut add = |corners: &[Vector], radius: Real| {
        pieces.push((corners.iter().map(|&corner| wide(*pose * corner)).collect(), radius.into()));
    };
    let cuboid = |center: Vector, half: Vector| Aabb::from_half_extents(center, half).vertices();
    match shape.as_typed_shape() {
        TypedShape::Ball(it) => add(&[Vector::ZERO], it.radius),
        TypedShape::Capsule(it) => add(&[it.segment.a, it.segment.b], it.radius),
        TypedShape::Segment(it) => add(&[it.a, it.b], 0.0),
        TypedShape::Cuboid(it) => add(&cuboid(Vector::ZERO, it.half_extents), 0.0),
        TypedShape::RoundCuboid(it) => {
            add(&cuboid(Vector::ZERO, it.inner_shape.half_extents), it.border_radius)
        }
        TypedShape::Triangle(it) => add(it.vertices(), 0.0),
        TypedShape::RoundTriangle(it) => add(it.inner_shape.vertices(), it.border_radius),
        TypedShape::ConvexPolygon(it) => add(it.points(), 0.0),
        TypedShape::RoundConvexPolygon(it) => add(it.inner_shape.points(), it.border_radius),
        TypedShape::HalfSpace(it) => {
            let (side, below) = (it.normal.perp() * FAR, it.normal * -FAR);
            add(&[side, -side, below - side, below + side], 0.0);
        }
        TypedShape::Polyline(it) => {
            let near = sorted(it.bvh().intersect_aabb(within)).map(|index| it.segment(index));
            near.for_each(|it| add(&[it.a, it.b], 0.0));
        }
        TypedShape::TriMesh(it) => {
            let near = sorted(it.bvh().intersect_aabb(within)).map(|index| it.triangle(index));
            near.for_each(|it| add(it.vertices(), 0.0));
        }
        TypedShape::HeightField(it) => {
            let near = it.root_aabb().intersection(within);
            near.inspect(|near| {
                it.map_elements_in_local_aabb(near, &mut |_, it| add(&[it.a, it.b], 0.0))
            });
        }
        TypedShape::Voxels(it) => {
            let near = it.local_aabb().intersection(within);
            let voxels = near.iter().flat_map(|near| it.voxels_intersecting_local_aabb(near));
            for voxel in voxels.filter(|voxel| !voxel.state.is_empty()) {
                add(&cuboid(voxel.center, it.voxel_size() / 2.0), 0.0);
            }
        }
        TypedShape::Compound(it) => {
            for index in sorted(it.bvh().intersect_aabb(within)) {
                let (own, part) = &it.shapes()[index as usize];
                cut(&**part, &(*pose * *own), &part.compute_local_aabb(), pieces)?;
            }
        }
        TypedShape::Custom(_) => return Err(shape.shape_type()),
    }
    Ok(())
}

/// A tree gives its leaves in no order that lasts.
fn sorted(indices: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    let mut indices: Vec<_> = indices.collect();
    indices.sort_unstable();
    indices.into_iter()
}
