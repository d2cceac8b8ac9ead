//! Breadth-first search over the four-connected cells that pass a test.

mod distances;
mod flood;
mod regions;

pub use distances::Distances;
pub use regions::Regions;
