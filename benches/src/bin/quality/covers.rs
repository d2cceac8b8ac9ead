//! The sizes of covers.

use cross_stamp::{Effort, cover, small_cover_with, verify};
use grid_core::{Grid, Size};
use grid_tools::random::cross::{Kind, picture};
use grid_tools::random::seeded;

use crate::minimum::fewest_crosses;
use crate::{header, ratio, totals};

fn size_with(picture: &Grid<bool>, effort: Effort) -> usize {
    let cover = small_cover_with(picture, effort).unwrap();
    verify(picture, &cover).unwrap();
    cover.len()
}

pub fn against_minimum() {
    const CASES: usize = 30;
    let mut rng = seeded(1);
    header(&[
        "Pictures",
        "Mean minimum",
        "`cover`",
        "`Effort::NONE`",
        "`small_cover`",
        "At the minimum",
    ]);
    for (kind, side) in [(Kind::Stamps, 30), (Kind::Noise, 18), (Kind::Dense, 12)] {
        let cases = (0..CASES).map(|_| {
            let picture = picture(kind, Size::new(side, side), &mut rng);
            let (fewest, small) = (fewest_crosses(&picture), size_with(&picture, Effort::DEFAULT));
            let (largest, pruned) =
                (cover(&picture).unwrap().len(), size_with(&picture, Effort::NONE));
            [fewest, usize::from(small == fewest), largest, pruned, small]
        });
        let [fewest, exact, others @ ..] = totals(cases);
        let [largest, pruned, small] = others.map(|total| ratio(total, fewest));
        let mean = ratio(fewest, CASES);
        println!(
            "| {kind:?}, {side}×{side} | {mean:.1} | {largest:.2} | {pruned:.3} | {small:.3} | {exact} of {CASES} |"
        );
    }
}

pub fn by_effort() {
    header(&["Picture", "`cover`", "`Effort::NONE`", "`small_cover`", "Ten times the effort"]);
    for kind in [Kind::Stamps, Kind::Noise, Kind::Dense, Kind::Full] {
        let picture = picture(kind, Size::new(1000, 1000), &mut seeded(1));
        let efforts = [Effort::NONE, Effort::DEFAULT, Effort::percent(1000)];
        let [pruned, small, smaller] = efforts.map(|effort| size_with(&picture, effort));
        println!(
            "| {kind:?} | {} | {pruned} | {small} | {smaller} |",
            cover(&picture).unwrap().len()
        );
    }
}
