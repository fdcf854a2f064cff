//! The public face of ropes that are tied together and carry things: it checks arguments, and
//! passes commands down.

mod bodies;
mod body_options;
mod breaking;
mod contacts;
#[cfg(not(dim3))]
pub(crate) mod exchange;
mod grouping;
mod island;
mod members;
mod obstacles;
mod options;
mod outlines;
mod queries;
mod ropes;
mod runners;
#[cfg(feature = "save")]
mod save;
mod sensors;
mod sliders;
#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;
mod things;
mod ties;
mod winches;

use alloc::vec::Vec;

pub use self::bodies::{Body, BodyId, BodyMut};
pub use self::body_options::BodyOptions;
pub use self::breaking::Break;
use self::breaking::Broken;
pub use self::contacts::Contact;
use self::grouping::Grouping;
use self::island::Land;
use self::members::{Kind, Member};
pub use self::options::WorldOptions;
pub use self::outlines::Outline;
pub use self::queries::Hit;
pub use self::ropes::{RopeId, RopeMut};
#[cfg(feature = "packing")]
pub(crate) use self::save::Fields;
use self::sensors::Sensed;
pub use self::sliders::{Slider, SliderId};
use self::space::Host;
pub use self::things::Thing;
use self::ties::Ties;
pub use self::ties::{TieEnd, TieId, TieState};
pub use self::winches::{Winch, WinchId};
use crate::Error;
use crate::collide::scenery::Scenery;
use crate::error::{check_step, not_negative, vector};
use crate::math::Vector;
use crate::math::{exp, min};
use crate::rope::rate_of;
use crate::state::inputs::Milestone;
use crate::state::obstacle::serial_number;
use crate::state::settings::Settings;
use crate::time::{Clock, EARLY, MAX_STEP, Span};

/// Ropes that are tied to each other and to rigid bodies, among shared obstacles.
///
#[doc = example!("world")]
///
/// A handle that is stale, or another world's, is refused.
#[derive(Clone, Debug)]
pub struct World {
    /// Those of a rope that has only what it gets from the world.
    settings: Settings,
    substeps: u32,
    /// Whether what is added is solid, unless it says.
    is_solid: bool,
    /// In the order of their ids.
    members: Vec<Member>,
    counts: Counts,
    ties: Ties,
    /// The id of each, with that of its rope. The first ascend.
    winches: Vec<[usize; 2]>,
    pub(crate) scenery: Scenery,
    host: Host,
    grouping: Grouping,
    clock: Clock,
    /// Of the last step: its seconds, what broke, and what was in a sensor.
    last_step: f64,
    breaks: Vec<Broken>,
    sensed: Sensed,
    /// Whether any member may have been run beyond the start of the tick in progress.
    is_ahead: bool,
    /// Whether any may have been told of an obstacle that is moving.
    is_stirred: bool,
    /// Shared with its clones and snapshots, and with no other world.
    serial: usize,
}

/// How much a world has of what is limited.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
struct Counts {
    ropes: usize,
    points: usize,
    bodies: usize,
}

/// All of a world at one time, for [`World::restore`].
#[derive(Clone, Debug)]
pub struct WorldSnapshot(pub(crate) World);

impl World {
    /// A world with nothing in it.
    pub fn new(options: WorldOptions) -> Result<Self, Error> {
        options.rope.check()?;
        Ok(Self {
            settings: options.rope.settings(),
            substeps: options.rope.substep_count(),
            is_solid: options.solid,
            members: Vec::new(),
            counts: Counts::default(),
            ties: Ties::default(),
            winches: Vec::new(),
            scenery: Scenery::default(),
            host: Host::default(),
            grouping: Grouping::default(),
            clock: Clock::default(),
            last_step: 0.0,
            breaks: Vec::new(),
            sensed: Sensed::default(),
            is_ahead: false,
            is_stirred: false,
            serial: serial_number(),
        })
    }

