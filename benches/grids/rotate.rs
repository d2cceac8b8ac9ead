//! A quarter turn clockwise, into a new grid that is row-major in memory.

use grid_2d::ICoord;
use grid_core::ndarray::Axis;
use grid_core::{Grid, Transform};
use toodee::{TooDee, TooDeeOps};

use crate::peers::{Peers, SIDE, SIZE, coord, extent};
use crate::task::Task;

pub fn race() {
    let peers =
        Peers::new(Grid::from_fn(SIZE, |pos| u32::try_from(pos.row * SIDE + pos.col).unwrap()));
    let last = coord(SIDE - 1, 0).y;

    let mut task = Task::new("rotate");
    task.enter("grid-core", || peers.ours.transformed(Transform::RotateRight));
    task.enter("grid", || grid::Grid::from_vec(gather(|col| peers.grid.iter_col(col).rev()), SIDE));
    task.enter("pathfinding", || peers.pathfinding.rotated_cw(1));
    task.enter("grid_2d", || {
        let source = |at: ICoord| *peers.grid_2d.get_checked(ICoord::new(at.y, last - at.x));
        grid_2d::Grid::new_fn(extent(SIDE, SIDE), source)
    });
    task.enter("toodee", || {
        TooDee::from_vec(SIDE, SIDE, gather(|col| peers.toodee.col(col).rev()))
    });
    task.enter("ndarray", || {
        let mut turned = peers.ndarray.t();
        turned.invert_axis(Axis(1));
        turned.as_standard_layout().into_owned()
    });
    task.enter("vec", || {
        gather(|col| (0..SIDE).rev().map(move |row| row * SIDE + col).map(|at| &peers.vec[at]))
    });
    task.run();
}

/// Makes each column, read upwards, into a row.
fn gather<'a, Column: Iterator<Item = &'a u32>>(column: impl Fn(usize) -> Column) -> Vec<u32> {
    let mut cells = Vec::with_capacity(SIDE * SIDE);
    (0..SIDE).for_each(|col| cells.extend(column(col)));
    cells
}
