//! Spreads values along a row, each fading by one for every cell that it travels.
//!
//! A sweep from each side would do, but each of its cells waits for the one before. Here every cell
//! looks 1, 2, 4, … cells to both sides at once, which vectorises. The rounds stop short of the
//! highest value, so they number its logarithm.
//!
//! ```text
//! start        0 0 0 0 4 0 0 0 0 2 0
//! 1 away       0 0 0 3 4 3 0 0 1 2 1
//! 2 away       0 1 2 3 4 3 2 1 1 2 1
//! ```

use std::{iter, mem};

use itertools::izip;

pub(crate) struct Spreader {
    /// Zeros on both sides of the row, so that no look needs a bounds check.
    margin: usize,
    len: usize,
    now: Vec<u16>,
    next: Vec<u16>,
}

impl Spreader {
    /// For rows of `len` values, none above `limit`.
    pub(crate) fn new(len: usize, limit: usize) -> Self {
        let buffer = vec![0; limit + len + limit];
        Self { margin: limit, len, now: buffer.clone(), next: buffer }
    }

    /// The row, to be filled in before it is spread.
    pub(crate) fn row_mut(&mut self) -> &mut [u16] {
        &mut self.now[self.margin..][..self.len]
    }

    /// Spreads the row, whose values are at most `highest`.
    pub(crate) fn spread(&mut self, highest: u16) -> &[u16] {
        let doubling = iter::successors(Some(1_u16), |distance| distance.checked_mul(2));
        for distance in doubling.take_while(|&distance| distance < highest) {
            let (here, away) = (self.margin, usize::from(distance));
            let [left, now, right] = [here - away, here, here + away].map(|at| &self.now[at..]);
            for (next, &left, &now, &right) in
                izip!(&mut self.next[here..][..self.len], left, now, right)
            {
                *next = now.max(left.max(right).saturating_sub(distance));
            }
            mem::swap(&mut self.now, &mut self.next);
        }
        self.row_mut()
    }
}

#[cfg(test)]
mod tests {
    use quickcheck::{Gen, QuickCheck};

    use super::Spreader;

    #[test]
    fn agrees_with_the_definition() {
        fn property(seeds: Vec<(u8, u8)>) -> bool {
            let row: Vec<u16> = seeds.into_iter().map(|(a, b)| u16::from(a) >> (b % 12)).collect();
            let highest = row.iter().copied().max().unwrap_or(0);
            let mut spreader = Spreader::new(row.len(), highest.into());
            spreader.row_mut().copy_from_slice(&row);
            let faded =
                |to: usize, from: usize| usize::from(row[from]).saturating_sub(to.abs_diff(from));
            let naive = (0..row.len()).map(|to| (0..row.len()).map(|from| faded(to, from)).max());
            spreader.spread(highest).iter().map(|&value| Some(value.into())).eq(naive)
        }
        QuickCheck::new().rng(Gen::from_size_and_seed(300, 1)).quickcheck(property as fn(_) -> _);
    }
}
