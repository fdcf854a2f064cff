//! Asks the host what is round each body that ropes may move in a step: walls, other bodies and joints.
//!
//! The host feels the ropes a step late, and it has had its turn when they move the copies. So the copies
//! must know what is in their way, or a rope would win over all of it.

use alloc::vec::Vec;

use super::joints::{HostJoint, Joint};
use super::names::Names;
use super::report::HostBody;
use super::shape::{HostCollider, check_pose, mount, pose_of_piece};
use super::{Exchange, SHORTEST_STEP};
use crate::math::max;
use crate::rope::check_friction;
use crate::state::inputs::Carried;
use crate::state::obstacle::Placed;
use crate::{BodyId, Error, Vec2};

/// How many bodies that ropes move only through others are taken in: so many, and so many more for each
/// that ropes move themselves. Any beyond those feel the ropes a step late.
const MOST_NEIGHBOURS: [usize; 2] = [24, 8];

/// Ropes may always take a body from where the host has it by this share of its size.
const LEAST_LEASH: f64 = 0.5;

/// What the host has told of in the step in progress. A body is named by its id.
#[derive(Clone, Debug, Default)]
pub(super) struct Surroundings {
    /// Each body that is to be asked about, and how much more than the least its leash is. So many have been.
    pub exposed: Vec<(usize, f64)>,
    asked: usize,
    most: usize,
    pub solids: Vec<Solid>,
    pub joints: Vec<Joint>,
    /// The names that have been used.
    pub names: Names,
}

/// A collider of a body that is exposed.
#[derive(Clone, Debug)]
pub(super) struct Solid {
    key: u64,
    pub body: usize,
    /// In the frame of that body.
    pub pieces: Vec<Placed>,
    /// Each has the friction of the pair.
    pub walls: Vec<Placed>,
    /// The key of each other solid that it meets, and the friction of the pair.
    neighbours: Vec<(u64, f64)>,
    /// How far ropes may take its body from where the host has it.
    pub leash: f64,
    /// It stays within `reach` of there.
    pub center: Vec2,
    pub reach: f64,
}

impl Solid {
    /// Whether it may come to touch an `other` in the step.
    pub fn may_reach(&self, other: &Self) -> bool {
        (self.center - other.center).length() < self.reach + other.reach
    }

    /// That of the pair, if it has been said to meet an `other`.
    pub fn friction_on(&self, other: &Self) -> Option<f64> {
        self.neighbours.iter().find(|it| it.0 == other.key).map(|it| it.1)
    }
}

