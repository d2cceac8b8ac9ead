use std::iter::{Enumerate, FusedIterator};
use std::{fmt, slice};

use grid_core::{Grid, GridView, Size};

use crate::unreached::Ledger;
use crate::{Cross, NoCover, arms};

/// Draws a picture with the largest cross at every centre. `true` is a star.
///
/// Any cross of stars lies inside the largest one at its centre. So if these miss a star, all do.
///
/// Takes the time and memory of [`largest_arms`](crate::largest_arms): O(cells × log arm), and two
/// bytes a cell besides a few rows.
///
/// ```
/// use cross_stamp::{Cross, cover};
/// use grid_core::{Grid, Pos};
///
/// let mut picture = Grid::parse_with(".*..\n***.\n.*..", |symbol| Some(symbol == '*'))?;
/// assert!(cover(&picture)?.iter().eq(Cross::new(Pos::new(1, 1), 1)));
///
/// picture[Pos::new(1, 3)] = true;
/// assert_eq!(cover(&picture).unwrap_err().star(), Pos::new(1, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no crosses draw the picture. The error holds a star that none can reach.
///
/// # Panics
///
/// Where [`largest_arms`](crate::largest_arms) does.
pub fn cover<'a>(picture: impl Into<GridView<'a, bool>>) -> Result<Cover, NoCover> {
    let picture = picture.into();
    let mut ledger = Ledger::new(picture.size());
    let arms = arms::sweep(picture, |arms, stars| ledger.enter(arms, stars))?;
    ledger.close()?;
    Ok(Cover::new(arms))
}

/// Crosses that draw a picture, no two with the same centre.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cover {
    /// The arm of the cross around each cell, or 0.
    arms: Grid<u16>,
    len: usize,
}

impl Cover {
    pub(crate) fn new(arms: Grid<u16>) -> Self {
        // Counting in 16 bits lets a vector register hold four times as many counters.
        let count = |some: &[u16]| some.iter().map(|&arm| u16::from(arm > 0)).sum::<u16>();
        let len = arms.as_slice().chunks(u16::MAX.into()).map(count).map(usize::from).sum();
        Self { arms, len }
    }

    pub(crate) const fn arms(&self) -> &Grid<u16> {
        &self.arms
    }

    /// The number of crosses.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, because the picture has no star.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The crosses, in the reading order of their centres. A full pass is linear in the cells.
    pub fn iter(&self) -> Crosses<'_> {
        Crosses {
            size: self.arms.size(),
            arms: self.arms.as_slice().iter().enumerate(),
            len: self.len,
        }
    }
}

impl fmt::Debug for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a Cover {
    type Item = Cross;
    type IntoIter = Crosses<'a>;

    fn into_iter(self) -> Crosses<'a> {
        self.iter()
    }
}

/// The iterator of [`Cover::iter`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Crosses<'a> {
    size: Size,
    arms: Enumerate<slice::Iter<'a, u16>>,
    len: usize,
}

impl Iterator for Crosses<'_> {
    type Item = Cross;

    #[inline]
    fn next(&mut self) -> Option<Cross> {
        self.len = self.len.checked_sub(1)?;
        let (index, &arm) = self.arms.find(|&(_, &arm)| arm > 0)?;
        Cross::new(self.size.pos_at(index)?, arm.into())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }
}

impl ExactSizeIterator for Crosses<'_> {}

impl FusedIterator for Crosses<'_> {}
