//! The sum of all cells, in a plain `for` loop.

use grid_core::Grid;

use crate::peers::{Peers, SIZE};
use crate::task::Task;

pub fn race() {
    let peers = Peers::new(Grid::from_fn(SIZE, |pos| (pos.row ^ pos.col).to_le_bytes()[0]));

    let mut task = Task::new("scan");
    task.enter("grid-core", || sum(&peers.ours));
    task.enter("grid", || sum(peers.grid.iter()));
    task.enter("pathfinding", || sum(peers.pathfinding.values()));
    task.enter("grid_2d", || sum(peers.grid_2d.iter()));
    task.enter("toodee", || sum(peers.toodee.data()));
    task.enter("ndarray", || sum(&peers.ndarray));
    task.enter("vec", || sum(&peers.vec));
    task.run();
}

fn sum<'a>(cells: impl IntoIterator<Item = &'a u8>) -> Vec<u32> {
    let mut sum = 0;
    for &cell in cells {
        sum += u32::from(cell);
    }
    vec![sum]
}
