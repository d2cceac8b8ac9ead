//! `cargo run --release --example tour_closed examples/samples/tour.txt`
//!
//! Prints the heaviest closed route: its start as `ROW COL` from one, then the steps back to there.

use std::process::ExitCode;

use grid_core::cli;
use zigzag_tour::judge;

fn main() -> ExitCode {
    cli::run(judge::INPUT_FORMAT, |input, output| {
        let route = zigzag_tour::best_closed_route(&judge::read_input(input)?)?;
        Ok(judge::write_with_start(output, &route)?)
    })
}
