//! `cargo run --release --example tour_between 2 2 4 5 examples/samples/tour.txt`
//!
//! Prints the heaviest route from one cell to another. Rows and columns count from one.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use grid_core::{Pos, Size, cli};
use zigzag_tour::judge;

fn main() -> ExitCode {
    let names = ["FROM_ROW", "FROM_COL", "TO_ROW", "TO_COL"];
    cli::run_with(
        names,
        judge::INPUT_FORMAT,
        |[from_row, from_col, to_row, to_col], input, output| {
            let weights = judge::read_input(input)?;
            let from = cell("start", from_row, from_col, weights.size())?;
            let to = cell("end", to_row, to_col, weights.size())?;
            let route = zigzag_tour::best_route_between(&weights, from, to)?;
            Ok(judge::write_answer(output, &route)?)
        },
    )
}

fn cell(name: &str, row: NonZeroUsize, col: NonZeroUsize, size: Size) -> Result<Pos, String> {
    Some(Pos::new(row.get() - 1, col.get() - 1))
        .filter(|&pos| size.contains(pos))
        .ok_or_else(|| format!("the {name} at row {row}, column {col} is outside a grid of {size}"))
}
