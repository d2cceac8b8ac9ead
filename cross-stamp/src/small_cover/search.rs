//! Weighted local search for a cover with one cross fewer.
//!
//! The search holds one cross fewer than the best cover known, so some stars are bare. Each round
//! swaps a cheap cross for a good one through a bare star. Stars that stay bare gain weight, which
//! drives the search out of wherever it is stuck. When none is bare, the cover is the new best.

use std::cmp::Reverse;
use std::collections::HashSet;

use grid_core::Grid;
use oorandom::Rand32;

use super::choices::Choices;
use super::draft::Draft;
use crate::Cross;

/// How many crosses are compared to find a cheap one.
const SAMPLE: usize = 50;

pub(super) struct Search<'a> {
    draft: &'a mut Draft,
    choices: &'a Choices<'a>,
    /// The chosen crosses that may be removed.
    movable: Vec<Cross>,
    /// The count of steps at which each cross was last added or removed. Ties go to the oldest.
    touched: Grid<u64>,
    steps: u64,
    rng: Rand32,
}

impl<'a> Search<'a> {
    pub(super) fn new(draft: &'a mut Draft, choices: &'a Choices<'a>) -> Self {
        let touched = Grid::filled(draft.size(), 0);
        Self { draft, choices, movable: Vec::new(), touched, steps: 0, rng: Rand32::new(0) }
    }

    /// Replaces these crosses of a cover with as few as it can find in about so many steps.
    pub(super) fn improve(&mut self, crosses: &[Cross], steps: u64) {
        let deadline = self.steps.saturating_add(steps);
        self.movable = crosses.to_vec();
        let mut best = self.movable.clone();
        let mut added = None;
        while self.steps < deadline && !self.movable.is_empty() {
            if self.draft.bare().is_empty() {
                self.steps += self.movable.len() as u64;
                self.remove_cheapest(0..self.movable.len(), None);
            } else {
                let sample: [usize; SAMPLE] =
                    std::array::from_fn(|_| below(self.movable.len(), &mut self.rng));
                self.steps += SAMPLE as u64;
                let removed = self.remove_cheapest(sample, added);
                added = self.add_best(removed);
                self.draft.raise_bare_weights();
            }
            if self.draft.bare().is_empty() {
                best.clone_from(&self.movable);
            }
        }
        self.restore(&best);
    }

    /// Removes the cross at one of these places that loses least, and `spared` only if it must.
    fn remove_cheapest(
        &mut self,
        places: impl IntoIterator<Item = usize>,
        spared: Option<Cross>,
    ) -> Option<Cross> {
        let place = places.into_iter().min_by_key(|&place| {
            let cross = self.movable[place];
            (Some(cross) == spared, self.draft.loss(cross), self.touched[cross.center])
        })?;
        let cross = self.movable.swap_remove(place);
        self.draft.remove(cross);
        self.touch(cross);
        Some(cross)
    }

    /// Adds the cross through a random bare star that gains most, and `barred` only if it must.
    fn add_best(&mut self, barred: Option<Cross>) -> Option<Cross> {
        let bare = self.draft.bare();
        let star = bare[below(bare.len(), &mut self.rng)];
        let cost = |cross: &Option<Cross>| if cross.is_some() { bare.len() as u64 } else { 1 };
        let crosses =
            self.choices.around(star).inspect(|cross| self.steps += cost(cross)).flatten();
        let cross = crosses.max_by_key(|&cross| {
            (Some(cross) != barred, self.draft.gain(cross), Reverse(self.touched[cross.center]))
        })?;
        self.movable.push(cross);
        self.draft.add(cross);
        self.touch(cross);
        Some(cross)
    }

    fn touch(&mut self, cross: Cross) {
        self.steps += 4 * cross.arm as u64 + 1;
        self.touched[cross.center] = self.steps;
    }

    fn restore(&mut self, best: &[Cross]) {
        for &cross in best {
            if !self.draft.contains(cross) {
                self.draft.add(cross);
            }
        }
        let best: HashSet<&Cross> = best.iter().collect();
        self.movable
            .iter()
            .filter(|cross| !best.contains(cross))
            .for_each(|&cross| self.draft.remove(cross));
    }
}

/// A random number below `limit`, from a generator whose stream is the same everywhere.
fn below(limit: usize, rng: &mut Rand32) -> usize {
    rng.rand_range(0..limit.try_into().unwrap_or(u32::MAX)) as usize
}
