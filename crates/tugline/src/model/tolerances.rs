//! Every tolerance of the physics. None has a unit of length of its own: each is a share of the
//! rope's length, mass or swing, so that metres and pixels give the same motion.

// Links

/// A link has converged when it is within this share of the length that its tension asks for. A
/// shorter step has a tighter tolerance, in proportion.
pub(crate) const STRAIN: f64 = 1e-3;

/// The work that the links' errors could do, tension times error, may be this share of the energy
/// of the step's motion. On a taut rope, length alone would allow pixels of sag to become speed.
pub(crate) const WORK: f64 = 1e-3;

/// A link that is off by more than this share of its length was not left so by a converged step.
pub(crate) const FORCED: f64 = 2.0 * STRAIN;

/// How fast a link that is too short grows back, in its lengths a second, where it cannot be folded
/// out at once. It is back within a second, without throwing the rope about.
pub(crate) const REGROWTH: f64 = 1.5;

/// The EA of a rigid rope, in units of the force that moves the whole rope its own length in a
/// tick. It is finite so that pins too far apart still have an answer.
pub(crate) const RIGID: f64 = 1e6;

/// The stiffest joint that is solved, as a multiple of its points' inertia. Beyond it, the inertia
/// is lost to rounding.
pub(crate) const STIFFEST_JOINT: f64 = 1e11;

/// A link is pushed together, by more than rounding would, at this share of the rope's weight.
pub(crate) const COMPRESSED: f64 = 1e-3;

/// Links that span more than this share of their length are straight.
pub(crate) const STRAIGHT: f64 = 0.9999;

// Steps

/// A step is rough if a force changes by more than this share of the rope's weight. One in a calm
/// swing does not, and is spared the sums that keep a rough one from gaining energy.
pub(crate) const ROUGH: f64 = 0.1;

/// The steps after a rough one that are watched too. Each of BDF2's passes on a third of the error
/// in its history, and the step size may be doubling back up.
pub(crate) const AFTERMATH: u8 = 8;

/// How far a rope's energy may rise above its least, as a share of what lifts it by its length.
/// BDF2's energy ripples from step to step, and to cut off every rise would damp the swing.
pub(crate) const RIPPLE: f64 = 9e-3;

/// A force that grows by more than this factor in one step is a jolt.
pub(crate) const JOLT: f64 = 2.0;

/// It must also be more than the rope's weight, and change its speed by more than this share.
pub(crate) const SLIGHT: f64 = 0.02;

/// A step that is more than this many times as long as the last cannot build on it. BDF2 is
/// unstable from 1 + √2.
pub(crate) const STEP_GROWTH: f64 = 2.4;

/// How many Newton iterations a step is worth. One that needs more is better taken as two halves.
pub(crate) const PATIENCE: u32 = 6;

/// The parts of a substep that step sizes are counted in. One is the smallest step.
pub(crate) const PARTS: u32 = 32;

/// The most steps that are tried in a substep, before the last resort takes what is left of it. It
/// is enough to halve all the way down at one hard moment, and back up.
pub(crate) const TRIES: u32 = 16;

/// The most Newton iterations that those steps are given in all, for a long rope that is alone. The
/// last resort is then the cheaper way, though it loses more energy.
pub(crate) const EFFORT: usize = 40;

/// A rope with fewer points than this can afford more, in proportion.
pub(crate) const LONG: usize = 1000;

/// The same with no obstacles or bending, where going to the last resort sooner loses next to nothing.
pub(crate) const LONG_IF_BARE: usize = 100;

/// The most iterations of the last resort. It takes 10 to 30, whatever has happened.
pub(crate) const RECOVERY_PATIENCE: u32 = 80;

// Contacts

/// The least radius, in links. A surface with no thickness would have no sides.
pub(crate) const THINNEST: f64 = 0.01;

/// How far the rope may sink before it is pushed back out, in links. Without it a resting rope
/// would chatter.
pub(crate) const SLOP: f64 = 0.01;

/// The most that this may be, as a share of the radius.
pub(crate) const MOST_SLOP: f64 = 0.1;

/// The share of that which is left to a rope that is past [`MENDING`].
pub(crate) const LATE_SLOP: f64 = 1e-3;

/// The share of its depth beyond the slop by which sunken rope is pushed out in a step.
pub(crate) const RESURFACING: f64 = 0.2;

