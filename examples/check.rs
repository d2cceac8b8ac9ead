//! `cargo run --example check tour input.txt output.txt`
//!
//! Judges anyone's output, by the conventions of testlib or of Kattis.

use std::ffi::OsString;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use clap::Parser;
use grid_core::scan::ReadError;
use grid_tools::problem::{Problem, open};
use grid_tools::program::tell;
use grid_tools::verdict;

/// Judges an output, and says on standard error what it scores or why it is wrong
#[derive(Parser)]
#[command(
    name = "check",
    override_usage = "check <PROBLEM> <INPUT> <OUTPUT> [ANSWER]\n       \
        check --kattis <PROBLEM> <INPUT> <ANSWER> <FEEDBACK_DIR>",
    after_help = "Exit status, as in testlib: 0 accepted, 1 wrong answer, 2 presentation error, \
        3 checker failure.\nFor Kattis and DOMjudge, see `check --kattis --help`."
)]
struct Testlib {
    problem: Problem,
    /// The problem's input
    input: PathBuf,
    /// The output to judge
    output: PathBuf,
    /// The jury's answer, which is not needed
    answer: Option<OsString>,
}

/// Judges the output on standard input, as an output validator for Kattis or DOMjudge
#[derive(Parser)]
#[command(name = "check", after_help = "Exit status: 42 accepted, 43 wrong, 3 checker failure.")]
struct Kattis {
    /// Follow this convention
    #[arg(long = "kattis", required = true)]
    chosen: bool,
    problem: Problem,
    /// The problem's input
    input: PathBuf,
    /// The jury's answer, which is not needed
    answer: OsString,
    /// The folder in which to write judgemessage.txt
    feedback_dir: PathBuf,
    /// The problem's validator flags, which are ignored
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<OsString>,
}

#[derive(Clone, Copy)]
enum Status {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    Failure = 3,
}

fn main() -> ExitCode {
    let status = if env::args_os().any(|arg| arg == "--kattis") {
        Kattis::try_parse().map(|args| kattis(&args))
    } else {
        Testlib::try_parse().map(|args| testlib(&args))
    };
    // Clap's own status for bad usage, 2, would blame the contestant.
    ExitCode::from(status.unwrap_or_else(|usage| match usage.print() {
        Ok(()) if !usage.use_stderr() => 0,
        _ => Status::Failure as u8,
    }))
}

fn testlib(args: &Testlib) -> u8 {
    let (status, message) = check(args.problem, &args.input, open(&args.output));
    tell(&message);
    status as u8
}

fn kattis(args: &Kattis) -> u8 {
    let (status, message) = check(args.problem, &args.input, Ok(io::stdin().lock()));
    let written = fs::write(args.feedback_dir.join("judgemessage.txt"), format!("{message}\n"));
    match (status, written) {
        (Status::Accepted, Ok(())) => return 42,
        (Status::WrongAnswer | Status::PresentationError, Ok(())) => return 43,
        (Status::Failure, _) => tell(&message),
        (_, Err(why)) => tell(&format!("checker failure: cannot write judgemessage.txt: {why}")),
    }
    Status::Failure as u8
}

fn check(
    problem: Problem,
    input: &Path,
    output: Result<impl BufRead, ReadError>,
) -> (Status, String) {
    let attempt = problem.load_input(input).map(|input| input.with_answer(output?));
    let (status, details) = match attempt {
        Ok(Ok(attempt)) => match verdict::judge(&attempt) {
            Ok(score) => (Status::Accepted, score),
            Err(why) => (Status::WrongAnswer, why),
        },
        Ok(Err(ReadError::OutOfRange(why))) => (Status::WrongAnswer, why.to_string()),
        Ok(Err(ReadError::Malformed(why))) => (Status::PresentationError, why.to_string()),
        // As in testlib, an output that was never written is the contestant's fault.
        Ok(Err(ReadError::Io(why))) if why.kind() == io::ErrorKind::NotFound => {
            (Status::PresentationError, "the output file does not exist".to_owned())
        }
        Ok(Err(why)) => (Status::Failure, format!("the output: {why}")),
        Err(why) => (Status::Failure, why),
    };
    let name =
        ["accepted", "wrong answer", "presentation error", "checker failure"][status as usize];
    (status, format!("{name}: {details}"))
}
