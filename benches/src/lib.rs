//! What the benchmarks share.

pub mod contest;
pub mod race;

use std::time::Duration;

use criterion::Criterion;

/// Settings under which each suite takes a few minutes at most.
#[must_use]
pub fn brief() -> Criterion {
    Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .nresamples(10_000)
}
