use std::ops::{Deref, DerefMut};

use ndarray::{Array2, ArrayRef2, ArrayView2, ArrayViewMut2};

/// What holds the cells of a [`Grid`](crate::Grid): an owned array or a view. Sealed.
///
/// Name it to write code for grids and views alike.
///
/// ```
/// use grid_core::{Grid, Storage};
///
/// fn total(grid: &Grid<u32, impl Storage<u32>>) -> u32 {
///     grid.iter().sum()
/// }
///
/// let grid = Grid::from_rows([[1, 2, 3]])?;
/// assert_eq!(total(&grid), total(&grid.as_view()));
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
pub trait Storage<T>: Deref<Target = ArrayRef2<T>> + sealed::Sealed {}

/// A [`Storage`] whose cells can be changed. Sealed.
pub trait StorageMut<T>: Storage<T> + DerefMut {}

impl<T> Storage<T> for Array2<T> {}
impl<T> Storage<T> for ArrayView2<'_, T> {}
impl<T> Storage<T> for ArrayViewMut2<'_, T> {}

impl<T> StorageMut<T> for Array2<T> {}
impl<T> StorageMut<T> for ArrayViewMut2<'_, T> {}

mod sealed {
    pub trait Sealed {}

    impl<S: ndarray::RawData> Sealed for ndarray::ArrayBase<S, ndarray::Ix2> {}
}
