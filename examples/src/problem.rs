//! The three problems behind one type.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use clap::ValueEnum;
use cross_stamp::Cross;
use grid_core::scan::ReadError;
use grid_core::{Direction, Grid, Size};
use pizza_push::Move;

/// One of the judges' problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Problem {
    /// Build a picture by pushing and pulling (Baekjoon 32113)
    Pizza,
    /// Draw a picture with crosses (Baekjoon 16924, Codeforces 1015E)
    Cross,
    /// Find the heaviest path across a grid (Baekjoon 2873)
    Tour,
}

/// An input of any problem.
#[derive(Clone, Debug)]
pub enum Input {
    /// A recipe and its start.
    Pizza(pizza_push::judge::Input),
    /// A picture.
    Cross(Grid<bool>),
    /// Weights.
    Tour(Grid<u32>),
}

/// An input with an answer, right or wrong. `None` is the answer `-1`.
#[derive(Debug)]
pub enum Attempt {
    /// Moves for a recipe.
    Pizza(pizza_push::judge::Input, Option<Vec<Move>>),
    /// Crosses for a picture.
    Cross(Grid<bool>, Option<Vec<Cross>>),
    /// Steps over some weights.
    Tour(Grid<u32>, Vec<Direction>),
}

impl Problem {
    /// Reads an input.
    ///
    /// # Errors
    ///
    /// If the reader fails or the text is not an input.
    pub fn read_input(self, reader: impl BufRead) -> Result<Input, ReadError> {
        match self {
            Self::Pizza => pizza_push::judge::read_input(reader).map(Input::Pizza),
            Self::Cross => cross_stamp::judge::read_input(reader).map(Input::Cross),
            Self::Tour => zigzag_tour::judge::read_input(reader).map(Input::Tour),
        }
    }

    /// Reads an input from a file.
    ///
    /// # Errors
    ///
    /// A message that names the file, if it cannot be read or is not an input.
    pub fn load_input(self, path: &Path) -> Result<Input, String> {
        let input = open(path).and_then(|file| self.read_input(file));
        input.map_err(|why| format!("the input {:?}: {why}", path.to_string_lossy()))
    }
}

impl Input {
    /// The size of its grid.
    #[must_use]
    pub fn size(&self) -> Size {
        match self {
            Self::Pizza(input) => input.recipe.size(),
            Self::Cross(picture) => picture.size(),
            Self::Tour(weights) => weights.size(),
        }
    }

    /// Pairs it with anyone's answer.
    ///
    /// # Errors
    ///
    /// If the reader fails or the text is not an answer.
    pub fn with_answer(self, answer: impl BufRead) -> Result<Attempt, ReadError> {
        Ok(match self {
            Self::Pizza(input) => Attempt::Pizza(input, pizza_push::judge::read_answer(answer)?),
            Self::Cross(picture) => {
                Attempt::Cross(picture, cross_stamp::judge::read_answer(answer)?)
            }
            Self::Tour(weights) => Attempt::Tour(weights, zigzag_tour::judge::read_answer(answer)?),
        })
    }

    /// Pairs it with our best answer.
    ///
    /// # Errors
    ///
    /// If a solver refuses it, which none does for an input that a judge's format can hold.
    pub fn solved(self) -> Result<Attempt, Box<dyn std::error::Error>> {
        Ok(match self {
            Self::Pizza(input) => {
                let moves = pizza_push::plan(&input.recipe, input.start)?.iter().collect();
                Attempt::Pizza(input, Some(moves))
            }
            Self::Cross(picture) => {
                let crosses =
                    cross_stamp::small_cover(&picture).ok().map(|cover| cover.iter().collect());
                Attempt::Cross(picture, crosses)
            }
            Self::Tour(weights) => {
                let steps = zigzag_tour::best_route(&weights)?.directions().collect();
                Attempt::Tour(weights, steps)
            }
        })
    }
}

/// Opens a file for one of the readers.
///
/// # Errors
///
/// If it cannot be opened.
pub fn open(path: &Path) -> Result<BufReader<File>, ReadError> {
    Ok(BufReader::new(File::open(path)?))
}
