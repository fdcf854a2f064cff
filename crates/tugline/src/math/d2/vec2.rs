use super::Spin;

/// A position or a direction in the plane. x points right and y points down.
///
/// Arrays and tuples of `f64` or `f32` convert to it:
///
/// ```
/// use tugline::Vec2;
///
/// let side = Vec2::from([4.0, 6.0]) - Vec2::from((1.0, 2.0));
/// assert_eq!(side.length(), 5.0);
/// assert_eq!(<[f32; 2]>::from(side - Vec2::from([1.0_f32, 1.0])), [2.0, 3.0]);
/// assert_eq!(side.cross(side.perpendicular()), side.dot(side));
/// assert_eq!(Vec2::ZERO.lerp(side, 0.5), side * 0.5);
/// ```
///
/// With the `mint` feature it converts to and from `mint::Vector2` and `mint::Point2`, of either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

impl Vec2 {
    pub(crate) const DOWN: Self = Self::Y;
    #[cfg(test)]
    pub(crate) const AXES: [Self; 2] = [Self::X, Self::Y];

    /// The vector with these coordinates.
    #[inline(always)]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` is clockwise of `self` on a screen.
    #[inline(always)]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// A quarter turn clockwise on a screen.
    #[inline(always)]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    #[inline(always)]
    pub(crate) const fn splat(value: f64) -> Self {
        Self::new(value, value)
    }

    pub(crate) const fn in_plane(x: f64, y: f64) -> Self {
        Self::new(x, y)
    }

    #[inline(always)]
    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self::new(change(self.x), change(self.y))
    }

    #[inline(always)]
    pub(crate) fn zip(self, other: Self, join: impl Fn(f64, f64) -> f64) -> Self {
        Self::new(join(self.x, other.x), join(self.y, other.y))
    }

    /// Joins its coordinates into one number.
    #[inline(always)]
    pub(crate) fn reduce(self, join: impl Fn(f64, f64) -> f64) -> f64 {
        join(self.x, self.y)
    }

    /// Whether no coordinate is above the same one of `other`.
    #[inline(always)]
    pub(crate) fn is_at_most(self, other: Self) -> bool {
        (self.x <= other.x) & (self.y <= other.y)
    }

    /// How far the end of this lever moves with a small `turn`.
    #[inline(always)]
    pub(crate) fn swung(self, turn: Spin) -> Self {
        self.perpendicular() * turn
    }

    /// The part of a `turn` that is not about this unit vector. In a plane that is all of it.
    #[inline(always)]
    pub(crate) fn tilt_of(self, turn: Spin) -> Spin {
        turn
    }

    /// A unit vector that is square to this one. Only 3D needs a hint to choose a line for that.
    #[inline(always)]
    pub(crate) fn square_toward(self, _hint: Self) -> Self {
        self.perpendicular()
    }

    /// As many such vectors as can be square to each other too.
    pub(crate) fn squares(self) -> [Self; 1] {
        [self.perpendicular()]
    }
}

impl From<[f64; 2]> for Vec2 {
    fn from(vector: [f64; 2]) -> Self {
        Self { x: vector[0], y: vector[1] }
    }
}

impl From<(f64, f64)> for Vec2 {
    fn from(vector: (f64, f64)) -> Self {
        Self { x: vector.0, y: vector.1 }
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from(vector: (f32, f32)) -> Self {
        <[f32; 2]>::from(vector).into()
    }
}

impl From<Vec2> for [f64; 2] {
    fn from(vector: Vec2) -> Self {
        [vector.x, vector.y]
    }
}
