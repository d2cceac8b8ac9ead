//! Random inputs, and their text. The same seed gives the same input on every platform.

pub mod cross;
pub mod pizza;
pub mod tour;

use grid_core::{Grid, Pos, Size};
use rand::{RngExt, SeedableRng};

/// The source of randomness. Unlike `StdRng`, its stream is fixed for good.
pub type Rng = rand::rngs::ChaCha8Rng;

/// The generator for a seed.
#[must_use]
pub fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// A grid in which each cell is `true` with this probability.
pub fn scatter(size: Size, share: f64, rng: &mut Rng) -> Grid<bool> {
    Grid::from_fn(size, |_| rng.random_bool(share))
}

/// Any cell of a size that is not empty.
pub fn any_cell(size: Size, rng: &mut Rng) -> Pos {
    Pos::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols))
}
