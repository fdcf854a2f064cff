//! What saving and loading need of a rope and a body: their ids, and whether they are sound.

use super::timing::Timing;
use super::{Anywhere, MovingBody, Scheme, Simulation};
use crate::state::soundness::are_substeps;

impl Timing {
    fn is_sound(&self) -> bool {
        (0.0..1.0).contains(&self.clock.phase)
            && self.ahead.is_none_or(|it| (0.0..=1.0).contains(&it.shown))
    }
}

impl Simulation<Anywhere> {
    pub fn each_id(&mut self, visit: &mut dyn FnMut(&mut usize)) {
        for strand in [&mut self.strand, &mut self.saved] {
            strand.contacts.iter_mut().for_each(|kept| visit(&mut kept.key.other.0));
            strand.runners.iter_mut().flat_map(|runner| &mut runner.slider).for_each(&mut *visit);
        }
    }

    /// It is to be in a world.
    pub fn is_sound(&self) -> bool {
        let Self { strand, saved, inputs, timing, method } = self;
        let [runners, saved_runners] =
            [strand, saved].map(|it| it.runners.iter().map(|it| (it.point, it.slider)));
        strand.is_sound(self.material())
            && saved.is_sound(self.material())
            && saved.points.len() == strand.points.len()
            && runners.eq(saved_runners)
            && strand.has_pins_of(inputs)
            && (timing.ahead.is_none() || saved.has_pins_of(inputs))
            && inputs.is_sound(strand.points.len())
            && timing.is_sound()
            && method.meter.gauges.len() == strand.links.len()
            && matches!(method.scheme, Scheme::Direct { substeps } if are_substeps(substeps))
    }
}

impl MovingBody {
    pub fn each_id(&mut self, visit: &mut dyn FnMut(&mut usize)) {
        self.body.shapes.iter_mut().for_each(|shape| visit(&mut shape.id.0));
        for state in [&mut self.state, &mut self.saved] {
            state.contacts.iter_mut().for_each(|kept| visit(&mut kept.key.other.0));
        }
    }

    pub fn is_sound(&self) -> bool {
        self.body.is_sound()
            && self.state.is_sound()
            && self.saved.is_sound()
            && self.timing.is_sound()
    }
}
