//! The parts of a view that outlive it.

use ndarray::{ArrayView2, ArrayViewMut2, IndexLonger};

use super::along::Along;
use super::view::{crop, orient};
use crate::adapters::Mapped;
use crate::{GridView, GridViewMut, Iter, IterMut, Pos, Rect, Storage, StorageMut, Transform};

/// # Parts that outlive a view
///
/// What [`view`](Self::view), [`get`](Self::get) or [`rows`](Self::rows) lends is borrowed from
/// the view. These methods, and `into_iter`, take the view and borrow from the grid behind it.
/// So they can be chained, and a function can return a part of a view that it was given.
///
/// ```
/// use grid_core::{Grid, GridView, Size, Transform};
///
/// fn bottom_row(view: GridView<'_, char>) -> Option<GridView<'_, char>> {
///     let one_row = Size::new(1, view.size().cols);
///     view.into_transformed(Transform::FlipUpDown).into_view(one_row.into())
/// }
///
/// let grid: Grid<char> = "abc\ndef".parse()?;
/// assert_eq!(bottom_row(grid.as_view()).unwrap().to_string(), "def");
/// # Ok::<(), grid_core::ParseError>(())
/// ```
impl<'a, T> GridView<'a, T> {
    /// A view of a rectangle, or `None` if it does not fit.
    #[must_use]
    pub fn into_view(self, rect: Rect) -> Option<Self> {
        crop(self.array, rect).map(Self::wrap)
    }

    /// A turned or mirrored view. No cell moves.
    #[must_use]
    pub fn into_transformed(self, transform: Transform) -> Self {
        Self::wrap(orient(self.array, transform))
    }

    /// The cell at `pos`, or `None` outside.
    #[must_use]
    #[inline]
    pub fn into_cell(self, pos: Pos) -> Option<&'a T> {
        IndexLonger::get(&self.array, [pos.row, pos.col])
    }

    /// The rows, from the top. For the columns, [transpose](Self::into_transformed) first.
    #[must_use]
    pub fn into_rows(
        self,
    ) -> impl DoubleEndedIterator<Item = Iter<'a, T>> + ExactSizeIterator + Clone {
        Mapped::new(Along::new(self.array.into_outer_iter()), |row| ArrayView2::lend_row(row.0))
    }
}

/// # Parts that outlive a mutable view
///
/// ```
/// use grid_core::{Grid, Size, Transform};
///
/// let mut grid = Grid::filled(Size::new(2, 3), '.');
/// let mirrored = grid.as_view_mut().into_transformed(Transform::FlipLeftRight);
/// mirrored.into_view(Size::new(2, 1).into()).unwrap().fill('#');
/// assert_eq!(grid.to_string(), "..#\n..#");
/// ```
impl<'a, T> GridViewMut<'a, T> {
    /// A mutable view of a rectangle, or `None` if it does not fit.
    #[must_use]
    pub fn into_view(self, rect: Rect) -> Option<Self> {
        crop(self.array, rect).map(Self::wrap)
    }

    /// A turned or mirrored mutable view. No cell moves.
    #[must_use]
    pub fn into_transformed(self, transform: Transform) -> Self {
        Self::wrap(orient(self.array, transform))
    }

    /// The cell at `pos` to change, or `None` outside.
    #[must_use]
    #[inline]
    pub fn into_cell(self, pos: Pos) -> Option<&'a mut T> {
        // In a debug build, ndarray's `get` on a mutable view panics outside.
        self.size().contains(pos).then(|| IndexLonger::index(self.array, [pos.row, pos.col]))
    }

    /// The rows, from the top, to change.
    #[must_use]
    pub fn into_rows(self) -> impl DoubleEndedIterator<Item = IterMut<'a, T>> + ExactSizeIterator {
        let rows = Along::new(self.array.into_outer_iter_mut());
        Mapped::new(rows, |row| ArrayViewMut2::lend_row_mut(row.0))
    }
}
