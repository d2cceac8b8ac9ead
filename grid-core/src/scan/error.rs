use std::io;

use crate::ParseError;

/// Why a [`Scanner`](super::Scanner) could not read what it was asked for.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text does not have the right form.
    #[error(transparent)]
    Malformed(ParseError),
    /// A number stands where one should, but is too small or too large.
    #[error(transparent)]
    OutOfRange(ParseError),
}
