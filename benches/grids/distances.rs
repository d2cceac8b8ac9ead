//! The steps from the middle to every cell, with a quarter of the cells walls.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use grid_core::Pos;
use grid_core::ndarray::Array2;
use grid_tools::random::{scatter, seeded};
use pathfinding::matrix::Matrix;
use toodee::TooDee;

use crate::peers::{Peers, SIDE, SIZE, coord, extent};
use crate::task::Task;

const START: Pos = Pos::new(SIDE / 2, SIDE / 2);
const FAR: u32 = u32::MAX;

pub fn race() {
    let peers = Peers::new(scatter(SIZE, 0.75, &mut seeded(1)));
    let reached = peers.ours.distances([START], |&open| open).iter().count();
    assert!(reached > SIZE.area() / 2, "the start is walled in");

    let mut task = Task::new("distances");
    task.enter("grid-core", || peers.ours.distances([START], |&open| open));
    task.enter("grid", || {
        search(&peers.grid, grid::Grid::init(SIDE, SIDE, FAR), |row, col| (row, col))
    });
    task.enter("pathfinding", || {
        search(&peers.pathfinding, Matrix::new(SIDE, SIDE, FAR), |row, col| (row, col))
    });
    task.enter("grid_2d", || {
        search(&peers.grid_2d, grid_2d::Grid::new_copy(extent(SIDE, SIDE), FAR), coord)
    });
    task.enter("toodee", || {
        search(&peers.toodee, TooDee::init(SIDE, SIDE, FAR), |row, col| (col, row))
    });
    task.enter("ndarray", || {
        search(&peers.ndarray, Array2::from_elem((SIDE, SIDE), FAR), |row, col| [row, col])
    });
    task.enter("vec", || search(&peers.vec, vec![FAR; SIDE * SIDE], |row, col| row * SIDE + col));
    task.run();
}

/// The textbook search, over any grid. `at` makes that grid's index from a row and a column.
fn search<At, Steps: IndexMut<At, Output = u32>>(
    is_open: &impl Index<At, Output = bool>,
    mut steps: Steps,
    at: impl Fn(usize, usize) -> At,
) -> Steps {
    steps[at(START.row, START.col)] = 0;
    let mut queue = VecDeque::from([(START.row, START.col)]);
    while let Some((row, col)) = queue.pop_front() {
        let further = steps[at(row, col)] + 1;
        for (row, col) in
            [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
        {
            if row < SIDE && col < SIDE && is_open[at(row, col)] && steps[at(row, col)] == FAR {
                steps[at(row, col)] = further;
                queue.push_back((row, col));
            }
        }
    }
    steps
}
