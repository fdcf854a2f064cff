//! How the desk lamp's shade dips and sways, on a page and on the desktop.
//!
//! The arm bends at a knuckle, and the head hangs from a hinge at the arm's end. Each is a damped
//! spring that the cord loads. Places are in the units of `web/src/lamp/lamp.svg`, and angles are
//! in radians, from x toward y.

#![no_std]

/// Where the arm bends.
pub const KNUCKLE: [f64; 2] = [190.0, 196.0];

/// Where the head hangs from the arm.
pub const HINGE: [f64; 2] = [-40.0, 195.0];

/// Where the cord leaves the head.
pub const SOCKET: [f64; 2] = [30.0, 334.0];

const ARM: Joint = Joint { loaded: -0.045, frequency: 20.0, damping: 0.25 };
const HEAD: Joint = Joint { loaded: 0.06, frequency: 10.0, damping: 0.2 };

/// A lamp that is drawn larger than this, in pixels to a unit, gives less. Otherwise the dip would
/// take up the whole of a pull, which is as long on any lamp.
const LARGEST_UNIT: f64 = 1.0;

/// The longest step of the springs, and the most time that passes in a call, in seconds.
const STEP: f64 = 1.0 / 480.0;
const MOST_TIME: f64 = 0.25;

/// An angle too small to see: a tenth of a unit at the shade's rim.
const UNSEEN: f64 = 5e-4;

struct Joint {
    /// Its angle under the pull that clicks the switch.
    loaded: f64,
    /// In radians a second.
    frequency: f64,
    /// As a share of critical damping.
    damping: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    angle: f64,
    spin: f64,
}

impl Swing {
    /// Tells whether it is still moving.
    fn step(&mut self, joint: &Joint, load: f64, seconds: f64) -> bool {
        let (target, frequency) = (joint.loaded * load, joint.frequency);
        let pull = frequency * (target - self.angle) - 2.0 * joint.damping * self.spin;
        self.spin += frequency * pull * seconds;
        self.angle += self.spin * seconds;
        let moves = (target - self.angle).abs() + self.spin.abs() / frequency > UNSEEN;
        if !moves {
            *self = Self { angle: target, spin: 0.0 };
        }
        moves
    }
}

/// The moving parts of a lamp. By default they are at rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shade {
    arm: Swing,
    head: Swing,
    moves: bool,
}

/// How a lamp is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Pose {
    /// The arm's turn about the [`KNUCKLE`], which carries the head.
    pub arm: f64,
    /// The head's further turn about the [`HINGE`].
    pub head: f64,
    /// How far the two have moved the [`SOCKET`].
    pub shift: [f64; 2],
}

impl Shade {
    /// Lets time pass under a cord with this `progress`, on a lamp drawn at `unit` pixels to a unit.
    pub fn step(&mut self, progress: f64, unit: f64, seconds: f64) {
        let load = progress * (LARGEST_UNIT / unit).min(1.0);
        let mut left = seconds.min(MOST_TIME);
        while left > 0.0 {
            let step = left.min(STEP);
            self.moves = self.arm.step(&ARM, load, step) | self.head.step(&HEAD, load, step);
            left -= step;
        }
    }

    /// Whether it has settled under its last load.
    pub fn is_still(&self) -> bool {
        !self.moves
    }

    /// How it is to be drawn.
    pub fn pose(&self) -> Pose {
        let (arm, head) = (self.arm.angle, self.head.angle - self.arm.angle);
        let [x, y] = turn(turn(SOCKET, HINGE, head), KNUCKLE, arm);
        Pose { arm, head, shift: [x - SOCKET[0], y - SOCKET[1]] }
    }
}

/// Turns a place about a centre. The series are good to a hundredth of a unit at these angles.
fn turn(place: [f64; 2], centre: [f64; 2], angle: f64) -> [f64; 2] {
    let (x, y, square) = (place[0] - centre[0], place[1] - centre[1], angle * angle);
    let (sin, cos) = (angle * (1.0 - square / 6.0), 1.0 - square / 2.0);
    [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos]
}
