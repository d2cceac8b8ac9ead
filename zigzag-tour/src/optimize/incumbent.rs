//! The best route so far in one block, and the best bound: the *incumbent* of a search.
//!
//! The stages hand it their results and tell it their work. It breaks, and so ends the search, once
//! the route meets the bound or the watcher says so.

use std::ops::ControlFlow::{self, Break, Continue};

use itertools::Itertools;
use num_integer::gcd;

use super::graph::{Edges, Graph};
use super::meter::Standing;

/// Is told some work that was done in a block, and where that block stands.
pub(super) type Spend<'r> = &'r mut dyn FnMut(usize, Standing) -> ControlFlow<()>;

pub(super) struct Incumbent<'a, 'r> {
    route: Edges<'a>,
    standing: Standing,
    grain: i64,
    spend: Spend<'r>,
}

impl<'a, 'r> Incumbent<'a, 'r> {
    pub(super) fn new(route: Edges<'a>, spend: Spend<'r>) -> Self {
        let graph = route.graph();
        let standing = Standing { score: route.weight(), bound: graph.weight_of(graph.cells()) };
        Self { route, standing, grain: grain(graph), spend }
    }

    pub(super) fn into_result(self) -> (Edges<'a>, Standing) {
        (self.route, self.standing)
    }

    /// The least weight that a better route could have.
    pub(super) const fn least_better(&self) -> i64 {
        self.standing.score + self.grain
    }

    pub(super) fn offer(&mut self, route: Edges<'a>) -> ControlFlow<()> {
        let score = route.weight();
        if score > self.standing.score {
            (self.route, self.standing.score) = (route, score);
        }
        // The gap may now round down to nothing.
        self.tighten(self.standing.bound)
    }

    /// Takes note that no better route weighs more than this.
    pub(super) fn tighten(&mut self, bound: i64) -> ControlFlow<()> {
        let Standing { score, bound: known } = self.standing;
        let gap = bound.min(known).max(score) - score;
        self.standing.bound = score + gap - gap % self.grain;
        self.stop_if_proved()
    }

    pub(super) const fn stop_if_proved(&self) -> ControlFlow<()> {
        if self.standing.score == self.standing.bound { Break(()) } else { Continue(()) }
    }

    pub(super) fn spend(&mut self, work: usize) -> ControlFlow<()> {
        (self.spend)(work, self.standing)
    }
}

/// A number that divides the difference between the weights of any two routes.
fn grain(graph: &Graph) -> i64 {
    let weights = graph.cells().map(|cell| graph.weight(cell)).filter(|&weight| weight > 0);
    let divisor = weights.reduce(|divisor, weight| gcd(divisor, weight % divisor)).unwrap_or(1);
    // Steps alternate colours, so the lengths of routes with the same ends differ by an even number.
    let are_equal = graph.cells().map(|cell| graph.weight(cell)).all_equal();
    if are_equal { 2 * divisor } else { divisor }
}

#[cfg(test)]
mod tests {
    use grid_core::Size;

    use super::*;
    use crate::Ends;

    #[test]
    fn the_grain_is_the_common_divisor_and_twice_that_for_equal_weights() {
        for (weights, expected) in
            [([12, 18, 0, 30], 6), ([9, 9, 9, 9], 18), ([9, 0, 9, 9], 9), ([4, 6, 8, 7], 1)]
        {
            let graph = Graph::new(Size::new(2, 2).positions().zip(weights), Ends::Closed);
            assert_eq!(grain(&graph), expected, "{weights:?}");
        }
    }
}
