#![doc = include_str!("../README.md")]

mod corners;
mod error;
pub mod judge;
mod route;
mod verify;
mod weight;
mod zigzag;

pub use corners::best_route;
pub use error::{SolveError, VerifyError};
pub use route::Route;
pub use verify::{total, verify};
pub use weight::Weight;
