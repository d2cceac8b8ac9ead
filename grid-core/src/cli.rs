//! The frame of a program that reads one input and prints one answer. Needs the `cli` feature.
//!
//! ```no_run
//! use std::io::{BufRead, Write};
//! use std::process::ExitCode;
//!
//! fn main() -> ExitCode {
//!     grid_core::cli::run("any text, to count its lines", |input, output| {
//!         Ok(writeln!(output, "{}", input.lines().count())?)
//!     })
//! }
//! ```
//!
//! The program reads the file named, or standard input if there is none or it is `-`.
//! At a terminal it says what it is waiting for, and `--help` says the same.
//!
//! | Exit status | Meaning |
//! |---|---|
//! | 0 | The whole answer was written. |
//! | 1 | Reading, solving or writing failed. Standard error says why, unless a pipe was closed. |
//! | 2 | The arguments are wrong. |

use std::env;
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;

use itertools::Itertools;

use crate::text::quoted;

/// The file or standard input.
pub type Input = Box<dyn BufRead>;

/// Standard output, buffered.
#[derive(Debug)]
pub struct Output {
    stdout: BufWriter<Stdout>,
}

/// On Unix, the standard library's handle looks for line ends in all that passes, and reports a
/// write to a descriptor that is not open for writing as a success. A plain file does neither.
#[cfg(unix)]
type Stdout = File;
#[cfg(not(unix))]
type Stdout = io::Stdout;

impl Output {
    fn open() -> io::Result<Self> {
        let stdout = io::stdout();
        #[cfg(unix)]
        let stdout = File::from(
            std::os::fd::AsFd::as_fd(&stdout).try_clone_to_owned().map_err(failed_write)?,
        );
        Ok(Self { stdout: BufWriter::with_capacity(1 << 16, stdout) })
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes).map_err(failed_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush().map_err(failed_write)
    }
}

/// Runs `solve` as the program `NAME [FILE]`. `format` describes the input to a person,
/// to follow the word "Reads".
#[must_use = "`main` should return it"]
pub fn run(
    format: &str,
    solve: impl FnOnce(Input, &mut Output) -> Result<(), Box<dyn Error>>,
) -> ExitCode {
    run_with([], format, |[], input, output| solve(input, output))
}

/// Like [`run`], for a program that takes some positive numbers before the file.
///
/// ```no_run
/// use std::io::{BufRead, Write};
/// use std::process::ExitCode;
///
/// fn main() -> ExitCode {
///     grid_core::cli::run_with(["COUNT"], "any text", |[count], input, output| {
///         input.lines().take(count.get()).try_for_each(|line| Ok(writeln!(output, "{}", line?)?))
///     })
/// }
/// ```
#[must_use = "`main` should return it"]
pub fn run_with<const N: usize>(
    names: [&str; N],
    format: &str,
    solve: impl FnOnce([NonZeroUsize; N], Input, &mut Output) -> Result<(), Box<dyn Error>>,
) -> ExitCode {
    let mut args = env::args_os();
    let path = args.next().unwrap_or_default();
    let program = Path::new(&path).file_stem().unwrap_or_default().display();
    let usage = || format!("Usage: {program} {}", names.iter().chain(&["[FILE]"]).format(" "));

    let args = args.collect_vec();
    if args.iter().any(|arg| arg == "-h" || arg == "--help") {
        let help =
            format!("{}\n\nReads {format}.\nWithout FILE, it reads standard input.", usage());
        return answer(|output| Ok(writeln!(output, "{help}")?));
    }
    match parse(names, &args) {
        Ok((numbers, file)) => answer(|output| solve(numbers, open(file, format)?, output)),
        Err(mistake) => {
            tell(&format!("error: {mistake}\n{}", usage()));
            ExitCode::from(2)
        }
    }
}

fn answer(write: impl FnOnce(&mut Output) -> Result<(), Box<dyn Error>>) -> ExitCode {
    let outcome = Output::open().map_err(Box::from).and_then(|mut output| {
        let outcome = write(&mut output).and_then(|()| Ok(output.flush()?));
        // What is still buffered is part of an answer that failed.
        drop(output.stdout.into_parts());
        outcome
    });
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
        tell(&format!("error: {error}"));
    }
    ExitCode::FAILURE
}

fn parse<'a, const N: usize>(
    names: [&str; N],
    args: &'a [OsString],
) -> Result<([NonZeroUsize; N], Option<&'a OsStr>), String> {
    let show = |arg: &OsStr| quoted(&arg.to_string_lossy());
    let mut args = args.iter().map(OsString::as_os_str);
    let mut numbers = [NonZeroUsize::MIN; N];
    for (number, name) in numbers.iter_mut().zip(names) {
        let arg = args.next().ok_or_else(|| format!("{name} is missing"))?;
        *number = (arg.to_string_lossy().parse())
            .map_err(|_| format!("expected {name}, a number from 1, found {}", show(arg)))?;
    }
    match (args.next().filter(|&file| file != "-"), args.next()) {
        (Some(option), _) if option.as_encoded_bytes().starts_with(b"-") => {
            Err(format!("expected FILE or `--help`, found {}", show(option)))
        }
        (file, None) => Ok((numbers, file)),
        (_, Some(extra)) => Err(format!("expected nothing after FILE, found {}", show(extra))),
    }
}

fn open(file: Option<&OsStr>, format: &str) -> Result<Input, Box<dyn Error>> {
    let Some(path) = file else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(&format!("Waiting for {format}.\nEnd the input with {end}."));
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    // A folder opens without complaint, so read a little while the name is at hand.
    let opened = File::open(path).map(BufReader::new).and_then(|mut file| {
        file.fill_buf()?;
        Ok(file)
    });
    match opened {
        Ok(file) => Ok(Box::new(file)),
        Err(why) => Err(format!("cannot read {:?}: {why}", path.to_string_lossy()).into()),
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is made for `map_err`")]
fn failed_write(why: io::Error) -> io::Error {
    io::Error::new(why.kind(), format!("cannot write the answer: {why}"))
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
