//! `cargo run --release --example tour examples/samples/tour.txt`
//!
//! Prints the heaviest route from corner to corner, as Baekjoon 2873 wants it.

use std::process::ExitCode;

use grid_core::cli;
use zigzag_tour::judge;

fn main() -> ExitCode {
    cli::run(judge::INPUT_FORMAT, |input, output| {
        let route = judge::read_best_route(input)?;
        Ok(judge::write_answer(output, &route)?)
    })
}
