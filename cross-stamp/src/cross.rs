use std::iter;

use grid_core::{Pos, Size};

/// A centre and four arms of one length, which is at least 1.
///
/// ```
/// use cross_stamp::Cross;
/// use grid_core::{Pos, Size};
///
/// let cross = Cross::new(Pos::new(2, 3), 2).unwrap();
/// assert_eq!(cross.positions().count(), 9);
/// assert!(cross.fits(Size::new(5, 6)) && !cross.fits(Size::new(4, 6)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cross {
    pub(crate) center: Pos,
    pub(crate) arm: usize,
}

impl Cross {
    /// The cross with `arm` cells on each side of `center`, or `None` if `arm` is zero.
    #[must_use]
    pub const fn new(center: Pos, arm: usize) -> Option<Self> {
        if arm == 0 { None } else { Some(Self { center, arm }) }
    }

    /// The cell where the arms meet.
    #[must_use]
    pub const fn center(self) -> Pos {
        self.center
    }

    /// The number of cells in each arm, without the centre.
    #[must_use]
    pub const fn arm(self) -> usize {
        self.arm
    }

    /// Whether it lies wholly inside a grid of this size.
    #[must_use]
    pub fn fits(self, size: Size) -> bool {
        let fits = |at: usize, len: usize| self.arm <= at && self.arm < len.saturating_sub(at);
        fits(self.center.row, size.rows) && fits(self.center.col, size.cols)
    }

    /// Whether it covers this cell.
    #[must_use]
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        let in_line = pos.row == self.center.row || pos.col == self.center.col;
        in_line && pos.manhattan_distance(self.center) <= self.arm
    }

    /// Its cells, each once: the centre, then the arms together from the inside out.
    /// Those above row 0 or left of column 0 have no position, and are left out.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let Pos { row, col } = self.center;
        let ring = move |distance: usize| {
            [
                row.checked_sub(distance).map(|row| Pos::new(row, col)),
                col.checked_add(distance).map(|col| Pos::new(row, col)),
                row.checked_add(distance).map(|row| Pos::new(row, col)),
                col.checked_sub(distance).map(|col| Pos::new(row, col)),
            ]
        };
        iter::once(self.center).chain((1..=self.arm).flat_map(ring).flatten())
    }
}
