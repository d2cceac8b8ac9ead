//! Headers and grids. A fast path takes plain text in bulk and leaves the rest, errors included,
//! to the character-by-character code, so the two cannot disagree about what is allowed.

use std::io::BufRead;
use std::mem;

use super::digits::{self, Batch};
use super::{MAX_CELLS, ReadError, Scanner};
use crate::wording::counted;
use crate::{Grid, Pos, Size};

/// # Grids
impl<R: BufRead> Scanner<R> {
    /// Reads the number of rows, the number of columns, and the end of their line.
    ///
    /// ```
    /// # use grid_core::{Size, scan::Scanner};
    /// assert_eq!(Scanner::by_line("2 30".as_bytes())?.size()?, Size::new(2, 30));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If anything else stands there, a side is zero, or the area exceeds [`MAX_CELLS`].
    pub fn size(&mut self) -> Result<Size, ReadError> {
        let rows = self.number("a number of rows", 1..=MAX_CELLS)?;
        self.skip_spaces()?;
        let place = self.cursor.place();
        let size = Size::new(rows, self.number("a number of columns", 1..=MAX_CELLS)?);
        if size.cols > MAX_CELLS / rows {
            let expected = format_args!("at most {MAX_CELLS} cells");
            return Err(ReadError::OutOfRange(place.error(expected, size)));
        }
        self.end_line()?;
        Ok(size)
    }

    /// Reads a picture with a line for each row, drawn in two visible ASCII characters.
    /// The cells drawn with `on` are `true`.
    ///
    /// ```
    /// # use grid_core::{Size, scan::Scanner};
    /// let row = Scanner::by_line("x o x".as_bytes())?.picture(Size::new(1, 3), 'o', 'x')?;
    /// assert_eq!(row.as_slice(), [true, false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a row is short, long or missing, or holds another character.
    ///
    /// # Panics
    ///
    /// If the size is empty, or `off` and `on` are not two different, visible ASCII characters.
    pub fn picture(&mut self, size: Size, off: char, on: char) -> Result<Grid<bool>, ReadError> {
        let are_usable = off != on && off.is_ascii_graphic() && on.is_ascii_graphic();
        assert!(are_usable, "{off:?} and {on:?} must be two different, visible ASCII characters");
        // A loop that loads a `char` would be vectorised for four cells at a time, and not sixteen.
        let (mut cells, off_byte, on_byte) = (Vec::new(), off as u8, on as u8);
        self.rows(size, "cell", |scanner, next| {
            let (text, at) = scanner.cursor.buffered();
            let plain = plain_cells(&text[at..], size.cols - next.col, off_byte, on_byte);
            let len @ 1.. = plain.len() else {
                return Err(scanner.unexpected(format_args!("`{off}` or `{on}`")));
            };
            cells.extend(plain.iter().map(|&byte| byte == on_byte));
            scanner.cursor.skip_ascii(len);
            next.col += len;
            Ok(())
        })?;
        cells.shrink_to_fit();
        Ok(Grid::from_cells(size, cells))
    }

    /// Reads a grid of numbers with a line for each row, and keeps none of them: `take` gets
    /// them in reading order, in slices of any length. `what` names one in errors.
    ///
    /// ```
    /// use grid_core::{Size, scan::Scanner};
    ///
    /// let mut sum = 0;
    /// let mut scanner = Scanner::by_line("1 2 3\n4 5 6".as_bytes())?;
    /// scanner.numbers(Size::new(2, 3), "a height", |some| sum += some.iter().sum::<u32>())?;
    /// assert_eq!(sum, 21);
    /// # Ok::<(), grid_core::scan::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a row is short, long or missing, or holds anything but numbers that fit `u32`.
    /// `take` may have seen some of the numbers by then.
    ///
    /// # Panics
    ///
    /// If the size is empty.
    pub fn numbers(
        &mut self,
        size: Size,
        what: &str,
        mut take: impl FnMut(&[u32]),
    ) -> Result<(), ReadError> {
        let mut batch = Batch::new();
        self.rows(size, "number", |scanner, next| {
            if batch.is_full() {
                take(batch.drain());
            }
            next.col += scanner.some_numbers(what, size.cols - next.col, &mut batch)?;
            Ok(())
        })?;
        take(batch.drain());
        Ok(())
    }

