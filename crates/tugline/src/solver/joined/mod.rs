//! Ropes and bodies that are tied together or touch, moved as one.
//!
//! Each step is that of a rope alone: the same prediction, halving, buckling, last resort and taking
//! in. Only the linear system differs. Links, ties and contacts are all stiff springs in one sparse
//! matrix, which is so positive definite however often the ties say the same thing.

mod buffer;
mod knot;
mod load;
mod member;
mod newton;
mod pinch;
mod springs;
mod stepping;

use alloc::vec::Vec;

use self::buffer::Buffer;
use self::knot::Knot;
use self::load::Load;
pub(crate) use self::member::Member;
use super::substep::Substep;
use crate::collide::scenery::Scenery;
use crate::math::sparse::Sparse;
use crate::math::{Vec2, max, sqrt};
use crate::model::body::Body;
use crate::model::obstacle::Placed;
use crate::model::settings::Settings;
use crate::model::strand::{History, Strand};
use crate::model::tie::{End, Pull, Site, Tie};
use crate::model::trial::Trial;

/// It is lent its members and its obstacles for each run.
#[derive(Clone, Debug)]
pub(crate) struct Joined {
    /// A body is two of them: its centre, and next its turn.
    pub members: Vec<Member>,
    pub scenery: Scenery,
    knots: Vec<Knot>,
    loads: Vec<Load>,
    /// The shapes of the bodies, and the load that has each.
    shapes: Scenery,
    shaped: Vec<usize>,
    /// A lone point with the mass of all, and the length of the longest.
    gauge: Strand,
    /// The step before, if the one being tried builds on it.
    last: Option<f64>,
    matrix: Sparse,
}

impl Joined {
    /// The `ties` number the `members` by their places.
    pub fn new(members: &[(&Strand, Option<&Body>)], ties: &[Tie], settings: Settings) -> Self {
        let (mut all, mut loads) = (Vec::new(), Vec::new());
        let (mut shapes, mut shaped) = (Scenery::default(), Vec::new());
        let (mut late, mut edges) = (Vec::new(), Vec::new());
        for &(strand, body) in members {
            let (node, mut member) = (late.len(), Member::new(strand, late.len()));
            late.resize(node + strand.points.len(), false);
            edges.extend(member.edges(strand));
            member.is_turn = all.last().is_some_and(|last: &Member| last.load.is_some());
            if let Some(body) = body {
                for shape in &body.shapes {
                    shaped.insert(shapes.add(shape.clone()), loads.len());
                }
                member.load = Some(loads.len());
                loads.push(Load::new(body, all.len(), node, settings));
                edges.push([node, node + 1]);
            }
            all.push(member);
        }
        for load in shaped.iter().map(|&load| &loads[load]) {
            late[load.node..load.node + 2].fill(true);
        }
        let knots: Vec<_> = ties.iter().map(|tie| Knot::new(tie.ends)).collect();
        edges.extend(knots.iter().flat_map(|knot| knot.edges(&all)));
        mark_tied_points(&mut all, &loads, ties);
        Self {
            members: all,
            scenery: Scenery::default(),
            knots,
            loads,
            shapes,
            shaped,
            gauge: Strand::even(0, |_| Vec2::ZERO, 1.0, settings),
            last: None,
            matrix: Sparse::new(&late, &edges),
        }
    }

    /// The most points that any of a member's contacts are of, and the bodies that it may meet.
    pub fn needs(&self, member: usize) -> (usize, usize) {
        let Member { trial, load, .. } = &self.members[member];
        let corners = load.map(|load| self.loads[load].corners());
        (corners.unwrap_or(trial.points.len()), self.shaped.len())
    }

    /// What a tie does, to be set before a run and read after it.
    pub fn pull(&mut self, tie: usize) -> &mut Pull {
        &mut self.knots[tie].pull
    }

    /// Takes in what may change about a body from one run to the next.
    pub fn set_holds(&mut self, member: usize, body: &Body) {
        if let Some(load) = self.members[member].load.map(|load| &mut self.loads[load]) {
            load.body.grip = body.grip;
            load.buffers.clear();
            load.buffers.extend(body.stops.iter().map(|&stop| Buffer::new(stop)));
        }
    }

