//! The sum of a million cells at random positions.

use std::hint::black_box;

use grid_core::{Grid, Pos};
use grid_tools::random::{any_cell, seeded};
use itertools::Itertools;

use crate::peers::{Peers, SIZE, coord};
use crate::task::Task;

pub fn race() {
    let peers = Peers::new(Grid::from_fn(SIZE, |pos| (pos.row ^ pos.col).to_le_bytes()[0]));
    let mut rng = seeded(1);
    let places = (0..1_000_000).map(|_| any_cell(SIZE, &mut rng)).collect_vec();
    let cols = black_box(SIZE.cols);

    let mut task = Task::new("access");
    task.enter("grid-core", || sum(&places, |pos| peers.ours[pos]));
    task.enter("grid", || sum(&places, |pos| peers.grid[(pos.row, pos.col)]));
    task.enter("pathfinding", || sum(&places, |pos| peers.pathfinding[(pos.row, pos.col)]));
    task.enter("grid_2d", || {
        sum(&places, |pos| *peers.grid_2d.get_checked(coord(pos.row, pos.col)))
    });
    task.enter("toodee", || sum(&places, |pos| peers.toodee[(pos.col, pos.row)]));
    task.enter("ndarray", || sum(&places, |pos| peers.ndarray[[pos.row, pos.col]]));
    task.enter("vec, column unchecked", || sum(&places, |pos| peers.vec[pos.row * cols + pos.col]));
    task.enter("vec", || {
        sum(&places, |pos| {
            assert!(pos.col < cols);
            peers.vec[pos.row * cols + pos.col]
        })
    });
    task.run();
}

fn sum(places: &[Pos], cell: impl Fn(Pos) -> u8) -> Vec<u64> {
    vec![places.iter().map(|&pos| u64::from(cell(pos))).sum()]
}
