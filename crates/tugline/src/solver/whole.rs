//! All that one step moves: a rope alone, or all that is joined. The last resort, and the taking in
//! of a step, are written for either.

use super::step::Step;
use super::surroundings::Around;
use crate::model::strand::Strand;
use crate::model::trial::Trial;

/// One strand of a whole, in a step.
pub(super) struct Part<'a> {
    pub step: &'a Step<'a>,
    pub strand: &'a mut Strand,
    pub trial: &'a mut Trial,
    /// A number for each link.
    pub scratch: &'a mut [f64],
    pub around: &'a mut dyn Around,
}

/// What a whole is doing in a step.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// The caller is moving some of it, and so may give it energy.
    pub is_driven: bool,
    /// Its energy cannot be compared with that of earlier steps.
    pub starts_afresh: bool,
    /// Something holds it, so that slowing it takes no momentum that it should keep.
    pub is_held: bool,
    /// It is not to be slowed even while its links are put right.
    pub keeps_momentum: bool,
}

pub(super) trait Whole {
    /// The strand whose history, mass and length stand for the whole's.
    fn gauge(&mut self) -> &mut Strand;

    fn each(&mut self, visit: impl FnMut(Part));

    fn standing(&self) -> Standing;

    /// How far the rest of it could take a part, beyond that part's own length.
    fn reach(&self) -> f64;

    /// Runs one iteration of the last resort, and tells whether all but the links then fit. Without
    /// `obstacles` it meets none.
    fn relax(&mut self, lets_go: bool, obstacles: bool) -> bool;

    /// Whether any part passes a test. All are tried.
    fn any(&mut self, mut test: impl FnMut(Part) -> bool) -> bool {
        let mut any = false;
        self.each(|part| any |= test(part));
        any
    }
}
