use super::Spin;

/// A position or a direction in space. y points up.
///
/// Arrays and tuples of `f64` or `f32` convert to it:
///
/// ```
/// use tugline3d::Vec3;
///
/// let side = Vec3::from([3.0, 5.0, 7.0]) - Vec3::from((1.0, 2.0, 1.0));
/// assert_eq!(side.length(), 7.0);
/// assert_eq!(<[f32; 3]>::from(side), [2.0, 3.0, 6.0]);
/// assert_eq!(side.cross(side), Vec3::ZERO);
/// ```
///
/// With the `mint` feature it converts to and from `mint::Vector3` and `mint::Point3`, of either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec3 {
    /// Rightward.
    pub x: f64,
    /// Upward.
    pub y: f64,
    /// Toward the viewer.
    pub z: f64,
}

impl Vec3 {
    pub(crate) const DOWN: Self = Self::new(0.0, -1.0, 0.0);
    pub(crate) const Z: Self = Self::new(0.0, 0.0, 1.0);
    pub(crate) const AXES: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// The vector with these coordinates.
    #[inline(always)]
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product, by the right-hand rule.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    #[inline(always)]
    pub(crate) const fn splat(value: f64) -> Self {
        Self::new(value, value, value)
    }

    pub(crate) const fn in_plane(x: f64, y: f64) -> Self {
        Self::new(x, y, 0.0)
    }

    #[inline(always)]
    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self::new(change(self.x), change(self.y), change(self.z))
    }

    #[inline(always)]
    pub(crate) fn zip(self, other: Self, join: impl Fn(f64, f64) -> f64) -> Self {
        Self::new(join(self.x, other.x), join(self.y, other.y), join(self.z, other.z))
    }

    /// Joins its coordinates into one number.
    #[inline(always)]
    pub(crate) fn reduce(self, join: impl Fn(f64, f64) -> f64) -> f64 {
        join(join(self.x, self.y), self.z)
    }

    /// Whether no coordinate is above the same one of `other`.
    #[inline(always)]
    pub(crate) fn is_at_most(self, other: Self) -> bool {
        (self.x <= other.x) & (self.y <= other.y) & (self.z <= other.z)
    }

    /// How far the end of this lever moves with a small `turn`.
    #[inline(always)]
    pub(crate) fn swung(self, turn: Spin) -> Self {
        turn.cross(self)
    }

    /// The part of a `turn` that is not about this unit vector.
    #[inline(always)]
    pub(crate) fn tilt_of(self, turn: Spin) -> Spin {
        turn - self * self.dot(turn)
    }

    /// A unit vector that is square to this one, and in one plane with it and a `hint`. If the hint gives
    /// no plane, it is that of x and y, so that a flat scene stays flat.
    pub(crate) fn square_toward(self, hint: Self) -> Self {
        let (aside, flat) = (self.cross(hint).cross(self), self.cross(Self::Z));
        if aside.dot(aside) > 1e-18 * hint.dot(hint) { aside } else { flat }.direction_or(Self::X)
    }

    /// Two unit vectors that are square to this one, and to each other.
    pub(crate) fn squares(self) -> [Self; 2] {
        let first = self.square_toward(Self::ZERO);
        [first, self.cross(first)]
    }
}

impl From<[f64; 3]> for Vec3 {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<(f64, f64, f64)> for Vec3 {
    fn from((x, y, z): (f64, f64, f64)) -> Self {
        Self { x, y, z }
    }
}

impl From<(f32, f32, f32)> for Vec3 {
    fn from(vector: (f32, f32, f32)) -> Self {
        <[f32; 3]>::from(vector).into()
    }
}

impl From<Vec3> for [f64; 3] {
    fn from(vector: Vec3) -> Self {
        [vector.x, vector.y, vector.z]
    }
}
