//! Each edit gathers and checks its input before it touches the grid,
//! so neither an error nor a panicking iterator can leave it broken.

use std::mem;

use itertools::{Either, Itertools};

use super::build::valid_area;
use crate::{Grid, ShapeError, Size};

/// # Inserting and removing
///
/// These take time linear in the cells that move: those below a row, and all of them for a column.
/// After an error, or a panic in the iterator given, the grid is unchanged.
impl<T> Grid<T> {
    /// Inserts a row, which gets the number `row`. Pass the number of rows to append one.
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let mut grid = Grid::filled(Size::new(0, 3), ' ');
    /// grid.insert_row(0, "def".chars())?;
    /// grid.insert_row(0, "abc".chars())?;
    /// assert_eq!(grid.to_string(), "abc\ndef");
    /// assert_eq!(grid.remove_row(1), Some(vec!['d', 'e', 'f']));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `row` exceeds the number of rows, the cells are not one for each column,
    /// or the grid would be too large.
    pub fn insert_row(
        &mut self,
        row: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let size = self.size();
        if row > size.rows {
            return Err(ShapeError::RowIndex { row, size });
        }
        let new = exactly(size.cols, cells).map_err(|found| ShapeError::RowLength {
            row,
            expected: size.cols,
            found,
        })?;
        let grown = Size::new(size.rows + 1, size.cols);
        valid_area(grown)?;

        let mut cells = mem::take(self).into_vec();
        cells.splice(row * size.cols..row * size.cols, new);
        *self = Self::from_cells(grown, cells);
        Ok(())
    }

    /// Inserts a column, which gets the number `col`. Pass the number of columns to append one.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid = Grid::from_rows([[1, 3], [4, 6]])?;
    /// grid.insert_column(1, [2, 5])?;
    /// assert_eq!(grid.as_slice(), [1, 2, 3, 4, 5, 6]);
    /// assert_eq!(grid.remove_column(0), Some(vec![1, 4]));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `col` exceeds the number of columns, the cells are not one for each row,
    /// or the grid would be too large.
    pub fn insert_column(
        &mut self,
        col: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let size = self.size();
        if col > size.cols {
            return Err(ShapeError::ColumnIndex { col, size });
        }
        let new = exactly(size.rows, cells).map_err(|found| ShapeError::ColumnLength {
            col,
            expected: size.rows,
            found,
        })?;
        let grown = Size::new(size.rows, size.cols + 1);
        let mut cells = Vec::with_capacity(valid_area(grown)?);

        let mut old = mem::take(self).into_iter();
        for cell in new {
            cells.extend(old.by_ref().take(col));
            cells.push(cell);
            cells.extend(old.by_ref().take(size.cols - col));
        }
        *self = Self::from_cells(grown, cells);
        Ok(())
    }

    /// Takes out a row, or returns `None` past the last. The number of columns never changes.
    pub fn remove_row(&mut self, row: usize) -> Option<Vec<T>> {
        let (size, span) = (self.size(), self.row_span(row)?);
        let mut cells = mem::take(self).into_vec();
        let removed = cells.drain(span).collect();
        *self = Self::from_cells(Size::new(size.rows - 1, size.cols), cells);
        Some(removed)
    }

    /// Takes out a column, or returns `None` past the last. The number of rows never changes.
    pub fn remove_column(&mut self, col: usize) -> Option<Vec<T>> {
        let size = self.size();
        if col >= size.cols {
            return None;
        }
        let (removed, cells) =
            size.positions().zip(mem::take(self)).partition_map(|(pos, cell)| {
                if pos.col == col { Either::Left(cell) } else { Either::Right(cell) }
            });
        *self = Self::from_cells(Size::new(size.rows, size.cols - 1), cells);
        Some(removed)
    }
}

/// Collects `len` cells, or says how many there were. It stops at the first one too many.
fn exactly<T>(len: usize, cells: impl IntoIterator<Item = T>) -> Result<Vec<T>, usize> {
    let cells = cells.into_iter().take(len + 1).collect_vec();
    if cells.len() == len { Ok(cells) } else { Err(cells.len()) }
}
