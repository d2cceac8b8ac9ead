//! The same map and effort give the same route, bound and reports on every platform.
//!
//! The figures are a record, and no oracle. A change to a search may change them: if the benchmarks
//! show that it is for the better, record the new ones.

use std::fmt::Write;
use std::ops::ControlFlow;

use fastrand::Rng;
use grid_core::{Progress, Size};
use zigzag_tour::Effort;

use crate::maps::{checked, lawn};

/// Rows, columns, the blocked cells in a hundred, the heaviest weight, and the effort in percent.
type Case = (usize, usize, u8, u32, u32);

/// For all kinds of ends together: the scores, the bounds, and a checksum of the routes and of all
/// that a watcher is told.
fn record((rows, cols, blocked, heaviest, percent): Case) -> (u128, u128, u32) {
    let (map, ends) = lawn(Size::new(rows, cols), blocked, (1, heaviest), &mut Rng::with_seed(1));
    let (mut scores, mut bounds, mut log) = (0, 0, String::new());
    for ends in ends {
        let watcher = |now: Progress<u128>| {
            writeln!(log, "{} {} {}", now.done, now.score, now.bound).unwrap();
            ControlFlow::Continue(())
        };
        let found = checked(&map, ends, Effort::percent(percent).watched_by(watcher)).unwrap();
        writeln!(log, "{} {}", found.answer().start(), found.answer()).unwrap();
        (scores, bounds) = (scores + found.score(), bounds + found.bound());
    }
    (scores, bounds, crc32fast::hash(log.as_bytes()))
}

#[test]
fn without_effort() {
    let records = [(30, 40, 5, 999, 0), (90, 70, 25, 999, 0), (60, 60, 15, 1, 0)].map(record);
    let recorded = [
        (1_675_876, 1_676_405, 0xc955_5e5b),
        (6_159_385, 6_286_376, 0x5a66_38a3),
        (8853, 8885, 0xa12d_861b),
    ];
    assert_eq!(records, recorded);
}

#[test]
fn on_wide_maps() {
    let records = [(40, 45, 20, 999, 30), (120, 130, 28, 9, 10), (36, 33, 12, 1, 20)].map(record);
    let recorded = [
        (1_969_736, 1_987_063, 0x102e_03dd),
        (142_883, 146_549, 0xbcb6_ad60),
        (3024, 3028, 0xffce_3d3c),
    ];
    assert_eq!(records, recorded);
}

#[test]
fn on_maps_that_are_swept() {
    let records = [(20, 18, 15, 999, 3), (14, 150, 12, 5, 2), (24, 25, 20, 1, 2)].map(record);
    let recorded =
        [(426_481, 426_729, 0x05de_2075), (16_084, 16_122, 0x5878_6a8d), (1404, 1416, 0x52d8_3951)];
    assert_eq!(records, recorded);
}
