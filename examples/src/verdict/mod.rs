//! Judges an answer, and explains the verdict in the judge's numbering, which starts at one.

mod cross;
mod pizza;
mod tour;

use grid_core::Pos;

use crate::problem::Attempt;

/// The score of a right answer in words, or why it is wrong.
pub type Verdict = Result<String, String>;

/// Judges an attempt, in time near-linear in its input and its answer.
///
/// # Errors
///
/// Why the answer is wrong.
pub fn judge(attempt: &Attempt) -> Verdict {
    match attempt {
        Attempt::Pizza(input, moves) => pizza::judge(input, moves.as_deref()),
        Attempt::Cross(picture, crosses) => cross::judge(picture, crosses.as_deref()),
        Attempt::Tour(weights, steps) => tour::judge(weights, steps),
    }
}

fn cell(pos: Pos) -> String {
    format!("row {}, column {}", pos.row + 1, pos.col + 1)
}

/// The length of an answer in words, if the judge allows so many.
fn length(count: usize, limit: usize, [one, many]: [&str; 2]) -> Verdict {
    let length = format!("{count} {}", if count == 1 { one } else { many });
    if count <= limit {
        Ok(length)
    } else {
        Err(format!("{length}, but at most {limit} are allowed"))
    }
}
