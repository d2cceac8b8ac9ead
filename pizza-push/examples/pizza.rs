//! `cargo run --release --example pizza examples/samples/pizza.txt`
//!
//! Prints moves that make a recipe, as Baekjoon 32113 wants it.

use std::process::ExitCode;

use grid_core::cli;
use pizza_push::judge;

fn main() -> ExitCode {
    cli::run(judge::INPUT_FORMAT, |input, output| {
        let judge::Input { recipe, start } = judge::read_input(input)?;
        let plan = pizza_push::plan(&recipe, start)?;
        Ok(judge::write_answer(output, &plan)?)
    })
}
