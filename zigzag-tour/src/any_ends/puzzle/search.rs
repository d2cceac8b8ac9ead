//! Solves a core by a depth-first sweep that remembers its dead ends.
//!
//! Whether a sweep can be finished depends only on the next cell and the [`Frontier`], so no such
//! pair is tried twice. A sweep that meets the tight spots first tries a few hundred pairs, and one
//! that meets them last can try half a million. So sweeps from all eight sides take turns, on a
//! budget that doubles until one of them gets through.
//!
//! ```text
//! ─▶ . . .     . . . ◀─     │ . . .
//! . . . .      . . . .      ▼ . . .     and five more
//! . . × .      . . × .      . . × .
//! ```

use std::iter;

use grid_core::{Direction, Grid, Pos, Transform};
use rustc_hash::FxHashSet;

use super::Puzzle;
use crate::Route;
use crate::any_ends::exits::{Exits, trace};
use crate::any_ends::frontier::{Frontier, MAX_COLS};

/// The pairs of a cell and a frontier that a first sweep may try.
const FIRST_BUDGET: usize = 512;

pub(super) fn solve(core: &Puzzle) -> Option<Route> {
    let budgets = iter::successors(Some(FIRST_BUDGET), |budget| budget.checked_mul(2));
    budgets.flat_map(|budget| Transform::ALL.map(|turn| (budget, turn))).find_map(
        |(budget, turn)| {
            let turned = core.transformed(turn);
            let route = sweep(&turned, budget).ok()?;
            Some(route.map(|route| route.transformed(turn.inverse(), turned.size)))
        },
    )?
}

struct OverBudget;

/// A route, or `None` once it is certain that there is none.
fn sweep(core: &Puzzle, budget: usize) -> Result<Option<Route>, OverBudget> {
    debug_assert!(
        core.size.cols <= MAX_COLS,
        "the widest core has four marks and five gaps of four"
    );
    let exits = Grid::filled(core.size, Exits::default());
    let mut search = Search { core, budget, exits, tried: FxHashSet::default() };
    Ok(search.finish(0, Frontier::default())?.then(|| trace(&search.exits, core.ends.from)))
}

struct Search<'a> {
    core: &'a Puzzle,
    budget: usize,
    exits: Grid<Exits>,
    tried: FxHashSet<(usize, Frontier)>,
}

impl Search<'_> {
    /// Decides the cells from this one in reading order on, if that can be done.
    fn finish(&mut self, index: usize, frontier: Frontier) -> Result<bool, OverBudget> {
        let Some(pos) = self.core.size.pos_at(index) else { return Ok(true) };
        if self.tried.len() == self.budget {
            return Err(OverBudget);
        }
        if self.tried.insert((index, frontier)) {
            for exits in Exits::ALL {
                let Some(next) = self.advance(frontier, pos, exits) else { continue };
                self.exits[pos] = exits;
                if self.finish(index + 1, next)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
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
