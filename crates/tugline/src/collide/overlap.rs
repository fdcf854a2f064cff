//! The way out for a rope that lies deep in an obstacle.
//!
//! Pushing each part toward its own nearest surface would tear at a rope that runs through the
//! middle. So one direction is chosen for all of it, and kept until the rope is nearly out.

use crate::Vec2;
use crate::geometry::nearest::{Nearest, Segment, cross, nearest};
use crate::model::obstacle::{Obstacle, Overlap};
use crate::model::strand::Strand;

/// Rope that is nearer the core than this share of the radius is deep.
const DEEP: f64 = 0.5;

/// Looks again at an overlap that is not known to be clear.
pub(crate) fn reassess(overlap: Overlap, strand: &Strand, obstacle: &Obstacle) -> Overlap {
    let pieces = (0..strand.links.len().max(1)).map(|link| piece(strand, link));
    let nearest = pieces.map(|piece| (piece, approach(piece, obstacle.core)));
    let deepest = nearest.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
    let Some((piece, near)) = deepest.filter(|(_, near)| near.distance < DEEP * obstacle.radius)
    else {
        return Overlap::Clear;
    };
    match overlap {
        Overlap::Deep { .. } => overlap,
        _ if near.distance > 1e-3 * obstacle.radius => Overlap::Deep { exit: near.normal },
        _ => Overlap::Deep { exit: off_the_core(strand, piece, obstacle.core) },
    }
}

pub(crate) fn is_inside(strand: &Strand, link: usize, obstacle: &Obstacle) -> bool {
    approach(piece(strand, link), obstacle.core).distance < obstacle.radius
}

/// A link, or the last point where there is no such link.
fn piece(strand: &Strand, link: usize) -> Segment {
    [link, (link + 1).min(strand.links.len())].map(|point| strand.points[point].position)
}

/// The nearest approach of any two segments.
fn approach(piece: Segment, core: Segment) -> Nearest {
    let ends = piece.map(|end| nearest([end; 2], core));
    let others = core.map(|end| nearest(piece, [end; 2]));
    let least = ends
        .into_iter()
        .chain(others)
        .fold(ends[0], |least, near| if near.distance < least.distance { near } else { least });
    Nearest { distance: if cross(piece, core) { 0.0 } else { least.distance }, ..least }
}

/// For a rope that touches the core itself: sideways, toward its pin or else most of it, or up.
fn off_the_core(strand: &Strand, piece: Segment, core: Segment) -> Vec2 {
    let along = if core[0] == core[1] { piece[1] - piece[0] } else { core[1] - core[0] };
    let normal = along.direction_or(Vec2::new(1.0, 0.0)).perpendicular();
    let side = |position: Vec2| normal.dot(position - core[0]);
    let lean = match strand.points.iter().find_map(|point| point.pin) {
        Some(pin) => side(pin),
        None => strand.points.iter().map(|point| side(point.position)).sum(),
    };
    let lean = if lean.abs() > 1e-6 * strand.length { lean } else { -normal.dot(strand.gravity) };
    if lean < 0.0 { -normal } else { normal }
}
