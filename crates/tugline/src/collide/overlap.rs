//! Rope that is inside an obstacle.
//!
//! What a pin holds there is excused: it does not meet that obstacle. The rest is eased out.
//! Pushing each part toward its own nearest surface would tear at a rope that runs through the
//! middle, so one direction is chosen for all of it, and kept until the rope is nearly out.

use alloc::vec::Vec;
use core::ops::Range;

use super::nearby::Passing;
use crate::geometry::{Bounds, Nearest, Segment};
use crate::math::{Vec2, max};
use crate::model::inputs::Pin;
use crate::model::obstacle::ObstacleId;
use crate::model::strand::Strand;
use crate::model::tolerances::DEEP;
use crate::model::trial::Trial;

/// Links that do not meet an obstacle.
pub(crate) type Excused = (ObstacleId, Range<usize>);

/// A point that is tied to the body which has this shape. With none, it is tied to a guest, which
/// wins over whatever it holds the point inside, as a pin does.
pub(crate) type Attached = (Option<ObstacleId>, usize);

/// How a rope overlaps one obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Overlap<'a> {
    /// The way out, in the obstacle's coordinates, if rope is deep in it.
    pub exit: Option<Vec2>,
    pub excused: &'a [Excused],
}

impl Overlap<'_> {
    /// Whether a link, or a point that is given as both `ends`, is excused.
    pub fn excuses(&self, strand: &Strand, [first, last]: [usize; 2]) -> bool {
        // A point is where its links meet the obstacle, so it is excused only if both are.
        let before = if first == last { first.saturating_sub(1) } else { first };
        let after = first.min(strand.links.len().saturating_sub(1));
        let has = |link| self.excused.iter().any(|(_, links)| links.contains(&link));
        !self.excused.is_empty() && has(before) && has(after)
    }

    /// Whether a link on either side of `point` is on its way out.
    pub fn is_easing(&self, passing: &Passing, strand: &Strand, point: usize) -> bool {
        let is_inside = |link| approach_of(passing, strand, link).distance < passing.radius;
        self.exit.is_some() && (point.saturating_sub(1)..=point).any(is_inside)
    }
}

/// Adds the links that each pin inside the obstacle excuses, and each point that is `attached` to
/// it: as many as it takes to reach the surface, one more to turn by, and any that go on from there
/// inside it.
pub(crate) fn excuse(
    passing: &Passing,
    pins: &[Pin],
    attached: &[Attached],
    strand: &Strand,
    trial: &Trial,
    excused: &mut Vec<Excused>,
) {
    let (core, near) = (passing.obstacle.core(), passing.bounds().grown(passing.radius));
    let sunk = passing.radius - 2.0 * passing.slop;
    let sunken_pins = pins.iter().filter_map(|&Pin { point, .. }| {
        let path = [strand.points[point].position, trial.points[point].target];
        let local = || [0, 1].map(|end| passing.frames[end].to_local(path[end]));
        let depth = || sunk - core.approach(local()).distance;
        Some((point, Bounds::around(path).overlaps(near).then(depth).filter(|&it| it > 0.0)?))
    });
    let held = attached.iter().filter(|(id, _)| id.is_none_or(|id| id == passing.obstacle.id));
    let own = held.filter_map(|&(id, point)| {
        let at = passing.frames[0].to_local(strand.points[point].position);
        let depth = sunk - core.nearest([at; 2]).distance;
        (id.is_some() || depth > 0.0).then_some((point, max(depth, 0.0)))
    });
    for (point, depth) in sunken_pins.chain(own) {
        let count = |links: &mut dyn Iterator<Item = usize>| {
            let mut left = depth;
            let is_excused = |&link: &usize| {
                let rest = strand.links[link].rest;
                left -= rest;
                left > -2.0 * rest || approach_of(passing, strand, link).distance < sunk
            };
            links.take_while(is_excused).count()
        };
        let (before, after) =
            (count(&mut (0..point).rev()), count(&mut (point..strand.links.len())));
        excused.push((passing.obstacle.id, point - before..(point + after).max(1)));
    }
}

/// The way out for rope that is deep in the obstacle, if any is. A way that was chosen is kept.
pub(crate) fn find_exit(passing: &Passing, overlap: Overlap, strand: &Strand) -> Option<Vec2> {
    let (core, near) = (passing.obstacle.core(), passing.bounds().grown(passing.radius));
    let inside = (0..strand.links.len().max(1)).filter(|&link| {
        Bounds::around(piece(strand, link)).overlaps(near)
            && !overlap.excuses(strand, [link, link + 1])
            && approach_of(passing, strand, link).distance < DEEP * passing.radius
    });
    let approaches = inside.clone().map(|link| (link, approach_of(passing, strand, link)));
    let (link, deepest) = approaches.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))?;
    if overlap.exit.is_some() || deepest.distance > 1e-3 * passing.radius {
        return overlap.exit.or(Some(deepest.normal));
    }

    // It touches the core itself. The way out is through the side that it is least far behind.
    let local = |link| piece(strand, link).map(|end| passing.frames[0].to_local(end));
    let behind = |normal: Vec2| {
        let ends = inside.clone().flat_map(local);
        core.extent(normal) + ends.fold(f64::MIN, |most, end| max(most, -normal.dot(end)))
    };
    let sides = core.normals.iter().copied();
    let across = || (local(link)[1] - local(link)[0]).direction_or(Vec2::DOWN).perpendicular();
    let normal = sides.min_by(|&a, &b| behind(a).total_cmp(&behind(b))).unwrap_or_else(across);
    Some(if leans_against(passing, strand, normal) { -normal } else { normal })
}

/// Whether the rope belongs on the far side of the core from `normal`: because its pin is there, or
/// else most of it, or else because that side is up.
fn leans_against(passing: &Passing, strand: &Strand, normal: Vec2) -> bool {
    let (frame, core) = (passing.frames[0], passing.obstacle.core());
    let (front, back) = (core.extent(normal), -core.extent(-normal));
    let beyond = |position: Vec2| {
        let height = normal.dot(frame.to_local(position));
        max(height - front, 0.0) - max(back - height, 0.0)
    };
    let is_outside = |at: Vec2| core.nearest([frame.to_local(at); 2]).distance > passing.radius;
    let pin = strand.points.iter().find(|point| point.pin.is_some() && is_outside(point.position));
    let lean = match pin {
        Some(pin) => beyond(pin.position),
        None => strand.points.iter().map(|point| beyond(point.position)).sum(),
    };
    let is_down = core.corners.len() < 3 && frame.turn(normal).dot(strand.settings.gravity) > 0.0;
    if lean.abs() > 1e-6 * strand.length { lean < 0.0 } else { is_down }
}

/// How near a link is to the core when the step begins.
pub(super) fn approach_of(passing: &Passing, strand: &Strand, link: usize) -> Nearest {
    passing.obstacle.core().approach(piece(strand, link).map(|end| passing.frames[0].to_local(end)))
}

/// A link, or the last point where there is no such link.
pub(super) fn piece(strand: &Strand, link: usize) -> Segment {
    [link, (link + 1).min(strand.links.len())].map(|point| strand.points[point].position)
}
