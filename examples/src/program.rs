//! Output that never panics.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// Prints a whole text and succeeds, or says why not and fails. A closed pipe fails quietly.
#[must_use]
pub fn print(text: Result<String, Box<dyn Error>>) -> ExitCode {
    let mut stdout = io::stdout().lock();
    let written = text.map(|text| stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()));
    match written {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(why)) if why.kind() == io::ErrorKind::BrokenPipe => {}
        Ok(Err(why)) => tell(&format!("error: cannot write: {why}")),
        Err(why) => tell(&format!("error: {why}")),
    }
    ExitCode::FAILURE
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
