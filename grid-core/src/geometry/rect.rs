use std::iter::FusedIterator;

use crate::{Pos, Size};

/// A rectangle of cells: its top-left position and its size.
///
/// ```
/// use grid_core::{Pos, Rect, Size};
///
/// let room = Rect::new(Pos::new(1, 2), Size::new(2, 3));
/// assert!(room.contains(Pos::new(2, 4)));
/// assert!(room.fits(Size::new(3, 5)));
/// assert_eq!(room, Rect::from_corners(Pos::new(2, 2), Pos::new(1, 4)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The top-left position.
    pub origin: Pos,
    /// The number of rows and columns.
    pub size: Size,
}

impl Rect {
    /// The rectangle of this size whose top-left cell is `origin`.
    #[must_use]
    pub const fn new(origin: Pos, size: Size) -> Self {
        Self { origin, size }
    }

    /// The smallest rectangle that holds both cells. A side saturates at `usize::MAX`.
    #[must_use]
    pub fn from_corners(a: Pos, b: Pos) -> Self {
        let side = |a: usize, b: usize| a.abs_diff(b).saturating_add(1);
        Self::new(
            Pos::new(a.row.min(b.row), a.col.min(b.col)),
            Size::new(side(a.row, b.row), side(a.col, b.col)),
        )
    }

    /// Whether the position is inside.
    #[must_use]
    pub fn contains(self, pos: Pos) -> bool {
        self.relative(pos).is_some_and(|pos| self.size.contains(pos))
    }

    /// Whether the rectangle stays within a grid of this size. An empty one may lie on its edge.
    #[must_use]
    pub fn fits(self, size: Size) -> bool {
        self.margins_in(size).is_some()
    }

    /// The cells that are in both rectangles, or `None` if there are none.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let brush = Rect::new(Pos::new(1, 2), Size::new(5, 5));
    /// let clipped = brush.intersection(Size::new(3, 3).into());
    /// assert_eq!(clipped, Some(Rect::new(Pos::new(1, 2), Size::new(2, 1))));
    /// ```
    #[must_use]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let origin =
            Pos::new(self.origin.row.max(other.origin.row), self.origin.col.max(other.origin.col));
        let rest =
            |rect: Self| Self::new(rect.relative(origin)?, Size::default()).margins_in(rect.size);
        let (a, b) = (rest(self)?, rest(other)?);
        let size = Size::new(a.rows.min(b.rows), a.cols.min(b.cols));
        (!size.is_empty()).then_some(Self::new(origin, size))
    }

    /// Every position inside, in reading order.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let pillar = Rect::new(Pos::new(1, 4), Size::new(2, 1));
    /// assert!(pillar.positions().eq([Pos::new(1, 4), Pos::new(2, 4)]));
    /// ```
    ///
    /// # Panics
    ///
    /// If the area overflows, or the rectangle does not [fit](Self::fits) the largest size.
    #[must_use]
    #[track_caller]
    pub fn positions(
        self,
    ) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + FusedIterator + Clone {
        assert!(self.fits(Size::new(usize::MAX, usize::MAX)), "{self:?} overflows");
        let Self { origin, size } = self;
        size.positions().map(move |pos| Pos::new(origin.row + pos.row, origin.col + pos.col))
    }

    /// The rows below the rectangle and the columns to its right, if it fits.
    pub(super) fn margins_in(self, size: Size) -> Option<Size> {
        Some(Size::new(
            size.rows.checked_sub(self.origin.row)?.checked_sub(self.size.rows)?,
            size.cols.checked_sub(self.origin.col)?.checked_sub(self.size.cols)?,
        ))
    }

    fn relative(self, pos: Pos) -> Option<Pos> {
        Some(Pos::new(pos.row.checked_sub(self.origin.row)?, pos.col.checked_sub(self.origin.col)?))
    }
}

/// The whole of a grid of this size.
impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(Pos::ORIGIN, size)
    }
}
