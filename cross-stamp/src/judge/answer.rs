//! Crosses as text.

use std::io::{self, BufRead, Write};

use grid_core::scan::{MAX_CELLS, ReadError, Scanner};
use grid_core::{Pos, Size};

use super::lines;
use crate::{Cover, Cross};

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
    let any_grid = Size::new(MAX_CELLS, MAX_CELLS);
    stream_answer(reader, any_grid)?.map(|(_, crosses)| crosses.collect()).transpose()
}

/// Like [`read_answer`] in constant memory: the number of crosses that the answer announces, and an
/// iterator that reads each when it is asked for, and at last checks that nothing follows.
///
/// An error names the rows, the columns or the arms of a grid of this size. A cross beyond them is
/// yielded, for [`verify`](crate::verify()) to refuse.
///
/// ```
/// let size = grid_core::Size::new(3, 4);
/// let text = "9\n2 2 1\n0 2 1".as_bytes();
/// let (count, mut crosses) = cross_stamp::judge::stream_answer(text, size)?.unwrap();
/// assert_eq!(count, 9);
/// assert!(crosses.next().unwrap().is_ok());
/// let error = crosses.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3, column 1: expected a row from 1 to 3, found 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`read_answer`]. An error after the number of crosses is the iterator's last item.
#[expect(clippy::type_complexity, reason = "an alias would only hide it")]
pub fn stream_answer(
    reader: impl BufRead,
    size: Size,
) -> Result<Option<(usize, impl Iterator<Item = Result<Cross, ReadError>>)>, ReadError> {
    let mut scanner = Scanner::by_word(reader)?;
    let Some(count) = scanner.count("a number of crosses")? else {
        return scanner.finish().map(|()| None);
    };
    Ok(Some((count, scanner.into_list(count, move |scanner| read_cross(scanner, size)))))
}

fn read_cross(scanner: &mut Scanner<impl BufRead>, size: Size) -> Result<Cross, ReadError> {
    let row = scanner.positive(format_args!("a row from 1 to {}", size.rows))?;
    let col = scanner.positive(format_args!("a column from 1 to {}", size.cols))?;
    let longest = size.rows.min(size.cols).saturating_sub(1) / 2;
    let arm = scanner.positive(format_args!("an arm from 1 to {}", longest.max(1)))?;
    Ok(Cross { center: Pos::new(row - 1, col - 1), arm })
}
