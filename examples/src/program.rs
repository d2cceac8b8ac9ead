//! What the programs share: their files, their arguments, their messages and their progress bars.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::problem::Problem;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// The arguments. Judges pass no problem, so a program called `TOOL-PROBLEM` is given its own.
#[must_use]
pub fn args(tool: &str) -> Vec<OsString> {
    let mut args: Vec<OsString> = env::args_os().collect();
    let is_problem = |word: &str| Problem::from_str(word, false).is_ok();
    let own = args.first().and_then(|program| {
        let problem =
            Path::new(program).file_stem()?.to_str()?.strip_prefix(tool)?.strip_prefix('-')?;
        is_problem(problem).then(|| OsString::from(problem))
    });
    let first = args.iter().skip(1).find(|&arg| arg != "--kattis");
    if let Some(problem) = own
        && !first.and_then(|arg| arg.to_str()).is_some_and(is_problem)
    {
        args.insert(1, problem);
    }
    args
}

/// Whether a path is the `-` that stands for standard input.
#[must_use]
pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Opens a file, or standard input for `-`. At a terminal it says what it is waiting for.
///
/// # Errors
///
/// If the file cannot be read.
pub fn open(path: &Path, awaited: &str) -> io::Result<Box<dyn BufRead>> {
    if !is_stdin(path) {
        // A folder opens without complaint, so read a little while the name is at hand.
        let mut file = BufReader::new(File::open(path)?);
        file.fill_buf()?;
        return Ok(Box::new(file));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("Waiting for {awaited}.\nEnd the input with {end}."));
    }
    Ok(Box::new(io::stdin().lock()))
}

/// What a reader has left. One that has ended is not read again, since a terminal would wait.
pub fn rest(reader: impl BufRead, has_ended: bool) -> impl BufRead {
    reader.take(if has_ended { 0 } else { u64::MAX })
}

/// A progress bar on standard error, if that is a terminal. It vanishes when it is dropped.
#[derive(Debug)]
pub struct Bar(ProgressBar);

impl Bar {
    const STEPS: u16 = 1000;

    /// An empty bar, with a clock that runs.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the template is fixed")]
    pub fn start() -> Self {
        // The carriage return parks the cursor at the left. At the right edge, the `^C` that a
        // terminal echoes would wrap, and the line above it would never be cleared.
        let style =
            ProgressStyle::with_template("{bar:16} {percent:>3}% {elapsed:>3}  {wide_msg}\r");
        let bar = ProgressBar::new(Self::STEPS.into())
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    /// Shows the share that is done, from 0 to 1, and a message.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a share")]
    pub fn show(&self, done: f64, message: String) {
        self.0.set_position((done * f64::from(Self::STEPS)) as u64);
        self.0.set_message(message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_holds_its_share_and_its_message() {
        let bar = Bar(ProgressBar::hidden());
        bar.show(0.25, "9 moves".to_owned());
        assert_eq!((bar.0.position(), &*bar.0.message()), (250, "9 moves"));
    }
}
