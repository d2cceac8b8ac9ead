//! The same cells in each crate's grid.

use grid_2d::{ICoord, UCoord};
use grid_core::ndarray::Array2;
use grid_core::{Distances, Grid, Size};
use pathfinding::matrix::Matrix;
use toodee::TooDee;

pub const SIDE: usize = 2000;
pub const SIZE: Size = Size::new(SIDE, SIDE);

pub struct Peers<T> {
    pub ours: Grid<T>,
    pub grid: grid::Grid<T>,
    pub pathfinding: Matrix<T>,
    pub grid_2d: grid_2d::Grid<T>,
    pub toodee: TooDee<T>,
    pub ndarray: Array2<T>,
    pub vec: Vec<T>,
}

impl<T: Clone> Peers<T> {
    pub fn new(ours: Grid<T>) -> Self {
        let (vec, Size { rows, cols }) = (ours.as_slice().to_vec(), ours.size());
        Self {
            grid: grid::Grid::from_vec(vec.clone(), cols),
            pathfinding: Matrix::from_vec(rows, cols, vec.clone()).unwrap(),
            grid_2d: grid_2d::Grid::new_iterator(extent(rows, cols), vec.iter().cloned()),
            toodee: TooDee::from_vec(cols, rows, vec.clone()),
            ndarray: ours.as_array().to_owned(),
            ours,
            vec,
        }
    }
}

pub fn extent(rows: usize, cols: usize) -> UCoord {
    UCoord::new(cols.try_into().unwrap(), rows.try_into().unwrap())
}

#[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap, reason = "below `SIDE`")]
pub const fn coord(row: usize, col: usize) -> ICoord {
    ICoord::new(col as i32, row as i32)
}

/// A result, as cells in reading order.
pub trait Cells<T> {
    fn cells(self) -> Vec<T>;
}

macro_rules! cells {
    ($($result:ty => $to_vec:expr,)*) => {$(
        impl<T: Clone> Cells<T> for $result {
            fn cells(self) -> Vec<T> {
                $to_vec(self)
            }
        }
    )*};
}

cells! {
    Grid<T> => Self::into_vec,
    grid::Grid<T> => Self::into_vec,
    Matrix<T> => |matrix: Self| matrix.to_vec(),
    grid_2d::Grid<T> => |grid: Self| grid.raw().to_vec(),
    TooDee<T> => Vec::from,
    Array2<T> => |array: Self| array.as_slice().expect("it is row-major").to_vec(),
    Vec<T> => Vec::from,
}

impl Cells<u32> for Distances {
    fn cells(self) -> Vec<u32> {
        SIZE.positions()
            .map(|pos| self.get(pos).map_or(u32::MAX, |steps| steps.try_into().unwrap()))
            .collect()
    }
}
