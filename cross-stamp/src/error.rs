use grid_core::Pos;

use crate::Cross;

/// A picture cannot be drawn with crosses, and here is a star that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no cross can reach the star at {star}")]
pub struct NoCover {
    pub(crate) star: Pos,
}

impl NoCover {
    /// A star that is in no cross made of stars. The picture may have more of them.
    #[must_use]
    pub const fn star(&self) -> Pos {
        self.star
    }
}

/// Why crosses are not acceptable. Positions and crosses count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// A cross does not lie wholly inside the grid.
    #[error("cross {index}, with arms of {} at {}, leaves the grid", cross.arm, cross.center)]
    OffGrid {
        /// The number of the cross.
        index: usize,
        /// The cross.
        cross: Cross,
    },
    /// The first cell that differs should hold a star, and does not.
    #[error("no cross covers the star at {pos}")]
    Missing {
        /// The cell.
        pos: Pos,
    },
    /// The first cell that differs should be empty, and is not.
    #[error("a cross covers {pos}, which should be empty")]
    Extra {
        /// The cell.
        pos: Pos,
    },
}
