use std::ops::ControlFlow;

use cross_stamp::{
    Cover, Effort, drawable_part, optimize, optimize_certified, small_cover, small_cover_with,
    verify_bound,
};
use grid_core::{Grid, Optimized, Pos, Progress, Size, Transform, Watcher};
use itertools::{Itertools, iproduct};

use crate::{cross, full, holds, naive, noise, picture};

/// The result, once its cover is found to be right and without a spare cross, and its bound proved.
fn checked(picture: &Grid<bool>, effort: Effort<impl Watcher>) -> Optimized<Cover> {
    let (best, certificate) = optimize_certified(picture, effort).unwrap();
    let (size, depths) = (picture.size(), naive::depths(picture.size(), best.answer()));
    assert!(depths.map(|&depth| depth > 0) == *picture);
    assert!(
        best.answer().iter().all(|cross| naive::cells(size, cross).any(|pos| depths[pos] == 1))
    );
    assert_eq!(verify_bound(picture, &certificate), Ok(best.bound()));
    assert_eq!(best.score(), best.answer().len());
    best
}

fn score_and_bound(best: &Optimized<Cover>) -> (usize, usize) {
    (best.score(), best.bound())
}

#[test]
fn every_result_checks_out_and_searching_never_hurts() {
    fn property(size: Size, holes: u8, seed: u64) -> bool {
        let picture = noise(size, 100 - holes % 30, seed);
        let [quick, searched] = [0, 2].map(|percent| checked(&picture, Effort::percent(percent)));
        [quick.bound(), searched.bound(), searched.score(), quick.score()].is_sorted()
    }
    holds(property as fn(_, _, _) -> _);
}

#[test]
fn small_pictures_get_their_minimum_and_nearly_always_its_proof() {
    let (mut needed_search, mut proved) = (0, 0);
    for seed in 0..60 {
        let picture = noise(Size::new(8, 10), 90, seed);
        let (minimum, best) = (naive::minimum(&picture), checked(&picture, Effort::percent(10)));
        assert!(best.score() == minimum && best.bound() <= minimum, "{picture:?}");
        needed_search +=
            usize::from(small_cover_with(&picture, Effort::NONE).unwrap().len() > minimum);
        proved += usize::from(best.is_optimal());
    }
    assert!(needed_search >= 5 && proved >= 55, "{needed_search} needed it, {proved} are proved");
}

#[test]
fn more_effort_gives_fewer_crosses_and_the_same_on_every_platform() {
    // Wide enough for several bands and windows. The figures change only if the method does.
    let picture = noise(Size::new(50, 1400), 93, 1);
    let results =
        [0, 2, 10].map(|percent| score_and_bound(&checked(&picture, Effort::percent(percent))));
    assert_eq!(results, [(7005, 3639), (6363, 5685), (6207, 5839)]);
}

#[cfg(feature = "rayon")]
#[test]
fn any_number_of_threads_gives_the_same_cover_and_certificate() {
    let picture = noise(Size::new(50, 1400), 93, 2);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| optimize_certified(&picture, Effort::percent(4)).unwrap())
    });
    assert!(one == three);
}

#[test]
fn the_default_effort_comes_close_to_its_bound() {
    for (percent, most) in [(85, 1.02), (98, 1.04)] {
        let picture = noise(Size::new(40, 50), percent, 1);
        let best = checked(&picture, Effort::DEFAULT);
        let [score, bound] =
            [best.score(), best.bound()].map(|n| f64::from(u16::try_from(n).unwrap()));
        assert!(score <= most * bound, "{score} against {bound}");
        assert_eq!(small_cover(&picture).as_ref(), Ok(best.answer()));
    }
}

