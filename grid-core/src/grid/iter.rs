use itertools::Either;
use ndarray::Ix2;

use crate::{Grid, Pos, Storage, StorageMut};

/// # Iterating
impl<T, S: Storage<T>> Grid<T, S> {
    /// The cells in reading order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        match self.array.as_slice() {
            Some(cells) => Either::Left(cells.iter()),
            None => Either::Right(self.size().positions().map(|pos| &self[pos])),
        }
    }

    /// The cells with their positions, in reading order.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let heights = Grid::from_rows([[3, 1, 4], [1, 9, 2]])?;
    /// let peak = heights.indexed_iter().max_by_key(|&(_, height)| height);
    /// assert_eq!(peak, Some((Pos::new(1, 1), &9)));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn indexed_iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &T)> + ExactSizeIterator + Clone {
        self.size().positions().zip(self.iter())
    }
}

impl<T, S: StorageMut<T>> Grid<T, S> {
    /// The cells in reading order, to change.
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = &mut T> {
        self.array.iter_mut()
    }

    /// The cells with their positions, in reading order, to change.
    pub fn indexed_iter_mut(&mut self) -> impl ExactSizeIterator<Item = (Pos, &mut T)> {
        self.size().positions().zip(self.iter_mut())
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.into_vec().into_iter()
    }
}

impl<'a, T, S: Storage<T>> IntoIterator for &'a Grid<T, S> {
    type Item = &'a T;
    type IntoIter = ndarray::iter::Iter<'a, T, Ix2>;

    fn into_iter(self) -> Self::IntoIter {
        self.array.iter()
    }
}

impl<'a, T, S: StorageMut<T>> IntoIterator for &'a mut Grid<T, S> {
    type Item = &'a mut T;
    type IntoIter = ndarray::iter::IterMut<'a, T, Ix2>;

    fn into_iter(self) -> Self::IntoIter {
        self.array.iter_mut()
    }
}
