//! `cargo run --example life`
//!
//! Conway's game of life on a torus: a glider crosses the edge and comes back on the other side.

use std::error::Error;
use std::io::{self, Write};

use grid_core::{Border, Grid};

const GLIDER: &str = "\
..........
.......#..
........#.
......###.
..........
..........";

fn main() -> Result<(), Box<dyn Error>> {
    let mut world = Grid::parse_with(GLIDER, |symbol| Some(u8::from(symbol == '#')))?;
    for generation in 0..=12 {
        if generation % 4 == 0 {
            let picture = world.display_with(|&cell| if cell == 1 { '#' } else { '.' });
            writeln!(io::stdout(), "Generation {generation}\n{picture}\n")?;
        }
        world = world.stencil(Border::Wrap, |around| {
            let alive: u8 = around.neighbors8().iter().sum();
            u8::from(matches!((around.center(), alive), (1, 2) | (_, 3)))
        });
    }
    Ok(())
}