    /// Reads a grid of numbers with a line for each row, in which the word `gap` stands for `None`.
    /// `what` names a cell in errors.
    ///
    /// ```
    /// # use grid_core::{Size, scan::Scanner};
    /// let row = Scanner::by_line("7 #".as_bytes())?.numbers_or(Size::new(1, 2), "a height", '#')?;
    /// assert_eq!(row.as_slice(), [Some(7), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a row is short, long or missing, or holds anything but gaps and numbers that fit `u32`.
    ///
    /// # Panics
    ///
    /// If the size is empty.
    pub fn numbers_or(
        &mut self,
        size: Size,
        what: &str,
        gap: char,
    ) -> Result<Grid<Option<u32>>, ReadError> {
        let (mut cells, mut bytes) = (Vec::new(), [0; 4]);
        let gap_word = [(&*gap.encode_utf8(&mut bytes), None)];
        let what = format!("`{gap}` or {what}");
        self.rows(size, "number", |scanner, next| {
            cells.push(if scanner.cursor.peek()? == Some(gap) {
                scanner.word(&gap_word)?
            } else {
                u32::try_from(scanner.number(&what, 0..=u32::MAX as usize)?).ok()
            });
            next.col += 1;
            Ok(())
        })?;
        cells.shrink_to_fit();
        Ok(Grid::from_cells(size, cells))
    }

    /// Adds from one to `most` numbers of this line to the batch, and counts them.
    #[inline]
    pub(super) fn some_numbers(
        &mut self,
        what: &str,
        most: usize,
        batch: &mut Batch,
    ) -> Result<usize, ReadError> {
        let (text, at) = self.cursor.buffered();
        let plain = digits::read_plain(text, at, most, batch);
        if plain.numbers > 0 {
            self.cursor.skip_ascii(plain.bytes);
            return Ok(plain.numbers);
        }
        let number = self.number(what, 0..=u32::MAX as usize)?;
        batch.push(u32::try_from(number).expect("the number is in range"));
        Ok(1)
    }

    /// Holds each row to its own line. `read_some` is called at an item, with its position. It reads
    /// at least one and none too many, and leaves the position just right of the last that it read.
    pub(super) fn rows(
        &mut self,
        size: Size,
        item: &str,
        mut read_some: impl FnMut(&mut Self, &mut Pos) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        assert!(!size.is_empty(), "text cannot hold a grid of {size}");
        let width = counted(size.cols, item);
        self.skip_spaces()?;
        // On a narrow grid, a second look at the start of each row would cost as much as the row.
        let mut is_at_item = false;
        let mut next = Pos::ORIGIN;
        while next.row < size.rows {
            if !is_at_item && self.cursor.peek()?.is_none() {
                let error = self.cursor.place().error(counted(size.rows, "row"), next.row);
                return Err(ReadError::Malformed(error));
            }
            while next.col < size.cols {
                if !mem::take(&mut is_at_item) && self.is_at_line_end()? {
                    let error =
                        self.cursor.place().error(format_args!("a row of {width}"), next.col);
                    return Err(ReadError::Malformed(error));
                }
                read_some(self, &mut next)?;
            }
            next = Pos::new(next.row + 1, 0);
            is_at_item = self.cursor.skip_plain_line_end();
            if !is_at_item {
                self.end_line_or(format_args!("the row to end after {width}"))?;
            }
        }
        Ok(())
    }
}

/// The longest start of the text that is at most `most` cells with nothing between them.
fn plain_cells(text: &[u8], most: usize, off: u8, on: u8) -> &[u8] {
    const BLOCK: usize = 32;
    let is_cell = |&byte: &u8| (byte == off) | (byte == on);
    let text = &text[..most.min(text.len())];
    // Without an early exit inside a block, the test vectorises.
    let is_plain = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, byte| all & is_cell(byte));
    let blocks = BLOCK * text.as_chunks().0.iter().take_while(is_plain).count();
    &text[..blocks + text[blocks..].iter().take_while(|byte| is_cell(byte)).count()]
}
