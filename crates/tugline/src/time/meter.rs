//! Reads forces as means over the caller's step, so that the readings add up to the impulse.
//!
//! A tick's impulse is counted when it is final. A step that ends inside one is given an estimate for
//! that part, and the next reading makes up for whatever was wrong with it.

use crate::math::Amount;

/// What a step has run of the tick in progress.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    pub seconds: f64,
    /// Whether the tick before is the better guide. What is carried changes speed as a tick begins, so
    /// a preview has all of that impulse in too little time.
    pub is_as_before: bool,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Gauge<T> {
    /// The impulse that has been counted and not yet read.
    unread: T,
    pub reading: T,
}

/// One or more gauges, and the time that they have counted and not yet read.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Meter<G> {
    pub gauges: G,
    unread: f64,
}

impl<G> Meter<G> {
    pub fn new(gauges: G) -> Self {
        Self { gauges, unread: 0.0 }
    }

    /// Other `gauges`, which have counted the same time.
    pub fn with(&self, gauges: G) -> Self {
        Self { gauges, unread: self.unread }
    }

    /// Counts a tick of so many `seconds`, with these `means`.
    pub fn count<T: Amount>(&mut self, means: impl Iterator<Item = T>, seconds: f64)
    where
        G: AsMut<[Gauge<T>]>,
    {
        self.unread += seconds;
        for (gauge, mean) in self.gauges.as_mut().iter_mut().zip(means) {
            gauge.unread = gauge.unread + mean * seconds;
        }
    }

    /// Takes a reading, with these `means` for so many `seconds` of the tick in progress. An estimate
    /// cannot make one more than the `most`: what is over waits for the next.
    pub fn read<T: Amount>(&mut self, means: impl Iterator<Item = T>, seconds: f64, most: f64)
    where
        G: AsMut<[Gauge<T>]>,
    {
        let time = core::mem::replace(&mut self.unread, -seconds) + seconds;
        let (gauges, per_second) = (self.gauges.as_mut(), 1.0 / time);
        if time > 0.0 {
            for (gauge, mean) in gauges.iter_mut().zip(means) {
                let estimate = mean * seconds;
                *gauge =
                    Gauge { unread: -estimate, reading: (gauge.unread + estimate) * per_second };
            }
        } else {
            gauges
                .iter_mut()
                .zip(means)
                .for_each(|(it, mean)| *it = Gauge { unread: -mean * seconds, reading: mean });
        }
        if most < f64::INFINITY {
            for gauge in gauges.iter_mut().filter(|gauge| gauge.reading.size() > most) {
                let reading = gauge.reading * (most / gauge.reading.size());
                *gauge = Gauge { unread: gauge.unread + (gauge.reading - reading) * time, reading };
            }
        }
    }
}
