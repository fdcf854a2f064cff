//! What moves a rope. A simulation is generic over it, so that a program with only cords has no
//! code for obstacles, Verlet's rope or reading forces.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::Debug;

use super::meter::{Gauge, Meter};
use crate::collide::scenery::Scenery;
use crate::solver::{Lone, OpenAir, Passage, Workspace};
use crate::state::inputs::{Inputs, Milestone};
use crate::state::material::Material;
use crate::state::strand::Strand;

pub(crate) trait Method: Clone + Debug {
    fn run(&mut self, strand: &mut Strand, inputs: &Inputs, passage: Passage);

    fn is_verlet(&self) -> bool {
        false
    }

    /// Moves its obstacles on, and tells whether any is still on its way.
    fn advance(&mut self, _: Milestone) -> bool {
        false
    }

    /// See [`Meter::count`] and [`Meter::read`].
    fn count_forces(&mut self, _: &Strand, _seconds: f64) {}
    fn read_forces(&mut self, _: &Strand, _seconds: f64) {}
}

impl Method for OpenAir {
    fn run(&mut self, strand: &mut Strand, inputs: &Inputs, passage: Passage) {
        self.run(strand, inputs, passage);
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Scheme {
    Direct {
        substeps: u32,
    },
    #[cfg(not(dim3))]
    Verlet(crate::solver::Verlet),
}

impl Scheme {
    pub fn substeps(self) -> Option<u32> {
        match self {
            Self::Direct { substeps } => Some(substeps),
            #[cfg(not(dim3))]
            Self::Verlet(_) => None,
        }
    }
}

/// The method of a `Rope`. One that is in a world has no obstacles or working of its own.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Anywhere {
    pub scheme: Scheme,
    #[cfg_attr(feature = "save", serde(skip))]
    pub scenery: Scenery,
    pub workspace: Workspace,
    /// There is none unless it runs through a winch or a slider.
    pub material: Option<Box<Material>>,
    /// Whether it was made slack between two places, and has not yet moved.
    pub is_as_hung: bool,
    /// Differs once its island must be made afresh.
    pub revision: usize,
    /// It has a gauge for each link of the strand.
    pub(super) meter: Meter<Vec<Gauge<f64>>>,
}

impl Anywhere {
    pub fn new(scheme: Scheme, links: usize) -> Self {
        let meter = Meter::new(alloc::vec![Gauge::default(); links]);
        let (scenery, workspace) = Default::default();
        Self { scheme, scenery, workspace, material: None, is_as_hung: false, revision: 0, meter }
    }

    /// Removes `link`, and returns the method for what lay beyond it.
    pub(super) fn split(&mut self, link: usize) -> Self {
        let gauges = self.meter.gauges.split_off(link + 1);
        let meter = self.meter.with(gauges);
        self.meter.gauges.pop();
        self.meter.gauges.shrink_to_fit();
        (self.workspace, self.revision) = (Workspace::default(), self.revision.wrapping_add(1));
        Self {
            scheme: self.scheme,
            scenery: self.scenery.clone(),
            workspace: Workspace::default(),
            material: None,
            is_as_hung: false,
            revision: 0,
            meter,
        }
    }
}

impl Method for Anywhere {
    fn run(&mut self, strand: &mut Strand, inputs: &Inputs, passage: Passage) {
        match self.scheme {
            Scheme::Direct { substeps } => {
                let scale = strand.scale();
                self.scenery.tidy();
                self.workspace.run(
                    &mut Lone(strand, inputs),
                    &self.scenery,
                    scale,
                    passage,
                    substeps,
                );
            }
            // Its ticks cannot be cut short, so its inputs go on as they have begun.
            #[cfg(not(dim3))]
            Scheme::Verlet(verlet) => {
                use crate::state::inputs::Moment;

                verlet.tick(
                    strand,
                    inputs,
                    Moment { reached: passage.reached, along: 1.0 / passage.share },
                );
            }
        }
    }

    fn is_verlet(&self) -> bool {
        self.scheme.substeps().is_none()
    }

    fn advance(&mut self, milestone: Milestone) -> bool {
        self.scenery.advance(milestone);
        self.scenery.is_moving()
    }

    fn count_forces(&mut self, strand: &Strand, seconds: f64) {
        self.is_as_hung = false;
        self.meter.count(strand.links.iter().map(|link| link.mean), seconds);
    }

    fn read_forces(&mut self, strand: &Strand, seconds: f64) {
        self.meter.read(
            strand.links.iter().map(|link| link.mean),
            seconds,
            strand.settings.strength,
        );
    }
}
