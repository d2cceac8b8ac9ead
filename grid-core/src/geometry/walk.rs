use std::iter::{self, FusedIterator};

use crate::{Compass, Direction, Offset, Pos, Size};

/// # Walking
///
/// A step is an [`Offset`], a [`Direction`] or a [`Compass`], and takes constant time.
impl Size {
    /// The position one step on, if that is inside.
    ///
    /// ```
    /// use grid_core::{Compass, Direction, Pos, Size};
    ///
    /// let size = Size::new(2, 3);
    /// assert_eq!(size.step(Pos::ORIGIN, Compass::SouthEast), Some(Pos::new(1, 1)));
    /// assert_eq!(size.step(Pos::ORIGIN, Direction::Up), None);
    /// ```
    #[must_use]
    #[inline]
    pub fn step(self, from: Pos, step: impl Into<Offset>) -> Option<Pos> {
        from.checked_add(step).filter(|&to| self.contains(to))
    }

    /// The position one step on, where each edge continues at the opposite one.
    ///
    /// ```
    /// use grid_core::{Offset, Pos, Size};
    ///
    /// assert_eq!(Size::new(2, 3).wrapping_step(Pos::ORIGIN, Offset::new(-1, 7)), Pos::new(1, 1));
    /// ```
    ///
    /// # Panics
    ///
    /// If the size is empty.
    #[must_use]
    #[track_caller]
    pub fn wrapping_step(self, from: Pos, step: impl Into<Offset>) -> Pos {
        assert!(!self.is_empty(), "cannot wrap from {from} in a grid of {self}");
        let Offset { rows, cols } = step.into();
        Pos::new(wrap(from.row, rows, self.rows), wrap(from.col, cols, self.cols))
    }

    /// The up to four positions inside that share a side with `pos`, clockwise from the one above.
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// assert!(Size::new(2, 3).neighbors(Pos::ORIGIN).eq([Pos::new(0, 1), Pos::new(1, 0)]));
    /// ```
    #[inline]
    #[must_use]
    pub fn neighbors(self, pos: Pos) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(pos, direction))
    }

    /// The up to eight positions inside that share a side or a corner with `pos`,
    /// clockwise from the one above.
    #[inline]
    #[must_use]
    pub fn neighbors8(self, pos: Pos) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        Compass::ALL.into_iter().filter_map(move |point| self.step(pos, point))
    }

    /// The positions reached by repeating a step until it leaves, nearest first and without
    /// `from` itself. A zero offset goes nowhere, so its ray is empty.
    ///
    /// ```
    /// use grid_core::{Direction, Grid, Pos};
    ///
    /// let hall: Grid<char> = "@..#.".parse()?;
    /// let wall = hall.size().ray(Pos::ORIGIN, Direction::Right).find(|&pos| hall[pos] == '#');
    /// assert_eq!(wall, Some(Pos::new(0, 3)));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[inline]
    pub fn ray(self, from: Pos, step: impl Into<Offset>) -> impl FusedIterator<Item = Pos> + Clone {
        let step: Offset = step.into();
        let first = self.step(from, step).filter(|&first| first != from);
        iter::successors(first, move |&pos| self.step(pos, step))
    }
}

fn wrap(at: usize, by: isize, len: usize) -> usize {
    // Most steps stay inside, and need no division.
    let inside = at.checked_add_signed(by).filter(|&to| to < len);
    inside.unwrap_or_else(|| (at as i128 + by as i128).rem_euclid(len as i128) as usize)
}
