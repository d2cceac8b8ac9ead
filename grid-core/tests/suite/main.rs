//! The tests of the public API, in one program so that they link once.

#![allow(clippy::needless_pass_by_value, reason = "quickcheck passes its arguments by value")]

mod arbitrary;
mod clearance;
mod cli;
mod coordinates;
mod directions;
mod editing;
mod effort;
mod grids;
mod parallel;
mod scanner;
mod scanner_fuzz;
mod search;
mod serde_forms;
mod shapes;
mod sight;
mod skipping;
mod stencil;
mod text;
mod transforms;
mod views;
mod whole_grids;

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use grid_core::{Grid, Norm, Offset, Size};
use quickcheck::{Gen, QuickCheck, Testable};

const NORMS: [Norm; 3] = [Norm::Manhattan, Norm::Euclidean, Norm::Chebyshev];

fn holds(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(60, 1)).tests(400).quickcheck(property);
}

/// Each cell is ten times its row plus its column.
fn numbered(rows: usize, cols: usize) -> Grid<usize> {
    Grid::from_fn(Size::new(rows, cols), |pos| 10 * pos.row + pos.col)
}

/// The definition of each norm.
fn length(offset: Offset, norm: Norm) -> f64 {
    let side = |side: isize| f64::from(i32::try_from(side).unwrap()).abs();
    let (rows, cols) = (side(offset.rows), side(offset.cols));
    match norm {
        Norm::Manhattan => rows + cols,
        Norm::Chebyshev => rows.max(cols),
        _ => (rows * rows + cols * cols).sqrt(),
    }
}

/// `cargo test` builds the examples next to the folder of this program.
fn example(name: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name("../examples").join(name)
}

fn chars(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

#[track_caller]
fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let payload = panic::catch_unwind(AssertUnwindSafe(action)).err().expect("it should panic");
    payload
        .downcast_ref::<&str>()
        .map_or_else(|| payload.downcast_ref::<String>().unwrap().clone(), |&text| text.to_owned())
}
