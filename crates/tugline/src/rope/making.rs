//! The ways to make a rope.

use alloc::vec::Vec;

use crate::error::{at_index, positive, vector, within};
use crate::geometry::curves::slack;
use crate::math::Vector;
use crate::state::obstacle::serial_number;
use crate::state::strand::Strand;
use crate::time::{Anywhere, Simulation};
use crate::{Error, Rope, RopeOptions};

const MAX_LINKS: usize = 100_000;

/// Shortest link. The solvers square lengths, and divide by them.
const MIN_LINK: f64 = 1e-12;

impl Rope {
    /// A rope of 1 to 100,000 equal links, with no pins. It is straight, unless it is given a longer
    /// [`length`](RopeOptions::length): then it is the catenary, or without gravity an arc.
    pub fn new(
        from: impl Into<Vector>,
        to: impl Into<Vector>,
        links: usize,
        options: RopeOptions,
    ) -> Result<Self, Error> {
        let (from, to) = (vector("from", from)?, vector("to", to)?);
        within("links", links, 1..=MAX_LINKS, "a whole number from 1 to 100,000")?;
        options.check()?;
        let coincide = |_| Error::out_of_range("to", "apart from `from`");
        let Some(length) =
            options.length.filter(|&length| length > (to - from).length() && links > 1)
        else {
            let place = |i| if i == 0 { from } else { from.lerp(to, i as f64 / links as f64) };
            return Self::build(links, place, options, coincide);
        };
        let points = slack([from, to], links, length / links as f64, options.gravity);
        let mut rope = Self::build(links, |i| points[i], options, |_| too_short())?;
        rope.sim.method.is_as_hung = true;
        Ok(rope)
    }

    /// A rope through 2 to 100,001 points, with no pins. Neighbours must not coincide.
    pub fn through(
        points: impl IntoIterator<Item = impl Into<Vector>>,
        options: RopeOptions,
    ) -> Result<Self, Error> {
        let points = points.into_iter().take(MAX_LINKS + 2).enumerate();
        let points = points.map(|(i, point)| vector("points", point).map_err(at_index(i)));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        within("points", points.len(), 2..=MAX_LINKS + 1, "a list of 2 to 100,001 points")?;
        options.check()?;
        let coincide =
            |link| at_index(link + 1)(Error::out_of_range("points", "apart from each other"));
        Self::build(points.len() - 1, |i| points[i], options, coincide)
    }

    /// A rope that hangs straight down from a pin at `anchor`. Its links are equal, as near to
    /// `gap` as they can be, and add up to `length`.
    pub fn hanging(
        anchor: impl Into<Vector>,
        length: f64,
        gap: f64,
        options: RopeOptions,
    ) -> Result<Self, Error> {
        let anchor = vector("anchor", anchor)?;
        let (length, gap) = (positive("length", length)?, positive("gap", gap)?);
        let fewer = ((length / gap) as usize).clamp(1, MAX_LINKS + 1);
        let miss = |links: usize| (length / links as f64 - gap).abs();
        let links = if miss(fewer + 1) < miss(fewer) { fewer + 1 } else { fewer };
        within("length", links, ..=MAX_LINKS, "at most 100,000 times the gap")?;
        options.check()?;
        let place = |i| anchor + Vector::DOWN * (length * i as f64 / links as f64);
        let coincide = |_| Error::out_of_range("gap", "wide enough to part points");
        let mut rope = Self::build(links, place, options, coincide)?;
        rope.pin(0)?;
        Ok(rope)
    }

    /// `coincide` gives the error for a link that has no length.
    fn build(
        links: usize,
        place: impl Fn(usize) -> Vector,
        options: RopeOptions,
        coincide: impl Fn(usize) -> Error,
    ) -> Result<Self, Error> {
        let mut strand = Strand::new(links, place, options.settings());
        if let Some(link) = strand.links.iter().position(|link| link.rest < MIN_LINK) {
            return Err(coincide(link));
        }
        if let Some(length) = options.length {
            strand.set_length(check_length(&strand, length)?);
            strand.history.strained = true;
        }
        if let Some(mass) = options.mass {
            let each = within(
                "mass",
                mass / (links + 1) as f64,
                1e-12..,
                "at least 1e-12 for each point",
            )?;
            strand.points.iter_mut().for_each(|point| point.mass = each);
            strand.mass = mass;
        }
        let mut sim = Simulation::new(strand, Vec::new(), Anywhere::new(options.scheme(), links));
        sim.prepare();
        Ok(Self { sim, serial: serial_number(), says_if_solid: options.solid.is_some() })
    }
}

/// Passes a length that leaves every link one of its own.
pub(super) fn check_length(strand: &Strand, length: f64) -> Result<f64, Error> {
    let scale = positive("length", length)? / strand.length;
    if strand.links.is_empty() {
        return Err(Error::out_of_range("length", "for a rope with a link, and this has none"));
    }
    let fits = strand.links.iter().all(|link| link.rest * scale >= MIN_LINK);
    if fits { Ok(length) } else { Err(too_short()) }
}

fn too_short() -> Error {
    Error::out_of_range("length", "enough to make every link at least 1e-12 long")
}