    /// Lets time pass: at most 0.25 s a call, and the rest is dropped.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        self.last_step = min(check_step(seconds)?, MAX_STEP);
        self.breaks.clear();
        self.sensed.begin_step();
        self.scenery.tidy();
        for span in self.clock.spans(seconds, self.settings.tick) {
            self.run(span);
        }
        Ok(())
    }

    fn run(&mut self, span: Span) {
        self.clock.pass(span);
        self.is_ahead = !span.closes();
        let may_change = !self.is_asleep();
        self.stir();
        self.regroup();
        self.make_way_for_runners();
        self.break_what_is_overloaded(span);
        self.note_where_bodies_are();
        let (grouping, mut land) = self.land();
        for island in grouping.islands.iter_mut().filter(|island| !island.is_asleep) {
            island.run(span, &mut land);
        }
        span.milestones().for_each(|milestone| self.scenery.advance(milestone));
        if may_change {
            self.sense();
        }
    }

    /// Ends the tick in progress at the caller's time, so that a change comes just then. One that is
    /// early in its tick is dated back to the start.
    fn catch_up(&mut self) {
        let share = self.clock.phase;
        if !core::mem::take(&mut self.is_ahead) {
            return;
        }
        if share < EARLY {
            self.members.iter_mut().for_each(|member| member.in_time().rewind());
            self.ties.all.iter_mut().for_each(|tie| tie.go_to_start_of_tick(false));
        } else {
            let (grouping, mut land) = self.land();
            let awake = grouping.islands.iter_mut().filter(|island| !island.is_asleep);
            awake.for_each(|island| island.catch_up(share, &mut land));
            self.scenery.advance(Milestone::Tick { reached: 0.0 });
            self.clock.phase = 0.0;
        }
    }

    fn land(&mut self) -> (&mut Grouping, Land<'_>) {
        let Self { members, ties, scenery, .. } = self;
        let (settings, substeps) = (self.settings, self.substeps);
        (&mut self.grouping, Land { members, ties: &mut ties.all, scenery, settings, substeps })
    }

    /// Whether all has come to rest. Stepping then costs nothing; any change wakes what it concerns.
    pub fn is_asleep(&self) -> bool {
        self.grouping.is_asleep() && !self.scenery.is_moving()
    }

    /// The steps in each tick.
    pub fn substeps(&self) -> u32 {
        self.substeps
    }

    /// The ticks in a second.
    pub fn tick_rate(&self) -> f64 {
        rate_of(self.settings.tick)
    }

    /// Whether each rope and body that is added is solid, unless its own options say.
    pub fn is_solid(&self) -> bool {
        self.is_solid
    }

    /// The acceleration of a free point.
    pub fn gravity(&self) -> Vector {
        self.settings.gravity
    }

    /// Changes the [`gravity`](Self::gravity).
    pub fn set_gravity(&mut self, gravity: impl Into<Vector>) -> Result<(), Error> {
        self.set_air(vector("gravity", gravity)?, self.wind(), self.damping())
    }

    /// The air's velocity, which acts through the [`damping`](Self::damping).
    pub fn wind(&self) -> Vector {
        self.settings.wind
    }

    /// Changes the [`wind`](Self::wind).
    pub fn set_wind(&mut self, wind: impl Into<Vector>) -> Result<(), Error> {
        self.set_air(self.gravity(), vector("wind", wind)?, self.damping())
    }

    /// The air's drag, per second. It slows a body's spin too.
    pub fn damping(&self) -> f64 {
        self.settings.damping
    }

    /// Changes the [`damping`](Self::damping).
    pub fn set_damping(&mut self, damping: f64) -> Result<(), Error> {
        self.set_air(self.gravity(), self.wind(), not_negative("damping", damping)?)
    }

    fn set_air(&mut self, gravity: Vector, wind: Vector, damping: f64) -> Result<(), Error> {
        if (gravity, wind, damping) == (self.gravity(), self.wind(), self.damping()) {
            return Ok(());
        }
        let keep = exp(-damping * self.settings.tick);
        let air = Settings { gravity, wind, damping, keep, ..self.settings };
        self.settings = air;
        for index in 0..self.members.len() {
            self.command(index, |member| match &mut member.kind {
                Kind::Rope(rope) => {
                    rope.sim.alter(|it| {
                        it.settings = Settings { gravity, wind, damping, keep, ..it.settings }
                    });
                }
                // A guest is in its host's air.
                Kind::Body(moving) if moving.body.is_guest => {}
                Kind::Body(moving) => {
                    let acceleration = moving.body.acceleration(&air);
                    moving.alter(|state| state.center.acceleration = acceleration);
                }
            });
        }
        Ok(())
    }

    /// Remembers all of the world as it is now.
    pub fn snapshot(&self) -> WorldSnapshot {
        WorldSnapshot(self.clone())
    }

    /// Goes back to a snapshot of this world, exactly to the bit. It can be restored again. The
    /// handles that it had then work again, and any later one is stale.
    pub fn restore(&mut self, snapshot: &WorldSnapshot) -> Result<(), Error> {
        let world = &snapshot.0;
        if world.serial != self.serial {
            return Err(Error::out_of_range("snapshot", "one of this world"));
        }
        let mut old = core::mem::replace(self, world.clone());
        self.grouping.take_over(&mut old.grouping);
        Ok(())
    }
}
