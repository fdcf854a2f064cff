//! Makes a system, and keeps the pattern of its matrix.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Part, Role, System, Things};
use crate::collide::Collider;
use crate::geometry::{Frame, Pose};
use crate::math::Vector;
use crate::math::groups::unite;
use crate::math::sorted::sort_by_key;
use crate::math::sparse::Sparse;
use crate::solver::rope_step::RopeStep;
use crate::solver::trial::Trial;
use crate::state::body::Body;
use crate::state::tie::{self, Site};
use crate::terms::{Chart, Detail, End, Flow, Rigid, SlackLink, Spring};

/// Every pair of a node from each.
fn edges_between([first, second]: [Range<usize>; 2]) -> impl Iterator<Item = [u32; 2]> + Clone {
    first.flat_map(move |a| second.clone().map(move |b| [a as u32, b as u32]))
}

/// That from a node to one so many farther on.
fn edge(first: usize, step: usize) -> [u32; 2] {
    [first as u32, (first + step) as u32]
}

impl System {
    /// The `pattern` is that of an earlier system of the same `things`, or empty.
    pub fn new(things: &mut dyn Things, pattern: &[[u32; 2]]) -> Self {
        let ([ropes, bodies, ties], mut count) = (things.counts(), 0);
        let mut flows = Vec::new();
        let parts = (0..ropes).map(|rope| {
            let (strand, first) = (things.rope(rope).0, count);
            count += strand.points.len();
            flows.extend(
                strand.runners.iter().map(|it| Flow::new(first + it.point, 0, it.is_spool())),
            );
            Part {
                nodes: first..count,
                flows: flows.len() - strand.runners.len()..flows.len(),
                out: 1.0,
                settings: strand.settings,
                step: RopeStep::default(),
                compliance: 0.0,
                rubs: false,
                is_netted: false,
            }
        });
        let parts: Vec<_> = parts.collect();
        flows.iter_mut().zip(count + 2 * bodies..).for_each(|(flow, row)| flow.row = row);
        let is_chain = [ropes, bodies, ties] == [1, 0, 0] && !parts[0].bends() && flows.is_empty();
        let mut system = Self {
            is_chain,
            is_plain: is_chain && !parts[0].settings.is_solid,
            parts,
            bodies: Vec::new(),
            springs: Vec::new(),
            stops: Vec::new(),
            flows,
            knots: Vec::new(),
            trial: Trial::new(count + 2 * bodies, if is_chain { count - 1 } else { 0 }),
            slack_links: alloc::vec![SlackLink::default(); count],
            details: Vec::new(),
            safe: Vec::new(),
            collider: Collider::default(),
            matrix: Sparse::default(),
            edges: pattern.into(),
            lasting_edges: 0,
        };
        for body in 0..bodies {
            system.add_body(things.body_id(body), things.body(body).1, count + 2 * body);
        }
        (0..ties).for_each(|tie| system.add_tie(things.ends(tie)));
        if !system.is_plain {
            system.find_knots();
            system.make_room();
        }
        system
    }

    fn add_body(&mut self, id: usize, body: &Body, node: usize) {
        let Body { gyration, center, .. } = *body;
        self.collider.add_body(body, self.bodies.len());
        let frames = [Frame::new(Pose::unturned(center)); 2];
        self.bodies.push(Rigid { id, node, chart: Chart::new(gyration), center, frames });
    }

    fn add_tie(&mut self, ends: [tie::End; 2]) {
        let spring = Spring::new(ends.map(|tie::End { member, site }| match site {
            Site::Point(point) | Site::Slider(point) => {
                End::Point(self.parts[member].nodes.start + point)
            }
            Site::Place(place) => End::Body(member, place),
        }));
        if let Site::Slider(_) = ends[0].site {
            self.collider.riders.push(ends.map(|end| end.member));
        }
        self.springs.push((spring, Role::Tie(ends[0].member)));
    }

    fn find_knots(&mut self) {
        let mut leaders: Vec<_> = (0..self.size()).collect();
        let points = self.springs.iter().filter_map(|(spring, _)| match spring.ends {
            [End::Point(first), End::Point(second)] => Some([first, second]),
            [End::Point(first), _] => Some([first; 2]),
            _ => None,
        });
        unite(&mut leaders, points.clone());
        self.knots = points.flatten().map(|point| [leaders[point], point]).collect();
        sort_by_key(&mut self.knots, |&knot| knot);
        self.knots.dedup();
        let mut counts = alloc::vec![0; self.parts.len()];
        for &[_, point] in &self.knots {
            let part = self.parts.partition_point(|part| part.nodes.end <= point);
            counts[part] += 1;
            self.parts[part].is_netted = counts[part] > 2;
        }
    }

