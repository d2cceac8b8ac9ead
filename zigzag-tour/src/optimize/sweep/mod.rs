//! Stage 6: *frontier dynamic programming*, with bounds, on a block that has a short side.
//!
//! The sweep decides one cell after another, and keeps for each [`profile`] the way to it with the
//! least [regret](Tolls). A state with as much regret as the best route so far cannot lead
//! to a better one. On a small block that prunes nearly all of them. On a long one it prunes few,
//! since the route has the regret of its whole length.
//!
//! ```text
//! ┌───┐ # ●
//! │ # └───┘     The cells before ? are decided. All that matters of them is which
//! │ ┌─? . .     edges lead out of them, and how those are connected.
//! . . . # .
//! ```
//!
//! If there are still more states than the effort allows, those with most regret are dropped, as
//! in a *beam search*. Regret never falls, so no route through them has less than they had. The
//! bound drops by the least regret of any state that was dropped or any route that is known.

mod beam;
mod history;
mod profile;

use std::ops::ControlFlow;

use grid_core::Direction::{self, Down, Right};
use grid_core::{Pos, Rect};
use itertools::Itertools;

use self::beam::{Beam, Choices};
use self::history::{Archive, History};
pub(super) use self::profile::MOST_COLS;
use super::graph::{Cell, Edges, Graph, Role, Sides};
use super::incumbent::Incumbent;
use super::relax::Tolls;

/// A cell may have this many times its share of the states that are left, since most need few.
const OVERDRAFT: u64 = 8;

/// Looks for a better route than the incumbent's, keeping at most `allowance` states in all.
/// A side of the bounds must be at most [`MOST_COLS`].
pub(super) fn sweep<'a>(
    graph: &'a Graph,
    bounds: Rect,
    tolls: &Tolls<'_>,
    mut allowance: u64,
    incumbent: &mut Incumbent<'a, '_>,
) -> ControlFlow<()> {
    // A wide block is swept as its transpose would be.
    let is_wide = bounds.size.cols > bounds.size.rows;
    let ways = if is_wide { [Right, Down] } else { [Down, Right] };
    let place = |cell: Cell| {
        let pos = Pos::ORIGIN + (graph.pos(cell) - bounds.origin);
        if is_wide { pos.transposed() } else { pos }
    };
    let order: Vec<Cell> = graph.cells().sorted_by_key(|&cell| place(cell)).collect();
    let last_required = order.iter().rposition(|&cell| graph.role(cell) != Role::Optional);

    let relaxed = tolls.bound();
    let (mut beam, mut archive) =
        (Beam::new(relaxed - incumbent.least_better()), Archive::default());
    // The regret of leaving out all the cells that are still to come.
    let mut rest = relaxed;
    let mut best: Option<(usize, History)> = None;
    for (index, &cell) in order.iter().enumerate() {
        let Pos { row, col } = place(cell);
        if index > 0 && place(order[index - 1]).row < row {
            beam.states.iter_mut().for_each(|state| state.profile = state.profile.next_row());
        }
        archive.make_room(index, beam.states.iter_mut().map(|state| &mut state.history));
        rest -= tolls.regret(cell, Sides::NONE);
        let finish = last_required.is_none_or(|last| index >= last).then_some(rest);
        let is_end = graph.role(cell) == Role::End;
        let found = beam.advance(col, is_end, &choices(graph, tolls, cell, ways), finish);
        best = found.map(|history| (index, history)).or(best);

        let share = allowance / (order.len() - index) as u64;
        beam.narrow_to(allowance.min(share.saturating_mul(OVERDRAFT)));
        allowance -= beam.states.len() as u64;
        incumbent.spend(1 + beam.states.len())?;
        if beam.states.is_empty() {
            break;
        }
    }

    if let Some((last, history)) = best {
        let mut edges = Edges::new(graph);
        for (&cell, exits) in order[..=last].iter().rev().zip(archive.rewind(last, history)) {
            for (way, _) in ways.into_iter().zip(exits).filter(|&(_, is_used)| is_used) {
                edges.toggle(cell, way);
            }
        }
        incumbent.offer(edges)?;
    }
    incumbent.tighten(relaxed - beam.least_dropped)
}

fn choices(graph: &Graph, tolls: &Tolls<'_>, cell: Cell, [down, right]: [Direction; 2]) -> Choices {
    let mut choices = Choices::default();
    for sides in Sides::all() {
        if sides.without(graph.open(cell)).is_empty() && graph.role(cell).allows(sides) {
            let [left, above] = [right, down].map(|way| usize::from(sides.has(way.opposite())));
            let exits = [down, right].map(|way| sides.has(way));
            choices[left][above][usize::from(exits[0])] = Some((exits, tolls.regret(cell, sides)));
        }
    }
    choices
}

/// The sweep alone. Through `optimize`, the stages before it mostly get to the optimum first.
#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use grid_core::{Effort, Grid, Size};

    use super::super::relax::relax;
    use super::super::snake::first_route;
    use super::*;
    use crate::{Ends, optimize};

    #[test]
    fn from_a_poor_route_it_meets_the_whole_solver() {
        let mut rng = Rng::with_seed(1);
        for case in 0..600 {
            let size = Size::new(rng.usize(4..=6), rng.usize(4..=6));
            // A hole that is off the rim leaves one block.
            let hole = Pos::new(rng.usize(1..size.rows - 1), rng.usize(1..size.cols - 1));
            let map = Grid::from_fn(size, |pos| (pos != hole).then(|| rng.i64(0..4)));
            let (near, far) = (Pos::new(0, rng.usize(..4)), Pos::new(rng.usize(1..size.rows), 0));
            let ends = [Ends::Between(near, far), Ends::Closed, Ends::ClosedThrough(far)][case % 3];

            let graph = Graph::new(size.positions().filter_map(|pos| Some((pos, map[pos]?))), ends);
            let mut spend = |_, _| ControlFlow::Continue(());
            let mut incumbent = Incumbent::new(first_route(&graph), &mut spend);
            let (_, tolls) = relax(&graph, 0, &mut incumbent).continue_value().unwrap();
            assert!(sweep(&graph, graph.bounds(), &tolls, 1 << 40, &mut incumbent).is_break());

            let best = optimize(&map, ends, Effort::DEFAULT).unwrap().score();
            let (route, _) = incumbent.into_result();
            assert_eq!(best.try_into(), Ok(route.weight()), "{map:?} {ends:?}");
        }
    }
}
