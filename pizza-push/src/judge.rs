//! The text format of Baekjoon 32113.
//!
//! ```text
//! input         answer
//! 3             2
//! 3 1           U 1 push
//! ...           R 3 push
//! #..
//! ##.
//! ```
//!
//! The input is the side N of a square board, the row and column of the first ball, then the recipe
//! in `.` and `#`. The answer is the number of moves, at most [`max_moves`], then a line for each.
//! Its letter is the side that the move comes *from*: `U` and `D` take a column, `L` and `R` a row.
//! Rows and columns count from one. The format has `-1` for "impossible", which is never right.
//!
//! The judge has N from 3 to 50. The reader takes any N from 1 to 16,384, which makes
//! [`MAX_CELLS`] cells, saved in any form that [`grid_core::scan`] forgives. Each function takes
//! time linear in its text.
//!
//! ```
//! use pizza_push::judge;
//!
//! let input = judge::read_input("3\n3 1\n...\n#..\n##.\n".as_bytes())?;
//! let mut answer = Vec::new();
//! judge::write_answer(&mut answer, &pizza_push::plan(&input.recipe, input.start)?)?;
//! assert_eq!(answer, b"2\nU 1 push\nR 3 push\n");
//!
//! pizza_push::verify(&input.recipe, input.start, judge::read_answer(&answer[..])?.unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, BufRead, Write};

use grid_core::scan::{MAX_CELLS, ReadError, Scanner};
use grid_core::{Direction, Grid, Pos, Size};

use crate::{Action, Move, Plan, Side};

/// The input format in one sentence, for a program's help.
pub const INPUT_FORMAT: &str =
    "a line `N`, a line `ROW COL` for the first ball, then N lines of N cells, each `.` or `#`";

/// The letter of each side, with the way that its balls travel, in the order of [`Direction::ALL`].
const SIDES: [(&str, Direction); 4] =
    [("D", Direction::Up), ("L", Direction::Right), ("U", Direction::Down), ("R", Direction::Left)];
const ACTIONS: [(&str, Action); 2] = [("push", Action::Push), ("pull", Action::Pull)];

/// One of the judge's problems.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// The picture to make, with `true` for a ball.
    pub recipe: Grid<bool>,
    /// The first ball, counted from zero.
    pub start: Pos,
}

/// The most moves that the judge accepts: two for each cell.
#[must_use]
pub const fn max_moves(size: Size) -> usize {
    size.rows.saturating_mul(size.cols).saturating_mul(2)
}

/// Reads a recipe and its start.
///
/// ```
/// let input = pizza_push::judge::read_input("2\n1 2\n.#\n##".as_bytes())?;
/// assert_eq!(input.start, grid_core::Pos::new(0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the reader fails or the text is not an input. The error says where and why.
pub fn read_input(reader: impl BufRead) -> Result<Input, ReadError> {
    let mut scanner = Scanner::by_line(reader)?;
    let side = scanner.number("a board size", 1..=MAX_CELLS.isqrt())?;
    scanner.end_line()?;
    let row = scanner.number("the first ball's row", 1..=side)?;
    let col = scanner.number("the first ball's column", 1..=side)?;
    scanner.end_line()?;
    let recipe = scanner.picture(Size::new(side, side), '.', '#')?;
    scanner.finish()?;
    Ok(Input { recipe, start: Pos::new(row - 1, col - 1) })
}

/// Writes a plan. Give it a buffered writer.
///
/// ```
/// use grid_core::{Grid, Pos};
///
/// let mut text = Vec::new();
/// let plan = pizza_push::plan(&Grid::from_rows([[true, true]])?, Pos::ORIGIN)?;
/// pizza_push::judge::write_answer(&mut text, &plan)?;
/// assert_eq!(text, b"1\nR 1 push\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the writer fails.
pub fn write_answer(mut writer: impl Write, plan: &Plan) -> io::Result<()> {
    writeln!(writer, "{}", plan.len())?;
    let mut digits = itoa::Buffer::new();
    for Move { side, action } in plan {
        let (letter, verb) = (SIDES[side.inward() as usize].0, ACTIONS[action as usize].0);
        for part in [letter, " ", digits.format(side.line() + 1), " ", verb, "\n"] {
            writer.write_all(part.as_bytes())?;
        }
    }
    Ok(())
}

/// Reads the moves of anyone's answer, without judging them. `None` is the answer `-1`.
///
/// It reads word by word, so line ends may stand anywhere.
///
/// ```
/// use pizza_push::{Action, Move, Side, judge};
///
/// let moves = judge::read_answer("1\nU 3 pull".as_bytes())?;
/// assert_eq!(moves, Some(vec![Move::new(Side::Top { col: 2 }, Action::Pull)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the reader fails, the text is not an answer, or a number is out of range for every input.
pub fn read_answer(reader: impl BufRead) -> Result<Option<Vec<Move>>, ReadError> {
    let mut scanner = Scanner::by_word(reader)?;
    let count = scanner.count("a number of moves")?;
    let moves = count.map(|count| (0..count).map(|_| read_move(&mut scanner)).collect());
    let moves = moves.transpose()?;
    scanner.finish()?;
    Ok(moves)
}

fn read_move(scanner: &mut Scanner<impl BufRead>) -> Result<Move, ReadError> {
    let inward = scanner.word(&SIDES)?;
    let line =
        scanner.number(if inward.is_vertical() { "a column" } else { "a row" }, 1..=MAX_CELLS)?;
    Ok(Move::new(Side::on_line(line - 1, inward), scanner.word(&ACTIONS)?))
}
