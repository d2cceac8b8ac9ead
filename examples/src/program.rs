//! Messages that never panic.

use std::io::{self, Write};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
