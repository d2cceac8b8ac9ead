use std::fmt::{self, Debug, Display, Formatter, Write};

use crate::{Grid, Size, Storage};

/// # Writing text
///
/// Rows are separated by LF, with none after the last.
impl<T, S: Storage<T>> Grid<T, S> {
    /// Shows each cell as one character: the inverse of [`parse_with`](Grid::parse_with).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let lit = Grid::from_rows([[true, false, true]])?;
    /// assert_eq!(lit.display_with(|&on| if on { '*' } else { '.' }).to_string(), "*.*");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn display_with(&self, symbol: impl Fn(&T) -> char) -> impl Display {
        Rows {
            grid: self,
            between: "",
            cell: move |cell: &T, f: &mut Formatter<'_>| f.write_char(symbol(cell)),
        }
    }

    /// Shows the values with a space between them: the inverse of
    /// [`parse_values`](Grid::parse_values). A width or a precision applies to each value.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 20], [300, 4]])?;
    /// assert_eq!(grid.display_values().to_string(), "1 20\n300 4");
    /// assert_eq!(format!("{:3}", grid.display_values()), "  1  20\n300   4");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn display_values(&self) -> impl Display
    where
        T: Display,
    {
        Rows { grid: self, between: " ", cell: T::fmt }
    }
}

impl<S: Storage<char>> Display for Grid<char, S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.display_with(|&symbol| symbol).fmt(f)
    }
}

/// Writes the size, then a row on each line with the columns aligned.
impl<T: Debug, S: Storage<T>> Debug for Grid<T, S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.size();
        let texts = self.map(|cell| match f.precision() {
            Some(precision) => format!("{cell:.precision$?}"),
            None => format!("{cell:?}"),
        });
        let Some(width) = texts.iter().map(|text| text.chars().count()).max() else {
            return write!(f, "Grid {rows}×{cols} []");
        };
        // One long cell should not push all the others apart.
        let width = width.min(40);
        writeln!(f, "Grid {rows}×{cols} [")?;
        for row in texts.rows() {
            let cells = row.iter().map(|text| format!("{text:>width$}"));
            writeln!(f, "    [{}],", itertools::join(cells, ", "))?;
        }
        f.write_char(']')
    }
}

struct Rows<'a, T, S, F> {
    grid: &'a Grid<T, S>,
    between: &'static str,
    cell: F,
}

impl<T, S, F> Display for Rows<'_, T, S, F>
where
    S: Storage<T>,
    F: Fn(&T, &mut Formatter<'_>) -> fmt::Result,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (pos, cell) in self.grid.indexed_iter() {
            match (pos.row, pos.col) {
                (0, 0) => {}
                (_, 0) => f.write_char('\n')?,
                _ => f.write_str(self.between)?,
            }
            (self.cell)(cell, f)?;
        }
        Ok(())
    }
}
