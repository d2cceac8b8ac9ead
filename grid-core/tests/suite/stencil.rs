use grid_core::{Border, Compass, Direction, Grid, Offset, Pos, Transform};

use crate::holds;

#[test]
fn agrees_with_looking_up_each_neighbor() {
    fn property(grid: Grid<u8>, turn: Transform, fill: u8) -> bool {
        let grid = grid.transformed_view(turn);
        let size = grid.size();
        let look = |border, pos: Pos, step: Offset| match border {
            Border::Fill(value) => size.step(pos, step).map_or(value, |next| grid[next]),
            Border::Wrap => grid[size.wrapping_step(pos, step)],
            _ => {
                let row = pos.row.saturating_add_signed(step.rows).min(size.rows - 1);
                grid[Pos::new(row, pos.col.saturating_add_signed(step.cols).min(size.cols - 1))]
            }
        };
        [Border::Fill(fill), Border::Wrap, Border::Clamp].into_iter().all(|border| {
            let naive = Grid::from_fn(size, |pos| {
                let four = Direction::ALL.map(|way| look(border, pos, way.into()));
                (grid[pos], four, Compass::ALL.map(|way| look(border, pos, way.into())))
            });
            naive
                == grid.stencil(border, |around| {
                    (around.center(), around.neighbors(), around.neighbors8())
                })
        })
    }
    holds(property as fn(_, _, _) -> _);
}
