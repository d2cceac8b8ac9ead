//! The text format of Baekjoon 16924 and Codeforces 1015E.
//!
//! ```text
//! input         answer
//! 3 4           2
//! .**.          2 2 1
//! ****          2 3 1
//! .**.
//! ```
//!
//! The input is the number of rows and of columns, then the picture in `.` and `*`. The answer is
//! `-1` if it cannot be drawn. Otherwise it is the number of crosses, at most [`max_crosses`], then
//! the row, column and arm of each. Rows and columns count from one.
//!
//! Baekjoon has sides from 3 to 100, and Codeforces up to 1000. The reader takes any size from 1×1
//! to [`MAX_CELLS`] cells, saved in any form that [`grid_core::scan`] forgives. Each function takes
//! time linear in its text and its grid.
//!
//! ```
//! use cross_stamp::judge;
//!
//! let picture = judge::read_input("3 4\n.**.\n****\n.**.\n".as_bytes())?;
//! let mut answer = Vec::new();
//! judge::write_answer(&mut answer, cross_stamp::cover(&picture).ok().as_ref())?;
//! assert_eq!(answer, b"2\n2 2 1\n2 3 1\n");
//!
//! cross_stamp::verify(&picture, judge::read_answer(&answer[..])?.unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lines;

use std::io::{self, BufRead, Write};

use grid_core::scan::{MAX_CELLS, ReadError, Scanner};
use grid_core::{Grid, Pos, Size};

use crate::{Cover, Cross};

/// The input format in one sentence, for a program's help.
pub const INPUT_FORMAT: &str = "a line `ROWS COLS`, then ROWS lines of COLS cells, each `.` or `*`";

/// The most crosses that the judges accept: one for each cell.
#[must_use]
pub const fn max_crosses(size: Size) -> usize {
    size.rows.saturating_mul(size.cols)
}

/// Reads a picture, with `true` for a star.
///
/// ```
/// let picture = cross_stamp::judge::read_input("1 3\n*.*".as_bytes())?;
/// assert_eq!(picture.as_slice(), [true, false, true]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the reader fails or the text is not an input. The error says where and why.
pub fn read_input(reader: impl BufRead) -> Result<Grid<bool>, ReadError> {
    let mut scanner = Scanner::by_line(reader)?;
    let size = scanner.size()?;
    let picture = scanner.picture(size, '.', '*')?;
    scanner.finish()?;
    Ok(picture)
}

/// Writes a cover, or `-1` for `None`. Give it a buffered writer.
///
/// ```
/// let mut text = Vec::new();
/// cross_stamp::judge::write_answer(&mut text, None)?;
/// assert_eq!(text, b"-1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the writer fails.
pub fn write_answer(mut writer: impl Write, cover: Option<&Cover>) -> io::Result<()> {
    let Some(cover) = cover else { return writeln!(writer, "-1") };
    writeln!(writer, "{}", cover.len())?;
    lines::write(writer, cover)
}

/// Reads the crosses of anyone's answer, without judging them. `None` is the answer `-1`.
///
/// It reads word by word, so line ends may stand anywhere.
///
/// ```
/// let crosses = cross_stamp::judge::read_answer("1\n2 3 1".as_bytes())?.unwrap();
/// assert_eq!(crosses[0].center(), grid_core::Pos::new(1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the reader fails, the text is not an answer, or a number is out of range for every input.
pub fn read_answer(reader: impl BufRead) -> Result<Option<Vec<Cross>>, ReadError> {
    let mut scanner = Scanner::by_word(reader)?;
    let count = scanner.count("a number of crosses")?;
    let crosses = count.map(|count| (0..count).map(|_| read_cross(&mut scanner)).collect());
    let crosses = crosses.transpose()?;
    scanner.finish()?;
    Ok(crosses)
}

fn read_cross(scanner: &mut Scanner<impl BufRead>) -> Result<Cross, ReadError> {
    let mut number = |what| scanner.number(what, 1..=MAX_CELLS);
    Ok(Cross {
        center: Pos::new(number("a row")? - 1, number("a column")? - 1),
        arm: number("an arm")?,
    })
}
