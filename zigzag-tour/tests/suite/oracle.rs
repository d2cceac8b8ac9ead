//! Two exact methods that use nothing from the crate: every path of a tiny grid, and a dynamic
//! program over labelled fragments, which is fast enough for sides of up to about 10.

use std::collections::HashMap;

use grid_core::{Direction, Grid, Pos, Size};

/// Calls `visit` with the cells and the steps of every simple path from `from`.
pub fn every_path(size: Size, from: Pos, visit: &mut impl FnMut(&[Pos], &[Direction])) {
    fn extend(
        size: Size,
        cells: &mut Vec<Pos>,
        steps: &mut Vec<Direction>,
        visit: &mut impl FnMut(&[Pos], &[Direction]),
    ) {
        visit(cells, steps);
        for way in Direction::ALL {
            if let Some(next) =
                size.step(cells[steps.len()], way).filter(|next| !cells.contains(next))
            {
                cells.push(next);
                steps.push(way);
                extend(size, cells, steps, visit);
                cells.pop();
                steps.pop();
            }
        }
    }
    extend(size, &mut vec![from], &mut Vec::new(), visit);
}

/// The best total from `from` to each cell, by trying every path.
pub fn by_every_path(weights: &Grid<u32>, from: Pos) -> Grid<u128> {
    let mut best = weights.map(|_| 0);
    every_path(weights.size(), from, &mut |cells, steps| {
        let end = &mut best[cells[steps.len()]];
        *end = cells.iter().map(|&pos| u128::from(weights[pos])).sum::<u128>().max(*end);
    });
    best
}

/// The edges that hang into undecided cells: one under each column, then one to the right.
/// Those of one fragment share a label. 0 is no edge, and `END` a fragment that has an end.
type Labels = [u8; 12];
const END: u8 = 1;
const FRESH: u8 = 15;

/// The best total between two different cells, or of a loop for `None`.
pub fn by_fragments(weights: &Grid<u32>, ends: Option<(Pos, Pos)>) -> u128 {
    let size = weights.size();
    let mut states = HashMap::from([([0; 12], 0)]);
    let mut best_loop = 0;
    for (pos, &weight) in weights.indexed_iter() {
        let is_end = ends.is_some_and(|(from, to)| pos == from || pos == to);
        let mut next: HashMap<Labels, u128> = HashMap::new();
        for (mut labels, total) in states {
            let mut keep = |labels, total: u128| {
                let best = next.entry(renamed(labels)).or_default();
                *best = total.max(*best);
            };
            let mut joined = vec![labels[pos.col], labels[size.cols], u8::from(is_end)];
            joined.retain(|&label| label != 0);
            (labels[pos.col], labels[size.cols]) = (0, 0);
            let exits = [(pos.col, pos.row + 1 < size.rows), (size.cols, pos.col + 1 < size.cols)];
            let exits = exits.into_iter().filter_map(|(slot, exists)| exists.then_some(slot));
            let with = total + u128::from(weight);
            match joined[..] {
                [] => {
                    keep(labels, total);
                    if exits.count() == 2 {
                        (labels[pos.col], labels[size.cols]) = (FRESH, FRESH);
                        keep(labels, with);
                    }
                }
                [label] => exits.for_each(|slot| {
                    keep(
                        std::array::from_fn(|at| if at == slot { label } else { labels[at] }),
                        with,
                    );
                }),
                [a, b] if a == b && a != END => {
                    best_loop = best_loop.max(if labels == [0; 12] { with } else { 0 });
                }
                [a, b] => {
                    keep(
                        labels.map(|label| if label == a.max(b) { a.min(b) } else { label }),
                        with,
                    );
                }
                _ => {}
            }
        }
        states = next;
    }
    if ends.is_some() { states[&[0; 12]] } else { best_loop }
}

fn renamed(labels: Labels) -> Labels {
    let (mut names, mut last) = ([0; 16], END);
    names[usize::from(END)] = END;
    labels.map(|label| {
        let name = &mut names[usize::from(label)];
        if label != 0 && *name == 0 {
            last += 1;
            *name = last;
        }
        *name
    })
}
