use std::iter::FusedIterator;

use crate::{Pos, Size};

/// The positions of a size in reading order, from both ends and without a division.
#[derive(Clone)]
pub(super) struct Positions {
    cols: usize,
    front: Pos,
    /// The position after the last one that is left.
    back: Pos,
    len: usize,
}

impl Positions {
    #[inline]
    #[track_caller]
    pub(super) fn new(size: Size) -> Self {
        Self { cols: size.cols, front: Pos::ORIGIN, back: Pos::new(size.rows, 0), len: size.area() }
    }
}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.len = self.len.checked_sub(1)?;
        let pos = self.front;
        self.front.col += 1;
        if self.front.col == self.cols {
            self.front = Pos::new(pos.row + 1, 0);
        }
        Some(pos)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.len = self.len.checked_sub(1)?;
        if self.back.col == 0 {
            self.back = Pos::new(self.back.row - 1, self.cols);
        }
        self.back.col -= 1;
        Some(self.back)
    }
}

impl ExactSizeIterator for Positions {}

impl FusedIterator for Positions {}
