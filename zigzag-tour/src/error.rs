use grid_core::{Direction, OutOfBounds, Pos, Size};

/// Why there is no best route. Positions count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A weight is negative, infinite or NaN.
    #[error("the weight at {pos} is negative, infinite or NaN")]
    InvalidWeight {
        /// The first such cell in reading order.
        pos: Pos,
    },
    /// The grid has no cell or, for a closed route, a side shorter than 2.
    #[error("a grid of {size} is too small for such a route")]
    TooSmall {
        /// The size of the grid.
        size: Size,
    },
    /// The start is not on the grid.
    #[error("the start at {0}")]
    StartOutside(OutOfBounds),
    /// The end is not on the grid.
    #[error("the end at {0}")]
    EndOutside(OutOfBounds),
    /// The weights add up to more than an `f64` holds, so routes cannot be compared.
    #[error("the sum of the weights overflows")]
    Overflow,
    /// No route was found although one exists. No input is known to cause this: it stands in
    /// for a panic where the method relies on a claim that is checked but not proved.
    #[error("no route was found although one exists; this is a bug")]
    NotFound,
}

/// Why a route is not acceptable. Positions and steps count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// A weight is negative, infinite or NaN.
    #[error("the weight at {pos} is negative, infinite or NaN")]
    InvalidWeight {
        /// The first such cell in reading order.
        pos: Pos,
    },
    /// The start is not on the grid.
    #[error("the start at {0}")]
    StartOutside(OutOfBounds),
    /// A step leaves the grid.
    #[error("step {index} ({direction}) leaves the grid from {from}")]
    OffGrid {
        /// The number of the step.
        index: usize,
        /// The last cell on the grid.
        from: Pos,
        /// The way the step goes.
        direction: Direction,
    },
    /// A step enters a cell that the route has been in.
    #[error("step {index} enters {pos} a second time")]
    Revisit {
        /// The number of the step.
        index: usize,
        /// The cell.
        pos: Pos,
    },
    /// The route does not run from the top-left cell to the bottom-right one.
    #[error("the route runs from {start} to {end}, and not from corner to corner")]
    WrongEnds {
        /// Its first cell.
        start: Pos,
        /// Its last cell.
        end: Pos,
    },
    /// A heavier route exists.
    #[error("a heavier route exists, which skips {}", only(*best_skip))]
    NotBest {
        /// The one cell that a best route leaves out, if it must leave one.
        best_skip: Option<Pos>,
    },
    /// The total is more than an `f64` holds.
    #[error("the total overflows")]
    Overflow,
}

fn only(skip: Option<Pos>) -> String {
    skip.map_or_else(|| "no cell".to_owned(), |pos| format!("only {pos}"))
}
