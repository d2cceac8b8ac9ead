use std::borrow::Borrow;

use grid_core::{GridView, Pos};

use crate::{Board, Move, VerifyError};

/// Checks that some moves turn one ball at `start` into exactly this recipe. There may be any
/// number of them, and moves that change nothing are allowed.
///
/// Takes time linear in the cells, plus one [`Board::apply`] for each move.
///
/// ```
/// use grid_core::{Grid, Pos};
/// use pizza_push::{Action, Move, Side, VerifyError, verify};
///
/// let recipe = Grid::from_rows([[true, true, false]])?;
/// let push = Move::new(Side::Right { row: 0 }, Action::Push);
/// assert_eq!(verify(&recipe, Pos::ORIGIN, [push]), Ok(()));
///
/// let one_too_many = VerifyError::Extra { pos: Pos::new(0, 2) };
/// assert_eq!(verify(&recipe, Pos::ORIGIN, [push; 2]), Err(one_too_many));
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
///
/// # Errors
///
/// If `start` or a move is off the board, or else for the first cell that differs.
pub fn verify<'a>(
    recipe: impl Into<GridView<'a, bool>>,
    start: Pos,
    moves: impl IntoIterator<Item: Borrow<Move>>,
) -> Result<(), VerifyError> {
    let recipe = recipe.into();
    let mut board = Board::new(recipe.size(), start).map_err(VerifyError::StartOutside)?;
    for (index, next) in moves.into_iter().enumerate() {
        board
            .apply(*next.borrow())
            .map_err(|off| VerifyError::OffGrid { index, side: off.side })?;
    }
    match board.balls().indexed_iter().find(|&(pos, &ball)| ball != recipe[pos]) {
        None => Ok(()),
        Some((pos, true)) => Err(VerifyError::Extra { pos }),
        Some((pos, false)) => Err(VerifyError::Missing { pos }),
    }
}
