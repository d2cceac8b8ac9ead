mod moats;

use grid_core::{GridView, Pos};

use crate::SolveError;

/// A number of moves that no plan for this recipe and start can go below.
///
/// Takes O(cells × log cells) time and linear memory.
///
/// ```
/// use grid_core::{Grid, Pos};
///
/// let recipe = Grid::parse_with("#...#", |symbol| Some(symbol == '#'))?;
/// let start = Pos::ORIGIN;
/// assert_eq!(pizza_push::lower_bound(&recipe, start)?, 7);
/// assert_eq!(pizza_push::plan(&recipe, start)?.len(), 7, "so this plan is a shortest one");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Method
///
/// The board goes from one ball to the recipe's, and each pull needs a push to make up for it. So
/// there are at least balls − 1 + 2 × pulls moves. The pulls are at least the larger of two counts.
///
/// - **Regions.** A push joins its ball to another, so it never adds a region. A pull takes a ball
///   with at most three neighbours, so it adds at most two.
/// - **Moats.** The cells that ever hold a ball are connected to the start. So a ring of empty
///   cells that parts some balls from the start must hold scaffolding at some time, and rings
///   without a common cell need a pull each. A start that the recipe lacks needs one more.
///
/// # Errors
///
/// If `start` is not on the board, or the board has more than 2²⁹ cells.
pub fn lower_bound<'a>(
    recipe: impl Into<GridView<'a, bool>>,
    start: Pos,
) -> Result<usize, SolveError> {
    let recipe = recipe.into();
    SolveError::check(recipe.size(), start)?;

    let balls = recipe.iter().filter(|&&ball| ball).count();
    let for_regions = recipe.regions(|&ball| ball).len() / 2;
    let for_moats = moats::count(recipe, start) + usize::from(!recipe[start]);
    Ok(balls + 2 * for_regions.max(for_moats) - 1)
}
