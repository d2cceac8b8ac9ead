//! The integers in which a sweep counts. Bytes are twice as quick as `u16`, and nearly always do.

use grid_core::Size;
use num_traits::PrimInt;

/// `u8` or `u16`. Every radius must be below its maximum.
pub(crate) trait Lane: PrimInt + From<bool> + TryFrom<u16> + Into<u16> {
    /// A bound on the radii that is below the maximum.
    fn limit(size: Size) -> Self {
        let largest = Self::max_value() - Self::one();
        let limit = radius_limit(size).and_then(|limit| Self::try_from(limit).ok());
        limit.map_or(largest, |limit| limit.min(largest))
    }

    /// Itself if `keep`, or else zero, without a branch.
    fn only_if(self, keep: bool) -> Self;
}

impl Lane for u8 {
    #[inline]
    fn only_if(self, keep: bool) -> Self {
        self & Self::from(keep).wrapping_neg()
    }
}

impl Lane for u16 {
    #[inline]
    fn only_if(self, keep: bool) -> Self {
        self & Self::from(keep).wrapping_neg()
    }
}

/// No cross in a grid of this size has a larger radius. `None` if that is not below `u16::MAX`.
pub(crate) fn radius_limit(size: Size) -> Option<u16> {
    u16::try_from(size.rows.min(size.cols).div_ceil(2)).ok().filter(|&limit| limit < u16::MAX)
}

/// Whether every radius is surely below 255.
///
/// A radius of 255 takes a column of 509 stars. However the rows are cut into blocks of 255, that
/// column spans a whole block. Most columns show a gap within their first few cells.
pub(super) fn bytes_suffice(size: Size, stars: &[bool]) -> bool {
    const BLOCK: usize = u8::MAX as usize;
    let is_spanned = |block: &[bool]| {
        (0..size.cols).any(|col| block[col..].iter().step_by(size.cols).all(|&star| star))
    };
    size.rows.min(size.cols) < 2 * BLOCK - 1
        || !stars.chunks_exact(BLOCK * size.cols).any(is_spanned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_are_given_up_only_for_a_large_grid_with_a_tall_column() {
        let suffice = |rows: usize, cols: usize, gap_every: usize| {
            let stars = (0..rows * cols).map(|cell| !(cell / cols + 1).is_multiple_of(gap_every));
            bytes_suffice(Size::new(rows, cols), &stars.collect::<Vec<_>>())
        };
        assert!(suffice(508, 600, 1000) && suffice(600, 508, 1000) && suffice(509, 509, 200));
        assert!(!suffice(509, 509, 1000));
    }
}
