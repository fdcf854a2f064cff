//! Keeps the copy of a host's body out of the host's walls and other bodies.
//!
//! Collisions are the host's: it has the events, the bounce and the hooks. So the copy meets those things
//! with guards, which are its shapes made smaller. A guard is never in the way that the host has taken, and
//! stops only what the ropes would add to that.

use alloc::vec::Vec;

use super::surroundings::Solid;
use crate::{Layers, Vec2, World};
use crate::collide::Posed;
use crate::geometry::Frame;
use crate::math::{max, min};
use crate::state::obstacle::Placed;
use crate::state::restraint::{Bar, Barred};

/// How far ropes may sink a shape, as a share of half its width. One that is thin goes by a tenth of its reach.
const GIVE: f64 = 0.04;

/// A guard's least radius, as a share of that. Two cores must not touch.
const ROUNDNESS: f64 = 0.25;

/// The most of a core's depth that is taken off it.
const MOST_INSET: f64 = 0.9;

/// A piece of a solid, on its way to being a guard.
struct Piece<'a> {
    placed: &'a Placed,
    /// The place of its body among the members, and its own among that body's guards.
    member: usize,
    guard: usize,
    /// Its body's, when the host's step began and when it ended.
    frames: [Frame; 2],
    /// Its least gap to anything, at those times.
    gaps: [f64; 2],
}

impl<'a> Piece<'a> {
    fn posed(&self) -> [Posed<'a>; 2] {
        self.frames.map(|frame| Posed::of_body(self.placed, frame))
    }

    /// Its gaps to something, if that is within `reach`.
    fn gaps_to(&self, other: [Posed; 2], reach: f64) -> Option<[f64; 2]> {
        let own = self.posed();
        let is_near = own[1].bounds().grown(reach).overlaps(other[1].bounds());
        let gaps = is_near.then(|| [own[0].gap(other[0]), own[1].gap(other[1])]);
        gaps.filter(|gaps| gaps[1] < reach)
    }

    fn come_near(&mut self, gaps: [f64; 2]) {
        self.gaps = [min(self.gaps[0], gaps[0]), min(self.gaps[1], gaps[1])];
    }

    fn give(&self) -> f64 {
        let Placed { radius, reach, .. } = *self.placed;
        GIVE * max(self.placed.core().depth() + radius, reach / 10.0)
    }

    /// It may end the step as deep as the host has it. If it began deeper, its core is made smaller still,
    /// and its radius eases it out.
    fn guard(&self) -> Placed {
        let (core, radius, give) = (self.placed.core(), self.placed.radius, self.give());
        let (depth, roundness) = (max(give, -self.gaps[1]), ROUNDNESS * give);
        let inset = max(depth, -self.gaps[0]) + roundness - radius;
        let inset = min(max(inset, 0.0), MOST_INSET * core.depth());
        let radius = max(radius + inset - depth, roundness);
        let guard = Placed::named(self.placed.id, Vec2::ZERO, &core.inset(inset), radius, 0.0);
        Placed { layers: Layers::NONE, pose: self.placed.pose, ..guard }
    }
}

impl World {
    pub(super) fn set_guards(&mut self, solids: &[Solid]) {
        let (mut pieces, mut starts) = (Vec::<Piece>::new(), Vec::new());
        for solid in solids {
            let member = self.place_of(solid.body);
            let frames = self.host_frames(member);
            starts.push(pieces.len());
            for placed in &solid.pieces {
                // The solids of a body are in a row.
                let guard = pieces.last().filter(|it| it.member == member).map_or(0, |it| it.guard + 1);
                pieces.push(Piece { placed, member, guard, frames, gaps: [f64::MAX; 2] });
            }
        }
        let pieces_of = |solid: usize| starts[solid]..starts[solid] + solids[solid].pieces.len();

        for (index, solid) in solids.iter().enumerate() {
            for own in pieces_of(index) {
                solid.walls.iter().for_each(|wall| self.bar_wall(&mut pieces[own], wall, solid.reach));
            }
            for &(key, friction) in &solid.neighbours {
                let Some(other) = solids.iter().position(|it| it.key == key) else { continue };
                // A pair may have been told of from both sides.
                let is_known = other < index && solids[other].neighbours.iter().any(|it| it.0 == solid.key);
                for own in pieces_of(index).filter(|_| !is_known) {
                    for theirs in pieces_of(other) {
                        self.bar_pieces(&mut pieces, [own, theirs], friction, solid.reach);
                    }
                }
            }
        }
        for piece in pieces {
            self.guest(piece.member).is_blocked |= piece.gaps[1] < piece.give();
            self.restraints(piece.member).guards.push(piece.guard());
        }
    }

    fn bar_wall(&mut self, piece: &mut Piece, wall: &Placed, reach: f64) {
        let posed = [wall.pose.from, wall.pose.target].map(|pose| Posed::at(wall, pose));
        if let Some(gaps) = piece.gaps_to(posed, reach) {
            piece.come_near(gaps);
            let (other, friction) = (Barred::Wall(wall.clone()), wall.friction);
            self.restraints(piece.member).bars.push(Bar { guard: piece.guard, other, friction });
        }
    }

    fn bar_pieces(&mut self, pieces: &mut [Piece], pair: [usize; 2], friction: f64, reach: f64) {
        let [first, second] = pair;
        let [older, younger] =
            if pieces[first].member < pieces[second].member { pair } else { [second, first] };
        let gaps = pieces[older].gaps_to(pieces[younger].posed(), reach);
        if let Some(gaps) = gaps.filter(|_| pieces[older].member != pieces[younger].member) {
            pair.into_iter().for_each(|piece| pieces[piece].come_near(gaps));
            let other = Barred::Guard(self.members[pieces[younger].member].id, pieces[younger].guard);
            let Piece { member, guard, .. } = pieces[older];
            self.restraints(member).bars.push(Bar { guard, other, friction });
        }
    }
}
