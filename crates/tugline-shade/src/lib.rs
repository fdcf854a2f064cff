//! How a lamp's shade dips and sways, on a page and on the desktop.
//!
//! The arm bends at a knuckle, and the head hangs from a hinge at the arm's end. A ceiling lamp's
//! arm is its wire. Each joint is a damped spring that the cord loads. Places are in the units of
//! the drawings in `web/src/lamp/`, and angles are in radians, from x toward y.

#![no_std]

/// The build of a lamp.
#[derive(Debug)]
pub struct Lamp {
    /// Where the arm bends.
    pub knuckle: [f64; 2],
    /// Where the head hangs from the arm.
    pub hinge: [f64; 2],
    /// Where the cord leaves the head.
    pub socket: [f64; 2],
    arm: Joint,
    head: Joint,
}

/// The lamp of `lamp.svg`.
pub const DESK: Lamp = Lamp {
    knuckle: [190.0, 196.0],
    hinge: [-40.0, 195.0],
    socket: [30.0, 334.0],
    arm: Joint { loaded: -0.045, leaning: 0.0, frequency: 20.0, damping: 0.25 },
    head: Joint { loaded: 0.06, leaning: 0.0, frequency: 10.0, damping: 0.2 },
};

/// The lamp of `ceiling.svg`.
pub const CEILING: Lamp = Lamp {
    knuckle: [0.0, 20.0],
    hinge: [0.0, 150.0],
    socket: [70.0, 334.0],
    arm: Joint { loaded: 0.02, leaning: -0.09, frequency: 5.5, damping: 0.25 },
    head: Joint { loaded: 0.07, leaning: -0.11, frequency: 9.0, damping: 0.2 },
};

/// A lamp that is drawn larger than this, in pixels to a unit, gives less. Otherwise the dip would
/// take up the whole of a pull, which is as long on any lamp.
const LARGEST_UNIT: f64 = 1.0;

/// The longest step of the springs, and the most time that passes in a call, in seconds.
const STEP: f64 = 1.0 / 480.0;
const MOST_TIME: f64 = 0.25;

/// An angle too small to see: a tenth of a unit at the shade's rim.
const UNSEEN: f64 = 5e-4;

#[derive(Debug)]
struct Joint {
    /// Its angle under the pull that clicks the switch.
    loaded: f64,
    /// Its angle when the cord is drawn level, to the right.
    leaning: f64,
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
    fn step(&mut self, joint: &Joint, load: f64, lean: f64, seconds: f64) -> bool {
        let (target, frequency) = (joint.loaded * load + joint.leaning * lean, joint.frequency);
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

/// The moving parts of a lamp. By default they are a desk lamp's, at rest.
#[derive(Clone, Copy, Debug)]
pub struct Shade {
    lamp: &'static Lamp,
    lean: f64,
    arm: Swing,
    head: Swing,
    moves: bool,
}

/// How a lamp is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Pose {
    /// The arm's turn about the knuckle, which carries the head.
    pub arm: f64,
    /// The head's further turn about the hinge.
    pub head: f64,
    /// How far the two have moved the socket.
    pub shift: [f64; 2],
}

impl Default for Shade {
    fn default() -> Self {
        Self::of(&DESK)
    }
}

impl Shade {
    /// The parts of this lamp, at rest.
    pub fn of(lamp: &'static Lamp) -> Self {
        Self { lamp, lean: 0.0, arm: Swing::default(), head: Swing::default(), moves: false }
    }

    /// Says how far the cord leans: the sine of its angle from plumb, to the right.
    pub fn lean(&mut self, sine: f64) {
        self.lean = sine;
    }

    /// Lets time pass under a cord with this `progress`, on a lamp drawn at `unit` pixels to a unit.
    pub fn step(&mut self, progress: f64, unit: f64, seconds: f64) {
        let load = progress * (LARGEST_UNIT / unit).min(1.0);
        let mut left = seconds.min(MOST_TIME);
        while left > 0.0 {
            let step = left.min(STEP);
            self.moves = self.arm.step(&self.lamp.arm, load, self.lean, step)
                | self.head.step(&self.lamp.head, load, self.lean, step);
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
        let Lamp { knuckle, hinge, socket, .. } = *self.lamp;
        let [x, y] = turn(turn(socket, hinge, head), knuckle, arm);
        Pose { arm, head, shift: [x - socket[0], y - socket[1]] }
    }
}

/// Turns a place about a centre. The series are good to a fiftieth of a unit at these angles.
fn turn(place: [f64; 2], centre: [f64; 2], angle: f64) -> [f64; 2] {
    let (x, y, square) = (place[0] - centre[0], place[1] - centre[1], angle * angle);
    let (sin, cos) = (angle * (1.0 - square / 6.0), 1.0 - square / 2.0);
    [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos]
}
