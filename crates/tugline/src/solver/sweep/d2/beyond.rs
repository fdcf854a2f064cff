//! The algebra of the sweep: the chain beyond a link, as one spring.

use wide::f64x2;

use crate::math::Vector;
use crate::math::lanes::{Block2, Lanes};

/// A link of each half, and how it answers a move `δ` of its near point.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct Factor {
    /// The unit vector from the far point to the near one. `δ` is in this frame.
    pub axis: Lanes,
    pub length: f64x2,
    pub tension: Linear,
    /// The far point's move across the link.
    pub sway: Linear,
}

/// Those links as springs: `α`, `g`, and their length less that at which they would bear nothing.
#[derive(Clone, Copy)]
pub(super) struct Springs {
    pub give: f64x2,
    pub across: f64x2,
    pub excess: f64x2,
}

impl Factor {
    /// The tension, and the far point's move, once the near point's is known.
    #[inline(always)]
    pub(super) fn answer(&self, near: Lanes, give: f64x2, excess: f64x2) -> (f64x2, Lanes) {
        let tension = self.tension.at(near);
        (tension, Lanes { x: near.x + (excess - tension * give), y: self.sway.at(near) })
    }
}

/// The function `δ ↦ base + slope · δ`.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct Linear {
    base: f64x2,
    slope: Lanes,
}

impl Linear {
    #[inline(always)]
    fn at(&self, delta: Lanes) -> f64x2 {
        self.base + self.slope.dot(delta)
    }
}

/// The part of each half that has been swept, as a spring on its nearest point.
#[derive(Clone, Copy, Default)]
pub(super) struct Beyond {
    /// The frame that the other fields are in.
    axis: Lanes,
    a: f64x2,
    b: f64x2,
    c: f64x2,
    det: f64x2,
    force: Lanes,
}

impl Beyond {
    pub fn nothing() -> Self {
        Self { axis: Lanes::new(Vector::DOWN, Vector::DOWN), ..Self::default() }
    }

    /// Adds the nearest point, which is tied to a place `way` off, and turns to the frame of `axis`.
    #[inline(always)]
    pub fn with_point(self, inertia: f64x2, way: Lanes, axis: Lanes) -> Self {
        let Self { a, b, c, det, .. } = self;
        let turn = axis.in_frame(self.axis);
        let (cos2, sin2, both) = (turn.x * turn.x, turn.y * turn.y, turn.x * turn.y);
        let shear = (both + both) * b;
        Self {
            axis,
            a: (cos2 * a + inertia) + (sin2 * c + shear),
            b: both * (c - a) + (cos2 - sin2) * b,
            c: (sin2 * a + inertia) + (cos2 * c - shear),
            det: det + inertia * (a + c + inertia),
            force: self.force.in_frame(turn) + way.in_frame(axis) * inertia,
        }
    }

    /// Adds a symmetric `stiffness` and a `force`, which are in its own frame.
    #[inline(always)]
    fn plus(self, stiffness: Block2, force: Lanes) -> Self {
        let (Self { axis, a, b, c, det, .. }, Block2(x, y)) = (self, stiffness);
        let det = (det + (x.x * y.y - x.y * x.y)) + (a * y.y + c * x.x - (b + b) * x.y);
        Self { axis, a: a + x.x, b: b + x.y, c: c + y.y, det, force: self.force + force }
    }

    /// Adds the other terms on the nearest point. Rounding cannot take it below that point's `inertia`.
    #[inline(always)]
    pub fn pressed(self, stiffness: Block2, force: Lanes, inertia: f64x2) -> Self {
        let sum = self.plus(stiffness.in_frame(self.axis), force.in_frame(self.axis));
        let det = sum.det.fast_max(inertia * (sum.a + sum.c - inertia));
        Self { a: sum.a.fast_max(inertia), c: sum.c.fast_max(inertia), det, ..sum }
    }

