//! The centres and the arms apart, for a loop that cannot afford a [`Cross`](crate::Cross) for each.

use std::iter;

use grid_core::Pos;

use super::{BLOCK, Block, Cover};

impl Cover {
    /// The centres in reading order, a few of one row at a time: the first, and a bit for it and
    /// for each of the others, which lie less than [`BLOCK`] to its right.
    #[inline]
    pub(crate) fn strips(&self) -> impl Iterator<Item = (Pos, u64)> {
        let (cols, mut blocks) = (self.size.cols, self.blocks.iter());
        let (mut block, mut row) = (Block::default(), 0);
        iter::from_fn(move || {
            if block.centers == 0 {
                block = *blocks.next()?;
            }
            let skipped = block.centers.trailing_zeros();
            let cell = block.first + skipped as usize;
            // Most strips are spared the division.
            if cell - row * cols >= cols {
                row = cell / cols;
            }
            let first = Pos::new(row, cell - row * cols);
            let in_row = u64::MAX >> BLOCK.saturating_sub(cols - first.col);
            let centers = block.centers >> skipped & in_row;
            block.centers ^= centers << skipped;
            Some((first, centers))
        })
    }

    /// The arms in the same order.
    pub(crate) fn arms(&self) -> &[u16] {
        &self.arms
    }
}
