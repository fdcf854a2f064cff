//! Keeps the copy of a host's body out of the host's walls and other bodies.
//!
//! Collisions are the host's: it has the events, the bounce and the hooks. So the copy meets those things
//! with guards, which may sink as deep as the host's step has taken them. A guard is never in the host's
//! way, and stops only what the ropes would add to that.

use alloc::vec::Vec;

use super::surroundings::Solid;
use crate::collide::Posed;
use crate::geometry::Frame;
use crate::math::{max, min};
use crate::state::obstacle::Placed;
use crate::state::restraint::{Bar, Barred};
use crate::{Layers, Vec2, World};

/// How far ropes may sink a shape, as a share of half its width. One that is thin goes by a tenth of its reach.
const GIVE: f64 = 0.03;

/// How many times as far it may stay sunk, if the host has it so.
const SAG: f64 = 2.0;

/// The least distance between two cores, as a share of the give. They must not touch.
const CLEARANCE: f64 = 0.25;

/// The most of a core's depth that is taken off it.
const MOST_INSET: f64 = 0.9;

/// A piece of a solid, and its guard. That has the same sides, round a smaller core.
struct Piece<'a> {
    solid: &'a Solid,
    placed: &'a Placed,
    guard: Placed,
    inset: f64,
    give: f64,
    /// The place of its body among the members, and that of its guard among that body's.
    member: usize,
    number: usize,
    /// Its body's, when the host's step began and when it ended.
    frames: [Frame; 2],
}

/// A piece, and something that it may come to touch in the step.
struct Meeting<'a> {
    piece: usize,
    other: Other<'a>,
    friction: f64,
    /// Between their cores, when the host's step began and when it ended.
    distances: [f64; 2],
}

#[derive(Clone, Copy)]
enum Other<'a> {
    Wall(&'a Placed),
    /// It is of a younger body.
    Piece(usize),
}

impl<'a> Piece<'a> {
    fn new(
        solid: &'a Solid,
        placed: &'a Placed,
        [member, number]: [usize; 2],
        frames: [Frame; 2],
    ) -> Self {
        let give = GIVE * max(placed.core().depth() + placed.radius, placed.reach / 10.0);
        let guard = Placed {
            radius: max(placed.radius, CLEARANCE * give),
            bounce: 0.0,
            layers: Layers::NONE,
            ..placed.clone()
        };
        let mut piece = Self { solid, placed, guard, inset: 0.0, give, member, number, frames };
        piece.shrink((1.0 + CLEARANCE) * give - placed.radius);
        piece
    }

    fn posed(&self) -> [Posed<'_>; 2] {
        self.frames.map(|frame| Posed::of_body(&self.guard, frame))
    }

    /// Moves the sides of its guard's core in, and tells whether there was room to.
    fn shrink(&mut self, by: f64) -> bool {
        let (&Placed { id, radius, pose, .. }, core) = (self.placed, self.placed.core());
        let inset = min(self.inset + by, MOST_INSET * core.depth());
        let has_room = inset > self.inset;
        if has_room {
            let guard = Placed::named(id, Vec2::ZERO, &core.inset(inset), radius + inset, 0.0);
            (self.inset, self.guard) = (inset, Placed { layers: Layers::NONE, pose, ..guard });
        }
        has_room
    }
}

impl<'a> Other<'a> {
    fn posed(self, pieces: &'a [Piece]) -> [Posed<'a>; 2] {
        match self {
            Self::Wall(wall) => {
                [wall.pose.from, wall.pose.target].map(|pose| Posed::at(wall, pose))
            }
            Self::Piece(index) => pieces[index].posed(),
        }
    }
}