    /// The number of its nodes.
    pub fn size(&self) -> usize {
        self.trial.nodes.len()
    }

    fn rows(&self) -> usize {
        self.size() + self.flows.len()
    }

    /// Makes the room for a step with any terms, if it has none yet.
    pub fn make_room(&mut self) {
        if !self.details.is_empty() {
            return;
        }
        let (count, pattern) = (self.size(), core::mem::take(&mut self.edges));
        self.details.resize(count, Detail::default());
        self.safe.resize(count, Vector::ZERO);
        self.springs.reserve(self.parts.len() + self.bodies.len());
        let solids =
            self.parts.iter().filter(|it| it.settings.is_solid).map(|it| it.nodes.len()).sum();
        self.collider.make_room(count, self.parts.len(), solids);
        self.add_lasting_edges();
        // A pattern may have come from a file.
        self.edges.extend(pattern.iter().filter(|[a, b]| a != b && (*a.max(b) as usize) < count));
        self.matrix.set_pattern(self.rows(), &self.edges);
        // How many times as full the matrix may get, before it must grow.
        let fill = if solids > 0 || !self.bodies.is_empty() { 4 } else { 2 };
        self.edges.reserve(2 * fill * count);
        self.matrix.make_room(fill);
    }

    fn add_lasting_edges(&mut self) {
        for part in &self.parts {
            self.edges.extend(part.links().map(|link| edge(link, 1)));
            self.edges
                .extend(part.joints().take_while(|_| part.bends()).map(|joint| edge(joint, 2)));
        }
        self.edges.extend(self.bodies.iter().map(|body| edge(body.node, 1)));
        for (spring, _) in &self.springs {
            self.edges.extend(edges_between(spring.ends.map(|end| end.nodes(&self.bodies))));
        }
        for (index, flow) in self.flows.iter().enumerate() {
            let nodes = flow.node - usize::from(!flow.is_spool)..flow.node + 2;
            self.edges.extend(edges_between([flow.row..flow.row + 1, nodes]));
            let next = self.flows.get(index + 1).filter(|next| next.node == flow.node + 1);
            self.edges.extend(next.map(|_| edge(flow.row, 1)));
        }
        self.lasting_edges = self.edges.len();
    }

    /// The pairs of nodes that contacts have coupled.
    pub fn pattern(&self) -> &[[u32; 2]] {
        &self.edges[self.lasting_edges..]
    }

    pub fn set_pattern(&mut self, pattern: &[[u32; 2]]) {
        if self.pattern() != pattern {
            self.edges.truncate(self.lasting_edges);
            self.edges.extend(pattern);
            if !self.details.is_empty() {
                self.matrix.set_pattern(self.rows(), &self.edges);
            }
        }
    }

    /// Orders the matrix afresh if the step needs more of it, or if it has far more than all that is
    /// near could. Tells whether the step needs no more than the lasting edges.
    pub(super) fn fit_pattern(&mut self) -> bool {
        let joints =
            self.parts.iter().filter(|part| part.rubs).flat_map(Part::joints).map(|it| edge(it, 2));
        let contacts = self.collider.contacts().filter(|_| !self.is_plain);
        let sides = contacts.map(|contact| contact.places.map(|place| place.nodes()));
        let stops = self.stops.iter().map(|stop| stop.nodes(&self.bodies));
        let always = joints.chain(stops.flat_map(edges_between));
        let (mut has_all, mut needs_none) = (true, true);
        always.clone().chain(sides.flat_map(edges_between)).for_each(|[a, b]| {
            (has_all, needs_none) = (has_all && self.matrix.has(a as usize, b as usize), false);
        });
        let most = 8 * self.collider.likely_count() + 4 * self.stops.len() + self.size();
        if !has_all || self.pattern().len() > most {
            self.edges.truncate(self.lasting_edges);
            self.edges.extend(
                always.chain(self.collider.couplings(&self.bodies).flat_map(edges_between)),
            );
            self.matrix.set_pattern(self.rows(), &self.edges);
        }
        needs_none
    }
}
