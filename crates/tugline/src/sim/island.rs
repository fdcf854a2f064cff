//! Strands that are tied together or touch, and so share a step size and sleep.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::swap;

use super::clock::Span;
use super::simulation::{Run, Simulation};
use crate::collide::scenery::Scenery;
use crate::model::body::Body;
use crate::model::inputs::Milestone;
use crate::model::settings::Settings;
use crate::model::strand::Strand;
use crate::model::tie::{End, Tie};
use crate::model::tolerances::CRAWL;
use crate::solver::{Among, Joined};

/// A strand of a world: a rope, or a body's centre or turn.
pub(crate) trait Resident {
    fn sim(&self) -> &Simulation<Among>;

    fn sim_mut(&mut self) -> &mut Simulation<Among>;

    /// The body that it is the centre of.
    fn body(&self) -> Option<&Body>;
}

/// All that a world's islands are made of.
pub(crate) struct Land<'a, R> {
    pub residents: &'a mut [R],
    pub ties: &'a mut [Tie],
    pub scenery: &'a mut Scenery,
    pub settings: Settings,
    pub substeps: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Island {
    /// Their places in the land, ascending.
    pub residents: Vec<usize>,
    pub ties: Vec<usize>,
    pub is_asleep: bool,
    /// A rope that is alone has none, and runs as it would outside a world.
    joined: Option<Box<Joined>>,
}

impl Island {
    /// It is awake. `place` finds a tie's member in the land.
    pub fn new<R: Resident>(
        residents: Vec<usize>,
        ties: Vec<usize>,
        land: &mut Land<R>,
        place: impl Fn(usize) -> usize,
    ) -> Self {
        let joined = (residents.len() > 1 || !ties.is_empty()).then(|| {
            let members = residents.iter().map(|&each| &land.residents[each]);
            let members: Vec<_> = members.map(|each| (&each.sim().strand, each.body())).collect();
            let own = |end: End| End {
                member: residents.partition_point(|&it| it < place(end.member)),
                ..end
            };
            let ties = ties.iter().map(|&tie| land.ties[tie]);
            let ties: Vec<_> = ties.map(|tie| Tie { ends: tie.ends.map(own), ..tie }).collect();
            Box::new(Joined::new(&members, &ties, land.settings))
        });
        for (member, &resident) in residents.iter().enumerate() {
            let is_body = land.residents[resident].body().is_some();
            let sim = land.residents[resident].sim_mut();
            let among = &mut sim.surroundings;
            match joined.as_ref().map(|joined| joined.needs(member)) {
                Some((corners, _)) if is_body => {
                    among.touching.make_room(corners, Among::MOST_NEAR)
                }
                Some((points, bodies)) if bodies > 0 => among.on_bodies.make_room(points, bodies),
                _ => among.on_bodies = Default::default(),
            }
            among.on_bodies.obstacles.look_afresh();
            sim.outdate();
            sim.wake();
        }
        Self { residents, ties, is_asleep: false, joined }
    }

    /// The same island, whose residents and ties now have these places.
    pub fn at(self, residents: Vec<usize>, ties: Vec<usize>) -> Self {
        Self { residents, ties, ..self }
    }

    /// The strand whose mass and length stand for all of it, if it is more than one rope.
    pub fn gauge(&self) -> Option<&Strand> {
        self.joined.as_ref().map(|joined| joined.gauge())
    }

    pub fn wake(&mut self, residents: &mut [impl Resident]) {
        if core::mem::take(&mut self.is_asleep) {
            self.residents.iter().for_each(|&each| residents[each].sim_mut().wake());
        }
    }

    /// As [`Simulation::run`]. It must be awake.
    pub fn run<R: Resident>(&mut self, span: Span, land: &mut Land<R>) {
        if self.joined.is_none() {
            self.is_asleep = self.alone(land, |sim| sim.run(span));
            return;
        }
        if !self.all(land, |sim| sim.ahead.is_some_and(|ahead| ahead.run == Run::Tick)) {
            self.go_to_start_of_tick(land, !span.closes());
            let steered = !self.all(land, |sim| !sim.steered && !sim.strand.history.strained);
            let is_woken = !self.all(land, |sim| sim.sleep.undisturbed > 0);
            self.each(land, |sim| {
                sim.steered = steered;
                if is_woken {
                    sim.wake();
                }
                sim.get_ready();
            });
            self.solve(land, if steered { span.share } else { 1.0 }, span.reached);
        }
        if span.closes() {
            self.commit(land, span.reached);
        } else {
            self.each(land, |sim| sim.show(span));
        }
        if span.reached == 1.0 {
            self.each(land, |sim| sim.advance(Milestone::Step));
        }
    }

