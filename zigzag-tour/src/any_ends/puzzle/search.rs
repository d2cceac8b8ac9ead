//! Solves a core by a depth-first sweep that remembers its dead ends.
//!
//! Whether a sweep can be finished depends only on the next cell and the [`Frontier`], so no such
//! pair is tried twice. Their number soars with the edges that cross the frontier, and most cores
//! have a solution with few. So the search caps them, and raises the cap only when it fails.
//!
//! ```text
//! ┌─────┐ ┌─┐
//! │ ┌─● └─┘ │
//! ╵ ╵       ╵     three edges cross this frontier
//! ```

use std::collections::HashSet;

use grid_core::{Direction, Grid, Pos};

use super::Puzzle;
use crate::Route;
use crate::any_ends::exits::{Exits, trace};
use crate::any_ends::frontier::{Frontier, MAX_COLS};

const FIRST_CAP: usize = 4;

pub(super) fn solve(core: &Puzzle) -> Option<Route> {
    if core.size.cols > core.size.rows {
        return solve(&core.transposed()).map(Route::transposed);
    }
    debug_assert!(core.size.cols <= MAX_COLS, "at most four marked lines and five gaps of four");
    (FIRST_CAP..=FIRST_CAP.max(core.size.cols + 1)).find_map(|cap| {
        let exits = Grid::filled(core.size, Exits::default());
        let mut search = Search { core, cap, exits, tried: HashSet::new() };
        search.finish(0, Frontier::default()).then(|| trace(&search.exits, core.ends.from))
    })
}

struct Search<'a> {
    core: &'a Puzzle,
    /// The most edges that may cross a frontier.
    cap: usize,
    exits: Grid<Exits>,
    tried: HashSet<(usize, Frontier)>,
}

impl Search<'_> {
    /// Decides the cells from this one in reading order on, if that can be done.
    fn finish(&mut self, index: usize, frontier: Frontier) -> bool {
        let Some(pos) = self.core.size.pos_at(index) else { return frontier.edges() == 0 };
        if frontier.edges() > self.cap || !self.tried.insert((index, frontier)) {
            return false;
        }
        Exits::ALL.into_iter().any(|exits| {
            self.exits[pos] = exits;
            self.advance(frontier, pos, exits).is_some_and(|next| self.finish(index + 1, next))
        })
    }

    fn advance(&self, frontier: Frontier, pos: Pos, exits: Exits) -> Option<Frontier> {
        let core = self.core;
        let is_blocked =
            |way: Direction| core.size.step(pos, way).is_none_or(|next| core.is_hole(next));
        if exits.right && is_blocked(Direction::Right) || exits.down && is_blocked(Direction::Down)
        {
            return None;
        }
        let advance = frontier.advance(pos.col, core.ends.contains(pos), exits)?;
        (advance.is_visited != core.is_hole(pos)).then_some(advance.frontier)
    }
}
