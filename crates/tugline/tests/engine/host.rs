//! A program with a cord in it, and a hand on that.

use tugline::{Cord, CordEvent, CordOptions, Vec2};

use crate::measure::TICK;

/// A host that counts how often it is told to switch.
pub struct Host {
    pub cord: Cord,
    pub pointer: Vec2,
    pub switchings: u32,
}

impl Host {
    pub fn new(options: CordOptions) -> Self {
        Self { cord: Cord::new(options).unwrap(), pointer: Vec2::ZERO, switchings: 0 }
    }

    pub fn both() -> [Self; 2] {
        [false, true].map(|elastic| Self::new(CordOptions::default().elastic(elastic)))
    }

    pub fn hear(&mut self, event: Option<CordEvent>) {
        self.switchings += u32::from(matches!(event, Some(CordEvent::Pulled | CordEvent::Tapped)));
    }

    pub fn end(&self) -> Vec2 {
        self.cord.pendant().at
    }

    pub fn ticks(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let event = self.cord.step(TICK).unwrap();
            self.hear(event);
        }
    }

    #[track_caller]
    pub fn press(&mut self, at: impl Into<Vec2>) {
        self.pointer = at.into();
        assert!(self.cord.press(self.pointer).unwrap());
    }

    pub fn jump(&mut self, by: impl Into<Vec2>) {
        self.pointer += by.into();
        let event = self.cord.move_to(self.pointer).unwrap();
        self.hear(event);
    }

    /// Moves the pointer over a third of a second.
    pub fn drag(&mut self, by: impl Into<Vec2>) {
        let by = by.into();
        for _ in 0..20 {
            self.jump(by / 20.0);
            self.ticks(1);
        }
    }

    pub fn release(&mut self) {
        let event = self.cord.release();
        self.hear(event);
    }
}
