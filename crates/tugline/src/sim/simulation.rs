//! A strand with its inputs, solver, clock and sleep: what a `Rope` and a `Cord` share.
//!
//! A tick is final once the caller's time has passed its end, since only then is it known where
//! the inputs were. To show a moment inside one, the rope is run ahead from a saved copy. If the
//! caller is steering nothing, that is the whole tick, which is kept when its time comes. Otherwise
//! it is a preview, which is thrown away.

use alloc::vec::Vec;

use super::clock::{Clock, Span};
use super::sleep::Sleep;
use crate::math::Vec2;
use crate::model::inputs::{Inputs, Milestone, Pin};
use crate::model::strand::{Point, Strand};
use crate::solver::{Among, Method, Solve, Surroundings};

#[derive(Clone, Debug)]
pub(crate) struct Simulation<S: Surroundings> {
    pub(super) strand: Strand,
    /// The strand at the start of the tick in progress, while it is `ahead`.
    pub(super) saved: Strand,
    pub(super) ahead: Option<Ahead>,
    pub(super) inputs: Inputs,
    /// Whether the caller has moved an input in the tick in progress, or is about to.
    pub(super) steered: bool,
    pub(super) surroundings: S,
    pub(super) method: S::Method,
    pub(super) clock: Clock,
    pub(super) sleep: Sleep,
}

/// How the strand has been run beyond the last tick that is final.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ahead {
    /// The caller is shown this share of the way from the saved strand to it.
    pub shown: f64,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Run {
    /// The whole tick, as it will be.
    Tick,
    /// The whole tick, as it would have been but for a later command.
    Outdated,
    Preview,
}

impl<S: Surroundings> Simulation<S> {
    /// `pins` must be those that the strand's points know of.
    pub fn new(strand: Strand, pins: Vec<Pin>, method: S::Method, surroundings: S) -> Self {
        Self {
            inputs: Inputs::new(pins, strand.length),
            saved: strand.clone(),
            strand,
            ahead: None,
            steered: false,
            surroundings,
            method,
            clock: Clock::default(),
            sleep: Sleep::default(),
        }
    }

    /// The spans of a step, each of which is then to be [`run`](Self::run).
    pub fn spans(&self, seconds: f64) -> impl Iterator<Item = Span> + use<S> {
        self.clock.spans(seconds, self.strand.settings.tick)
    }

    pub fn run(&mut self, span: Span) {
        self.clock.pass(span);
        if self.sleep.asleep {
            return;
        }
        let is_run_already = self.ahead.is_some_and(|ahead| ahead.run == Run::Tick);
        if !is_run_already {
            self.go_to_start_of_tick(!span.closes());
            // A blend with a state that is off its length would be off too.
            self.steered |= S::FORCIBLE && self.strand.history.strained && !self.is_verlet();
            self.solve(span);
        }
        if span.closes() {
            self.commit(span);
        } else {
            self.show(span);
        }
        if span.reached == 1.0 {
            self.advance(Milestone::Step);
        }
    }

    /// If the strand `will_run_ahead` from there, it is saved.
    pub(super) fn go_to_start_of_tick(&mut self, will_run_ahead: bool) {
        if self.ahead.is_some() {
            self.strand.copy_from(&self.saved);
            self.surroundings.rewind();
        } else if will_run_ahead {
            self.saved.copy_from(&self.strand);
            self.surroundings.save();
        }
    }

    /// Tells the solver how lately it was disturbed.
    pub(super) fn get_ready(&mut self) {
        self.strand.history.mends = !S::FORCIBLE || self.sleep.is_fresh(&self.strand);
        if S::FORCIBLE && self.sleep.undisturbed == 0 {
            self.strand.history.least_energy = f64::INFINITY;
        }
    }

    fn solve(&mut self, Span { share, reached, .. }: Span) {
        self.get_ready();
        let Self { strand, inputs, surroundings, .. } = self;
        let share = if self.steered { share } else { 1.0 };
        self.method.run(strand, inputs, share, reached, surroundings);
    }

    pub(super) fn show(&mut self, Span { share, .. }: Span) {
        let is_cut_short = self.steered && !self.is_verlet();
        self.ahead = Some(Ahead {
            shown: if is_cut_short { 1.0 } else { share },
            run: if self.steered { Run::Preview } else { Run::Tick },
        });
    }

    fn commit(&mut self, Span { reached, .. }: Span) {
        self.end_tick(reached);
        self.sleep.watch::<S>(&self.strand, self.steered || !self.strand.history.solved);
        if self.sleep.asleep {
            self.fall_asleep();
        }
    }

    pub(super) fn end_tick(&mut self, reached: f64) {
        self.ahead = None;
        self.advance(Milestone::Tick { reached });
        let are_moving = if S::FORCIBLE { Inputs::are_moving } else { Inputs::is_hand_moving };
        self.steered = self.steered && (are_moving(&self.inputs) || self.surroundings.is_moving());
    }

    pub(super) fn advance(&mut self, milestone: Milestone) {
        let advance = if S::FORCIBLE { Inputs::advance } else { Inputs::advance_hand };
        advance(&mut self.inputs, milestone);
        self.surroundings.advance(milestone);
    }

    /// Where a point is at the caller's time.
    pub fn shown(&self, point: usize) -> Vec2 {
        let Point { position, pin, .. } = self.strand.points[point];
        match (self.ahead, pin) {
            (None, _) => position,
            (_, Some(pin)) if S::FORCIBLE => self.inputs.pins[pin as usize].place.now,
            (Some(ahead), _) => self.saved.points[point].position.lerp(position, ahead.shown),
        }
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        (0..self.strand.points.len()).map(|point| self.shown(point))
    }

    pub fn velocity(&self, point: usize) -> Vec2 {
        let of = |strand: &Strand| {
            let Point { position, previous, motion, .. } = strand.points[point];
            if self.is_verlet() {
                (position - previous) / strand.settings.tick
            } else {
                motion.velocity
            }
        };
        let latest = of(&self.strand);
        self.ahead.map_or(latest, |ahead| of(&self.saved).lerp(latest, ahead.shown))
    }

    /// The strand at its latest whole tick. A preview's forces are not to be trusted.
    pub fn strand(&self) -> &Strand {
        let is_preview = self.ahead.is_some_and(|ahead| ahead.run == Run::Preview);
        if is_preview { &self.saved } else { &self.strand }
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    pub fn surroundings(&self) -> &S {
        &self.surroundings
    }

    /// The last point.
    pub fn last(&self) -> usize {
        self.strand.links.len()
    }

    pub fn is_verlet(&self) -> bool {
        self.method.is_verlet()
    }

    pub fn is_asleep(&self) -> bool {
        self.sleep.asleep
    }

    /// How much of the tick in progress has passed.
    pub fn phase(&self) -> f64 {
        self.clock.phase
    }

    /// The seconds since it was last woken.
    pub fn idle_time(&self) -> f64 {
        f64::from(self.sleep.undisturbed) * self.strand.settings.tick
    }
}

impl Simulation<Among> {
    /// About how much longer a link is for holding up `load`.
    pub fn stretch_under(&self, link: usize, load: f64) -> f64 {
        let Strand { points, links, settings, .. } = &self.strand;
        match &self.method {
            Method::Verlet(verlet) => verlet.stretch_under(load, points[link].mass, *settings),
            Method::Direct(_) => links[link].rest * load / settings.stiffness,
        }
    }
}
