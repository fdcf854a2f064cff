//! The working that a rope or an island is solved in, which is made when it is first needed.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Passage;
use super::system::{System, Things};
use crate::collide::scenery::Scenery;
use crate::state::body::{Body, BodyState};
use crate::state::contact::Touch;
use crate::state::inputs::Inputs;
use crate::state::obstacle::ObstacleId;
use crate::state::scale::Scale;
use crate::state::strand::Strand;
use crate::state::tie::{End, Pull};

/// A rope with more points than this makes the room for contacts only when it has some.
const MOST_PREPARED: usize = 1000;

/// A clone has none of the working, but only the pattern of its matrix. That decides the order of
/// elimination, and so the last bits of every result.
#[derive(Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Workspace {
    #[cfg_attr(feature = "save", serde(skip))]
    system: Option<Box<System>>,
    /// Until there is a system: the pairs of nodes that contacts have coupled.
    pattern: Vec<[u32; 2]>,
}

impl Clone for Workspace {
    fn clone(&self) -> Self {
        let pattern = self.system.as_ref().map_or(&self.pattern[..], |system| system.pattern());
        Self { system: None, pattern: pattern.into() }
    }
}

impl Workspace {
    /// Makes the room that some `things` need among this `scenery`, so that a tick need not.
    pub fn prepare(&mut self, things: &mut dyn Things, scenery: &Scenery) {
        let system =
            self.system.get_or_insert_with(|| Box::new(System::new(things, &self.pattern)));
        if !scenery.is_empty() && system.size() <= MOST_PREPARED {
            system.make_room();
        }
    }

    /// `scale` is that of all the `things` together.
    pub fn run(
        &mut self,
        things: &mut dyn Things,
        scenery: &Scenery,
        scale: Scale,
        passage: Passage,
        substeps: u32,
    ) {
        self.prepare(things, scenery);
        if let Some(system) = &mut self.system {
            system.run(things, scenery, scale, passage, substeps);
        }
    }

    /// Takes over the working of another, which was made for the same things.
    pub fn take_over(&mut self, other: &mut Self) {
        self.system = other.system.take();
        self.system.iter_mut().for_each(|system| system.set_pattern(&self.pattern));
    }
}

/// A rope that is solved by itself.
pub(crate) struct Lone<'a>(pub &'a mut Strand, pub &'a Inputs);

impl Things for Lone<'_> {
    fn counts(&self) -> [usize; 3] {
        [1, 0, 0]
    }

    fn id(&self, _: usize) -> ObstacleId {
        ObstacleId::of_rope(usize::MAX)
    }

    fn rope(&mut self, _: usize) -> (&mut Strand, &Inputs) {
        (self.0, self.1)
    }

    fn body(&mut self, _: usize) -> (&mut BodyState, &Body) {
        unreachable!("it has none")
    }

    fn body_id(&self, _: usize) -> usize {
        unreachable!("it has none")
    }

    fn touches(&mut self) -> Option<&mut Vec<Touch>> {
        None
    }

    fn pull(&mut self, _: usize) -> &mut Pull {
        unreachable!("it has none")
    }

    fn ends(&self, _: usize) -> [End; 2] {
        unreachable!("it has none")
    }
}
