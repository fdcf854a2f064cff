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

/// A link is pushed together, by more than rounding would, at this share of the rope's weight.
pub(crate) const COMPRESSED: f64 = 1e-3;

/// Links that span more than this share of their length are straight.
pub(crate) const STRAIGHT: f64 = 0.9999;

/// For how long a joint that is pushed together puts off buckling, in swing times.
pub(crate) const RUBBING: f64 = 0.5;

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

/// The most Newton iterations that a substep is given in all, for a long rope that is alone. The
/// last resort is then the cheaper way, though it loses more energy.
pub(crate) const EFFORT: usize = 40;

/// A rope with fewer points than this can afford more, in proportion.
pub(crate) const LONG: usize = 100;

/// The same for one with contacts, in a wild step: one that may move something farther than all is long.
pub(crate) const WILD_LONG: usize = 10 * LONG;

/// And in any other. In 3D a body has far more ways to turn, and the last resort seldom solves what
/// shorter steps would.
pub(crate) const CONTACT_LONG: usize = if cfg!(dim3) { 6 * WILD_LONG } else { WILD_LONG };

/// The most iterations of the last resort. It takes 10 to 30, whatever has happened.
pub(crate) const LAST_PATIENCE: u32 = 80;

/// A wild step with more pairs than this for each node has fewer iterations, in proportion. It may have
/// paired every link with all of a mesh.
pub(crate) const CROWDED: usize = 16;

// Systems

/// The rate of a rigid rope, and of a contact or a tie, in inertias of all that is solved as one. A
/// contact is the stiffer, so that a rope stretches before anything is pulled through anything.
pub(crate) const LINK_RATE: f64 = 1e4;
pub(crate) const CONTACT_RATE: f64 = 1e6;

/// The rate, in the same unit, of a contact in an iteration that it begins with no force.
pub(crate) const FIRST_RATE: f64 = 100.0;

/// That of a contact between ropes in 3D, in its own inertias. A heap has hundreds, which would hardly
/// settle if each were stiff at once, and a blur would fill its matrix. So they have none, and stiffen only as
/// they bear more. They end within so many times the usual slop.
pub(crate) const SOFT_RATE: f64 = 20.0;
#[cfg(dim3)]
pub(crate) const SOFT_SLOP: f64 = 4.0;

/// The greatest ratio of a rate to an inertia that an elimination keeps enough digits of.
pub(crate) const DIGITS: f64 = 1e12;

/// The force at which a rope stretches is that which moves all of it by so many of its lengths in a
/// tick, and in a step so many times as far as it or what is carried goes.
pub(crate) const YIELDING: f64 = 20.0;
pub(crate) const STRONGEST: f64 = 20.0;

/// The same number of lengths for the force at which what is carried buries things.
pub(crate) const CRUSHING: f64 = 0.5;

/// How many iterations a step is worth if it has other terms than links.
pub(crate) const CONTACT_PATIENCE: u32 = 20;

/// The force that puts a straight rope's length right may be this share of the weight of all.
pub(crate) const RATTLE: f64 = 0.01;

/// The most that one iteration moves a node: so many times a link and the longest way in the step.
pub(crate) const LONGEST_MOVE: f64 = 2.0;

/// The most that one iteration turns a body, in radians.
pub(crate) const LONGEST_TURN: f64 = 1.0;

/// The most force with which a tie draws its ends together, in weights of all that is joined.
pub(crate) const DRAWING_FORCE: f64 = 5.0;

/// The fastest that it does, as a share of the speed of their swing.
pub(crate) const DRAWING_SPEED: f64 = 0.5;

/// A motor with no limit stalls at a hand's force, and what would give all its speed so many times in a tick.
pub(crate) const STARTING: f64 = 4.0;

// Contacts. The size of one is a link, or half the reach of a body.

/// A rope's least radius, in links. A surface with no thickness would have no sides.
pub(crate) const THINNEST: f64 = 0.01;

/// The same for a body, as a share of its width.
pub(crate) const SKIN: f64 = 0.0025;

/// A body counts as at least this wide for that, as a share of its reach.
pub(crate) const FLATTEST: f64 = 0.02;

/// How far a contact's gap may be off: as a share of its size, and at most of its radius.
pub(crate) const SLOP: f64 = 0.005;
pub(crate) const MOST_SLOP: f64 = 0.15;

/// How far a shape's corners stand back from its faces, in slops.
pub(crate) const RELIEF: f64 = 1.5;

/// How near two things must be to have a contact, as a share of its size.
pub(crate) const MARGIN: f64 = 0.25;

/// What is nearer a core than this share of the radius is deep in the shape.
pub(crate) const DEEP: f64 = 0.5;

/// The share of an overlap that a step undoes.
pub(crate) const RESURFACING: f64 = 0.2;

/// The fastest that this is done, as a share of the speed of a swing; and the most force, in weights.
pub(crate) const EXIT_SPEED: f64 = 0.15;
pub(crate) const EXIT_FORCE: f64 = 5.0;

/// How far a contact that sticks gives before it slides, as a share of its size.
pub(crate) const GIVE: f64 = 2e-3;

/// The most that a shape with corners turns in a step, in radians. Ways to it are taken as straight.
pub(crate) const TURN: f64 = 0.2;

/// Friction has settled when it is right to this share of the load, or after this many iterations.
pub(crate) const SETTLED: f64 = 0.02;
pub(crate) const SETTLING_ITERATIONS: u32 = 8;

/// The blur starts after this many iterations.
pub(crate) const SHARP_ITERATIONS: u32 = 4;

/// It starts at this share of the error, and shrinks by this factor as the contacts follow it.
pub(crate) const BLUR: f64 = 0.1;
pub(crate) const SHARPENING: f64 = 0.04;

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

/// With a swing of under this share, their energy may not ripple at all in 3D. A ball that rocks in a crease
/// gains a little each time that it crosses.
pub(crate) const ROCKING: f64 = 0.02;

/// On a rope that is jammed, a point is still if it moves this share of the rope's length in a tick.
pub(crate) const TREMBLE: f64 = 2e-4;
