use std::iter;

use grid_core::{Grid, ShapeError, Size, Transform};
use itertools::Itertools;

use crate::{holds, numbered, panic_message};

#[test]
fn edits_agree_with_a_list_of_rows() {
    fn property(grid: Grid<u8>, at: u8, cell: u8) -> bool {
        let (size, transposed) = (grid.size(), grid.transformed(Transform::Transpose));
        let at = usize::from(at) % (size.rows + 1);
        let new = iter::successors(Some(cell), |cell| Some(cell.wrapping_add(1)))
            .take(size.cols)
            .collect_vec();
        let mut model = grid.rows().map(<[u8]>::to_vec).collect_vec();
        model.insert(at, new.clone());

        let (mut by_row, mut by_column) = (grid.clone(), transposed.clone());
        by_row.insert_row(at, new.clone()).unwrap();
        by_column.insert_column(at, new.clone()).unwrap();
        by_row.rows().eq(&model)
            && by_column == by_row.transformed(Transform::Transpose)
            && (by_row.remove_row(at), by_column.remove_column(at))
                == (Some(new.clone()), Some(new))
            && (by_row, by_column) == (grid, transposed)
    }
    holds(property as fn(_, _, _) -> _);
}

#[test]
fn a_refused_edit_names_its_axis_and_changes_nothing() {
    let mut grid = numbered(2, 3);
    let errors = [
        grid.insert_row(3, [0; 3]),
        grid.insert_column(4, [0; 2]),
        grid.insert_row(1, [0; 2]),
        grid.insert_column(1, 0..),
    ];
    assert_eq!(
        errors.map(|error| error.unwrap_err().to_string()),
        [
            "cannot insert row 3 into a grid of 2 rows by 3 columns",
            "cannot insert column 4 into a grid of 2 rows by 3 columns",
            "row 1 should have 3 cells, but has 2",
            "column 1 should have 2 cells, but has more",
        ]
    );
    assert_eq!((grid.remove_row(2), grid.remove_column(3)), (None, None));
    assert_eq!(grid, numbered(2, 3));
}

#[test]
fn a_panicking_iterator_leaves_the_grid_whole() {
    let mut grid = numbered(2, 3);
    let faulty = || iter::once(1).chain(iter::from_fn(|| panic!("no more")));
    assert_eq!(panic_message(|| grid.insert_row(1, faulty())), "no more");
    assert_eq!(panic_message(|| grid.insert_column(1, faulty())), "no more");
    assert_eq!(grid, numbered(2, 3));
}

#[test]
fn a_grid_cannot_grow_too_large() {
    let size = Size::new(usize::MAX / 2, 0);
    let (mut tall, mut wide) = (Grid::filled(size, 0), Grid::filled(size.transposed(), 0));
    assert!(matches!(tall.insert_row(0, []), Err(ShapeError::TooLarge { .. })));
    assert!(matches!(wide.insert_column(0, []), Err(ShapeError::TooLarge { .. })));
    assert_eq!((tall.size(), wide.size()), (size, size.transposed()));
}
