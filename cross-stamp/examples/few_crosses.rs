//! `cargo run --release --example few_crosses examples/samples/cross.txt`
//!
//! Like `cross`, but it searches for an answer with few crosses.

use std::process::ExitCode;

use cross_stamp::judge;
use grid_core::cli;

fn main() -> ExitCode {
    cli::run(judge::INPUT_FORMAT, |input, output| {
        let cover = cross_stamp::small_cover(&judge::read_input(input)?).ok();
        Ok(judge::write_answer(output, cover.as_ref())?)
    })
}
