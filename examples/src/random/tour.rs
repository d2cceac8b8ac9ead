//! Weights, within the judge's range of 1 to 999.

use clap::ValueEnum;
use grid_core::{Grid, Size};
use rand::RngExt;

use super::{Rng, any_cell};

/// How the weights lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// From 1 to 999
    Random,
    /// From 500 to 999: the longest text
    Heavy,
    /// All 999, so every choice is a tie
    Equal,
    /// Heavy, with cheap cells crowding the corners
    Corners,
    /// Heavy, with one cheap cell that a corner-to-corner route cannot skip alone
    Decoy,
}

/// Weights of this kind, in a size that is not empty.
pub fn weights(kind: Kind, size: Size, rng: &mut Rng) -> Grid<u32> {
    let mut decoy = any_cell(size, rng);
    if (decoy.row + decoy.col) % 2 == 1 {
        decoy = size.neighbors(decoy).next().unwrap_or(decoy);
    }
    Grid::from_fn(size, |pos| {
        let to_corner = pos.row.min(size.rows - 1 - pos.row) + pos.col.min(size.cols - 1 - pos.col);
        rng.random_range(match kind {
            Kind::Random => 1..=999,
            Kind::Equal => 999..=999,
            Kind::Corners if to_corner <= 3 => 1..=9,
            Kind::Decoy if pos == decoy => 1..=1,
            Kind::Heavy | Kind::Corners | Kind::Decoy => 500..=999,
        })
    })
}

/// The judge's text for some weights.
#[must_use]
pub fn text(weights: &Grid<u32>) -> String {
    let Size { rows, cols } = weights.size();
    format!("{rows} {cols}\n{}\n", weights.display_values())
}
