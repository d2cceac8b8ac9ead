//! SVG pictures of answers.
//!
//! Each lies on an opaque card of its own, so it reads the same on light and dark pages. Its
//! colours come from Okabe and Ito's palette for colour-blind readers, and no meaning rests on
//! colour alone. It has no style sheet, identifier or blank line, so it can be pasted into HTML and
//! rustdoc.

mod canvas;
mod cross;
mod pizza;
mod tour;

use grid_core::Size;

use crate::problem::Attempt;
use crate::verdict::Verdict;

/// The longest side that is drawn. Beyond it, cells are too small to tell apart on a screen.
pub const MAX_SIDE: usize = 100;

/// Refuses a grid that is too large to draw.
///
/// # Errors
///
/// A message that names the limit, if a side exceeds [`MAX_SIDE`].
pub fn check_size(size: Size) -> Result<(), String> {
    if size.rows.max(size.cols) <= MAX_SIDE {
        return Ok(());
    }
    Err(format!("a grid of {size} is too large to draw: the limit is {MAX_SIDE} by {MAX_SIDE}"))
}

/// The picture of an attempt, with its verdict as the caption. Of a wrong answer it shows what lies
/// on the grid, up to the length that the judge allows.
#[must_use]
pub fn draw(attempt: &Attempt, verdict: &Verdict) -> String {
    let canvas = match attempt {
        Attempt::Pizza(input, moves) => pizza::draw(input, moves.as_deref().unwrap_or_default()),
        Attempt::Cross(picture, crosses) => cross::draw(picture, crosses.as_deref()),
        Attempt::Tour(weights, steps) => tour::draw(weights, steps),
    };
    canvas.finish(&match verdict {
        Ok(score) => format!("Accepted: {score}"),
        Err(why) => format!("Wrong answer: {why}"),
    })
}
