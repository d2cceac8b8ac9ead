/// How long [`small_cover_with`](crate::small_cover_with) searches. It is a count of steps and
/// never a clock, so it gives the same cover on a slow machine as on a fast one.
///
/// A step is one look at a cell or a cross. The default allows 100,000 for each cross that could be
/// replaced, up to a total of 100 for each cell or 10 million, whichever is more.
///
/// ```
/// use cross_stamp::Effort;
///
/// assert!(Effort::NONE < Effort::DEFAULT && Effort::DEFAULT < Effort::percent(1000));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort {
    percent: u32,
}

const STEPS_PER_CROSS: u64 = 100_000;
const STEPS_PER_CELL: u64 = 100;
const LEAST_TOTAL: u64 = 10_000_000;

impl Effort {
    /// No search. The cover still has no redundant cross.
    pub const NONE: Self = Self::percent(0);

    /// What [`small_cover`](crate::small_cover) uses.
    pub const DEFAULT: Self = Self::percent(100);

    /// So many hundredths of the default number of steps.
    #[must_use]
    pub const fn percent(percent: u32) -> Self {
        Self { percent }
    }

    pub(super) fn steps_per_cross(self, crosses: usize, cells: usize) -> u64 {
        let total = STEPS_PER_CELL.saturating_mul(cells as u64).max(LEAST_TOTAL);
        let share = total.checked_div(crosses as u64).unwrap_or(0).min(STEPS_PER_CROSS);
        share * u64::from(self.percent) / 100
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::DEFAULT
    }
}
