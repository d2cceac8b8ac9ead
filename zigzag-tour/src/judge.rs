//! The text format of Baekjoon 2873.
//!
//! ```text
//! input         answer
//! 2 4           DRURRD
//! 5 5 5 5
//! 5 5 1 5
//! ```
//!
//! The input is the number of rows and of columns, then a line of weights for each row. The answer
//! is one line with a letter for each step from the top-left cell.
//!
//! The judge has sides from 2 to 1000 and weights from 1 to 999. The readers take any size from 1×1
//! to [`MAX_CELLS`](grid_core::scan::MAX_CELLS) cells and any weight that fits `u32`, saved in any
//! form that [`grid_core::scan`] forgives. Each function takes time linear in its text.
//!
//! ```
//! use zigzag_tour::judge;
//!
//! let input = "2 4\n5 5 5 5\n5 5 1 5\n".as_bytes();
//! let mut answer = Vec::new();
//! judge::write_answer(&mut answer, &judge::read_best_route(input)?)?;
//! assert_eq!(answer, b"DRURRD\n");
//!
//! let steps = judge::read_answer(&answer[..])?;
//! let route = zigzag_tour::Route::new(grid_core::Pos::ORIGIN, steps)?;
//! zigzag_tour::verify(&judge::read_input(input)?, &route)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, BufRead, Write};

use grid_core::scan::{ReadError, Scanner};
use grid_core::{Direction, Grid, Pos, Size};

use crate::Route;
use crate::corners::CornerSolver;

/// The input format in one sentence, for a program's help.
pub const INPUT_FORMAT: &str = "a line `ROWS COLS`, then ROWS lines of COLS whole numbers";

/// Reads the weights.
///
/// ```
/// let weights = zigzag_tour::judge::read_input("1 3\n7 8 9".as_bytes())?;
/// assert_eq!(weights.as_slice(), [7, 8, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the reader fails or the text is not an input. The error says where and why.
#[expect(clippy::missing_panics_doc, reason = "the scanner counts the weights")]
pub fn read_input(reader: impl BufRead) -> Result<Grid<u32>, ReadError> {
    let (size, weights) =
        fold(reader, |size| (size, Vec::new()), |(_, all), some| all.extend(some))?;
    Ok(Grid::from_vec(size, weights).expect("the scanner counts the weights"))
}

/// Reads the weights and returns their [`best_route`](crate::best_route), in constant memory.
///
/// ```
/// let route = zigzag_tour::judge::read_best_route("2 2\n1 9\n2 1".as_bytes())?;
/// assert_eq!(route.to_string(), "RD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`read_input`].
pub fn read_best_route(reader: impl BufRead) -> Result<Route, ReadError> {
    Ok(fold(reader, CornerSolver::new, CornerSolver::feed)?.route())
}

/// Writes the steps of a route as one line. Give it a buffered writer.
///
/// ```
/// use grid_core::{Direction::*, Pos};
///
/// let mut text = Vec::new();
/// let route = zigzag_tour::Route::new(Pos::new(0, 2), [Down, Left])?;
/// zigzag_tour::judge::write_answer(&mut text, &route)?;
/// assert_eq!(text, b"DL\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the writer fails.
pub fn write_answer(mut writer: impl Write, route: &Route) -> io::Result<()> {
    writeln!(writer, "{route}")
}

/// Writes a line with the row and column of a route's start, from one, and then its steps.
///
/// ```
/// use grid_core::{Direction::*, Pos};
///
/// let mut text = Vec::new();
/// let route = zigzag_tour::Route::new(Pos::new(0, 2), [Down, Left])?;
/// zigzag_tour::judge::write_with_start(&mut text, &route)?;
/// assert_eq!(text, b"1 3\nDL\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the writer fails.
pub fn write_with_start(mut writer: impl Write, route: &Route) -> io::Result<()> {
    let Pos { row, col } = route.start();
    writeln!(writer, "{} {}\n{route}", row as u128 + 1, col as u128 + 1)
}

/// Reads the steps of anyone's answer, without judging them.
///
/// ```
/// use grid_core::Direction::*;
///
/// assert_eq!(zigzag_tour::judge::read_answer("RD\n".as_bytes())?, [Right, Down]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the reader fails, or the text is not one word, or none, of the letters `U`, `D`, `L` and `R`.
pub fn read_answer(reader: impl BufRead) -> Result<Vec<Direction>, ReadError> {
    let mut scanner = Scanner::by_word(reader)?;
    let steps =
        scanner.letters(&Direction::ALL.map(|direction| (direction.letter(), direction)))?;
    scanner.finish()?;
    Ok(steps)
}

fn fold<State>(
    reader: impl BufRead,
    start: impl FnOnce(Size) -> State,
    feed: impl Fn(&mut State, &[u32]),
) -> Result<State, ReadError> {
    let mut scanner = Scanner::by_line(reader)?;
    let size = scanner.size()?;
    let mut state = start(size);
    scanner.numbers(size, "a weight", |weights| feed(&mut state, weights))?;
    scanner.finish()?;
    Ok(state)
}
