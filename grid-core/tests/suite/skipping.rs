//! Every iterator of cells or positions, held to a vector of its items under any mix of jumps.

use std::fmt::Debug;

use grid_core::ndarray::arr0;
use grid_core::{Grid, GridView, Offset, Pos, Rect, Size, Transform};
use itertools::{Itertools, iproduct};

use crate::holds;

/// From which end to take an item, and how many to skip before it.
type Jumps = Vec<(bool, u8)>;

#[track_caller]
fn assert_walks<I>(mut ours: I, items: Vec<I::Item>, jumps: &Jumps)
where
    I: DoubleEndedIterator<Item: PartialEq + Debug>,
{
    let mut model = items.into_iter();
    for &(from_back, jump) in jumps.iter().take(jumps.len() % 8) {
        assert_eq!(ours.size_hint(), model.size_hint());
        let n =
            if jump == u8::MAX { usize::MAX } else { usize::from(jump % 32).saturating_sub(12) };
        match (from_back, n) {
            (false, 0) => assert_eq!(ours.next(), model.next()),
            (true, 0) => assert_eq!(ours.next_back(), model.next_back()),
            (false, _) => assert_eq!(ours.nth(n - 1), model.nth(n - 1)),
            (true, _) => assert_eq!(ours.nth_back(n - 1), model.nth_back(n - 1)),
        }
    }
    match jumps.len() % 3 {
        0 => assert_eq!(ours.count(), model.count()),
        1 => assert_eq!(ours.last(), model.last()),
        _ => {
            ours.for_each(|item| assert_eq!(Some(item), model.next()));
            assert_eq!(model.next(), None);
        }
    }
}

fn places(rect: Rect) -> Vec<Pos> {
    iproduct!(0..rect.size.rows, 0..rect.size.cols)
        .map(|(row, col)| Pos::new(rect.origin.row + row, rect.origin.col + col))
        .collect()
}

#[test]
fn positions_jump_as_a_vector_does() {
    fn property(rect: Rect, jumps: Jumps) {
        let Rect { origin, size } = rect;
        assert_walks(rect.positions(), places(rect), &jumps);
        assert_walks(size.positions(), places(size.into()), &jumps);
        assert_walks(size.rim(), size.rim().collect(), &jumps);
        assert_walks(size.neighbors8(origin), size.neighbors8(origin).collect(), &jumps);
        let line = origin.line_to(Pos::new(size.rows, size.cols));
        assert_walks(line.clone(), line.collect(), &jumps);
    }
    holds(property as fn(_, _));
}

#[test]
fn cells_jump_as_a_vector_does_in_any_layout() {
    fn property(size: Size, turn: Transform, jumps: Jumps) {
        let mut grid = Grid::from_fn(size, |pos| pos);
        let turned = grid.transformed(turn);
        let places = places(turned.size().into());
        let cells = || places.iter().map(|&pos| turned[pos]).collect_vec();

        let mut view = grid.as_view_mut().into_transformed(turn);
        assert_walks(view.iter(), cells().iter().collect(), &jumps);
        assert_walks(view.iter_mut(), cells().iter_mut().collect(), &jumps);
        let places = || places.iter().copied();
        assert_walks(view.indexed_iter(), places().zip(&cells()).collect(), &jumps);
        assert_walks(view.indexed_iter_mut(), places().zip(&mut cells()).collect(), &jumps);
        if let Some(column) = view.column(1) {
            assert_walks(column, turned.rows().map(|row| &row[1]).collect(), &jumps);
        }
    }
    holds(property as fn(_, _, _));
}

#[test]
fn rows_jump_as_a_vector_does() {
    fn property(mut grid: Grid<u8>, jumps: Jumps) {
        let Size { rows, cols } = grid.size();
        let mut model =
            (0..rows).map(|row| grid.as_slice()[row * cols..][..cols].to_vec()).collect_vec();
        assert_walks(grid.rows(), model.iter().map(Vec::as_slice).collect(), &jumps);
        assert_walks(grid.rows_mut(), model.iter_mut().map(Vec::as_mut_slice).collect(), &jumps);
    }
    holds(property as fn(_, _));
}

#[test]
fn a_ray_jumps_as_it_walks() {
    fn property(from: Pos, step: Offset, n: u8) -> bool {
        let (mut ray, n) = (Size::new(20, 30).ray(from, step), usize::from(n % 8));
        let mut model = ray.clone().collect_vec().into_iter();
        ray.nth(n) == model.nth(n) && ray.eq(model)
    }
    holds(property as fn(_, _, _) -> _);
    let widest = Size::new(usize::MAX, usize::MAX);
    assert_eq!(widest.ray(Pos::ORIGIN, Offset::new(isize::MAX, 0)).nth(usize::MAX), None);
}

/// On 64 bits, a walk over what these skip would take years.
#[test]
fn skipping_visits_nothing() {
    const SIDE: usize = 1 << (usize::BITS / 2 - 1);
    const FAR: usize = SIDE * SIDE - 2;
    let (size, cell) = (Size::new(SIDE, SIDE), arr0(7));
    let (near_start, near_end) = (Pos::new(0, 1), Pos::new(SIDE - 1, SIDE - 2));
    let view = |rows, cols| GridView::from(cell.broadcast((rows, cols)).unwrap());

    assert_eq!(size.positions().nth(FAR), Some(near_end));
    assert!(size.positions().step_by(FAR).eq([Pos::ORIGIN, near_end]));
    let square = view(SIDE, SIDE);
    assert_eq!((square.iter().skip(FAR).count(), square.iter().rev().nth(FAR)), (2, Some(&7)));
    assert_eq!(square.indexed_iter().nth_back(FAR), Some((near_start, &7)));
    assert_eq!(square.windows(Size::new(1, 1)).nth(FAR).unwrap().0, near_end);

    let (tall, wide) = (view(FAR + 1, 1), view(1, FAR + 1));
    assert!(tall.rows().nth(FAR).is_some() && tall.into_rows().nth_back(FAR).is_some());
    assert!(wide.columns().nth(FAR).is_some() && tall.column(0).unwrap().nth(FAR).is_some());
    assert_eq!(wide.row(0).unwrap().nth(FAR), Some(&7));
    assert_eq!(wide.size().rim().nth(FAR), Some(Pos::new(0, FAR)));
    assert_eq!(
        wide.size().ray(Pos::ORIGIN, Offset::new(0, 1)).nth(FAR - 1),
        Some(Pos::new(0, FAR))
    );
    assert_eq!(Pos::ORIGIN.line_to(Pos::new(0, FAR)).nth_back(FAR), Some(Pos::ORIGIN));

    let mut units = Grid::from_vec(size, [(); FAR + 2].into()).unwrap();
    let mut turned = units.as_view_mut().into_transformed(Transform::RotateLeft);
    assert!(turned.iter_mut().nth(FAR).is_some());
    assert_eq!(turned.indexed_iter_mut().nth(FAR).unwrap().0, near_end);

    let no_columns = Grid::filled(Size::new(FAR, 0), 0);
    assert!(
        no_columns.indexed_iter().next().is_none()
            && no_columns.size().positions().last().is_none()
    );
}
