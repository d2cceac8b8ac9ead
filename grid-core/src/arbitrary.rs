//! Random values for quickcheck. Coordinates and areas stay near the generator's size.

use quickcheck::{Arbitrary, Gen};

use crate::{Compass, Direction, Grid, Offset, Pos, Rect, Size, Transform};

fn up_to(most: usize, source: &mut Gen) -> usize {
    // Not `usize::arbitrary`, whose values depend on the platform.
    u32::arbitrary(source) as usize % (most + 1)
}

fn side(source: &mut Gen) -> usize {
    up_to(source.size().isqrt(), source)
}

/// Each coordinate is at most the square root of the generator's size.
impl Arbitrary for Pos {
    fn arbitrary(source: &mut Gen) -> Self {
        Self::new(side(source), side(source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((self.row, self.col).shrink().map(|(row, col)| Self::new(row, col)))
    }
}

/// Each side is at most the square root of the generator's size, and may be zero.
impl Arbitrary for Size {
    fn arbitrary(source: &mut Gen) -> Self {
        Self::new(side(source), side(source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((self.rows, self.cols).shrink().map(|(rows, cols)| Self::new(rows, cols)))
    }
}

/// The difference of two arbitrary positions.
impl Arbitrary for Offset {
    fn arbitrary(source: &mut Gen) -> Self {
        Pos::arbitrary(source) - Pos::arbitrary(source)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((self.rows, self.cols).shrink().map(|(rows, cols)| Self::new(rows, cols)))
    }
}

impl Arbitrary for Rect {
    fn arbitrary(source: &mut Gen) -> Self {
        Self::new(Pos::arbitrary(source), Size::arbitrary(source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((self.origin, self.size).shrink().map(|(origin, size)| Self::new(origin, size)))
    }
}

macro_rules! one_of_all {
    ($($kind:ty),*) => {$(
        /// Shrinks towards the start of `ALL`.
        impl Arbitrary for $kind {
            fn arbitrary(source: &mut Gen) -> Self {
                *source.choose(&Self::ALL).expect("`ALL` is not empty")
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                Box::new(Self::ALL.into_iter().take(*self as usize))
            }
        }
    )*};
}

one_of_all!(Direction, Compass, Transform);

/// Has an arbitrary [`Size`]. Shrinks by losing a row, by losing a column, then cell by cell.
impl<T: Arbitrary> Arbitrary for Grid<T> {
    fn arbitrary(source: &mut Gen) -> Self {
        Self::from_fn(Size::arbitrary(source), |_| T::arbitrary(source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let size = self.size();
        let rows = (0..size.rows).map(Shrink::Row);
        let columns = (0..size.cols).map(Shrink::Column);
        let cells = size.positions().zip(self.clone());
        let cells =
            cells.flat_map(|(pos, cell)| cell.shrink().map(move |to| Shrink::Cell(pos, to)));

        let whole = self.clone();
        Box::new(rows.chain(columns).chain(cells).map(move |shrink| {
            let mut grid = whole.clone();
            match shrink {
                Shrink::Row(row) => drop(grid.remove_row(row)),
                Shrink::Column(col) => drop(grid.remove_column(col)),
                Shrink::Cell(pos, value) => grid[pos] = value,
            }
            grid
        }))
    }
}

enum Shrink<T> {
    Row(usize),
    Column(usize),
    Cell(Pos, T),
}
