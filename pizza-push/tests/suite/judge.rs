use grid_core::{Grid, Pos, Size};
use pizza_push::Action::{Pull, Push};
use pizza_push::judge::{Input, max_moves, read_answer, read_input, write_answer};
use pizza_push::{Move, Side, plan};

use crate::{holds, recipe};

#[test]
fn an_input_counts_from_one() {
    let input = read_input("2\n1 2\n.#\n##\n".as_bytes()).unwrap();
    assert_eq!(input, Input { recipe: recipe(".# ##"), start: Pos::new(0, 1) });
    assert_eq!(max_moves(Size::new(3, 5)), 30);
}

#[test]
fn a_bad_input_is_placed() {
    for (text, start) in [
        ("0\n", "line 1, column 1: expected a board size from 1 to 16384, found 0"),
        ("16385\n", "line 1, column 1: expected a board size from 1 to 16384, found 16385"),
        ("1 1\n1\n#", "line 1, column 3: expected the end of the line"),
        ("2\n3 1\n", "line 2, column 1: expected the first ball's row from 1 to 2, found 3"),
        ("2\n1 0\n", "line 2, column 3: expected the first ball's column from 1 to 2, found 0"),
        ("1\n1 1\n*", "line 3, column 1: expected `.` or `#`"),
        ("1\n1 1\n#\n#", "line 4, column 1: expected the end of the text"),
    ] {
        let message = read_input(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_letter_is_the_side_that_a_move_comes_from() {
    let moves = read_answer("4 U 1 push\nD 2 pull\n\nL  3 push R 4\npull".as_bytes()).unwrap();
    let expected = [
        Move::new(Side::Top { col: 0 }, Push),
        Move::new(Side::Bottom { col: 1 }, Pull),
        Move::new(Side::Left { row: 2 }, Push),
        Move::new(Side::Right { row: 3 }, Pull),
    ];
    assert_eq!(moves.unwrap(), expected);
    assert_eq!(read_answer("-1\n".as_bytes()).unwrap(), None);
}

#[test]
fn a_bad_answer_is_an_error() {
    for text in [
        "",
        "1",
        "1 U 1",
        "1 u 1 push",
        "1 U 0 push",
        "1 U 1 shove",
        "0 0",
        "-1 0",
        "99999999999999 U",
    ] {
        assert!(read_answer(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn what_is_written_is_read_back() {
    fn property(recipe: Grid<bool>) -> bool {
        plan(&recipe, Pos::ORIGIN).into_iter().all(|plan| {
            let mut text = Vec::new();
            write_answer(&mut text, &plan).unwrap();
            plan.iter().eq(read_answer(&text[..]).unwrap().unwrap())
        })
    }
    holds(property as fn(_) -> _);
}