    /// A point that has moved as far in the latest tick as any has, and is as strained.
    pub fn gauge(&self) -> &Strand {
        &self.gauge
    }

    /// Whether its latest step had any contact.
    pub fn is_touching(&self) -> bool {
        !self.trial().is_in_open_air
    }

    /// Runs a share of a tick, at whose end `reached` of the caller's step has passed.
    pub fn run(&mut self, settings: Settings, substeps: u32, share: f64, reached: f64) {
        self.begin(settings);
        let first = Substep::first(substeps, share, settings.tick, reached);
        let mut averages = first.count > 1 && self.members.iter().any(|it| it.inputs.are_moving());
        for substep in first.all() {
            averages &= substep.take(self);
            if averages {
                self.knots.iter_mut().for_each(|knot| knot.add_to_mean(substep.index));
                for Member { strand, means, .. } in &mut self.members {
                    strand.add_tensions_to(means, substep.index);
                }
            }
        }
        self.end(averages);
    }

    /// Each member may have to bear all, so for the run its forces are scaled by the mass of all.
    fn begin(&mut self, settings: Settings) {
        let Self { members, gauge, .. } = self;
        let strands = || members.iter().map(|member| &member.strand);
        gauge.mass = members.iter().filter(|it| !it.is_turn).map(|it| it.strand.mass).sum();
        gauge.length = strands().map(|strand| strand.length).fold(0.0, max);
        let shared = members[0].strand.history;
        let agree = strands().all(|strand| strand.history.last_step == shared.last_step);
        gauge.settings = settings;
        gauge.history = History {
            last_step: shared.last_step.filter(|_| agree),
            mends: strands().any(|strand| strand.history.mends),
            solved: true,
            ..shared
        };
        for Member { strand, trial, own_mass, .. } in members {
            *own_mass = core::mem::replace(&mut strand.mass, gauge.mass);
            strand.begin_tick();
            strand.history.mends = gauge.history.mends;
            (trial.weight, trial.compliance) = (gauge.weight(), strand.compliance());
        }
    }

    fn end(&mut self, averages: bool) {
        let Self { members, gauge, knots, .. } = self;
        gauge.history.strained = members.iter().any(|member| member.strand.history.strained);
        let averages = averages && !gauge.history.strained;
        let mut farthest = 0.0;
        for Member { strand, means, own_mass, .. } in members {
            if averages && strand.is_rigid() {
                strand.set_tensions(means);
            }
            strand.mass = *own_mass;
            strand.history = History { strained: strand.history.strained, ..gauge.history };
            let moves = strand.points.iter().map(|point| point.position - point.previous);
            farthest = moves.fold(farthest, |most, moved| max(most, moved.dot(moved)));
        }
        if averages {
            knots.iter_mut().for_each(Knot::take_mean);
        }
        gauge.points[0].position.x = sqrt(farthest);
    }

    fn trial(&self) -> &Trial {
        &self.members[0].trial
    }
}

/// Notes each point that is tied, and each shape that it is attached to, by however many ties.
fn mark_tied_points(members: &mut [Member], loads: &[Load], ties: &[Tie]) {
    let mut open = Vec::new();
    for &Tie { ends: [first, second], .. } in ties {
        for End { member, site } in [first, second] {
            if let Site::Point(point) = site {
                members[member].is_tied[point] = true;
            }
        }
        let (Some(load), Site::Place(place)) = (members[second.member].load, second.site) else {
            continue;
        };
        let body = &loads[load].body;
        let is_beside =
            |it: &&Placed| (place - it.pose.now.center).length() <= it.reach + it.radius;
        let shapes = body.shapes.iter().filter(|shape| !body.is_guest || is_beside(shape));
        open.extend(shapes.map(|shape| (Some(shape.id), first)));
        open.extend(body.is_guest.then_some((None, first)));
    }
    while let Some((shape, end)) = open.pop() {
        let Site::Point(point) = end.site else { continue };
        if !members[end.member].attached.contains(&(shape, point)) {
            members[end.member].attached.push((shape, point));
            let onward = ties.iter().filter(|tie| tie.ends.contains(&end));
            open.extend(onward.flat_map(|tie| tie.ends).map(|end| (shape, end)));
        }
    }
}
