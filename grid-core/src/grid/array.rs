use ndarray::{Array2, ArrayBase, ArrayRef2, ArrayView2, ArrayViewMut2, Data, Ix2};

use crate::{Grid, GridView, GridViewMut, Size, Storage, StorageMut};

/// # ndarray
///
/// `From` converts both ways. Only an owned array that is not row-major has its cells moved.
impl<T, S: Storage<T>> Grid<T, S> {
    /// The cells as an ndarray view, indexed `[row, col]`.
    ///
    /// ```
    /// use grid_core::{Grid, ndarray::array};
    ///
    /// let grid = Grid::from(array![[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.as_array().dot(&array![1, 0, 1]), array![4, 10]);
    /// ```
    pub fn as_array(&self) -> ArrayView2<'_, T> {
        self.array.view()
    }
}

impl<T, S: StorageMut<T>> Grid<T, S> {
    /// The cells as a mutable ndarray view, indexed `[row, col]`.
    pub fn as_array_mut(&mut self) -> ArrayViewMut2<'_, T> {
        self.array.view_mut()
    }
}

impl<T> From<Array2<T>> for Grid<T> {
    fn from(array: Array2<T>) -> Self {
        if array.is_standard_layout() {
            return Self::wrap(array);
        }
        Self::from_cells(Size::new(array.nrows(), array.ncols()), array.into_iter().collect())
    }
}

impl<T> From<Grid<T>> for Array2<T> {
    fn from(grid: Grid<T>) -> Self {
        grid.array
    }
}

impl<'a, T> From<ArrayView2<'a, T>> for GridView<'a, T> {
    fn from(array: ArrayView2<'a, T>) -> Self {
        Self::wrap(array)
    }
}

impl<'a, T> From<GridView<'a, T>> for ArrayView2<'a, T> {
    fn from(view: GridView<'a, T>) -> Self {
        view.array
    }
}

impl<'a, T> From<ArrayViewMut2<'a, T>> for GridViewMut<'a, T> {
    fn from(array: ArrayViewMut2<'a, T>) -> Self {
        Self::wrap(array)
    }
}

impl<'a, T> From<GridViewMut<'a, T>> for ArrayViewMut2<'a, T> {
    fn from(view: GridViewMut<'a, T>) -> Self {
        view.array
    }
}

impl<'a, T, D: Data<Elem = T>> From<&'a ArrayBase<D, Ix2>> for GridView<'a, T> {
    fn from(array: &'a ArrayBase<D, Ix2>) -> Self {
        Self::wrap(array.view())
    }
}

impl<'a, T> From<&'a ArrayRef2<T>> for GridView<'a, T> {
    fn from(array: &'a ArrayRef2<T>) -> Self {
        Self::wrap(array.view())
    }
}
