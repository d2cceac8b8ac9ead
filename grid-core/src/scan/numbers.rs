//! Whole numbers, a character at a time.

use std::fmt::{self, Display};
use std::io::BufRead;
use std::ops::RangeInclusive;

use super::cursor::Place;
use super::scanner::is_blank;
use super::{MAX_CELLS, ReadError, Scanner};
use crate::wording::quoted;

/// # Numbers
impl<R: BufRead> Scanner<R> {
    /// Reads a whole number in plain digits. `what` names it in errors, as in "a row".
    ///
    /// ```
    /// # use grid_core::scan::Scanner;
    /// let error = Scanner::by_line("13".as_bytes())?.number("a month", 1..=12).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 1: expected a month from 1 to 12, found 13");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the next item is no whole number, or lies outside the range.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, ReadError> {
        let expected = Expected { what, range: &range };
        let (place, number) = self.integer(&expected)?;
        match number {
            Integer::Natural(number) if range.contains(&number) => Ok(number),
            _ => Err(ReadError::OutOfRange(place.error(expected, number))),
        }
    }

    /// Reads a whole number from 1 to [`MAX_CELLS`], such as a row of any grid. `expected` is all
    /// that an error says of it, so a caller that checks a tighter limit later can name that one.
    ///
    /// ```
    /// # use grid_core::scan::Scanner;
    /// let mut scanner = Scanner::by_word("4 0".as_bytes())?;
    /// assert_eq!(scanner.positive("a row")?, 4);
    /// let error = scanner.positive("a row").unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 3: expected a row, found 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the next item is no whole number from 1 to [`MAX_CELLS`].
    pub fn positive(&mut self, expected: impl Display) -> Result<usize, ReadError> {
        match self.integer(&expected)? {
            (_, Integer::Natural(number @ 1..=MAX_CELLS)) => Ok(number),
            (place, number) => Err(ReadError::OutOfRange(place.error(expected, number))),
        }
    }

    /// Reads the length of a list, or `None` for the `-1` by which judges mean "impossible".
    ///
    /// ```
    /// # use grid_core::scan::Scanner;
    /// assert_eq!(Scanner::by_word("-1".as_bytes())?.count("a count")?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the next item is no whole number, is below −1, or does not fit `usize`.
    pub fn count(&mut self, what: &str) -> Result<Option<usize>, ReadError> {
        let expected = format_args!("{what} or -1");
        match self.integer(&expected)? {
            (_, Integer::Natural(count)) => Ok(Some(count)),
            (_, Integer::Negative(1)) => Ok(None),
            (place, number) => Err(ReadError::OutOfRange(place.error(expected, number))),
        }
    }

    fn integer(&mut self, expected: &dyn Display) -> Result<(Place, Integer), ReadError> {
        self.skip_spaces()?;
        let place = self.cursor.place();
        let is_negative = self.cursor.next_if(|symbol| symbol == '-')?.is_some();
        let sign = if is_negative { "-" } else { "" };
        if !self.cursor.peek()?.is_some_and(|symbol| symbol.is_ascii_digit()) {
            return Err(self.unexpected_at(place, sign, expected));
        }
        let mut magnitude: usize = 0;
        while let Some(digit) = self.cursor.next_if(|symbol| symbol.is_ascii_digit())? {
            let value = digit as usize - '0' as usize;
            let Some(larger) = magnitude.checked_mul(10).and_then(|tens| tens.checked_add(value))
            else {
                let (taken, rest) = (format!("{sign}{magnitude}{digit}"), self.rest_of_word()?);
                if rest.chars().all(|symbol| symbol.is_ascii_digit()) {
                    return Ok((place, Integer::Huge(taken + &rest)));
                }
                return Err(self.unexpected_at(place, &(taken + &rest), expected));
            };
            magnitude = larger;
        }
        if !self.cursor.peek()?.is_none_or(is_blank) {
            return Err(self.unexpected(format_args!("only digits in {expected}")));
        }
        Ok((
            place,
            if is_negative { Integer::Negative(magnitude) } else { Integer::Natural(magnitude) },
        ))
    }
}

/// A number as written, before it is held against a range.
enum Integer {
    Natural(usize),
    Negative(usize),
    Huge(String),
}

impl Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Natural(number) => write!(f, "{number}"),
            Self::Negative(magnitude) => write!(f, "-{magnitude}"),
            Self::Huge(text) => f.write_str(&quoted(text)),
        }
    }
}

struct Expected<'a> {
    what: &'a str,
    range: &'a RangeInclusive<usize>,
}

impl Display for Expected<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}", self.what, self.range.start(), self.range.end())
    }
}
