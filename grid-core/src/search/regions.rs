use std::{fmt, mem};

use super::flood::Flood;
use crate::{Grid, Pos, Storage};

/// The four-connected groups of cells that pass a test, made by [`Grid::regions`].
///
/// They are numbered from zero, in the reading order of their first cells.
#[derive(Clone)]
pub struct Regions {
    flood: Flood,
    /// The cells of one region after another.
    cells: Vec<Pos>,
    /// Where each region starts in `cells`, and where the last one ends.
    bounds: Vec<usize>,
}

impl<T, S: Storage<T>> Grid<T, S> {
    /// Groups the cells that pass the test by which are joined through shared sides.
    /// Takes linear time and memory.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = "##.\n..#".parse()?;
    /// let islands = map.regions(|&cell| cell == '#');
    /// assert!(islands.iter().map(|cells| cells.len()).eq([2, 1]));
    /// assert_eq!(islands.label(Pos::new(1, 2)), Some(1));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If (rows + 2) × (columns + 1) reaches 2³².
    #[track_caller]
    pub fn regions(&self, belongs: impl FnMut(&T) -> bool) -> Regions {
        let mut flood = Flood::new(self.as_view(), belongs);
        let (mut cells, mut bounds) = (Vec::new(), vec![0]);
        let (mut front, mut next) = (Vec::new(), Vec::new());
        let mut label = 0;
        for first in self.size().positions() {
            if !flood.is_dry(first) {
                continue;
            }
            front.push(flood.seed(first, label));
            while !front.is_empty() {
                cells.extend(front.iter().map(|&slot| flood.pos(slot)));
                flood.spread(&front, label, &mut next);
                mem::swap(&mut front, &mut next);
            }
            bounds.push(cells.len());
            label += 1;
        }
        Regions { flood, cells, bounds }
    }
}

impl Regions {
    /// The number of regions.
    #[must_use]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Whether no cell passed the test.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The number of the region that holds `pos`, if one does.
    #[must_use]
    #[inline]
    pub fn label(&self, pos: Pos) -> Option<usize> {
        self.flood.mark(pos)
    }

    /// The cells of the region with this number, if there is one.
    #[must_use]
    pub fn cells(&self, label: usize) -> Option<&[Pos]> {
        let [start, end] = *self.bounds.get(label..)?.first_chunk()?;
        Some(&self.cells[start..end])
    }

    /// The cells of each region, in the order of their numbers.
    /// A region starts with its first cell in reading order; the rest have no promised order.
    #[must_use]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[Pos]> + ExactSizeIterator + Clone {
        self.bounds.windows(2).map(|span| &self.cells[span[0]..span[1]])
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = Grid::from_fn(self.flood.size(), |pos| self.label(pos));
        f.debug_tuple("Regions").field(&grid).finish()
    }
}
