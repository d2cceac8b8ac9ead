//! A first cover whose crosses have only linearly many cells in all.
//!
//! The largest crosses of a full picture have cubically many, too many to walk. But along one line,
//! a few of their bars cover the same cells as all of them, and no cell is in more than two of the
//! fewest that do. A cross has two bars of one length, so the total stays within 8 × cells.
//!
//! ```text
//! arms   0 1 2 2 1 3 2 1 0
//! kept   ────●────
//!            ──────●──────
//! ```

use grid_core::{Grid, Pos};
use itertools::Itertools;

use crate::Cross;

/// Crosses that cover all that the largest crosses do, in reading order.
pub(super) fn enough_crosses(arms: &Grid<u16>) -> impl Iterator<Item = Cross> {
    let mut centers = Vec::new();
    if !arms.size().is_empty() {
        for (row, line) in arms.rows().enumerate() {
            centers.extend(fewest_bars(line.iter()).map(|col| Pos::new(row, col)));
        }
        for (col, line) in arms.columns().enumerate() {
            centers.extend(fewest_bars(line).map(|row| Pos::new(row, col)));
        }
    }
    centers
        .into_iter()
        .sorted_unstable()
        .dedup()
        .map(|center| Cross { center, arm: arms[center].into() })
}

struct Bar {
    center: usize,
    first: usize,
    end: usize,
}

/// The centres of the fewest bars of a line that cover the same cells as all of its bars.
fn fewest_bars<'a>(arms: impl Iterator<Item = &'a u16>) -> impl Iterator<Item = usize> {
    let mut kept: Vec<Bar> = Vec::new();
    for (center, arm) in arms.map(|&arm| usize::from(arm)).enumerate().filter(|&(_, arm)| arm > 0) {
        let bar = Bar { center, first: center - arm, end: center + arm + 1 };
        if kept.last().is_some_and(|last| bar.end <= last.end) {
            continue;
        }
        while makes_last_needless(&bar, &kept) {
            kept.pop();
        }
        kept.push(bar);
    }
    kept.into_iter().map(|bar| bar.center)
}

/// Whether the last bar kept lies within a bar that ends later, or between it and the one before.
fn makes_last_needless(bar: &Bar, kept: &[Bar]) -> bool {
    match kept {
        [.., before, _] if bar.first <= before.end => true,
        [.., last] => bar.first <= last.first,
        [] => false,
    }
}
