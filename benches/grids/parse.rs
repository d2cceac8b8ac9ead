//! ASCII text into a grid of `char`. No peer parses text, so each gets the quickest plain loop.

use grid_core::Grid;
use grid_core::ndarray::Array2;
use grid_tools::random::{scatter, seeded};
use pathfinding::matrix::Matrix;
use toodee::TooDee;

use crate::peers::{SIZE, extent};
use crate::task::Task;

pub fn race() {
    let walls = scatter(SIZE, 0.3, &mut seeded(1));
    let text = walls.display_with(|&wall| if wall { '#' } else { '.' }).to_string();
    let flat = || {
        let mut cells = Vec::with_capacity(text.len());
        text.lines().for_each(|line| cells.extend(line.bytes().map(char::from)));
        cells
    };
    let (rows, cols) = (SIZE.rows, SIZE.cols);

    let mut task = Task::new("parse");
    task.enter("grid-core", || text.parse::<Grid<char>>().unwrap());
    task.enter("grid-core parse_with", || Grid::parse_with(&text, Some).unwrap());
    task.enter("grid", || grid::Grid::from_vec(flat(), cols));
    task.enter("pathfinding", || Matrix::from_vec(rows, cols, flat()).unwrap());
    task.enter("grid_2d", || grid_2d::Grid::new_iterator(extent(rows, cols), flat().into_iter()));
    task.enter("toodee", || TooDee::from_vec(cols, rows, flat()));
    task.enter("ndarray", || Array2::from_shape_vec((rows, cols), flat()).unwrap());
    task.enter("vec", flat);
    task.run();
}
