//! Writes the lines `row column arm`.
//!
//! Formatting them costs as much as finding them. So each number is formatted once, into a table
//! of eight-byte entries, and a line is three fixed-size copies that overlap.

use std::io::{self, Write};

use itertools::Itertools;

use crate::Cover;
use crate::cover::BLOCK;

/// The largest number that a [`Numeral`] holds.
const LARGEST: usize = 999_999;
/// The lines of a strip take fewer bytes than this.
const STRIP: usize = 2048;
/// The room for them, if the length of a numeral were any byte: the compiler knows no better.
const ROOM: usize = STRIP + 3 * 256;
/// The bytes gathered for one write.
const FULL: usize = 1 << 16;

pub(super) fn write(writer: impl Write, cover: &Cover) -> io::Result<()> {
    let size = cover.size();
    if size.rows.max(size.cols) <= LARGEST - BLOCK {
        write_from_tables(writer, cover)
    } else {
        write_plainly(writer, cover)
    }
}

fn write_plainly(mut writer: impl Write, cover: &Cover) -> io::Result<()> {
    cover.iter().try_for_each(|cross| {
        writeln!(writer, "{} {} {}", cross.center.row + 1, cross.center.col + 1, cross.arm)
    })
}

fn write_from_tables(mut writer: impl Write, cover: &Cover) -> io::Result<()> {
    let size = cover.size();
    let cols = (1..size.cols + BLOCK).map(|col| Numeral::new(col, b' ')).collect_vec();
    let arms =
        (0..size.rows.min(size.cols).div_ceil(2)).map(|arm| Numeral::new(arm, b'\n')).collect_vec();

    let mut buffer = vec![0; FULL + ROOM];
    let mut len = 0;
    let (mut row, mut row_numeral) = (0, Numeral::new(1, b' '));
    let mut lengths = cover.arms().iter();
    for (first, mut centers) in cover.strips() {
        if first.row != row {
            (row, row_numeral) = (first.row, Numeral::new(first.row + 1, b' '));
        }
        // These fixed lengths and the remainder change nothing, but spare the loop bounds checks.
        let (text, cols) = (&mut buffer[len..][..ROOM], &cols[first.col..][..BLOCK]);
        let mut at = 0;
        while centers != 0
            && let Some(&arm) = lengths.next()
        {
            at = row_numeral.put(text, at % STRIP);
            at = cols[centers.trailing_zeros() as usize].put(text, at);
            at = arms[usize::from(arm)].put(text, at);
            centers &= centers - 1;
        }
        len += at;
        if len >= FULL {
            writer.write_all(&buffer[..len])?;
            len = 0;
        }
    }
    writer.write_all(&buffer[..len])
}

/// Up to six digits and a separator, with their length in the last byte.
#[derive(Clone, Copy)]
struct Numeral([u8; 8]);

impl Numeral {
    #[expect(clippy::cast_possible_truncation, reason = "there are at most six digits")]
    fn new(number: usize, separator: u8) -> Self {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number).as_bytes();
        let mut bytes = [separator; 8];
        bytes[..digits.len()].copy_from_slice(digits);
        bytes[7] = digits.len() as u8 + 1;
        Self(bytes)
    }

    /// Copies all eight bytes to `text[at..]`, and returns where the next numeral belongs.
    #[inline]
    fn put(self, text: &mut [u8], at: usize) -> usize {
        text[at..][..8].copy_from_slice(&self.0);
        at + usize::from(self.0[7])
    }
}
