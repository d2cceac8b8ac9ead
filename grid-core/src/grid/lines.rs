use std::ops::Range;

use crate::{Grid, Storage};

/// # Slices and rows
///
/// Only an owned grid has these, since a view may have any layout.
/// See [`to_contiguous`](Self::to_contiguous) for the cells of a view.
impl<T> Grid<T> {
    /// All cells, in reading order.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "an owned grid is row-major")]
    pub fn as_slice(&self) -> &[T] {
        self.array.as_slice().expect("an owned grid is row-major")
    }

    /// All cells, in reading order, to change.
    #[expect(clippy::missing_panics_doc, reason = "an owned grid is row-major")]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.array.as_slice_mut().expect("an owned grid is row-major")
    }

    /// Gives up the cells, in reading order.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        // An array that was sliced before it became a grid still holds the cells cut off.
        let area = self.array.len();
        let (mut cells, hidden) = self.array.into_raw_vec_and_offset();
        cells.drain(..hidden.unwrap_or(0));
        cells.truncate(area);
        cells
    }

    /// One row, or `None` past the last.
    #[must_use]
    pub fn row(&self, row: usize) -> Option<&[T]> {
        self.row_span(row).map(|span| &self.as_slice()[span])
    }

    /// One row to change, or `None` past the last.
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        self.row_span(row).map(|span| &mut self.as_mut_slice()[span])
    }

    /// The rows, from the top. A grid without columns has as many rows as its size says.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// assert!(grid.rows().map(|row| row.iter().sum::<i32>()).eq([6, 15]));
    /// assert!(grid.columns().map(|column| column.sum::<i32>()).eq([5, 7, 9]));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[must_use]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        let (cells, size) = (self.as_slice(), self.size());
        (0..size.rows).map(move |row| &cells[row * size.cols..][..size.cols])
    }

    /// The rows, from the top, to change.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.array.outer_iter_mut().map(|row| row.into_slice().unwrap_or_default())
    }

    pub(super) fn row_span(&self, row: usize) -> Option<Range<usize>> {
        let size = self.size();
        (row < size.rows).then(|| row * size.cols..(row + 1) * size.cols)
    }
}

/// # Columns
impl<T, S: Storage<T>> Grid<T, S> {
    /// The cells of one column from the top, or `None` past the last column.
    pub fn column(
        &self,
        col: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        (col < self.size().cols).then(|| self.array.column(col).into_iter())
    }

    /// The columns from the left, each with its cells from the top.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item: DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone>
    + ExactSizeIterator
    + Clone {
        (0..self.size().cols).map(|col| self.array.column(col).into_iter())
    }
}
