use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::iter::Sum;
use std::ops::Sub;

use grid_core::{GridView, Pos};
use num_traits::{AsPrimitive, Bounded, Zero};

/// A type of weight: a primitive integer of up to 64 bits, `f32` or `f64`. Sealed.
///
/// A weight must be finite and not negative. Every function checks this first.
/// The bounds make num-traits 0.2 part of the public API.
pub trait Weight:
    Copy + PartialOrd + Debug + Display + Zero + Bounded + AsPrimitive<Self::Total> + sealed::Sealed
{
    /// The type of sums: `u128` for unsigned weights, `i128` for signed ones and `f64` for floats.
    /// No grid can overflow the first two.
    type Total: Copy
        + PartialOrd
        + Debug
        + Display
        + Zero
        + Bounded
        + Sum
        + Sub<Output = Self::Total>
        + 'static;
}

mod sealed {
    pub trait Sealed {
        /// The least `f64` that is no less than a weight.
        fn rounded_up(weight: Self) -> f64;

        /// An `f64` as a total, without its fraction if totals are whole.
        fn total_from(sum: f64) -> <Self as super::Weight>::Total
        where
            Self: super::Weight;

        /// More than any grid in memory weighs, and yet such a weight can be added to it.
        fn vast_total() -> <Self as super::Weight>::Total
        where
            Self: super::Weight;
    }
}

macro_rules! weights {
    ($($weight:ty),* => $total:ty, $vast:expr) => {$(
        impl sealed::Sealed for $weight {
            #[inline]
            fn rounded_up(weight: Self) -> f64 {
                let (nearest, exact): (f64, $total) = (weight.as_(), weight.as_());
                if Self::total_from(nearest) < exact { nearest.next_up() } else { nearest }
            }

            #[inline]
            fn total_from(sum: f64) -> $total {
                sum.as_()
            }

            #[inline]
            fn vast_total() -> $total {
                $vast
            }
        }

        impl Weight for $weight {
            type Total = $total;
        }
    )*};
}

weights!(u8, u16, u32, u64, usize => u128, u128::MAX / 2);
weights!(i8, i16, i32, i64, isize => i128, i128::MAX / 2);
weights!(f32, f64 => f64, f64::INFINITY);

fn is_valid<W: Weight>(weight: &W) -> bool {
    (W::zero()..=W::max_value()).contains(weight)
}

/// The first open cell whose weight is negative, infinite or NaN.
pub(crate) fn find_invalid_on<W: Weight>(map: GridView<'_, Option<W>>) -> Option<Pos> {
    map.position(|cell| !cell.iter().all(is_valid))
}

/// The first cell whose weight is negative, infinite or NaN.
pub(crate) fn find_invalid<W: Weight>(weights: GridView<'_, W>) -> Option<Pos> {
    // The fold runs in memory order and vectorises. For unsigned weights it compiles to nothing.
    let all_valid = weights.as_array().fold(true, |all, weight| all & is_valid(weight));
    if all_valid { None } else { weights.position(|weight| !is_valid(weight)) }
}

/// The weight of these cells together.
pub(crate) fn sum<W: Weight>(
    weights: GridView<'_, W>,
    cells: impl IntoIterator<Item = Pos>,
) -> W::Total {
    cells.into_iter().fold(Zero::zero(), |sum, pos| sum + weights[pos].as_())
}

pub(crate) fn has_overflowed<W: Weight>(sum: W::Total) -> bool {
    sum > Bounded::max_value()
}

/// Orders valid weights, or their sums: none of them is NaN.
pub(crate) fn compare<T: PartialOrd>(a: &T, b: &T) -> Ordering {
    a.partial_cmp(b).unwrap_or(Ordering::Equal)
}