    /// Ends the tick in progress at this `share` of it, which is the caller's time.
    pub fn catch_up<R: Resident>(&mut self, share: f64, land: &mut Land<R>) {
        if self.joined.is_none() {
            self.alone(land, Simulation::catch_up);
        } else if self.all(land, |sim| sim.ahead.is_some()) {
            if !self.all(land, |sim| sim.ahead.is_some_and(|ahead| ahead.run == Run::Preview)) {
                self.go_to_start_of_tick(land, false);
                self.solve(land, share, 0.0);
            }
            self.end_tick(land, 0.0);
        }
    }

    /// Lends the obstacles to its one rope for an action, and tells whether it is then asleep.
    fn alone<R: Resident>(
        &self,
        land: &mut Land<R>,
        act: impl FnOnce(&mut Simulation<Among>),
    ) -> bool {
        let sim = land.residents[self.residents[0]].sim_mut();
        let lends = !land.scenery.is_empty();
        if lends {
            swap(&mut sim.surroundings.scenery, land.scenery);
        }
        act(sim);
        if lends {
            swap(&mut sim.surroundings.scenery, land.scenery);
        }
        sim.is_asleep()
    }

    fn go_to_start_of_tick<R: Resident>(&self, land: &mut Land<R>, will_run_ahead: bool) {
        self.each(land, |sim| sim.go_to_start_of_tick(will_run_ahead));
        self.ties.iter().for_each(|&tie| land.ties[tie].go_to_start_of_tick(will_run_ahead));
    }

    fn solve<R: Resident>(&mut self, land: &mut Land<R>, share: f64, reached: f64) {
        self.exchange(land);
        if let Some(joined) = &mut self.joined {
            joined.run(land.settings, land.substeps, share, reached);
        }
        self.exchange(land);
    }

    /// Lends the solver all that it works on, or takes it back.
    fn exchange<R: Resident>(&mut self, land: &mut Land<R>) {
        let Some(joined) = &mut self.joined else { return };
        swap(&mut joined.scenery, land.scenery);
        for (place, &resident) in self.residents.iter().enumerate() {
            if let Some(body) = land.residents[resident].body() {
                joined.set_holds(place, body);
            }
            let (sim, member) = (land.residents[resident].sim_mut(), &mut joined.members[place]);
            swap(&mut sim.strand, &mut member.strand);
            swap(&mut sim.inputs, &mut member.inputs);
            swap(&mut sim.surroundings, &mut member.among);
        }
        for (place, &tie) in self.ties.iter().enumerate() {
            swap(joined.pull(place), &mut land.ties[tie].pull);
        }
    }

    fn commit<R: Resident>(&mut self, land: &mut Land<R>, reached: f64) {
        self.end_tick(land, reached);
        let Some(joined) = &self.joined else { return };
        let (gauge, mut sleep) = (joined.gauge(), land.residents[self.residents[0]].sim().sleep);
        let may_crawl = joined.is_touching() && !gauge.history.mends;
        sleep.unseen = if may_crawl { CRAWL * gauge.length } else { 0.0 };
        sleep.watch::<Among>(gauge, !gauge.history.solved || !self.all(land, |sim| !sim.steered));
        self.is_asleep = sleep.asleep;
        self.each(land, |sim| {
            sim.sleep = sleep;
            if sleep.asleep {
                sim.fall_asleep();
            }
        });
    }

    fn end_tick<R: Resident>(&self, land: &mut Land<R>, reached: f64) {
        self.each(land, |sim| sim.end_tick(reached));
        self.ties.iter().for_each(|&tie| land.ties[tie].saved = None);
    }

    fn each<R: Resident>(&self, land: &mut Land<R>, mut act: impl FnMut(&mut Simulation<Among>)) {
        self.residents.iter().for_each(|&each| act(land.residents[each].sim_mut()));
    }

    fn all<R: Resident>(&self, land: &Land<R>, test: impl Fn(&Simulation<Among>) -> bool) -> bool {
        self.residents.iter().all(|&each| test(land.residents[each].sim()))
    }
}
