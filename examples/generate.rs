//! `cargo run --example generate cross --seed 7 --kind sparse --rows 20 --cols 40`
//!
//! Prints a valid input. Whatever the options leave open is drawn from the seed.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use grid_core::scan::MAX_CELLS;
use grid_core::{Size, cli};
use grid_tools::random::{Rng, cross, pizza, seeded, tour};
use rand::RngExt;

/// The largest side drawn from a seed: small enough that a failing input can be read.
const LARGEST_SIDE: usize = 10;

/// Prints a valid input. Whatever the options leave open is drawn from the seed
#[derive(Parser)]
#[command(
    name = "generate",
    subcommand_value_name = "PROBLEM",
    subcommand_help_heading = "Problems"
)]
#[command(disable_help_subcommand = true)]
struct Options {
    /// The same seed and options always give the same input
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    #[command(subcommand)]
    problem: Problem,
}

#[derive(Subcommand)]
enum Problem {
    /// A recipe and a start (the judge has sides from 3 to 50)
    Pizza {
        /// The side of the board [default: from 3 to 10]
        #[arg(long, value_parser = up_to(MAX_CELLS.isqrt()))]
        size: Option<usize>,
        /// Which cells hold a ball [default: any]
        #[arg(long)]
        kind: Option<pizza::Kind>,
    },
    /// A picture (the judges have sides from 3 to 100, or to 1000)
    Cross {
        #[command(flatten)]
        shape: Shape,
        /// How the stars lie [default: any]
        #[arg(long)]
        kind: Option<cross::Kind>,
    },
    /// A grid of weights (the judge has sides from 2 to 1000)
    Tour {
        #[command(flatten)]
        shape: Shape,
        /// How the weights lie [default: any]
        #[arg(long)]
        kind: Option<tour::Kind>,
    },
}

#[derive(Args)]
struct Shape {
    /// The number of rows [default: from the judge's least to 10]
    #[arg(long, value_parser = up_to(MAX_CELLS))]
    rows: Option<usize>,
    /// The number of columns [default: likewise]
    #[arg(long, value_parser = up_to(MAX_CELLS))]
    cols: Option<usize>,
    /// The number of both
    #[arg(long, value_parser = up_to(MAX_CELLS.isqrt()), conflicts_with_all = ["rows", "cols"])]
    size: Option<usize>,
    /// Whether the rows and the columns drawn are even or odd in number
    #[arg(long, conflicts_with_all = ["rows", "cols", "size"])]
    parity: Option<Parity>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Parity {
    EvenEven,
    EvenOdd,
    OddEven,
    OddOdd,
}

fn main() -> ExitCode {
    let Options { seed, problem } = Options::parse();
    cli::print(|output| Ok(output.write_all(generate(problem, &mut seeded(seed))?.as_bytes())?))
}

fn generate(problem: Problem, rng: &mut Rng) -> Result<String, Box<dyn Error>> {
    Ok(match problem {
        Problem::Pizza { size, kind } => {
            let side = size.unwrap_or_else(|| rng.random_range(3..=LARGEST_SIDE));
            pizza::text(&pizza::input(or_any(kind, rng), side, rng))
        }
        Problem::Cross { shape, kind } => {
            cross::text(&cross::picture(or_any(kind, rng), shape.size(3, rng)?, rng))
        }
        Problem::Tour { shape, kind } => {
            tour::text(&tour::weights(or_any(kind, rng), shape.size(2, rng)?, rng))
        }
    })
}

impl Shape {
    fn size(&self, least: usize, rng: &mut Rng) -> Result<Size, String> {
        let [rows_odd, cols_odd] = match or_any(self.parity, rng) {
            Parity::EvenEven => [0, 0],
            Parity::EvenOdd => [0, 1],
            Parity::OddEven => [1, 0],
            Parity::OddOdd => [1, 1],
        };
        let mut side = |given: Option<usize>, odd: usize| {
            let halves = (least - odd).div_ceil(2)..=(LARGEST_SIDE - odd) / 2;
            given.or(self.size).unwrap_or_else(|| 2 * rng.random_range(halves) + odd)
        };
        let size = Size::new(side(self.rows, rows_odd), side(self.cols, cols_odd));
        match size.checked_area() {
            Some(..=MAX_CELLS) => Ok(size),
            _ => Err(format!("{size} is more than the limit of {MAX_CELLS} cells")),
        }
    }
}

fn or_any<T: ValueEnum>(given: Option<T>, rng: &mut Rng) -> T {
    let all = T::value_variants();
    given.unwrap_or_else(|| all[rng.random_range(0..all.len())].clone())
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}
