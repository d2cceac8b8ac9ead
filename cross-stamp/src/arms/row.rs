//! Looks both ways along a row.
//!
//! A sweep from each side would do, but each of its cells waits for the one before. Here every cell
//! looks 1, 2, 4, … cells to both sides at once, which vectorises. The rounds stop short of the
//! highest value, so they number its logarithm.

use std::{array, iter, mem};

use itertools::izip;

use super::Lane;

/// A round takes this many cells at a time, so that it has no remainder to take one by one.
const CHUNK: usize = 64;

pub(super) struct Row<T> {
    /// Zeros on both sides of the row, so that no look needs a bounds check. They fill whole
    /// chunks, which keeps the row aligned.
    margin: usize,
    len: usize,
    now: Vec<T>,
    next: Vec<T>,
}

impl<T: Lane> Row<T> {
    /// For rows of `len` values, none above `limit`.
    pub(super) fn new(len: usize, limit: T) -> Self {
        let margin = usize::from(limit.into()).next_multiple_of(CHUNK);
        let buffer = vec![T::zero(); margin + len.next_multiple_of(CHUNK) + margin];
        Self { margin, len, now: buffer.clone(), next: buffer }
    }

    /// The distance from each cell to the nearest gap or edge, or `most` if that is less.
    ///
    /// ```text
    /// stars        . * * * * * * .
    /// start        0 4 4 4 4 4 4 0
    /// 1 away       0 1 4 4 4 4 1 0
    /// 2 away       0 1 2 3 3 2 1 0
    /// ```
    pub(super) fn distances_to_gaps(&mut self, stars: &[bool], most: T) -> &[T] {
        izip!(self.values(), stars).for_each(|(distance, &star)| *distance = most.only_if(star));
        self.double(most, |here, left, right, away| here.min(left.min(right).saturating_add(away)))
    }

    /// For each cell, by how much the best bar of the row overshoots it: its radius less its
    /// distance, or 0 if no bar gets there. The radii are at most `most`.
    ///
    /// ```text
    /// radii        0 0 0 0 4 0 0 0 0 2 0
    /// 1 away       0 0 0 3 4 3 0 0 1 2 1
    /// 2 away       0 1 2 3 4 3 2 1 1 2 1
    /// ```
    pub(super) fn reaches(&mut self, radii: impl Iterator<Item = T>, most: T) -> &[T] {
        izip!(self.values(), radii).for_each(|(reach, radius)| *reach = radius);
        self.double(most, |here, left, right, away| here.max(left.max(right).saturating_sub(away)))
    }

    fn values(&mut self) -> &mut [T] {
        &mut self.now[self.margin..][..self.len]
    }

    #[inline]
    fn double(&mut self, most: T, combine: impl Fn(T, T, T, T) -> T) -> &[T] {
        let (here, len) = (self.margin, self.len.next_multiple_of(CHUNK));
        self.now[here..][self.len..len].fill(T::zero());
        let doubling = iter::successors(Some(T::one()), |away| away.checked_add(away));
        for away in doubling.take_while(|&away| away < most) {
            let cells = usize::from(away.into());
            let from = |at: usize| self.now[at..][..len].as_chunks::<CHUNK>().0;
            let next = self.next[here..][..len].as_chunks_mut::<CHUNK>().0;
            for (next, now, left, right) in
                izip!(next, from(here), from(here - cells), from(here + cells))
            {
                *next = array::from_fn(|at| combine(now[at], left[at], right[at], away));
            }
            mem::swap(&mut self.now, &mut self.next);
        }
        self.values()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use quickcheck::{Gen, QuickCheck};

    use super::Row;

    #[test]
    fn both_looks_agree_with_their_definitions() {
        fn property(seeds: Vec<(u8, u8)>) -> bool {
            let radii = seeds
                .into_iter()
                .map(|(a, b)| a.checked_shr((b % 12).into()).unwrap_or(0))
                .collect_vec();
            let stars = radii.iter().map(|&radius| radius % 32 != 7).collect_vec();
            let (len, most) = (radii.len(), radii.iter().copied().max().unwrap_or(0));
            let reach = |to: usize| {
                (0..len)
                    .map(|from| usize::from(radii[from]).saturating_sub(to.abs_diff(from)))
                    .max()
            };
            let distance = |to: usize| {
                let gaps = stars.iter().positions(|&star| !star).map(|gap| gap.abs_diff(to));
                gaps.chain([to + 1, len - to, most.into()]).min()
            };
            let (mut row, wide) = (Row::new(len, most), |&value: &u8| Some(usize::from(value)));
            row.reaches(radii.iter().copied(), most).iter().map(wide).eq((0..len).map(reach))
                && row.distances_to_gaps(&stars, most).iter().map(wide).eq((0..len).map(distance))
        }
        QuickCheck::new().rng(Gen::from_size_and_seed(300, 1)).quickcheck(property as fn(_) -> _);
    }
}
