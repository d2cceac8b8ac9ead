//! Grids from and to strings, and the wording of messages.

mod error;
mod parse;
mod print;
mod wording;

pub use error::ParseError;
#[cfg(feature = "scan")]
pub(crate) use wording::QUOTE_LIMIT;
pub(crate) use wording::{counted, quoted};
