//! A set of small numbers that finds the next or the previous member in a few word operations.
//!
//! The lowest level has a bit for each number. Each level above has a bit for each word below that
//! is not zero, so a search climbs until it sees a member and then descends to it.

const WORD: usize = 64;

#[derive(Clone)]
pub(crate) struct BitTree {
    levels: Vec<Vec<u64>>,
}

impl BitTree {
    /// An empty set, for numbers below `limit`.
    pub(crate) fn new(limit: usize) -> Self {
        let mut levels = vec![vec![0; limit.div_ceil(WORD)]];
        while let Some(words @ 2..) = levels.last().map(Vec::len) {
            levels.push(vec![0; words.div_ceil(WORD)]);
        }
        Self { levels }
    }

    pub(crate) fn contains(&self, number: usize) -> bool {
        self.levels[0][number / WORD] & bit(number) != 0
    }

    pub(crate) fn insert(&mut self, mut number: usize) {
        for level in &mut self.levels {
            let was_known = level[number / WORD] != 0;
            level[number / WORD] |= bit(number);
            number /= WORD;
            if was_known {
                break;
            }
        }
    }

    pub(crate) fn remove(&mut self, mut number: usize) {
        for level in &mut self.levels {
            level[number / WORD] &= !bit(number);
            number /= WORD;
            if level[number] != 0 {
                break;
            }
        }
    }

    /// The smallest member above `number`.
    pub(crate) fn after(&self, number: usize) -> Option<usize> {
        self.nearest(number, |bit| !(bit - 1) << 1, u64::trailing_zeros)
    }

    /// The largest member below `number`.
    pub(crate) fn before(&self, number: usize) -> Option<usize> {
        self.nearest(number, |bit| bit - 1, u64::ilog2)
    }

    /// `beyond` masks the bits on the far side of one, and `closest` picks a bit from a word.
    fn nearest(
        &self,
        mut number: usize,
        beyond: impl Fn(u64) -> u64,
        closest: impl Fn(u64) -> u32,
    ) -> Option<usize> {
        let descend = |word: usize, bits: u64| word * WORD + closest(bits) as usize;
        for (height, level) in self.levels.iter().enumerate() {
            let bits = level[number / WORD] & beyond(bit(number));
            number /= WORD;
            if bits != 0 {
                let below = self.levels[..height].iter().rev();
                return Some(
                    below.fold(descend(number, bits), |word, level| descend(word, level[word])),
                );
            }
        }
        None
    }
}

const fn bit(number: usize) -> u64 {
    1 << (number % WORD)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use quickcheck::{Gen, QuickCheck};

    use super::BitTree;

    #[test]
    fn agrees_with_a_b_tree() {
        fn property(toggles: Vec<(u32, u8)>) -> bool {
            let (mut ours, mut theirs) = (BitTree::new(1 << 19), BTreeSet::new());
            let numbers = toggles.into_iter().map(|(n, shift)| (n >> (13 + shift % 19)) as usize);
            let numbers: Vec<usize> = numbers.collect();
            numbers.iter().chain(&numbers).all(|&n| {
                if theirs.insert(n) {
                    ours.insert(n);
                } else {
                    theirs.remove(&n);
                    ours.remove(n);
                }
                ours.contains(n) == theirs.contains(&n)
                    && ours.after(n) == theirs.range(n + 1..).next().copied()
                    && ours.before(n) == theirs.range(..n).next_back().copied()
            })
        }
        QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).quickcheck(property as fn(_) -> _);
    }
}