impl Meeting<'_> {
    fn pieces(&self) -> impl Iterator<Item = usize> + use<> {
        let other = if let Other::Piece(other) = self.other { Some(other) } else { None };
        core::iter::once(self.piece).chain(other)
    }

    fn give(&self, pieces: &[Piece]) -> f64 {
        self.pieces().map(|piece| pieces[piece].give).fold(f64::MAX, min)
    }

    /// How far apart their cores are when their surfaces touch.
    fn radius(&self, pieces: &[Piece]) -> f64 {
        pieces[self.piece].guard.radius + self.other.posed(pieces)[1].placed.radius
    }

    fn measure(&mut self, pieces: &[Piece]) {
        let (own, other) = (pieces[self.piece].posed(), self.other.posed(pieces));
        self.distances = [0, 1].map(|time| own[time].core_distance(other[time]));
    }

    /// Shrinks the cores until they are clear of each other. It goes by little steps, as a sharp corner
    /// draws back much farther than a side.
    fn make_clear(&mut self, pieces: &mut [Piece]) {
        let clearance = CLEARANCE * self.give(pieces);
        loop {
            self.measure(pieces);
            let lack = clearance / 2.0 - min(self.distances[0], self.distances[1]);
            let shrink = |any, piece: usize| pieces[piece].shrink(lack / 4.0 + clearance) | any;
            if lack <= 0.0 || !self.pieces().fold(false, shrink) {
                return;
            }
        }
    }

    fn bar(&self, pieces: &[Piece], is_jammed: bool) -> Bar {
        let other = match self.other {
            Other::Wall(wall) => Barred::Wall(wall.clone()),
            Other::Piece(index) => Barred::Guard(pieces[index].solid.body, pieces[index].number),
        };
        let (give, radius, [start, end]) = (self.give(pieces), self.radius(pieces), self.distances);
        // Bodies in a pile would all just graze each other, which is the hardest case for Newton's method.
        let end = if let Other::Piece(_) = self.other { end - CLEARANCE * give } else { end };
        // A host finds a contact a step late. In a jam it also gives way to the squeeze, a little in each step.
        let hosts = if start > radius || !is_jammed { end } else { max(end, radius - SAG * give) };
        let distance = max(min(radius - give, hosts), CLEARANCE * give / 2.0);
        Bar { guard: pieces[self.piece].number, other, distance, friction: self.friction }
    }
}

fn find_meetings<'a>(pieces: &[Piece<'a>]) -> Vec<Meeting<'a>> {
    let mut meetings = Vec::new();
    for (index, own) in pieces.iter().enumerate() {
        let Solid { center, reach, .. } = *own.solid;
        let is_near = |wall: &&Placed| {
            Posed::at(wall, wall.pose.target).approach([center; 2]).distance < reach
        };
        let walls =
            own.solid.walls.iter().filter(is_near).map(|wall| (Other::Wall(wall), wall.friction));
        let others = pieces
            .iter()
            .enumerate()
            .filter(|it| it.1.member > own.member && own.solid.may_reach(it.1.solid));
        // A pair may have been told of from either side.
        let others = others.filter_map(|(other, Piece { solid, .. })| {
            Some((
                Other::Piece(other),
                own.solid.friction_on(solid).or(solid.friction_on(own.solid))?,
            ))
        });
        let meeting =
            |(other, friction)| Meeting { piece: index, other, friction, distances: [0.0; 2] };
        meetings.extend(walls.chain(others).map(meeting));
    }
    meetings
}

impl World {
    /// Returns each two members that touch. One that touches a wall is paired with itself.
    pub(super) fn set_guards(&mut self, solids: &[Solid]) -> Vec<[usize; 2]> {
        let mut pieces = self.pieces_of(solids);
        let (mut meetings, mut touching) = (find_meetings(&pieces), Vec::new());
        meetings.iter_mut().for_each(|meeting| meeting.make_clear(&mut pieces));
        let is_jammed = self.guests().any(|(_, guest)| guest.is_jammed);
        for mut meeting in meetings {
            // Either core may since have been shrunk for another.
            meeting.measure(&pieces);
            let (own, radius) = (&pieces[meeting.piece], meeting.radius(&pieces));
            self.restraints(own.member).bars.push(meeting.bar(&pieces, is_jammed));
            if min(meeting.distances[0], meeting.distances[1]) < radius + own.give {
                touching.extend(meeting.pieces().last().map(|it| [own.member, pieces[it].member]));
            }
        }
        pieces.into_iter().for_each(|piece| self.restraints(piece.member).guards.push(piece.guard));
        touching
    }

    fn pieces_of<'a>(&self, solids: &'a [Solid]) -> Vec<Piece<'a>> {
        let mut pieces = Vec::<Piece>::new();
        for solid in solids {
            let member = self.place_of(solid.body);
            let frames = self.host_frames(member);
            for placed in &solid.pieces {
                // The solids of a body are in a row.
                let number =
                    pieces.last().filter(|it| it.member == member).map_or(0, |it| it.number + 1);
                pieces.push(Piece::new(solid, placed, [member, number], frames));
            }
        }
        pieces
    }
}
