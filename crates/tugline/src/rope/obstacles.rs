//! The obstacles that a caller describes, and the rope's methods for them.

use alloc::vec::Vec;

use crate::error::{at_index, not_negative, positive, signed, vector, within};
use crate::state::obstacle::Placed;
use crate::{Error, ObstacleId, Rope, Solver, Vec2};

/// Each corner is tried against each link that is near.
pub(crate) const MAX_CORNERS: usize = 256;

/// A circle or a capsule for [`Rope::add_obstacle`].
///
/// ```
/// use tugline::Obstacle;
///
/// let peg = Obstacle::circle([0.0, 50.0], 4.0);
/// let floor = Obstacle::capsule([-500.0, 310.0], [500.0, 310.0], 10.0).friction(0.6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Obstacle {
    /// The segment that its surface is `radius` from. A circle's has no length.
    core: [Vec2; 2],
    radius: f64,
    friction: f64,
    is_circle: bool,
}

impl Obstacle {
    /// A smooth circle.
    pub fn circle(center: impl Into<Vec2>, radius: f64) -> Self {
        Self { core: [center.into(); 2], radius, friction: 0.0, is_circle: true }
    }

    /// A smooth bar with round ends: everything within `radius` of a segment.
    pub fn capsule(from: impl Into<Vec2>, to: impl Into<Vec2>, radius: f64) -> Self {
        Self { core: [from.into(), to.into()], radius, friction: 0.0, is_circle: false }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    pub(crate) fn place(&self) -> Result<Placed, Error> {
        let from = vector(if self.is_circle { "center" } else { "from" }, self.core[0])?;
        let corners = if vector("to", self.core[1])? == from { 1 } else { 2 };
        let radius = positive("radius", self.radius)?;
        Ok(Placed::new(&self.core[..corners], radius, check_friction(self.friction)?))
    }
}

/// A convex polygon for [`Rope::add_polygon`].
///
/// ```
/// use tugline::Polygon;
///
/// let ramp = Polygon::new([[0.0, 100.0], [200.0, 100.0], [200.0, 20.0]]).friction(0.4);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Polygon {
    points: Vec<Vec2>,
    radius: f64,
    friction: f64,
}

impl Polygon {
    /// A smooth polygon with 3 to 256 corners, in order either way round. Its centre is their mean.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let points = points.into_iter().take(MAX_CORNERS + 2).map(Into::into).collect();
        Self { points, radius: 0.0, friction: 0.0 }
    }

    /// Grows it by this much on every side, which rounds its corners. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    pub(crate) fn place(self) -> Result<Placed, Error> {
        let corners = check_corners(self.points)?;
        Ok(Placed::new(
            &corners,
            not_negative("radius", self.radius)?,
            check_friction(self.friction)?,
        ))
    }
}

/// Passes the corners of a convex polygon, clockwise on a screen.
pub(crate) fn check_corners(mut corners: Vec<Vec2>) -> Result<Vec<Vec2>, Error> {
    for (i, &corner) in corners.iter().enumerate() {
        vector("points", corner).map_err(at_index(i))?;
    }
    let count = "a list of 3 to 256 points";
    within("points", corners.len(), ..=MAX_CORNERS + 1, count)?;
    // An outline often ends by repeating its start.
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    within("points", corners.len(), 3..=MAX_CORNERS, count)?;
    wind_clockwise(&mut corners)?;
    Ok(corners)
}

/// Refuses corners that are not those of a convex polygon.
fn wind_clockwise(corners: &mut [Vec2]) -> Result<(), Error> {
    /// A corner may be outside a side's line by this share of the area, for rounding.
    const ROUNDING: f64 = 1e-9;

    let side = |i: usize| [corners[i], corners[(i + 1) % corners.len()]];
    let turn = |[a, b]: [Vec2; 2], corner: Vec2| (b - a).cross(corner - a);
    let area: f64 = (0..corners.len()).map(|i| turn(side(i), corners[0])).sum();
    let is_edge = |i| corners.iter().all(|&corner| turn(side(i), corner) / area >= -ROUNDING);
    if area == 0.0 || !(0..corners.len()).all(is_edge) {
        return Err(Error::out_of_range("points", "the corners of a convex polygon, in order"));
    }
    if area < 0.0 {
        corners.reverse();
    }
    Ok(())
}

pub(crate) fn check_friction(friction: f64) -> Result<f64, Error> {
    within("friction", friction, 0.0..=1000.0, "a number from 0 to 1,000")
}

impl Rope {
    /// Adds an obstacle, which needs the direct solver. A rope that is inside it comes out gently.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId, Error> {
        self.add(obstacle.place()?)
    }

    /// Adds a polygon as an obstacle.
    pub fn add_polygon(&mut self, polygon: Polygon) -> Result<ObstacleId, Error> {
        self.add(polygon.place()?)
    }

    fn add(&mut self, obstacle: Placed) -> Result<ObstacleId, Error> {
        if self.sim.is_verlet() {
            return Err(Error::Unsupported { argument: "obstacle", needs: Solver::Direct });
        }
        let id = obstacle.id;
        // When the tick began, the rope may have been just where this is.
        self.sim.catch_up();
        self.sim.rearrange(|scenery| {
            scenery.add(obstacle);
            true
        });
        self.sim.edit(|strand| strand.history.is_clear = false);
        self.sim.prepare();
        Ok(id)
    }

    /// Carries an obstacle's centre `to` a place, evenly over the next step, sweeping the rope
    /// before it. A capsule's centre is halfway between its ends.
    pub fn move_obstacle(
        &mut self,
        obstacle: ObstacleId,
        to: impl Into<Vec2>,
    ) -> Result<(), Error> {
        let (to, obstacle) = (vector("to", to)?, self.check_obstacle(obstacle)?);
        self.sim.rearrange(|scenery| scenery.carry(obstacle, to));
        Ok(())
    }

    /// Turns an obstacle about its centre, evenly over the next step, until it is at `angle` from
    /// how it was added: in radians, from x toward y. Its friction carries the rope.
    pub fn turn_obstacle(&mut self, obstacle: ObstacleId, angle: f64) -> Result<(), Error> {
        let (angle, obstacle) = (signed("angle", angle)?, self.check_obstacle(obstacle)?);
        self.sim.rearrange(|scenery| scenery.turn(obstacle, angle));
        Ok(())
    }

    /// Takes an obstacle away.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Error> {
        let obstacle = self.check_obstacle(obstacle)?;
        self.sim.rearrange(|scenery| scenery.remove(obstacle).is_some());
        Ok(())
    }

    fn check_obstacle(&self, obstacle: ObstacleId) -> Result<ObstacleId, Error> {
        let found = self.sim.method.scenery.get(obstacle).map(|_| obstacle);
        found.ok_or(Error::out_of_range(
            "obstacle",
            "one that this rope still has, not one that was removed",
        ))
    }
}
