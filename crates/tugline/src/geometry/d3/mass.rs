//! The inertia of a shape that is evenly filled.

use alloc::vec::Vec;

use super::hull::Hull;
use crate::math::{Block, Vector};

/// A round hull is taken as that of its farthest places in 152 directions. Their hull is this much
/// smaller than a ball.
const FACETED: f64 = 0.985;

/// That of unit mass within a `radius` of some `corners`, about its centroid.
pub(crate) fn inertia_tensor(corners: &[Vector], radius: f64) -> Block {
    // The mean of `r rᵀ`.
    let spread = match *corners {
        [_] => Block::uniform(radius * radius / 5.0),
        [a, b] => of_capsule(b - a, radius),
        _ if radius == 0.0 => of_hull(corners),
        _ => of_hull(&rounded(corners, radius / FACETED)),
    };
    let mut tensor = Block::uniform(spread.0.x + spread.1.y + spread.2.z);
    tensor -= spread;
    tensor
}

fn of_capsule(side: Vector, radius: f64) -> Block {
    let (half, square) = (side.length() / 2.0, radius * radius);
    let ends = radius / (radius + 1.5 * half);
    let along = (1.0 - ends) * half * half / 3.0
        + ends * (half * half + 0.75 * half * radius + square / 5.0);
    let across = square * ((1.0 - ends) / 4.0 + ends / 5.0);
    Block::spring(side.direction_or(Vector::X), along, across)
}

fn rounded(corners: &[Vector], radius: f64) -> Vec<Vector> {
    let lattice =
        (0..216).map(|i| Vector::from([i % 6, i / 6 % 6, i / 36].map(|it| f64::from(it) - 2.5)));
    let farthest = |way: Vector| {
        let corner = corners
            .iter()
            .fold(corners[0], |best, &it| if way.dot(it) > way.dot(best) { it } else { best });
        corner + way * (radius / way.length())
    };
    lattice.filter(|way| way.to_array().iter().any(|it| it.abs() > 2.0)).map(farthest).collect()
}

/// A sum over a tetrahedron from the first corner to each face. A flat hull is a sum over triangles.
fn of_hull(corners: &[Vector]) -> Block {
    let Hull { corners, faces, is_flat } = Hull::new(corners, usize::MAX);
    let (mut whole, mut first, mut second) = (0.0, Vector::ZERO, Block::default());
    for face in faces.iter().filter(|face| !(is_flat && face.corners.contains(&3))) {
        let [a, b, c] = face.corners.map(|corner| corners[corner] - corners[0]);
        let (size, count) =
            if is_flat { ((b - a).cross(c - a).length(), 3.0) } else { (a.dot(b.cross(c)), 4.0) };
        (whole, first) = (whole + size, first + (a + b + c) * (size / count));
        for way in [a, b, c, a + b + c] {
            second += Block::outer(way * (size / (count * (count + 1.0))), way);
        }
    }
    let mut spread = second * (1.0 / whole);
    spread -= Block::outer(first / whole, first / whole);
    spread
}