/// A contact that bears a force is kept up to this far off the surface, in links. The first guess
/// for rope that runs round a curve flies off it by that much.
pub(crate) const LIFT: f64 = 0.25;

/// Rope that is nearer a core than this share of the radius is deep in the obstacle.
pub(crate) const DEEP: f64 = 0.5;

/// A contact's rate, in the whole rope's inertia for each link, up to [`HARD_LINKS`] of them. A hand
/// then sinks the rope by a ten-thousandth of a link.
pub(crate) const HARD: f64 = 300.0;

/// With more links than this, a harder contact would drown a point's inertia in rounding.
pub(crate) const HARD_LINKS: f64 = 1000.0;

/// The most that a contact bears, in units of the force that moves the whole rope its own length in
/// a tick, beyond what it takes to stop the rope. A rope that pins hold against an obstacle goes into
/// it before it would stretch.
pub(crate) const STRONGEST: f64 = 20.0;

/// The rate of the spring that eases a point out of an obstacle, in the whole rope's inertia.
pub(crate) const SOFT: f64 = 0.3;

/// How fast that is done, as a share of the speed of the rope's own swing.
pub(crate) const EXIT_SPEED: f64 = 0.15;

/// A contact is sticking if it slides slower than this share of a speed that counts as still.
pub(crate) const CREEP: f64 = 0.2;

/// The most that an obstacle with corners turns in a step, in radians. A sweep takes its paths as
/// straight.
pub(crate) const TURN: f64 = 0.1;

/// After this many iterations, friction and contacts that pull are left to the next step.
pub(crate) const SETTLING_ITERATIONS: u32 = 4;

/// The forces of contact have settled when they are right to this share of their sum.
pub(crate) const SETTLED: f64 = 0.02;

/// A solve is sound if no more than this share of its forces of contact pull.
pub(crate) const SOUND: f64 = 0.2;

// Ties and bodies

/// The most force with which a tie draws its ends together, in weights of all that is joined.
pub(crate) const DRAWING_FORCE: f64 = 5.0;

/// The fastest that it does, as a share of the speed of their swing.
pub(crate) const DRAWING_SPEED: f64 = 0.5;

/// The force that puts a straight rope's length right may be this share of the weight of all.
pub(crate) const RATTLE: f64 = 0.01;

/// The most steps that are tried in a substep of things that are joined. It is enough to take the
/// smallest throughout, since their last resort is dearer than a lone rope's, and less sure.
pub(crate) const JOINED_TRIES: u32 = 2 * PARTS;

/// A step of this share of a substep that does not converge is taken to have rope in a pinch.
pub(crate) const PINCHED: f64 = 1.0 / 8.0;

/// What each point's inertia then gains, two iterations at a time, as a share of the inertia of all.
pub(crate) const STEADYING: [f64; 4] = [1e-4, 1e-3, 1e-2, 1e-1];

/// The most iterations that it is given.
pub(crate) const STEADYING_PATIENCE: usize = 16;

/// What stands for a link in the tolerances of a body's contacts, as a share of its least width.
pub(crate) const HULL_LINK: f64 = 0.25;

/// The most that one iteration turns a body, in radians. Beyond it a turn is far from linear.
pub(crate) const LONGEST_TURN: f64 = 1.0;

/// The rate of a stop's spring, in inertias of all that is joined. It gives by that much less than they
/// would move in a step without it.
pub(crate) const STOP_RATE: f64 = 100.0;

// Rest

/// For how many swing times after its last change a rope is eased out of obstacles, and has its short
/// links grown. One that is jammed would be pushed at for ever.
pub(crate) const MENDING: f64 = 12.0;

/// A point is still when it would take this share of the rope's length to swing through a radian.
pub(crate) const STILL: f64 = 2e-4;

/// It must also be slower than this share of the speed that gravity and wind could give it, or a
/// slow, steady drift would be taken for rest.
pub(crate) const DRIFT: f64 = 0.01;

/// Things that touch, and are past mending, are still with a swing of this share of their length.
/// A thread's weight can turn a heavy wheel against its damping for minutes.
pub(crate) const CRAWL: f64 = 2e-3;

/// On a rope that is jammed, a point is still if it moves this share of the rope's length in a tick.
pub(crate) const TREMBLE: f64 = 2e-4;
