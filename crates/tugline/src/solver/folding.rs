//! Gives short links their length back, with no speed, by moving the joints between them sideways.

use super::surroundings::Around;
use crate::geometry::curves::joints;
use crate::math::{Vec2, max, min};
use crate::model::strand::Strand;
use crate::model::tolerances::STRAIN;
use crate::model::trial::Trial;

/// A point that is this many times as heavy as a neighbour is a load, and is left where it is.
const LOAD: f64 = 4.0;

/// `rest` gives each link's rest length.
#[cold]
pub(super) fn fold_out(
    strand: &mut Strand,
    trial: &Trial,
    rest: impl Fn(&Strand, usize) -> f64,
    around: &dyn Around,
) {
    for joint in 1..strand.links.len() {
        let [before, point, after] = [joint - 1, joint, joint + 1].map(|i| strand.points[i]);
        let is_short = |link| strand.span(link) < (1.0 - STRAIN) * rest(strand, link);
        let is_held = point.pin.is_some() || point.mass > LOAD * min(before.mass, after.mass);
        if is_held || !(is_short(joint - 1) || is_short(joint)) {
            continue;
        }
        let length = |link| max(strand.span(link), rest(strand, link));
        let mut places = joints(before.position, length(joint - 1), after.position, length(joint));
        let way = |place: Vec2| (place - point.position).length();
        if way(places[1]) < way(places[0]) {
            places.swap(0, 1);
        }
        let fits = |place: Vec2| (place - after.position).length() < (1.0 + STRAIN) * length(joint);
        let is_open = |&place: &Vec2| fits(place) && !around.blocks(strand, trial, joint, place);
        if let Some(place) = places.into_iter().find(is_open) {
            strand.points[joint].position = place;
        }
    }
}
