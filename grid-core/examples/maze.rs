//! `cargo run --example maze`
//!
//! Finds a shortest way through a maze, and draws it with arrows.

use std::error::Error;
use std::io::{self, Write};

use grid_core::{Direction, Grid};
use itertools::Itertools;

const MAZE: &str = "\
#####################
#S    #       #     #
# ### # ##### # ### #
#   #   #   #   #   #
### ##### # ##### ###
#   #     #     #   #
# ### ######### ### #
#             #    E#
#####################";

fn main() -> Result<(), Box<dyn Error>> {
    let mut maze: Grid<char> = MAZE.parse()?;
    let start = maze.position(|&cell| cell == 'S').ok_or("the maze has no start")?;
    let exit = maze.position(|&cell| cell == 'E').ok_or("the maze has no exit")?;

    let path = maze.distances([start], |&cell| cell != '#').path_to(exit).ok_or("no way out")?;
    for (&here, &next) in path.iter().skip(1).tuple_windows() {
        maze[here] = Direction::between(here, next).ok_or("the path jumps")?.arrow();
    }
    Ok(writeln!(io::stdout(), "{maze}\n{} steps", path.len() - 1)?)
}
