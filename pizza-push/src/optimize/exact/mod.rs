//! The shortest plan on a small board, by iterative deepening with a transposition table.
//!
//! A move that makes its cell agree with the recipe is free. Any other must be undone, and so costs
//! a pair. Each round asks whether so many pairs are enough, and a "no" raises the bound by two
//! moves. This is IDA* (R. E. Korf, "Depth-first iterative-deepening: an optimal admissible tree
//! search", Artificial Intelligence 27, 1985).

mod bitboard;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::ControlFlow;

use self::bitboard::{Bitboard, Cells};
use super::Best;
use crate::task::Task;
use crate::{Move, Plan};

pub(super) const MAX_CELLS: usize = Cells::BITS as usize;

/// The boards to look at, at the default effort.
const DEFAULT_VISITS: u64 = 2_000_000;
const VISITS_BETWEEN_REPORTS: u64 = 1 << 16;
/// Keeps the table within 30 MB at any effort, even while it grows.
const MOST_REMEMBERED: usize = 900_000;

/// Raises the bound until it meets a plan, or the effort is spent.
pub(super) fn settle(task: &Task, best: &mut Best<'_, '_>) {
    if best.is_optimal() {
        return;
    }
    let (layout, recipe) = (bitboard::cells(&task.layout), bitboard::cells(&task.recipe));
    let changed = (layout ^ recipe).count_ones() as usize;
    let budget = best.effort.steps(DEFAULT_VISITS);
    let board = Bitboard::new(task.size());
    let mut search =
        Search { board: &board, recipe, too_few: HashMap::new(), path: Vec::new(), visits: 0 };

    while !best.is_optimal() {
        let pairs = (best.bound - changed) / 2;
        let mut may_go_on = |visits: u64| {
            let is_due = visits.is_multiple_of(VISITS_BETWEEN_REPORTS);
            visits < budget && !(is_due && best.report(visits, budget, best.plan.len()).is_break())
        };
        match search.explore(layout, pairs, &mut may_go_on) {
            ControlFlow::Continue(()) => best.bound += 2,
            ControlFlow::Break(Stop::Found) => best.plan = Plan::on_board(search.path.drain(..)),
            ControlFlow::Break(Stop::Spent) => return,
        }
    }
}

enum Stop {
    Found,
    Spent,
}

struct Search<'a> {
    board: &'a Bitboard,
    recipe: Cells,
    /// For each board that was explored in vain, the most pairs that it was allowed.
    too_few: HashMap<Cells, usize>,
    path: Vec<Move>,
    visits: u64,
}

impl Search<'_> {
    /// Continues if no plan from these balls has so few pairs.
    fn explore(
        &mut self,
        balls: Cells,
        pairs: usize,
        may_go_on: &mut impl FnMut(u64) -> bool,
    ) -> ControlFlow<Stop> {
        if balls == self.recipe {
            return ControlFlow::Break(Stop::Found);
        }
        if !may_go_on(self.visits) {
            return ControlFlow::Break(Stop::Spent);
        }
        self.visits += 1;
        if balls == 0
            || self.board.fewest_pairs(balls, self.recipe) > pairs
            || self.too_few.get(&balls).is_some_and(|&tried| tried >= pairs)
        {
            return ControlFlow::Continue(());
        }

        let wrong = balls ^ self.recipe;
        for (cost, mut untried) in [(0, wrong), (1, !wrong)] {
            let Some(pairs_left) = pairs.checked_sub(cost) else { break };
            for (next, cell) in self.board.moves(balls) {
                if untried & cell != 0 {
                    untried ^= cell;
                    self.path.push(next);
                    self.explore(balls ^ cell, pairs_left, may_go_on)?;
                    self.path.pop();
                }
            }
        }
        if self.too_few.len() < MOST_REMEMBERED {
            self.too_few.insert(balls, pairs);
        }
        ControlFlow::Continue(())
    }
}