impl Exchange<'_> {
    /// The key of the next body that ropes may move in a step of so many `seconds`. Call it, after every
    /// [`arrive`](Self::arrive), until there is none. Tell of each body's colliders by
    /// [`add_solid`](Self::add_solid), and of its joints by [`add_joint`](Self::add_joint).
    pub fn next_exposed(&mut self, seconds: f64) -> Result<Option<u64>, Error> {
        let world = &mut *self.0;
        if world.host.surroundings.is_none() {
            if Self::check_timestep(seconds)? < SHORTEST_STEP || world.is_all_at_rest() {
                return Ok(None);
            }
            world.retime(seconds);
            let exposed = world.find_exposed();
            let driven = exposed.iter().filter(|it| it.1 > 0.0).count();
            let most = MOST_NEIGHBOURS[0] + (1 + MOST_NEIGHBOURS[1]) * driven;
            world.host.surroundings = Some(Surroundings { exposed, most, ..Default::default() });
        }
        let around = self.surroundings()?;
        let Some(&(body, _)) = around.exposed.get(around.asked) else { return Ok(None) };
        around.asked += 1;
        Ok(self.0.host_key(BodyId(body)))
    }

    /// Takes in a collider of the body that was last exposed, with its frame `at` a place in the body's.
    /// It must have a key. Returns the centre and the radius of all that it may reach. Tell of each
    /// collider there that it meets, by [`add_wall`](Self::add_wall) or [`add_neighbour`](Self::add_neighbour).
    pub fn add_solid(
        &mut self,
        collider: HostCollider,
        at: impl Into<Vec2>,
        angle: f64,
    ) -> Result<(Vec2, f64), Error> {
        let (pose, (body, travel)) = (check_pose(at, angle)?, self.last_exposed()?);
        let (key, mut pieces) = self.name_pieces(&collider)?;
        pieces.iter_mut().for_each(|piece| mount(piece, pose));
        let index = self.find(BodyId(body))?;
        let center = self.0.members[index].body().body.center;
        let farthest = |it: &Placed| (it.pose.now.center - center).length() + it.reach + it.radius;
        let (lever, [_, end]) =
            (pieces.iter().map(farthest).fold(0.0, max), self.0.host_frames(index));
        let (leash, center) = (travel + LEAST_LEASH * lever, end.to_world(center));
        let (walls, neighbours, reach) = (Vec::new(), Vec::new(), lever + leash);
        self.surroundings()?.solids.push(Solid {
            key,
            body,
            pieces,
            walls,
            neighbours,
            leash,
            center,
            reach,
        });
        Ok((center, reach))
    }

    /// Takes in a collider that the last solid cannot move. It must have a key, and the friction of the
    /// pair. It needs only the pieces that are in reach. Its frame is where, and moves as, `frame` says.
    pub fn add_wall(&mut self, collider: HostCollider, frame: HostBody) -> Result<(), Error> {
        let poses = [frame.check()?.before(self.0.settings.tick).pose(), frame.pose()];
        self.last_solid()?;
        let (_, mut pieces) = self.name_pieces(&collider)?;
        for piece in &mut pieces {
            let [from, target] = poses.map(|pose| pose_of_piece(pose, piece.pose.now.center));
            piece.pose = Carried { from, now: from, target };
        }
        self.last_solid()?.walls.append(&mut pieces);
        Ok(())
    }

    /// Takes in the key of a `collider` that the last solid can push, the `body` that has it, and the
    /// `friction` of the pair. That body must have a key, and will be exposed too.
    pub fn add_neighbour(
        &mut self,
        collider: u64,
        body: HostBody,
        friction: f64,
    ) -> Result<(), Error> {
        check_friction(friction).and(self.last_solid())?;
        // A push is followed from a body that ropes may move themselves, or that they have already moved.
        let (own, travel) = self.last_exposed()?;
        let index = self.find(BodyId(own))?;
        let may_be_new = travel > 0.0 || self.0.guest(index).is_pulled();
        if self.expose(body, may_be_new)?.is_some() {
            self.last_solid()?.neighbours.push((collider, friction));
        }
        Ok(())
    }

    /// Takes in a joint of the body that was last exposed. Both of its `bodies` must have keys, and will be
    /// exposed if they have mass.
    pub fn add_joint(&mut self, joint: HostJoint, bodies: [HostBody; 2]) -> Result<(), Error> {
        joint.check()?;
        let bodies = [bodies[0].check()?, bodies[1].check()?];
        if let [Some(first), Some(second)] =
            [self.expose(bodies[0], true)?, self.expose(bodies[1], true)?]
        {
            let (joint, all) = ((joint, [first, second]), &mut self.surroundings()?.joints);
            if first != second && !all.contains(&joint) {
                all.push(joint);
            }
        }
        Ok(())
    }

    /// Finds or makes the copy of a body that is near the last exposed, if there is room for it.
    fn expose(&mut self, body: HostBody, may_be_new: bool) -> Result<Option<usize>, Error> {
        let key = body.check()?.key.ok_or(NO_KEY)?;
        let (known, has_mass) = (self.body_with(key), body.build.is_free() != [false; 2]);
        let Surroundings { exposed, most, .. } = self.surroundings()?;
        let is_new = has_mass && !exposed.iter().any(|it| Some(it.0) == known.map(|it| it.0));
        if is_new && !(may_be_new && exposed.len() < *most) {
            return Ok(None);
        }
        let Some(id) = known.or_else(|| self.0.add_unlisted_guest(body)) else { return Ok(None) };
        if is_new {
            self.surroundings()?.exposed.push((id.0, 0.0));
        }
        Ok(Some(id.0))
    }

    /// The key of a `collider`, and its pieces, each with the id that it had in the step before.
    fn name_pieces(&mut self, collider: &HostCollider) -> Result<(u64, Vec<Placed>), Error> {
        let (key, host) = (collider.traits.key.ok_or(NO_KEY)?, &mut self.0.host);
        let used = &mut host.surroundings.as_mut().ok_or(NOT_EXPOSED)?.names;
        let pieces = collider
            .place_as(&mut |corners, radius| used.name(&host.names, key, corners, radius))?;
        Ok((key, pieces))
    }

    fn surroundings(&mut self) -> Result<&mut Surroundings, Error> {
        self.0.host.surroundings.as_mut().ok_or(NOT_EXPOSED)
    }

    fn last_exposed(&mut self) -> Result<(usize, f64), Error> {
        let Surroundings { exposed, asked, .. } = self.surroundings()?;
        exposed[..*asked].last().copied().ok_or(NOT_EXPOSED)
    }

    fn last_solid(&mut self) -> Result<&mut Solid, Error> {
        let allowed = "given after a solid that it meets";
        self.surroundings()?.solids.last_mut().ok_or(Error::out_of_range("collider", allowed))
    }
}

const NO_KEY: Error = Error::out_of_range("key", "given, for what is round an exposed body");
const NOT_EXPOSED: Error = Error::out_of_range("body", "one that next_exposed has just given");
