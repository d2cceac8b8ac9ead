//! The same picture and effort give the same cover and certificate on every platform.
//!
//! The figures are a record, and no oracle. A change to a search may change them: if the benchmarks
//! show that it is for the better, record the new ones.

use cross_stamp::{Effort, optimize_certified};
use grid_core::{Grid, Size};

use crate::{naive, noise};

/// The score, the bound, and a checksum of the cover and the certificate.
fn record(picture: &Grid<bool>, percent: u32) -> (usize, usize, u32) {
    let (best, certificate) = optimize_certified(picture, Effort::percent(percent)).unwrap();
    assert!(naive::stamp(picture.size(), best.answer()) == *picture);
    let stored = serde_json::to_vec(&(best.answer(), certificate)).unwrap();
    (best.score(), best.bound(), crc32fast::hash(&stored))
}

#[test]
fn with_short_arms_in_many_windows() {
    let cases = [(130, 110, 90, 10), (100, 20, 85, 40), (40, 50, 93, 100)];
    let records = cases.map(|(rows, cols, share, percent)| {
        record(&noise(Size::new(rows, cols), share, 1), percent)
    });
    let recorded = [(1539, 1466, 0x35eb_1952), (295, 291, 0x6941_162d), (201, 197, 0xc6ca_65e7)];
    assert_eq!(records, recorded);
}

#[test]
fn with_long_arms() {
    let cases = [(150, 160, 99, 1), (120, 100, 99, 4), (60, 70, 98, 30)];
    let records = cases.map(|(rows, cols, share, percent)| {
        record(&noise(Size::new(rows, cols), share, 1), percent)
    });
    let recorded = [(653, 508, 0x4a1c_cbde), (384, 361, 0xab50_f04b), (236, 228, 0x6398_62c7)];
    assert_eq!(records, recorded);
}
