use pizza_push::judge::{Input, max_moves};
use pizza_push::{Move, Side, VerifyError, verify};

use super::{Verdict, cell, length};

pub(super) fn judge(Input { recipe, start }: &Input, moves: Option<&[Move]>) -> Verdict {
    let moves = moves.ok_or("the answer is -1, but every recipe can be made")?;
    let score = length(moves.len(), max_moves(recipe.size()), ["move", "moves"])?;
    verify(recipe, *start, moves).map(|()| score).map_err(|error| match error {
        VerifyError::OffGrid { index, side } => {
            let (axis, line) = match side {
                Side::Top { col } | Side::Bottom { col } => ("column", col + 1),
                Side::Left { row } | Side::Right { row } => ("row", row + 1),
            };
            format!("move {} is on {axis} {line}, off a board of {}", index + 1, recipe.size())
        }
        VerifyError::Missing { pos } => format!("{} should hold a ball, but is empty", cell(pos)),
        VerifyError::Extra { pos } => format!("{} should be empty, but holds a ball", cell(pos)),
        other => other.to_string(),
    })
}
