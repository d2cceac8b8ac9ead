//! What the benchmarks share.

pub mod contest;
pub mod race;

use std::fs;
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

/// The most bytes that this process has had resident, its inputs included. Only Linux tells.
#[must_use]
pub fn peak_memory() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.trim().strip_suffix(" kB")?.parse::<usize>().ok()?)
}
