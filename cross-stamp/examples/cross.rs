//! `cargo run --release --example cross examples/samples/cross.txt`
//!
//! Prints crosses that draw a picture, or -1, as Baekjoon 16924 and Codeforces 1015E want it.

use std::process::ExitCode;

use cross_stamp::judge;
use grid_core::cli;

fn main() -> ExitCode {
    cli::run(judge::INPUT_FORMAT, |input, output| {
        let picture = judge::read_input(input)?;
        let cover = cross_stamp::cover(&picture).ok();
        Ok(judge::write_answer(output, cover.as_ref())?)
    })
}
