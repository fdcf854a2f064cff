//! The contacts of another engine's bodies with that engine's other shapes. It has said which pairs meet.

use super::collider::{Collider, Scene};
use super::shape::Shape;
use crate::state::restraint::{Barred, Restraints};

/// The numbers of a body's guards start here, clear of those of its shapes.
const FIRST_NUMBER: u32 = 1 << 31;

impl Collider {
    /// Takes in the guards of the body that has this `index` among the scene's, for a tick.
    pub fn add_guards(&mut self, Restraints { guards, bars, .. }: &Restraints, index: usize) {
        let guards = guards.iter().zip(FIRST_NUMBER..);
        self.bars.extend(bars.iter().map(|bar| (self.own_shapes + bar.guard, bar.clone())));
        self.shapes.extend(guards.map(|(it, number)| Shape::of_guard(it.clone(), number, index)));
        self.own_shapes = self.shapes.len();
    }

    pub(super) fn pair_guards(&mut self, scene: &Scene) {
        for index in 0..self.bars.len() {
            let (own, bar) = self.bars[index].clone();
            let other = match bar.other {
                Barred::Wall(wall) => self.slot_of(&wall, scene),
                Barred::Guard(id, guard) => {
                    let body = Some(scene.bodies.partition_point(|body| body.id < id));
                    let guards = &self.shapes[self.lasting_shapes..self.own_shapes];
                    self.lasting_shapes + guards.partition_point(|it| it.body < body) + guard
                }
            };
            if self.shapes[own].bounds().overlaps(self.shapes[other].bounds()) {
                self.pair_cores([own, other], bar.distance, bar.friction, scene);
            }
        }
    }
}
