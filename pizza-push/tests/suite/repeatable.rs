//! The same input and effort give the same plan, bound and reports on every platform.
//!
//! The figures are a record, and no oracle. A change to a search may change them: if the benchmarks
//! show that it is for the better, record the new ones.

use std::fmt::Write;
use std::ops::ControlFlow;

use fastrand::Rng;
use grid_core::{Grid, Pos, Progress, Size};
use pizza_push::{Effort, optimize, verify_from};

use crate::{one_ball, scatter};

/// The score, the bound, and a checksum of the plan and of all that a watcher is told.
fn record(layout: &Grid<bool>, recipe: &Grid<bool>, percent: u32) -> (usize, usize, u32) {
    let mut log = String::new();
    let watcher = |now: Progress| {
        writeln!(log, "{} {} {}", now.done, now.score, now.bound).unwrap();
        ControlFlow::Continue(())
    };
    let best = optimize(layout, recipe, Effort::percent(percent).watched_by(watcher)).unwrap();
    assert_eq!(verify_from(layout, recipe, best.answer()), Ok(()));
    write!(log, "{:?}", best.answer()).unwrap();
    (best.score(), best.bound(), crc32fast::hash(log.as_bytes()))
}

#[test]
fn from_one_ball() {
    let cases = [(24, 30, 10, 4), (60, 50, 1, 3), (21, 20, 50, 2), (310, 300, 2, 0)];
    let records = cases.map(|(rows, cols, share, percent)| {
        let size = Size::new(rows, cols);
        let recipe = scatter(size, share, &mut Rng::with_seed(1));
        record(&one_ball(size, Pos::new(9, 17)), &recipe, percent)
    });
    let recorded = [
        (295, 251, 0x6591_7151),
        (463, 415, 0x501f_59cc),
        (296, 254, 0x138e_3eee),
        (20918, 16176, 0x31d2_241d),
    ];
    assert_eq!(records, recorded);
}

#[test]
fn between_unrelated_layouts() {
    let cases = [(20, 25, 60, 3), (7, 7, 60, 10), (9, 12, 4, 20), (120, 100, 70, 2)];
    let records = cases.map(|(rows, cols, share, percent)| {
        let mut rng = Rng::with_seed(1);
        let [layout, recipe] = [(); 2].map(|()| scatter(Size::new(rows, cols), share, &mut rng));
        record(&layout, &recipe, percent)
    });
    let recorded = [
        (570, 322, 0xcd9f_f089),
        (32, 26, 0x92cb_ee18),
        (27, 25, 0xfccc_ca0b),
        (17895, 7923, 0xb212_e8e1),
    ];
    assert_eq!(records, recorded);
}

#[test]
fn for_edits() {
    let cases = [(30, 27, 90, 3, 3), (41, 50, 50, 1, 3), (15, 16, 95, 20, 1), (230, 240, 80, 1, 5)];
    let records = cases.map(|(rows, cols, share, changed, percent)| {
        let mut rng = Rng::with_seed(1);
        let layout = scatter(Size::new(rows, cols), share, &mut rng);
        record(&layout, &layout.map(|&ball| ball != (rng.u8(..100) < changed)), percent)
    });
    let recorded = [
        (756, 218, 0x4bd6_b125),
        (685, 93, 0xaf6d_b7be),
        (258, 110, 0x96d7_88b9),
        (89189, 16447, 0xb1fd_b7bd),
    ];
    assert_eq!(records, recorded);
}
