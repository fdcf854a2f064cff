//! Keeps the copy of a host's body out of the host's walls and other bodies.
//!
//! Collisions are the host's: it has the events, the bounce and the hooks. So the copy meets those things
//! with guards, which may sink as deep as the host's step has taken them. A guard is never in the host's
//! way, and stops only what the ropes would add to that.

use alloc::vec::Vec;

use super::surroundings::Solid;
use crate::collide::Posed;
use crate::geometry::Frame;
use crate::math::{clamp, max, min};
use crate::state::obstacle::Placed;
use crate::state::restraint::{Bar, Barred};
use crate::{Layers, Vec2, World};

/// How far ropes may sink a shape, as a share of half its width. One that is thin goes by a tenth of its reach.
const GIVE: f64 = 0.04;

/// The least distance between two cores, as a share of that. They must not touch.
const CLEARANCE: f64 = 0.25;

/// The most of a core's depth that is taken off it.
const MOST_INSET: f64 = 0.9;

/// A piece of a solid.
struct Piece<'a> {
    solid: &'a Solid,
    placed: &'a Placed,
    /// The place of its body among the members, and its own among that body's guards.
    member: usize,
    guard: usize,
    /// Its body's, when the host's step began and when it ended.
    frames: [Frame; 2],
}

/// A piece, and something that it may come to touch in the step.
struct Meeting<'a> {
    piece: usize,
    other: Other<'a>,
    /// When the host's step began, and when it ended.
    gaps: [f64; 2],
    friction: f64,
}

#[derive(Clone, Copy)]
enum Other<'a> {
    Wall(&'a Placed),
    /// It is of a younger body.
    Piece(usize),
}

impl<'a> Piece<'a> {
    fn posed(&self) -> [Posed<'a>; 2] {
        self.frames.map(|frame| Posed::of_body(self.placed, frame))
    }

    /// Its gaps to something, if that is within its reach.
    fn gaps_to(&self, other: [Posed; 2]) -> Option<[f64; 2]> {
        let (own, reach) = (self.posed(), self.solid.reach);
        let is_near = own[1].bounds().grown(reach).overlaps(other[1].bounds());
        let gaps = is_near.then(|| [own[0].gap(other[0]), own[1].gap(other[1])]);
        gaps.filter(|gaps| gaps[1] < reach)
    }

    fn give(&self) -> f64 {
        let Placed { radius, reach, .. } = *self.placed;
        GIVE * max(self.placed.core().depth() + radius, reach / 10.0)
    }

    /// It has the same sides, and a core that stays clear of what it is this `deep` in.
    fn guard(&self, deep: f64) -> Placed {
        let (&Placed { id, radius, pose, .. }, core) = (self.placed, self.placed.core());
        let inset = max(deep, self.give()) + CLEARANCE * self.give() - radius;
        let inset = clamp(inset, 0.0, MOST_INSET * core.depth());
        let radius = max(radius + inset, CLEARANCE * self.give());
        let guard = Placed::named(id, Vec2::ZERO, &core.inset(inset), radius, 0.0);
        Placed { layers: Layers::NONE, pose, ..guard }
    }
}

impl Meeting<'_> {
    fn pieces(&self) -> impl Iterator<Item = usize> {
        let other = if let Other::Piece(other) = self.other { Some(other) } else { None };
        core::iter::once(self.piece).chain(other)
    }
}

fn find_meetings<'a>(pieces: &[Piece<'a>]) -> Vec<Meeting<'a>> {
    let mut meetings = Vec::new();
    for (index, own) in pieces.iter().enumerate() {
        let mut add = |other: Other<'a>, posed: [Posed; 2], friction: f64| {
            meetings.extend(own.gaps_to(posed).map(|gaps| Meeting { piece: index, other, gaps, friction }));
        };
        for wall in &own.solid.walls {
            let posed = [wall.pose.from, wall.pose.target].map(|pose| Posed::at(wall, pose));
            add(Other::Wall(wall), posed, wall.friction);
        }
        for (other, theirs) in pieces.iter().enumerate().filter(|it| it.1.member > own.member) {
            // A pair may have been told of from either side.
            let friction = own.solid.friction_on(theirs.solid).or(theirs.solid.friction_on(own.solid));
            friction.inspect(|&friction| add(Other::Piece(other), theirs.posed(), friction));
        }
    }
    meetings
}

impl World {
    pub(super) fn set_guards(&mut self, solids: &[Solid]) {
        let pieces = self.pieces_of(solids);
        let meetings = find_meetings(&pieces);
        let mut deepest = alloc::vec![0.0; pieces.len()];
        for meeting @ &Meeting { gaps: [start, end], .. } in &meetings {
            for piece in meeting.pieces() {
                deepest[piece] = max(deepest[piece], -min(start, end));
                self.guest(pieces[piece].member).is_blocked |= end < pieces[piece].give();
            }
        }
        let guards: Vec<_> = pieces.iter().zip(deepest).map(|(piece, deep)| piece.guard(deep)).collect();

        for meeting @ &Meeting { piece, gaps: [_, end], friction, .. } in &meetings {
            let give = meeting.pieces().map(|piece| pieces[piece].give()).fold(f64::MAX, min);
            let (other, radius) = match meeting.other {
                Other::Wall(wall) => (Barred::Wall(wall.clone()), wall.radius),
                Other::Piece(it) => (Barred::Guard(pieces[it].solid.body, pieces[it].guard), guards[it].radius),
            };
            let distance = max(guards[piece].radius + radius - max(give, -end), CLEARANCE * give);
            let Piece { member, guard, .. } = pieces[piece];
            self.restraints(member).bars.push(Bar { guard, other, distance, friction });
        }
        for (piece, guard) in pieces.iter().zip(guards) {
            self.restraints(piece.member).guards.push(guard);
        }
    }

    fn pieces_of<'a>(&self, solids: &'a [Solid]) -> Vec<Piece<'a>> {
        let mut pieces = Vec::<Piece>::new();
        for solid in solids {
            let member = self.place_of(solid.body);
            let frames = self.host_frames(member);
            for placed in &solid.pieces {
                // The solids of a body are in a row.
                let guard = pieces.last().filter(|it| it.member == member).map_or(0, |it| it.guard + 1);
                pieces.push(Piece { solid, placed, member, guard, frames });
            }
        }
        pieces
    }
}
