//! Looks for a star that the largest crosses miss, in one sweep from the top.
//!
//! Crosses above a star and beside it are known when the sweep gets there. If none of them reaches
//! it, its column owes an upward arm. That debt grows by one with each row, until a cross is tall
//! enough to pay it, or the stars of the column end.
//!
//! ```text
//! . . * . .     debt 1
//! . . * . .     debt 2
//! * * * * *     debt 3, paid by a cross of radius 3
//! ```

use grid_core::{Grid, Pos};
use itertools::izip;

use crate::arms::radius_limit;
use crate::spread::Spreader;

/// `stars` is the picture in reading order, and `arms` its largest arms.
pub(crate) fn find_unreached(stars: &[bool], arms: &Grid<u16>) -> Option<Pos> {
    let (size, limit) = (arms.size(), radius_limit(arms.size()));
    if size.is_empty() {
        return None;
    }
    let mut beside = Spreader::new(size.cols, limit.into());
    let mut from_above = vec![0_u16; size.cols];
    let mut debts = vec![0_u16; size.cols];

    for (row, (arms, stars)) in arms.rows().zip(stars.chunks(size.cols)).enumerate() {
        let is_hopeless = |debt: u16, star: bool| debt > if star { limit } else { 0 };
        if izip!(&debts, stars).fold(false, |any, (&debt, &star)| any | is_hopeless(debt, star)) {
            let col = izip!(&debts, stars).position(|(&debt, &star)| is_hopeless(debt, star))?;
            return Some(Pos::new(row - usize::from(debts[col]), col));
        }

        let mut highest = 0;
        for (radius, &arm) in izip!(beside.row_mut(), arms) {
            *radius = radius_of(arm);
            highest = highest.max(*radius);
        }
        let beside = beside.spread(highest);

        for (debt, above, &beside, &arm, &star) in
            izip!(&mut debts, &mut from_above, beside, arms, stars)
        {
            *above = above.saturating_sub(1).max(radius_of(arm));
            let is_bare = star & (*above | beside == 0);
            let owed = *debt + u16::from(is_bare | (*debt > 0));
            *debt = if owed > radius_of(arm) { owed } else { 0 };
        }
    }
    let col = debts.iter().position(|&debt| debt > 0)?;
    Some(Pos::new(size.rows - usize::from(debts[col]), col))
}

fn radius_of(arm: u16) -> u16 {
    arm + u16::from(arm > 0)
}
