//! The answer: a set of crosses.

mod iter;
#[cfg(feature = "serde")]
mod serde;
mod strips;

use std::borrow::Borrow;
use std::fmt;

use grid_core::Size;
use wide::u8x16;

pub use self::iter::Crosses;
use crate::arms::{Lane, radius_limit};
use crate::{CoverError, Cross};

/// The cells of a [`Block`].
pub(crate) const BLOCK: usize = u64::BITS as usize;

/// Crosses inside a grid, no two with the same centre.
///
/// It takes 2 bytes a cross, and 16 for each run of 64 cells that holds a centre. So it never takes
/// more than 2¼ bytes a cell, nor more than 18 a cross.
///
/// With the `serde` feature it is stored as its size and its crosses, and loading checks what
/// [`new`](Self::new) does:
///
/// ```json
/// {"size":{"rows":3,"cols":4},"crosses":[{"center":{"row":1,"col":2},"arm":1}]}
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cover {
    size: Size,
    /// The centres as a sparse bit set: the blocks that hold any, in order.
    blocks: Vec<Block>,
    /// The arm of each cross, in reading order.
    arms: Vec<u16>,
}

/// The cells that come `first..first + 64` in reading order, where 64 divides `first`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Block {
    first: usize,
    centers: u64,
}

impl Cover {
    /// These crosses, given in any order, in a grid of this size. Whether they draw some picture
    /// is for [`verify`](crate::verify()) to say.
    ///
    /// Takes O(crosses × log crosses) time and O(crosses) memory, whatever the size.
    ///
    /// ```
    /// use cross_stamp::{Cover, Cross};
    /// use grid_core::{Pos, Size};
    ///
    /// let [left, right] = [1, 2].map(|col| Cross::new(Pos::new(1, col), 1).unwrap());
    /// assert!(Cover::new(Size::new(3, 4), [right, left])?.iter().eq([left, right]));
    /// assert!(Cover::new(Size::new(3, 3), [right]).is_err());
    /// # Ok::<(), cross_stamp::CoverError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the size is too large for any picture, a cross leaves the grid, or two share a centre.
    pub fn new(
        size: Size,
        crosses: impl IntoIterator<Item: Borrow<Cross>>,
    ) -> Result<Self, CoverError> {
        size.checked_area().and(radius_limit(size)).ok_or(CoverError::TooLarge { size })?;
        let inside = crosses.into_iter().enumerate().map(|(index, cross)| {
            let cross = *cross.borrow();
            cross.fits(size).then_some(cross).ok_or(CoverError::OffGrid { index, cross })
        });
        let mut crosses = inside.collect::<Result<Vec<Cross>, CoverError>>()?;
        crosses.sort_unstable();
        match crosses.windows(2).find(|pair| pair[0].center == pair[1].center) {
            Some(pair) => Err(CoverError::SharedCenter { center: pair[0].center }),
            None => Ok(Self::from_sorted(size, crosses)),
        }
    }

    pub(crate) const fn empty(size: Size) -> Self {
        Self { size, blocks: Vec::new(), arms: Vec::new() }
    }

    /// From crosses that fit, in reading order and each once.
    pub(crate) fn from_sorted(size: Size, crosses: impl IntoIterator<Item = Cross>) -> Self {
        let mut cover = Self::empty(size);
        for Cross { center, arm } in crosses {
            cover.mark(center.row * size.cols + center.col, 1);
            cover.arms.push(arm.try_into().expect("an arm that fits is below the radius limit"));
        }
        cover.shrink_to_fit();
        cover
    }

    /// Adds the crosses with these arms, or none for a 0, from `cell` on in reading order.
    pub(crate) fn push_cells<T: Lane>(&mut self, cell: usize, arms: &[T]) {
        let (head, rest) = arms.split_at(arms.len().min(cell.next_multiple_of(BLOCK) - cell));
        let (blocks, tail) = rest.as_chunks::<BLOCK>();
        let padded = |part: &[T]| {
            let mut block = [T::zero(); BLOCK];
            block[..part.len()].copy_from_slice(part);
            block
        };
        self.push_block(cell, &padded(head));
        for (block, cell) in blocks.iter().zip((cell + head.len()..).step_by(BLOCK)) {
            self.push_block(cell, block);
        }
        self.push_block(cell + arms.len() - tail.len(), &padded(tail));
    }

    #[inline]
    fn push_block<T: Lane>(&mut self, cell: usize, arms: &[T; BLOCK]) {
        let mut centers = nonzero_bits(arms);
        if centers == 0 {
            return;
        }
        self.mark(cell, centers);
        if centers == u64::MAX {
            // Inside a solid area there is nothing to pick out.
            return self.arms.extend(arms.iter().map(|&arm| -> u16 { arm.into() }));
        }
        self.arms.extend((0..centers.count_ones()).map(move |_| {
            let arm: u16 = arms[centers.trailing_zeros() as usize % BLOCK].into();
            centers &= centers - 1;
            arm
        }));
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.blocks.shrink_to_fit();
        self.arms.shrink_to_fit();
    }

    /// Adds centres, given as bits that count from `cell` and stay within its block.
    #[inline]
    fn mark(&mut self, cell: usize, centers: u64) {
        let (first, centers) = (cell - cell % BLOCK, centers << (cell % BLOCK));
        match self.blocks.last_mut() {
            Some(last) if last.first == first => last.centers |= centers,
            _ => self.blocks.push(Block { first, centers }),
        }
    }

    /// Rounded up, or 0 if there is no cross.
    pub(crate) fn mean_arm(&self) -> usize {
        let total: u64 = self.arms.iter().copied().map(u64::from).sum();
        total.div_ceil(self.len().max(1) as u64).try_into().expect("it is at most the longest")
    }

    /// The size of the grid.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of crosses.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.arms.len()
    }

    /// Whether there are none, as for a picture with no star.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.arms.is_empty()
    }

    /// The crosses, in the reading order of their centres. Each takes constant time.
    #[inline]
    pub fn iter(&self) -> Crosses<'_> {
        Crosses::new(self)
    }
}

/// A bit for each arm that is not zero, the first lowest.
#[inline]
fn nonzero_bits<T: Lane>(arms: &[T; BLOCK]) -> u64 {
    let mut bytes = [0; BLOCK];
    for (byte, &arm) in bytes.iter_mut().zip(arms) {
        *byte = u8::MAX.only_if(arm > T::zero());
    }
    let parts = bytes.as_chunks::<16>().0.iter().map(|&part| u8x16::from(part).to_bitmask());
    parts.rfold(0, |bits, part| bits << 16 | u64::from(part))
}

impl fmt::Debug for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a Cover {
    type Item = Cross;
    type IntoIter = Crosses<'a>;

    #[inline]
    fn into_iter(self) -> Crosses<'a> {
        self.iter()
    }
}
