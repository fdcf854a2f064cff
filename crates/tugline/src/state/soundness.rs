//! Whether state that has been read from bytes is such as the engine makes.

use super::body::{Body, BodyState};
use super::contact::Kept;
use super::history::History;
use super::inputs::{Carried, Grab, Inputs};
use super::material::Material;
use super::motion::Motion;
use super::obstacle::Placed;
use super::runner::Runner;
use super::settings::Settings;
use super::strand::Strand;
use super::tolerances::PARTS;
use crate::math::{Amount, Spin, Vector, is_rotation};

/// No call or step makes a number so large, nor a length or a mass so small.
const LARGEST: f64 = 1e100;
const SMALLEST: f64 = 1e-50;

fn are_tame(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.abs() <= LARGEST)
}

fn are_positive(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| (SMALLEST..=LARGEST).contains(number))
}

pub(crate) fn ascends(numbers: &mut dyn Iterator<Item = usize>) -> bool {
    numbers.is_sorted_by(|a, b| a < b)
}

/// Whether a world could have so many `substeps`.
pub(crate) fn are_substeps(substeps: u32) -> bool {
    (1..=1024).contains(&substeps)
}

impl Vector {
    pub(crate) fn is_tame(self) -> bool {
        are_tame(&self.to_array())
    }
}

fn is_path(path: &Carried<Vector>) -> bool {
    path.from.is_tame() && path.now.is_tame() && path.target.is_tame()
}

fn is_motion(motion: &Motion) -> bool {
    motion.velocity.is_tame() && motion.moved.is_tame() && motion.gained.is_tame()
}

fn is_grab(grab: &Grab) -> bool {
    is_path(&grab.hand) && grab.strength >= 0.0
}

/// They are those of something with so many `nodes`.
fn are_kept(contacts: &[Kept], nodes: usize) -> bool {
    contacts.iter().all(|Kept { key, memory }| {
        (key.node as usize) < nodes
            && memory.normal.is_tame()
            && are_tame(&[memory.force, memory.lift, memory.slid.size(), memory.rebound])
    })
}

impl History {
    fn is_sound(&self) -> bool {
        self.stride.is_power_of_two()
            && self.stride <= PARTS
            && are_positive(self.last_step.as_slice())
    }
}

impl Settings {
    pub fn is_sound(&self) -> bool {
        let sizes = [self.damping, self.bending, self.radius, self.friction];
        (1e-5..=0.25).contains(&self.tick)
            && self.gravity.is_tame()
            && self.wind.is_tame()
            && sizes.iter().all(|size| (0.0..=LARGEST).contains(size))
            && self.stiffness > 0.0
            && self.strength > 0.0
    }
}

impl Placed {
    pub fn is_sound(&self) -> bool {
        let (count, poses) =
            (self.corners.len(), [self.pose.from, self.pose.now, self.pose.target]);
        #[cfg(dim3)]
        if self.mesh.as_ref().is_some_and(|mesh| !mesh.0.iter().all(|point| point.is_tame())) {
            return false;
        }
        (1..=256).contains(&count)
            && self.core().is_sound()
            && self.corners.iter().all(|it| it.is_tame())
            && [self.reach, self.radius, self.friction, self.bounce]
                .iter()
                .all(|size| (0.0..=LARGEST).contains(size))
            && poses.iter().all(|pose| pose.center.is_tame() && is_rotation(pose.rotation))
    }
}

impl Body {
    pub fn is_sound(&self) -> bool {
        are_positive(&[self.mass, self.gyration])
            && self.principal.is_sound()
            && self.center.is_tame()
            && are_tame(&[self.bounce, self.gravity_scale])
            && self.shapes.iter().all(Placed::is_sound)
            && self.axle.iter().all(is_path)
            && self
                .lock
                .is_none_or(|lock| [lock.from, lock.now, lock.target].into_iter().all(is_rotation))
            && self.grab.is_none_or(|(grab, place)| is_grab(&grab) && place.is_tame())
            && self.locked_axis.is_none_or(Vector::is_tame)
    }
}

impl BodyState {
    pub fn is_sound(&self) -> bool {
        let (center, turn) = (&self.center, &self.turn);
        center.position.is_tame()
            && center.acceleration.is_tame()
            && is_motion(&center.motion)
            && is_rotation(turn.position)
            && are_tame(
                &[turn.acceleration, turn.motion.velocity, turn.motion.moved, turn.motion.gained]
                    .map(Spin::size),
            )
            && self.history.is_sound()
            && are_kept(&self.contacts, 1)
    }
}

impl Strand {
    /// It is to have this `material`.
    pub fn is_sound(&self, material: Option<&Material>) -> bool {
        let count = self.points.len();
        let is_in_place = |runner: &Runner| {
            runner.point.saturating_add(1) < count && (runner.point == 0) == runner.is_spool()
        };
        count == self.links.len() + 1
            && self.settings.is_sound()
            && self.history.is_sound()
            && are_positive(&[self.length, self.mass])
            && self.points.iter().all(|it| {
                it.position.is_tame() && is_motion(&it.motion) && are_positive(&[it.mass])
            })
            && self
                .links
                .iter()
                .all(|it| are_positive(&[it.rest]) && are_tame(&[it.tension, it.mean]))
            && are_kept(&self.contacts, count)
            && ascends(&mut self.runners.iter().map(|runner| runner.point))
            && self.runners.iter().all(|runner| is_in_place(runner) && runner.is_sound())
            && material
                .map_or(self.runners.is_empty() && self.link_count == count - 1, |it| it.fits(self))
    }

    /// Whether its points know of just the pins that are among these `inputs`.
    pub fn has_pins_of(&self, inputs: &Inputs) -> bool {
        let knows = |(slot, point): (u32, usize)| {
            self.points.get(point).is_some_and(|it| it.pin == Some(slot))
        };
        self.points.iter().filter(|point| point.pin.is_some()).count() == inputs.pins.len()
            && (0..).zip(inputs.pins.iter().map(|pin| pin.point)).all(knows)
    }
}

impl Inputs {
    /// They are those of a strand with so many `points`.
    pub fn is_sound(&self, points: usize) -> bool {
        self.pins.iter().all(|pin| is_path(&pin.place))
            && self.grab.is_none_or(|grab| grab.point < points && is_grab(&grab))
            && are_positive(&[self.length.from, self.length.now, self.length.target])
            && self.payout == Carried::still(0.0)
    }
}

impl Runner {
    fn is_sound(&self) -> bool {
        [self.at, self.slack, self.least].iter().all(|share| (0.0..=1.0).contains(share))
            && self.least > 0.0
            && are_tame(&[
                self.density,
                self.motion.velocity,
                self.motion.moved,
                self.motion.gained,
                self.drive.speed,
            ])
            && self.drive.force >= 0.0
    }
}

impl Material {
    fn fits(&self, strand: &Strand) -> bool {
        let is_slider =
            |node: usize| strand.runner_at(node).is_some_and(|runner| !runner.is_spool());
        let last = strand.link_count;
        self.arcs.len() == last.saturating_add(1)
            && self.masses.len() == self.arcs.len()
            && self.arcs.is_sorted_by(|a, b| a < b)
            && [self.arcs[0], self.arcs[last]] == [0.0, 1.0]
            && are_positive(&self.masses)
            && self.points.len() == strand.points.len()
            && [self.points[0], self.points[self.points.len() - 1]] == [Some(0), Some(last)]
            && ascends(&mut self.points.iter().flatten().copied())
            && self
                .points
                .iter()
                .enumerate()
                .all(|(node, point)| point.is_none() == is_slider(node))
    }
}
