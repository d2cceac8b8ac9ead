use grid_core::{Direction, Grid, Pos};
use zigzag_tour::{Route, VerifyError, total, verify};

use super::{Verdict, cell};

pub(super) fn judge(weights: &Grid<u32>, steps: &[Direction]) -> Verdict {
    // A longer route has a fault within so many steps, and the rest would only cost memory.
    let steps = &steps[..steps.len().min(weights.size().area() + 1)];
    let route = Route::new(Pos::ORIGIN, steps)
        .map_err(|error| {
            // The steps before one that leaves every grid may hold an earlier fault.
            let VerifyError::OffGrid { index, .. } = error else { return error };
            let before = Route::new(Pos::ORIGIN, &steps[..index]);
            before.and_then(|before| total(weights, &before)).err().unwrap_or(error)
        })
        .map_err(explain)?;
    let score = total(weights, &route).map_err(explain)?;
    match verify(weights, &route) {
        Ok(()) => Ok(format!("a total of {score}")),
        Err(VerifyError::NotBest { best_skip }) => {
            let kept = weights.indexed_iter().filter(|&(pos, _)| Some(pos) != best_skip);
            let best: u128 = kept.map(|(_, &weight)| u128::from(weight)).sum();
            Err(format!("a total of {score}, but {best} is possible"))
        }
        Err(other) => Err(explain(other)),
    }
}

fn explain(error: VerifyError) -> String {
    match error {
        VerifyError::OffGrid { index, from, direction } => {
            format!("step {} ({direction}) leaves the grid from {}", index + 1, cell(from))
        }
        VerifyError::Revisit { index, pos } => {
            format!("step {} enters {} a second time", index + 1, cell(pos))
        }
        VerifyError::WrongEnds { end, .. } => {
            format!("the route ends at {}, and not in the bottom-right corner", cell(end))
        }
        other => other.to_string(),
    }
}
