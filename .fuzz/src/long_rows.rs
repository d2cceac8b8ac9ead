//! Rows long enough for the scanner's fast paths, against the scanner fed one byte at a time.

use std::fmt::{Debug, Display};
use std::io::{self, BufRead, BufReader, Read};

use grid_core::scan::{ReadError, Scanner};
use grid_core::{Pos, Size};

/// The copies of the usual text on each side of the odd one.
const COPIES: usize = 150;
const LONGEST_USUAL: usize = 40;

/// Reads `odd` amid many copies of `usual`, in a size that suits the first line.
pub fn check(usual: &[u8], odd: &[u8]) {
    let padding = usual[..usual.len().min(LONGEST_USUAL)].repeat(COPIES);
    let text = [&padding, odd, &padding].concat();
    let lossy = String::from_utf8_lossy(&text);
    let mut lines = lossy.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let Some(first) = lines.next() else { return };
    let rows = 1 + lines.count();
    let slowly = || BufReader::new(Drip(&text));

    let size = Size::new(rows, first.split_whitespace().count());
    let all = numbers(slowly(), size);
    assert_agree(numbers(&text[..], size).as_ref(), all.as_ref());
    let least = all.map(|all| {
        let eligible = size.positions().zip(all).filter(|&(pos, _)| is_eligible(pos));
        eligible.min_by_key(|&(_, number)| number)
    });
    assert_agree(whole(&text[..], |scanner| scanner.least_number(size, "it", is_eligible)), least);

    let size = Size::new(rows, first.split_whitespace().map(str::len).sum());
    assert_agree(
        whole(&text[..], |scanner| scanner.picture(size, '.', '#')),
        whole(slowly(), |scanner| scanner.picture(size, '.', '#')),
    );
}

fn is_eligible(pos: Pos) -> bool {
    (pos.row + pos.col) % 2 == 1
}

fn numbers(reader: impl BufRead, size: Size) -> Result<Vec<u32>, ReadError> {
    let mut all = Vec::new();
    whole(reader, |scanner| scanner.numbers(size, "it", |some| all.extend(some)))?;
    Ok(all)
}

fn whole<R: BufRead, T>(
    reader: R,
    read: impl FnOnce(&mut Scanner<R>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut scanner = Scanner::by_line(reader)?;
    let value = read(&mut scanner)?;
    scanner.finish().map(|()| value)
}

/// Errors must agree too, with their lines and columns.
fn assert_agree<T: PartialEq + Debug, E: Display>(fast: Result<T, E>, slow: Result<T, E>) {
    let [fast, slow] = [fast, slow].map(|read| read.map_err(|error| error.to_string()));
    assert_eq!(fast, slow);
}

struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(out)
    }
}
