//! A rope that is pushed along a straight line has a solution in which it stands like a rod, and
//! Newton's method, started on the line, finds it. A real rope bows, so it is started again bowed.

use core::ops::Range;

use crate::math::{Vec2, max, sqrt};
use crate::model::tolerances::STRAIGHT;
use crate::model::trial::{IMMOVABLE, Trial};

/// The share of the bow that stays as a push, so that a rope balanced on end topples.
const IMPERFECTION: f64 = 1e-3;

/// The least acceleration with which a strut's ends are taken to be closing, in its lengths a
/// second squared. A push from an obstacle does not show in where they would go on their own.
const LEAST: f64 = 1.5;

/// The first run of compressed links in a solved step, if it is straight and has a joint to bend.
#[cold]
pub(super) fn find_strut(trial: &Trial) -> Option<Range<usize>> {
    let points = &trial.points;
    let start = points.windows(3).position(|p| p[0].tension < 0.0 && p[1].tension < 0.0)?;
    let (mut end, mut length) = (start, 0.0);
    while end + 1 < points.len() && points[end].tension < 0.0 {
        length += (points[end + 1].position - points[end].position).length();
        end += 1;
    }
    let span = (points[end].position - points[start].position).length();
    (span > STRAIGHT * length).then_some(start..end)
}

/// Bows the first guess of a strut toward `gravity`, into the parabola that lets its ends come as
/// near each other as they would on their own. Unless it `is_held`, it is given no push.
#[cold]
pub(super) fn bow(trial: &mut Trial, strut: Range<usize>, gravity: Vec2, is_held: bool) {
    let least = LEAST * trial.seconds * trial.seconds;
    let points = &mut trial.points;
    let length: f64 = points[strut.clone()].iter().map(|point| point.rest).sum();
    let chord = points[strut.end].target - points[strut.start].target;
    let sag = sqrt(3.0 / 8.0 * length * max(length - chord.length(), least * length));
    let across = chord.direction_or(Vec2::DOWN).perpendicular();
    let across = if across.dot(gravity) < 0.0 { -across } else { across };

    let mut along = 0.0;
    for point in &mut points[strut] {
        let offset = across * (4.0 * sag * along * (1.0 - along));
        point.position += offset;
        if is_held && point.inertia < IMMOVABLE {
            point.target += offset * IMPERFECTION;
        }
        point.tension = 0.0;
        along += point.rest / length;
    }
}
