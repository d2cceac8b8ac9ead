//! A route as a set of edges, which is how the sweeps decide it.
//!
//! Each cell owns the edges on its right and below it, so every edge has one owner.
//!
//! ```text
//! ●─┐ .     right   down    none
//! . └─▶     none    right   none
//! ```

use grid_core::{Direction, Grid, Pos};

use crate::Route;

#[derive(Clone, Copy, Default)]
pub(super) struct Exits {
    pub(super) right: bool,
    pub(super) down: bool,
}

impl Exits {
    /// The four ways for a cell to use its edges. A search that tries `down` before `right` solves
    /// its hardest cores ten times as fast.
    pub(super) const ALL: [Self; 4] = [
        Self { right: false, down: true },
        Self { right: true, down: false },
        Self { right: false, down: false },
        Self { right: true, down: true },
    ];
}

/// Follows the edges of one path from its end at `from`.
pub(super) fn trace(exits: &Grid<Exits>, from: Pos) -> Route {
    let has_edge = |pos: Pos, way: Direction| match way {
        Direction::Right => exits[pos].right,
        Direction::Down => exits[pos].down,
        Direction::Left => pos.checked_add(way).is_some_and(|owner| exits[owner].right),
        Direction::Up => pos.checked_add(way).is_some_and(|owner| exits[owner].down),
    };
    let (mut route, mut back) = (Route::at(from), None);
    while let Some(way) =
        Direction::ALL.into_iter().find(|&way| Some(way) != back && has_edge(route.end(), way))
    {
        route.step(way);
        back = Some(way.opposite());
    }
    route
}
