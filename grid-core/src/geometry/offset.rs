use std::ops::{Add, Mul, Neg, Sub};

/// A move from one cell to another.
///
/// Offsets add, subtract, negate and scale, and overflow as `isize` does.
/// A [`Direction`](crate::Direction) or a [`Compass`](crate::Compass) converts into its one step.
///
/// ```
/// use grid_core::{Direction, Offset};
///
/// let knight = Offset::from(Direction::Up) * 2 + Offset::from(Direction::Right);
/// assert_eq!(knight, Offset::new(-2, 1));
/// assert_eq!(-knight, Offset::new(2, -1));
/// ```
///
/// An offset is not a place, so it cannot index a grid:
///
/// ```compile_fail,E0308
/// # use grid_core::{Grid, Offset, Size};
/// let _ = Grid::filled(Size::new(2, 3), 0)[Offset::new(1, 1)];
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// Rows down; negative is up.
    pub rows: isize,
    /// Columns to the right; negative is to the left.
    pub cols: isize,
}

impl Offset {
    /// A move of so many rows down and columns to the right.
    #[must_use]
    pub const fn new(rows: isize, cols: isize) -> Self {
        Self { rows, cols }
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.rows + other.rows, self.cols + other.cols)
    }
}

impl Sub for Offset {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.rows - other.rows, self.cols - other.cols)
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.rows, -self.cols)
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    fn mul(self, factor: isize) -> Self {
        Self::new(self.rows * factor, self.cols * factor)
    }
}
