//! The work behind the `check`, `generate` and `draw` programs, done with the crates' public API.

pub mod picture;
pub mod problem;
pub mod program;
pub mod random;
pub mod verdict;