    /// As [`through_link`](Self::through_link), for a link whose ends are also coupled by other terms.
    /// The `coupling` is the block at the far point's row and the near point's column.
    #[inline(never)]
    pub fn through_coupled_link(
        self,
        link: &mut Factor,
        springs: Springs,
        coupling: Block2,
    ) -> Self {
        let (Springs { give: alpha, across: g, excess }, mirrored) =
            (springs, coupling.in_frame(self.axis).transposed());
        let scale = 1.0 / (alpha * (self.det + self.a * g) + self.c + g);
        let (give, skew) = ((1.0 + alpha * self.a) * scale, self.b * scale);
        let near = self.through_link(link, springs);

        // A move of the near point now changes the force on the far one too.
        let tension = mirrored.times(Lanes { x: (self.c + g) * scale, y: -skew });
        let sway = mirrored.times(Lanes { x: skew * alpha, y: -give });
        (link.tension.slope, link.sway.slope) =
            (link.tension.slope + tension, link.sway.slope + sway);

        // And the far point's move acts on the near one.
        let along = Lanes { x: f64x2::ONE, y: f64x2::ZERO } - link.tension.slope * alpha;
        let far = Block2(along, link.sway.slope).transposed();
        let base = Lanes { x: excess - alpha * link.tension.base, y: link.sway.base };
        let Block2(x, y) = Block2(tension, sway * -g).transposed();
        let stiffness = Block2(x + mirrored.times(far.0), y + mirrored.times(far.1));
        near.plus(stiffness, mirrored.times(base) * -f64x2::ONE)
    }

    /// Puts a link in series, and fills in how it answers.
    #[inline(always)]
    pub fn through_link(self, link: &mut Factor, springs: Springs) -> Self {
        let Self { axis, a, b, c, det, force } = self;
        let Springs { give: alpha, across: g, excess } = springs;
        let (along, across) = (det + a * g, c + g);
        let scale = 1.0 / (alpha * along + across);
        let (give, skew, g_scale) = ((1.0 + alpha * a) * scale, b * scale, g * scale);
        let pull = (across * force.x - b * force.y - along * excess) * scale;
        let sway = give * force.y - skew * (alpha * force.x + excess);
        let (a, b) = (along * scale, g * skew);
        link.tension = Linear { base: -pull, slope: Lanes { x: a, y: b } };
        link.sway = Linear { base: sway, slope: Lanes { x: -skew, y: g * give } };
        let force = Lanes { x: pull, y: g * sway };
        Self { axis, a, b, c: (alpha * det + c) * g_scale, det: det * g_scale, force }
    }

    /// Forgets the second half.
    pub fn first_only(self) -> Self {
        let keep = f64x2::from_array([1.0, 0.0]);
        let Self { axis, a, b, c, det, force } = self;
        Self { axis, a: a * keep, b: b * keep, c: c * keep, det: det * keep, force: force * keep }
    }

    /// The frame of the first half, for both.
    pub fn first_axis(&self) -> Lanes {
        Lanes::new(self.axis.split()[0], self.axis.split()[0])
    }

    /// The whole chain, in both lanes. The halves must both have reached the middle, in one frame.
    #[inline(always)]
    pub fn joined(self) -> Self {
        let swapped = |lanes: f64x2| f64x2::from_array([lanes.to_array()[1], lanes.to_array()[0]]);
        let Self { axis, a, b, c, det, force } = self;
        let [other_a, other_b, other_c] = [swapped(a), swapped(b), swapped(c)];
        let det = (det + swapped(det)) + (a * other_c + c * other_a) - 2.0 * b * other_b;
        let force = force + Lanes { x: swapped(force.x), y: swapped(force.y) };
        Self { axis, a: a + other_a, b: b + other_b, c: c + other_c, det, force }
    }

    /// The move that its force gives its nearest point.
    #[inline(always)]
    pub fn moved(self) -> Lanes {
        let Self { axis, a, b, c, det, force } = self;
        let moved = Lanes { x: c * force.x - b * force.y, y: a * force.y - b * force.x };
        (moved * (1.0 / det)).out_of_frame(axis)
    }
}
