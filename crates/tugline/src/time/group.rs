//! Takes all that is solved as one through the caller's time: a rope alone, or an island.
//!
//! A tick is final once the caller's time has passed its end, since only then is it known where
//! the inputs were. To show a moment inside one, all is run ahead from a saved copy. If the caller is
//! steering nothing, that is the whole tick, which is kept when its time comes. Otherwise it is a
//! preview, which is thrown away.

use super::clock::Span;
use super::meter::Estimate;
use super::tie::Tie;
use super::timing::{Ahead, Run, Timing};
use crate::math::max;
use crate::solver::Passage;
use crate::state::history::History;
use crate::state::inputs::Milestone;
use crate::state::scale::Scale;

/// A rope or a body.
pub(crate) trait Member {
    fn timing(&mut self) -> &mut Timing;

    fn history(&mut self) -> &mut History;

    /// Copies its state, and goes back to that copy.
    fn save(&mut self);
    fn load(&mut self);

    /// Moves on what the caller carries, and tells whether any of that is still on its way.
    fn advance(&mut self, milestone: Milestone) -> bool;

    /// Counts the forces of a tick that is final, and reads those of the caller's step.
    fn count_forces(&mut self, _seconds: f64) {}
    fn read_forces(&mut self, _: Estimate) {}

    fn top_speed(&self) -> f64;

    fn stop(&mut self);

    /// Makes the room for its contacts, so that a tick need not.
    fn make_room(&mut self) {}

    /// If it `will_run_ahead` from there, it is saved.
    #[inline(always)]
    fn go_to_start_of_tick(&mut self, will_run_ahead: bool) {
        if self.timing().ahead.is_some() {
            self.load();
        } else if will_run_ahead {
            self.save();
        }
    }

    /// Forgets what has been run ahead.
    fn rewind(&mut self) {
        self.go_to_start_of_tick(false);
        self.timing().ahead = None;
    }
}

pub(crate) trait Group {
    fn each(&mut self, act: impl FnMut(&mut dyn Member));

    fn each_tie(&mut self, _act: impl FnMut(&mut Tie)) {}

    /// That of all its members together.
    fn scale(&self) -> Scale;

    fn solve(&mut self, passage: Passage);

    /// Whether a part of a tick can be run, and whether an obstacle of its world is moving near it.
    fn can_cut_ticks(&self) -> bool {
        true
    }
    fn is_stirred(&self) -> bool {
        false
    }

    /// Counts the contacts of a tick that is final, and reads those of the caller's step.
    fn count_contacts(&mut self, _seconds: f64) {}
    fn read_contacts(&mut self, _: Estimate) {}

    /// Runs a `span` of the caller's step, and tells whether all has then fallen asleep.
    fn run_awake(&mut self, span: Span) -> bool {
        solve_span(self, span, !span.closes());
        self.finish(span)
    }

    /// Solves a `span` so that it can still be taken back. Returns the share of a tick that this has
    /// run, unless it had been run already.
    fn try_span(&mut self, span: Span) -> Option<f64> {
        let share = solve_span(self, span, true)?;
        self.each(|it| it.timing().ahead = Some(Ahead { shown: 1.0, run: Run::Outdated }));
        Some(share)
    }

    /// Goes back to the start of the tick in progress.
    fn take_back(&mut self) {
        self.each(|member| member.rewind());
        self.each_tie(|tie| tie.go_to_start_of_tick(false));
    }

    /// Takes in a `span` that has been solved, and tells whether all has then fallen asleep.
    fn finish(&mut self, span: Span) -> bool {
        let mut is_asleep = false;
        if span.closes() {
            end_tick(self, 1.0, span.reached);
            is_asleep = watch(self);
        } else {
            show(self, span);
        }
        if span.reached == 1.0 || is_asleep {
            end_step(self);
        }
        is_asleep
    }

    /// Ends the tick in progress at this `share` of it, which is the caller's time.
    fn end_tick_at(&mut self, share: f64) {
        if all(self, |it| it.timing().ahead.is_some()) {
            if !all(self, |it| it.timing().has_run(Run::Preview)) && self.can_cut_ticks() {
                go_to_start_of_tick(self, false);
                self.solve(Passage { share, reached: 0.0 });
            }
            end_tick(self, share, 0.0);
        }
    }
}

