//! The scanner's fast paths against two naive twins: a reader made of `str` methods, and the
//! scanner itself when its bytes arrive one at a time, so that it never sees a whole block.

use std::io::{self, BufReader, Read};

use fastrand::Rng;
use itertools::Itertools;

use crate::scanner::{read_numbers, read_picture};

struct Drip<'a> {
    bytes: &'a [u8],
    at_a_time: u64,
}

impl Read for Drip<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        (&mut self.bytes).take(self.at_a_time).read(out)
    }
}

fn drip(bytes: &[u8], at_a_time: u64) -> BufReader<Drip<'_>> {
    BufReader::new(Drip { bytes, at_a_time })
}

/// A grid's text, damaged in up to two places half of the time.
fn text(rng: &mut Rng, mut cell: impl FnMut(&mut Rng) -> String) -> String {
    let (rows, cols) = (
        rng.usize(1..4),
        if rng.u8(..20) == 0 { rng.usize(2000..5000) } else { rng.usize(1..120) },
    );
    let lines = (0..rows).map(|_| (0..cols).map(|_| cell(rng)).join("")).join("\n");
    let mut text = format!("{rows} {cols}\n{lines}\n").chars().collect_vec();
    for _ in 0..rng.usize(..4).saturating_sub(1) {
        let at = rng.usize(..text.len());
        let junk = rng.choice("09 \t\n\r/:!@x#.\u{a0}\u{b0}".chars().collect_vec()).unwrap();
        text.splice(at..at + rng.usize(..2), std::iter::repeat_n(junk, rng.usize(..3)));
    }
    text.into_iter().collect()
}

fn naive<T>(text: &str, row: impl Fn(&str) -> Option<Vec<T>>) -> Option<Vec<T>> {
    let mut lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    let (rows, cols) =
        naive_row(lines.next()?)?.into_iter().map(|side| side as usize).collect_tuple()?;
    let grid: Vec<Vec<T>> = lines.map(row).collect::<Option<_>>()?;
    let fits = rows > 0 && grid.len() == rows && grid.iter().all(|row| row.len() == cols);
    fits.then(|| grid.into_iter().flatten().collect())
}

fn naive_row(line: &str) -> Option<Vec<u32>> {
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

#[test]
fn numbers_agree_with_both_twins() {
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let (bits, zeros, spaces) = (
            rng.u32(1..=32),
            rng.choice([0, 0, 0, 4, 19]).unwrap(),
            rng.choice([1, 1, 2, 70]).unwrap(),
        );
        let text = text(&mut rng, |rng| {
            let (number, width) = (rng.u32(..) >> (32 - rng.u32(1..=bits)), rng.usize(..=zeros));
            format!("{number:0width$}{}", " ".repeat(rng.usize(1..=spaces)))
        });
        let read = |at_a_time| {
            read_numbers(drip(text.as_bytes(), at_a_time)).map_err(|error| error.to_string())
        };
        let whole = read(u64::MAX);
        assert_eq!([&read(1), &read(rng.u64(80..300))], [&whole; 2], "seed {seed}");
        assert_eq!(whole.ok(), naive(&text, naive_row), "seed {seed}");
    }
}

#[test]
fn pictures_agree_with_both_twins() {
    let cell = |symbol| ".#".find(symbol).map(|index| index == 1);
    let row =
        |line: &str| line.chars().filter(|symbol| !symbol.is_whitespace()).map(cell).collect();
    for seed in 0..1000 {
        let text =
            text(&mut Rng::with_seed(seed), |rng| if rng.bool() { "#" } else { "." }.to_owned());
        let read = |at_a_time| {
            read_picture(drip(text.as_bytes(), at_a_time)).map_err(|error| error.to_string())
        };
        assert_eq!(read(1), read(u64::MAX), "seed {seed}");
        assert_eq!(
            read(u64::MAX).ok().map(grid_core::Grid::into_vec),
            naive(&text, row),
            "seed {seed}"
        );
    }
}
