//! Checks of anyone's route. They call no solver.

use std::mem;

use grid_core::{Grid, GridView, Pos};
use itertools::Itertools;

use crate::weight::{find_invalid, has_overflowed, sum};
use crate::{Route, VerifyError, Weight};

/// The sum of the weights along a route, after checking that it stays on the grid and enters no
/// cell twice. A closed route may step back to its start, which counts once. Takes linear time.
///
/// ```
/// use grid_core::{Direction::*, Grid, Pos};
/// use zigzag_tour::{Route, total};
///
/// let weights = Grid::from_rows([[200_u8, 200, 200]])?;
/// assert_eq!(total(&weights, &Route::new(Pos::ORIGIN, [Right, Right])?), Ok(600));
/// assert!(total(&weights, &Route::new(Pos::ORIGIN, [Right, Left])?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a weight is negative, infinite or NaN, the route is not valid, or a float total overflows.
pub fn total<'a, W: Weight>(
    weights: impl Into<GridView<'a, W>>,
    route: &Route,
) -> Result<W::Total, VerifyError> {
    let weights = weights.into();
    walk(weights, route)?;
    let total = sum(weights, route.positions());
    if has_overflowed::<W>(total) { Err(VerifyError::Overflow) } else { Ok(total) }
}

/// Checks that a route is a valid one from the top-left cell to the bottom-right one, and that
/// none is heavier. Takes linear time.
///
/// It compares what is skipped and not the totals, so rounding cannot sway it.
///
/// ```
/// use grid_core::{Direction::*, Grid, Pos};
/// use zigzag_tour::{Route, VerifyError, verify};
///
/// let weights = Grid::from_rows([[1, 9], [2, 1]])?;
/// assert_eq!(verify(&weights, &Route::new(Pos::ORIGIN, [Right, Down])?), Ok(()));
/// assert_eq!(
///     verify(&weights, &Route::new(Pos::ORIGIN, [Down, Right])?),
///     Err(VerifyError::NotBest { best_skip: Some(Pos::new(1, 0)) }),
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a weight is negative, infinite or NaN, or the route is not valid, has other ends or is not
/// the heaviest.
pub fn verify<'a, W: Weight>(
    weights: impl Into<GridView<'a, W>>,
    route: &Route,
) -> Result<(), VerifyError> {
    let weights = weights.into();
    let (size, visited) = (weights.size(), walk(weights, route)?);
    let (start, end) = (route.start(), route.end());
    if (start, end) != (Pos::ORIGIN, Pos::new(size.rows - 1, size.cols - 1)) {
        return Err(VerifyError::WrongEnds { start, end });
    }

    let must_skip = size.rows % 2 == 0 && size.cols % 2 == 0;
    let skippable = size.positions().filter(|pos| must_skip && (pos.row + pos.col) % 2 == 1);
    let best_skip =
        skippable.reduce(|best, pos| if weights[pos] < weights[best] { pos } else { best });

    // A best route may miss cells without weight, and besides them only what it must.
    let lost = size.positions().filter(|&pos| !visited[pos] && !weights[pos].is_zero());
    match lost.at_most_one() {
        Ok(None) => Ok(()),
        Ok(Some(lost)) if best_skip.is_some_and(|skip| weights[lost] <= weights[skip]) => Ok(()),
        _ => Err(VerifyError::NotBest { best_skip }),
    }
}

/// The cells that a valid route visits.
fn walk<W: Weight>(weights: GridView<'_, W>, route: &Route) -> Result<Grid<bool>, VerifyError> {
    if let Some(pos) = find_invalid(weights) {
        return Err(VerifyError::InvalidWeight { pos });
    }
    let (size, mut pos) = (weights.size(), route.start());
    size.check(pos).map_err(VerifyError::StartOutside)?;
    let mut visited = Grid::filled(size, false);
    visited[pos] = true;
    for (index, direction) in route.directions().enumerate() {
        pos = size.step(pos, direction).ok_or(VerifyError::OffGrid {
            index,
            from: pos,
            direction,
        })?;
        let closes_the_loop = index + 1 == route.len() && route.is_closed();
        if mem::replace(&mut visited[pos], true) && !closes_the_loop {
            return Err(VerifyError::Revisit { index, pos });
        }
    }
    Ok(visited)
}
