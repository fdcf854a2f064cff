//! How a pointer attracts, takes, drags and loses a rope. Lengths are in pixels.

use crate::Vec2;
use crate::math::min;
use crate::time::Method;
use crate::time::{Pace, Simulation};

/// How near a pointer must be to touch the rope.
pub(super) const REACH: f64 = 10.0;

/// Within this distance the nearest point snaps to a hovering pointer, and then stays with it.
const SNAP: f64 = 0.4 * REACH;

/// The rope drops off a hovering pointer that has led it this far, however slowly.
const LEAD: f64 = 2.0 * REACH;

/// Ticks for which a rope that has dropped off ignores the pointer, while it swings clear.
const SHY_TICKS: u32 = 20;

/// A hand draws a rigid rope this far beyond its reach. Held at exactly its reach, the rope would
/// be neither taut nor slack, and would tremble.
pub(super) const TAUT: f64 = 0.02;

/// A rigid rope slips from a hand that is this far beyond its reach.
pub(super) const SLIP_DISTANCE: f64 = 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Grip {
    #[default]
    Away,
    Hovering {
        at: Vec2,
        /// Where the pointer was when the rope snapped to it.
        caught: Option<Vec2>,
        /// Ticks until the rope notices the pointer again.
        shy: u32,
        /// Whether the pointer has moved by the rope since the last tick.
        stirred: bool,
    },
    Holding {
        point: usize,
        /// Where the hand wants the point to be.
        to: Vec2,
        /// From the pointer to `to`.
        offset: Vec2,
    },
    /// The rope got away, and the button is still down.
    Slipped,
}

impl Grip {
    /// Follows the pointer.
    pub fn move_to(&mut self, sim: &mut Simulation<impl Method>, pointer: Vec2) {
        match self {
            Self::Holding { to, offset, .. } => {
                *to = pointer + *offset;
                sim.wake();
            }
            Self::Hovering { at, .. } if *at == pointer => {}
            Self::Hovering { at, stirred, .. } => {
                if touch(sim, *at).or(touch(sim, pointer)).is_some() {
                    *stirred = true;
                    sim.wake();
                }
                *at = pointer;
            }
            Self::Away => {
                *self = Self::Hovering { at: pointer, caught: None, shy: 0, stirred: true };
                if touch(sim, pointer).is_some() {
                    sim.wake();
                }
            }
            Self::Slipped => {}
        }
    }

    /// Lets go of whatever the pointer held or attracted.
    pub fn end(&mut self, sim: &mut Simulation<impl Method>, then: Self) {
        let grabbed = matches!(self, Self::Holding { .. } | Self::Hovering { caught: Some(_), .. });
        if grabbed {
            sim.let_go();
        }
        if grabbed || matches!(*self, Self::Hovering { at, .. } if touch(sim, at).is_some()) {
            sim.wake();
        }
        *self = then;
    }

    /// The rope is too thin to hit, so for one tick it comes to a hovering pointer.
    pub fn attract(&mut self, sim: &mut Simulation<impl Method>) {
        let Self::Hovering { at, caught, shy, stirred } = self else { return };
        if caught.is_some_and(|origin| (*at - origin).length() > LEAD) {
            *shy = SHY_TICKS;
        }
        *shy = shy.saturating_sub(1);
        let reach = if caught.is_some() { REACH } else { SNAP };
        let nearest = nearest(sim, *at, reach).filter(|_| *shy == 0);
        // A resting pointer's tug on every tick would keep a taut, rigid rope humming.
        let pointer_moved = core::mem::take(stirred);
        if *shy == 0 && (pointer_moved || sim.is_verlet()) {
            draw_near(sim, *at);
        }
        // A catch stays as it is while the pointer rests, and the program's own grab is left alone.
        let open = if caught.is_some() { pointer_moved } else { sim.inputs().grab.is_none() };
        if open {
            match nearest {
                Some(point) => snap(sim, point, *at),
                None => drop(sim.let_go()),
            }
            *caught = nearest.and(caught.or(Some(*at)));
        }
    }
}

/// A rigid rope cannot come along its own length without buckling, so it only swings to the pointer.
fn snap(sim: &mut Simulation<impl Method>, point: usize, mut to: Vec2) {
    let points = &sim.strand().points;
    if !sim.is_verlet() && sim.strand().is_rigid() && points[0].pin.is_some() {
        let anchor = points[0].position;
        let links = sim.strand().links.iter().take(point);
        let reach = links.map(|link| link.rest).sum::<f64>() + sim.inputs().payout.now;
        let radius = min((points[point].position - anchor).length() + 1.0, reach + TAUT);
        to = anchor + (to - anchor).direction_or(Vec2::DOWN) * radius;
    }
    sim.grab(point, to, sim.strand().scale().hand_strength(), Pace::Tick);
}

/// Draws the free points within reach toward `at`.
fn draw_near(sim: &mut Simulation<impl Method>, at: Vec2) {
    for point in 0..sim.strand().points.len() {
        let way = at - sim.strand().points[point].position;
        let distance = way.length();
        if distance < REACH && sim.strand().points[point].pin.is_none() {
            sim.kick(point, way * min((REACH - distance) / (REACH * distance), 1.0));
        }
    }
}

/// The free point that a press `at` a place takes.
pub(super) fn touch(sim: &Simulation<impl Method>, at: Vec2) -> Option<usize> {
    nearest(sim, at, REACH)
}

/// The free point nearest `at`, if the rope as it is seen passes within `reach`.
pub(super) fn nearest(sim: &Simulation<impl Method>, at: Vec2, reach: f64) -> Option<usize> {
    let (mut nearest, mut least, mut touched) = (None, f64::INFINITY, false);
    let mut before = sim.shown(0);
    for (i, point) in sim.strand().points.iter().enumerate() {
        let shown = sim.shown(i);
        let distance = (at - shown).length();
        if point.pin.is_none() && distance < least {
            (nearest, least) = (Some(i), distance);
        }
        touched |= (at - before.lerp(shown, at.share_along(before, shown))).length() <= reach;
        before = shown;
    }
    nearest.filter(|_| touched)
}
