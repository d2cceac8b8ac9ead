//! Pictures.

use clap::ValueEnum;
use cross_stamp::Cross;
use grid_core::{Grid, Pos, Size};
use rand::RngExt;

use super::{Rng, any_cell, scatter};

/// How the stars lie. Only `Impossible` has no cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// Many overlapping crosses, with arms of up to 12
    Stamps,
    /// A few such crosses
    Sparse,
    /// What crosses can draw of 85% random stars
    Noise,
    /// What crosses can draw of 98% random stars
    Dense,
    /// No star: the answer is 0, and not -1
    Empty,
    /// Stars everywhere but in the corners
    Full,
    /// Like stamps, with one star that touches no other
    Impossible,
}

/// A picture of this kind, in a size that is not empty.
pub fn picture(kind: Kind, size: Size, rng: &mut Rng) -> Grid<bool> {
    match kind {
        Kind::Stamps => stamps(size, size.area() / 25 + 1, rng),
        Kind::Sparse => stamps(size, size.area() / 400 + 1, rng),
        Kind::Noise => drawable_part(&scatter(size, 0.85, rng)),
        Kind::Dense => drawable_part(&scatter(size, 0.98, rng)),
        Kind::Empty => Grid::filled(size, false),
        Kind::Full => drawable_part(&Grid::filled(size, true)),
        Kind::Impossible => {
            let (mut picture, star) = (picture(Kind::Stamps, size, rng), any_cell(size, rng));
            size.neighbors(star).for_each(|pos| picture[pos] = false);
            picture[star] = true;
            picture
        }
    }
}

/// The stars that some cross of stars reaches.
#[must_use]
pub fn drawable_part(stars: &Grid<bool>) -> Grid<bool> {
    let arms = cross_stamp::largest_arms(stars);
    stamp(
        stars.size(),
        arms.indexed_iter().filter_map(|(center, &arm)| Cross::new(center, arm.into())),
    )
}

/// The judge's text for a picture.
#[must_use]
pub fn text(picture: &Grid<bool>) -> String {
    let Size { rows, cols } = picture.size();
    format!("{rows} {cols}\n{}\n", picture.display_with(|&star| if star { '*' } else { '.' }))
}

fn stamps(size: Size, count: usize, rng: &mut Rng) -> Grid<bool> {
    let longest = ((size.rows.min(size.cols) - 1) / 2).min(12);
    let cross = |_| {
        let arm = rng.random_range(longest.min(1)..=longest);
        let room = any_cell(Size::new(size.rows - 2 * arm, size.cols - 2 * arm), rng);
        Cross::new(Pos::new(room.row + arm, room.col + arm), arm)
    };
    stamp(size, (0..count).filter_map(cross))
}

fn stamp(size: Size, crosses: impl Iterator<Item = Cross>) -> Grid<bool> {
    cross_stamp::stamp(size, crosses).expect("the crosses were made to fit")
}
