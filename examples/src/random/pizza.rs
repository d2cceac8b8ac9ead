//! Recipes.

use clap::ValueEnum;
use grid_core::{Grid, Size};
use pizza_push::judge::Input;

use super::{Rng, any_cell, scatter};

/// Which cells hold a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// Half of them
    Random,
    /// A tenth, so most balls need scaffolding
    Sparse,
    /// Nine tenths
    Dense,
    /// None, so even the first ball must go
    Empty,
    /// All
    Full,
    /// Every other one, so no two balls touch
    Checkered,
}

/// A square recipe of this kind, with a random start.
pub fn input(kind: Kind, side: usize, rng: &mut Rng) -> Input {
    let size = Size::new(side, side);
    let recipe = match kind {
        Kind::Random => scatter(size, 0.5, rng),
        Kind::Sparse => scatter(size, 0.1, rng),
        Kind::Dense => scatter(size, 0.9, rng),
        Kind::Empty => Grid::filled(size, false),
        Kind::Full => Grid::filled(size, true),
        Kind::Checkered => Grid::from_fn(size, |pos| (pos.row + pos.col) % 2 == 0),
    };
    Input { recipe, start: any_cell(size, rng) }
}

/// The judge's text for an input.
#[must_use]
pub fn text(Input { recipe, start }: &Input) -> String {
    let rows = recipe.display_with(|&ball| if ball { '#' } else { '.' });
    format!("{}\n{} {}\n{rows}\n", recipe.size().rows, start.row + 1, start.col + 1)
}
