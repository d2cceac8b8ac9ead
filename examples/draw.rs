//! `cargo run --example draw pizza examples/samples/pizza.txt > pizza.svg`
//!
//! Prints an SVG of our answer to an input, or of anyone's.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use grid_core::cli;
use grid_core::scan::ReadError;
use grid_tools::problem::{Problem, open};
use grid_tools::{picture, program, verdict};

/// Prints an SVG of an answer, for a grid of up to 100 by 100
#[derive(Parser)]
#[command(name = "draw")]
struct Options {
    problem: Problem,
    /// The problem's input
    input: PathBuf,
    /// The answer to draw in place of ours. A wrong one is drawn too, with its fault as the caption
    output: Option<PathBuf>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    cli::print(|output| Ok(output.write_all(draw(&options)?.as_bytes())?))
}

fn draw(options: &Options) -> Result<String, Box<dyn Error>> {
    let input = options.problem.load_input(&options.input)?;
    picture::check_size(input.size())?;
    let judged = |attempt| (verdict::judge(&attempt), attempt);
    let (verdict, attempt) = match &options.output {
        None => judged(input.solved()?),
        Some(path) => match open(path).and_then(|output| input.clone().with_answer(output)) {
            Ok(attempt) => judged(attempt),
            // A row 0 or an arm 0 has no picture, so the input stands alone with the fault.
            Err(ReadError::OutOfRange(why)) => {
                (Err(why.to_string()), input.with_answer(&b"0"[..])?)
            }
            Err(why) => {
                return Err(format!("the output {:?}: {why}", path.to_string_lossy()).into());
            }
        },
    };
    if let Err(why) = &verdict {
        program::tell(&format!("wrong answer: {why}"));
    }
    Ok(picture::draw(&attempt, &verdict))
}
