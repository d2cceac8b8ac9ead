//! The least scaffolding that holds up one layer.
//!
//! One cell, the *pivot*, stands. Every other cell in use stands too, or leans on its neighbour
//! towards the pivot. The two sides of a pivot do not affect each other, so one scan from each end
//! of the layer prices every pivot.
//!
//! ```text
//! ball    #  .  #  .  .  #  #
//! gap     -  -  2  -  5  0  -
//! design  →  →  ↓  .  .  ↓  ←     ↓ stands   → ← leans   . unused
//! cost    0  1  2  0  0  0  0     the pivot is the third cell
//! ```
//!
//! Only the pivot may have a tower under its own ball, because two such towers can hide each other.

use itertools::Itertools;

/// A cell of the layer.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) has_ball: bool,
    /// The empty cells between it and the next ball inward, if there is one.
    pub(super) gap: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    Unused,
    Stand,
    Lean,
}

pub(super) struct Design {
    pub(super) pivot: usize,
    /// Whether the tower under the pivot can be seen from the start of the layer.
    pub(super) pivot_is_open_before: bool,
    pub(super) supports: Vec<Support>,
}

impl Design {
    /// `None` if the layer has no ball. Of equal pivots, the one nearest `favourite` wins.
    pub(super) fn cheapest(spots: &[Spot], favourite: usize) -> Option<Self> {
        if !spots.iter().any(|spot| spot.has_ball) {
            return None;
        }
        let before = Flank::scan(spots.iter());
        let mut after = Flank::scan(spots.iter().rev());
        after.reverse();

        // The cell with the smallest gap is open on both flanks, so there is always a pivot.
        let price = |index: usize| {
            let (spot, flanks) = (spots[index], [before[index], after[index]]);
            let can_be_built = !spot.has_ball || flanks.iter().any(|flank| flank.is_open(spot));
            can_be_built.then_some(spot.tower()? + flanks[0].propped + flanks[1].propped)
        };
        let offers =
            (0..spots.len()).filter_map(|at| Some((price(at)?, at.abs_diff(favourite), at)));
        let (_, _, pivot) = offers.min().expect("some ball remains behind the layer");

        let mut supports = vec![Support::Stand; spots.len()];
        for index in (0..pivot).rev() {
            supports[index] = before[index].support_for(spots[index], supports[index + 1]);
        }
        for index in pivot + 1..spots.len() {
            supports[index] = after[index].support_for(spots[index], supports[index - 1]);
        }
        Some(Self { pivot, pivot_is_open_before: before[pivot].is_open(spots[pivot]), supports })
    }
}

impl Spot {
    /// The scaffolding in this cell itself, if it is in use.
    fn filler(self) -> usize {
        usize::from(!self.has_ball)
    }

    /// The scaffolding that makes it stand.
    fn tower(self) -> Option<usize> {
        Some(self.gap? + self.filler())
    }
}

/// All the cells on one side of a cell.
#[derive(Clone, Copy)]
struct Flank {
    /// Their cost if that cell is in use, so that they may lean on it.
    propped: usize,
    /// Their cost if it is not, provided that they can do without.
    alone: Option<usize>,
    /// Their smallest gap. So many lines behind the layer are empty on this side.
    clearance: usize,
}

impl Flank {
    /// The flank that comes before each of the spots.
    fn scan<'a>(spots: impl Iterator<Item = &'a Spot>) -> Vec<Self> {
        let mut flank = Self { propped: 0, alone: Some(0), clearance: usize::MAX };
        let advance = |&spot: &Spot| {
            let before = flank;
            flank = flank.with(spot);
            before
        };
        spots.map(advance).collect_vec()
    }

    fn with(self, spot: Spot) -> Self {
        let alone = self.unaided(spot).map(|(cost, _)| cost);
        Self {
            propped: self.leaning(spot).min(alone.unwrap_or(usize::MAX)),
            alone,
            clearance: self.clearance.min(spot.gap.unwrap_or(usize::MAX)),
        }
    }

    /// The cheapest support for the spot next to this flank, given that of its other neighbour.
    fn support_for(self, spot: Spot, inner: Support) -> Support {
        match self.unaided(spot) {
            Some((cost, support)) if inner == Support::Unused || cost <= self.leaning(spot) => {
                support
            }
            _ => Support::Lean,
        }
    }

    /// The cost of this flank and a spot that leans away from it.
    fn leaning(self, spot: Spot) -> usize {
        self.propped + spot.filler()
    }

    /// The cost of this flank and a spot that does not lean, with what the spot does instead.
    fn unaided(self, spot: Spot) -> Option<(usize, Support)> {
        let stand = |tower| (self.propped + tower, Support::Stand);
        if spot.has_ball {
            return (spot.gap == Some(0)).then(|| stand(0));
        }
        let unused = self.alone.map(|cost| (cost, Support::Unused));
        unused.into_iter().chain(spot.tower().map(stand)).min()
    }

    /// Whether a tower under the spot can be seen past this flank.
    fn is_open(self, spot: Spot) -> bool {
        spot.gap.is_some_and(|gap| gap <= self.clearance)
    }
}
