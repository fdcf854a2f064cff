//! Ropes and bodies that are solved as one: a rope alone, or all that are tied together or touch.
//!
//! `problem.rs` gives the stages of a step, and each of the other files has one stage.

mod buckling;
mod commit;
mod energy;
mod flows;
mod folding;
mod heaps;
mod iterate;
mod making;
mod predict;
mod problem;
mod retreat;
mod slack;

use alloc::vec::Vec;
use core::ops::Range;

use super::rope_step::RopeStep;
use super::step::{Passage, run};
use super::trial::Trial;
use crate::collide::Collider;
use crate::collide::scenery::Scenery;
use crate::math::Vector;
use crate::math::sparse::Sparse;
use crate::state::body::{Body, BodyState};
use crate::state::contact::Touch;
use crate::state::history::History;
use crate::state::inputs::{Grab, Inputs};
use crate::state::obstacle::ObstacleId;
use crate::state::scale::Scale;
use crate::state::settings::Settings;
use crate::state::strand::Strand;
use crate::state::tie::{End, Pull};
use crate::terms::{Detail, Flow, Rigid, SlackLink, Spring, Stop};

/// The state that a system borrows. Ropes, bodies and ties are each numbered from 0.
pub(crate) trait Things {
    /// Those of the ropes, the bodies and the ties.
    fn counts(&self) -> [usize; 3];

    /// What the contacts of others know a rope by.
    fn id(&self, rope: usize) -> ObstacleId;

    fn rope(&mut self, index: usize) -> (&mut Strand, &Inputs);

    fn body(&mut self, index: usize) -> (&mut BodyState, &Body);

    /// What the caller knows a body by.
    fn body_id(&self, body: usize) -> usize;

    fn pull(&mut self, tie: usize) -> &mut Pull;

    /// A point is one of its rope's strand.
    fn ends(&self, tie: usize) -> [End; 2];

    /// The list that is to have what touches what, if anything reads that.
    fn touches(&mut self) -> Option<&mut Vec<Touch>>;
}

/// A rope, in a system.
#[derive(Debug)]
struct Part {
    nodes: Range<usize>,
    flows: Range<usize>,
    /// The share of it that is not wound.
    out: f64,
    settings: Settings,
    step: RopeStep,
    /// Its compliance in this step, which is more than its own while it is being forced.
    compliance: f64,
    /// Whether any of its joints rubs in this step. None does in a net, whose knots let no long wave form.
    rubs: bool,
    is_netted: bool,
}

impl Part {
    fn links(&self) -> Range<usize> {
        self.nodes.start..self.nodes.end - 1
    }

    /// The first node of each joint.
    fn joints(&self) -> Range<usize> {
        self.nodes.start..self.nodes.end.saturating_sub(2)
    }

    fn bends(&self) -> bool {
        self.settings.bending > 0.0
    }
}

/// What a [`Spring`] stands for.
#[derive(Clone, Copy, Debug)]
enum Role {
    /// With the rope that its first end is on.
    Tie(usize),
    Hand(Grab),
}

/// Its nodes are the points of its ropes, and then two for each body.
#[derive(Debug)]
pub(super) struct System {
    parts: Vec<Part>,
    bodies: Vec<Rigid>,
    /// The ties, and then the hands.
    springs: Vec<(Spring, Role)>,
    stops: Vec<Stop>,
    /// Each has a row of the matrix, after those of the nodes.
    flows: Vec<Flow>,
    /// Each point that is tied to anything, with the first point that it is tied to by any way.
    knots: Vec<[usize; 2]>,
    /// Whether it is one limp rope, and whether that cannot meet itself either.
    is_chain: bool,
    is_plain: bool,

    trial: Trial,
    /// One of each for each node. There are no details or safe places until contacts may need them.
    slack_links: Vec<SlackLink>,
    details: Vec<Detail>,
    safe: Vec<Vector>,
    collider: Collider,
    matrix: Sparse,
    /// The pairs of nodes that are always coupled, and then those that contacts have needed.
    edges: Vec<[u32; 2]>,
    lasting_edges: usize,
}

/// A system, for as long as it has borrowed its things.
struct Run<'a> {
    system: &'a mut System,
    things: &'a mut dyn Things,
    scenery: &'a Scenery,
    scale: Scale,
    history: History,
    /// Whether the collider has been told of this tick.
    has_begun_contacts: bool,
    /// Whether the step is of a plain chain that is near nothing.
    is_bare: bool,
    /// Whether its terms all lie along one chain, so that the sweep can solve it.
    is_along_chain: bool,
    /// Whether the contacts have been measured for a blurred law.
    is_blurred: bool,
    sizes: predict::Sizes,
    /// There is this much only while links only pull.
    slack: Option<slack::Progress>,
    /// The iterations that the substep has had, each times what it cost.
    effort: usize,
}

impl System {
    pub fn run(
        &mut self,
        things: &mut dyn Things,
        scenery: &Scenery,
        scale: Scale,
        passage: Passage,
        substeps: u32,
    ) {
        let mut history: Option<History> = None;
        each_history(things, |own| {
            history = Some(history.map_or(*own, |all| all.shared_with(*own)))
        });
        self.trial.weight = scale.weight();
        let mut problem = Run {
            system: self,
            things,
            scenery,
            scale,
            history: history.unwrap_or(History::NONE),
            has_begun_contacts: false,
            is_bare: false,
            is_along_chain: false,
            is_blurred: false,
            sizes: predict::Sizes::default(),
            slack: None,
            effort: 0,
        };
        run(&mut problem, passage, scale.settings.tick, substeps);
        problem.end_contacts();
        let history = problem.history;
        each_history(things, |own| *own = history);
    }
}

fn each_history(things: &mut dyn Things, mut visit: impl FnMut(&mut History)) {
    let [ropes, bodies, _] = things.counts();
    (0..ropes).for_each(|rope| visit(&mut things.rope(rope).0.history));
    (0..bodies).for_each(|body| visit(&mut things.body(body).0.history));
}