#[test]
fn full_and_sparse_pictures_are_proved_without_a_search() {
    assert_eq!(score_and_bound(&checked(&full(100, 100), Effort::NONE)), (196, 196));
    for (rows, cols) in iproduct!(3..14, 3..14) {
        assert!(checked(&full(rows, cols), Effort::NONE).is_optimal(), "{rows} by {cols}");
    }
    let sparse = naive::stamp(Size::new(20, 30), [cross(5, 5, 4), cross(7, 8, 6), cross(9, 20, 1)]);
    assert_eq!(score_and_bound(&checked(&sparse, Effort::NONE)), (3, 3));
}

#[test]
fn no_star_needs_no_cross_in_any_size() {
    for size in [Size::new(0, usize::MAX / 2), Size::new(9, 0), Size::new(1, 9), Size::new(4, 5)] {
        let blank = Grid::filled(size, false);
        let (best, certificate) = optimize_certified(&blank, Effort::DEFAULT).unwrap();
        assert_eq!((score_and_bound(&best), verify_bound(&blank, &certificate)), ((0, 0), Ok(0)));
        assert_eq!(drawable_part(&blank).size(), size);
    }
}

#[test]
fn a_view_gets_the_answer_of_its_copy() {
    let (picture, turn) = (noise(Size::new(12, 20), 92, 3), Transform::Transpose);
    let effort = Effort::percent(3);
    assert_eq!(
        optimize(picture.transformed_view(turn), effort),
        optimize(&picture.transformed(turn), effort)
    );
}

/// What a watcher hears if it stops the search at its call of this number, and the result.
fn watched(picture: &Grid<bool>, percent: u32, stop: usize) -> (Vec<Progress>, Optimized<Cover>) {
    let mut heard = Vec::new();
    let best = checked(
        picture,
        Effort::percent(percent).watched_by(|now| {
            heard.push(now);
            if heard.len() == stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }),
    );
    (heard, best)
}

#[test]
fn a_watcher_sees_both_sides_close_in_and_changes_nothing() {
    let picture = noise(Size::new(30, 90), 88, 1);
    let (heard, best) = watched(&picture, 5, usize::MAX);
    assert_eq!(Ok(&best), optimize(&picture, Effort::percent(5)).as_ref());
    for (before, after) in heard.iter().tuple_windows() {
        assert!((0.0..0.1).contains(&(after.done - before.done)), "{before:?} {after:?}");
        assert!(before.score >= after.score && before.bound <= after.bound);
    }
    let (first, last) = (heard[0], heard[heard.len() - 1]);
    assert_eq!((first.done, last.done), (0.0, 1.0));
    assert_eq!((last.score, last.bound), score_and_bound(&best));
}

#[test]
fn the_progress_moves_on_whenever_the_local_search_gains() {
    let (heard, _) = watched(&noise(Size::new(100, 120), 92, 1), 10, usize::MAX);
    let searching = heard.iter().skip_while(|now| now.done < 0.8).tuple_windows();
    // The first gain is that of the rounding.
    let gains =
        searching.filter(|(before, after)| after.score < before.score).skip(1).collect_vec();
    assert!(gains.len() >= 2, "{gains:?}");
    assert!(gains.iter().all(|(before, after)| before.done < after.done), "{gains:?}");
}

#[test]
fn a_watcher_may_stop_the_search_at_any_call() {
    let picture = noise(Size::new(12, 90), 88, 1);
    for stop in 1..=watched(&picture, 2, usize::MAX).0.len() {
        let (heard, best) = watched(&picture, 2, stop);
        assert_eq!(heard.len(), stop);
        assert!(best.score() <= heard[stop - 1].score && best.bound() == heard[stop - 1].bound);
    }
}

#[test]
fn the_search_ends_when_the_cover_meets_the_bound() {
    let (heard, best) = watched(&full(9, 12), u32::MAX, usize::MAX);
    assert!(best.is_optimal() && heard.len() == 2);
}

#[test]
fn an_impossible_picture_gives_its_star() {
    assert_eq!(small_cover(&picture(".*.. ***. .*.*")).unwrap_err().star(), Pos::new(2, 3));
    assert_eq!(Effort::default(), Effort::percent(100));
}