#[inline(always)]
fn all<G: Group + ?Sized>(group: &mut G, test: impl Fn(&mut dyn Member) -> bool) -> bool {
    let mut holds = true;
    group.each(|member| holds &= test(member));
    holds
}

fn solve_span<G: Group + ?Sized>(group: &mut G, span: Span, will_run_ahead: bool) -> Option<f64> {
    if all(group, |it| it.timing().has_run(Run::Tick)) {
        return None;
    }
    go_to_start_of_tick(group, will_run_ahead);
    let share = if get_ready(group) { span.share } else { 1.0 };
    group.solve(Passage { share, reached: span.reached });
    Some(share)
}

fn go_to_start_of_tick<G: Group + ?Sized>(group: &mut G, will_run_ahead: bool) {
    group.each(|member| member.go_to_start_of_tick(will_run_ahead));
    group.each_tie(|tie| tie.go_to_start_of_tick(will_run_ahead));
}

/// What disturbs one member disturbs all. Tells whether they are steered.
fn get_ready<G: Group + ?Sized>(group: &mut G) -> bool {
    // A blend with a state that is off its length would be off too, so that counts as steered.
    let is_steered = !all(group, |it| !it.timing().steered && !it.history().strained);
    let (is_woken, scale) = (!all(group, |it| it.timing().sleep.undisturbed > 0), group.scale());
    group.each(|member| {
        member.timing().steered = is_steered;
        if is_woken {
            member.timing().wake();
            member.history().least_energy = f64::INFINITY;
        }
        member.history().mends = member.timing().sleep.is_fresh(&scale);
    });
    is_steered
}

fn show<G: Group + ?Sized>(group: &mut G, span: Span) {
    let can_cut_ticks = group.can_cut_ticks();
    group.each(|member| {
        let timing = member.timing();
        timing.clock.pass(span);
        timing.ahead = Some(Ahead {
            shown: if timing.steered && can_cut_ticks { 1.0 } else { span.share },
            run: if timing.steered { Run::Preview } else { Run::Tick },
        });
    });
}

/// This `share` of a tick is final, and with it `reached` of the caller's step.
fn end_tick<G: Group + ?Sized>(group: &mut G, share: f64, reached: f64) {
    let (seconds, is_stirred) = (share * group.scale().settings.tick, group.is_stirred());
    group.each(|member| {
        member.count_forces(seconds);
        let is_carried = member.advance(Milestone::Tick { reached });
        let timing = member.timing();
        (timing.ahead, timing.clock.phase) = (None, 0.0);
        timing.steered &= is_carried || is_stirred;
    });
    group.each_tie(|tie| tie.end_tick(seconds));
    group.count_contacts(seconds);
}

/// Puts all to sleep if the tick has left it still for long enough, and tells whether it has.
fn watch<G: Group + ?Sized>(group: &mut G) -> bool {
    let (mut speed, mut is_steered, mut is_asleep, scale) = (0.0, false, false, group.scale());
    group.each(|it| {
        (speed, is_steered) = (max(speed, it.top_speed()), is_steered || it.timing().steered)
    });
    group.each(|member| {
        let history = *member.history();
        is_asleep = member.timing().sleep.watch(&scale, &history, speed, is_steered);
        if is_asleep {
            member.stop();
        }
    });
    is_asleep
}

fn end_step<G: Group + ?Sized>(group: &mut G) {
    let (tick, mut estimate) = (group.scale().settings.tick, Estimate::default());
    group.each(|member| {
        member.advance(Milestone::Step);
        let (was_smooth, timing) = (member.history().was_smooth, member.timing());
        let is_as_before = was_smooth && timing.has_run(Run::Preview);
        estimate = Estimate { seconds: timing.clock.phase * tick, is_as_before };
        member.read_forces(estimate);
    });
    group.each_tie(|tie| tie.read_force(estimate));
    group.read_contacts(estimate);
}
