use grid_core::{Compass, Direction, Offset, Pos, Rect, Size};
use itertools::{Itertools, iproduct};

use crate::{holds, panic_message};

const MAX: usize = usize::MAX;

#[test]
fn offsets_carry_one_position_to_another() {
    fn property(a: Pos, b: Pos) -> bool {
        let (mut added, mut subtracted) = (a, b);
        added += b - a;
        subtracted -= b - a;
        (added, subtracted) == (b, a) && a + (b - a) == b && b - (b - a) == a && -(b - a) == a - b
    }
    holds(property as fn(_, _) -> _);
}

#[test]
fn offsets_add_subtract_and_scale() {
    let (a, b) = (Offset::new(2, -3), Offset::new(5, 7));
    assert_eq!(
        [a + b, a - b, a * 4],
        [Offset::new(7, 4), Offset::new(-3, -10), Offset::new(8, -12)]
    );
}

#[test]
fn arithmetic_never_wraps() {
    assert_eq!(Pos::new(MAX, 0).checked_add(Direction::Down), None);
    assert!(panic_message(|| Pos::ORIGIN + Offset::new(0, -1)).contains("not a position"));
    assert!(panic_message(|| Pos::ORIGIN - Offset::new(1, 0)).contains("not a position"));
    assert!(panic_message(|| Pos::new(0, MAX) - Pos::ORIGIN).contains("too long"));
    assert_eq!(Pos::new(MAX, MAX) - Pos::new(MAX - 1, MAX), Offset::new(1, 0));
    assert_eq!(Pos::new(MAX, MAX).manhattan_distance(Pos::ORIGIN), MAX);
}

#[test]
fn distances_count_steps() {
    let (a, b) = (Pos::new(1, 9), Pos::new(4, 2));
    assert_eq!((a.manhattan_distance(b), a.chebyshev_distance(b)), (10, 7));
    assert_eq!(a.transposed().chebyshev_distance(b.transposed()), 7);
}

#[test]
fn an_area_that_overflows_is_noticed() {
    let huge = Size::new(MAX / 2 + 1, 2);
    assert_eq!(huge.checked_area(), None);
    assert!(panic_message(|| huge.area()).contains("by 2 columns overflows"));
    assert_eq!(Size::new(MAX, MAX).index_of(Pos::new(2, 0)), None);
}

#[test]
fn positions_and_indices_agree_from_both_ends() {
    fn property(size: Size, from_back: Vec<bool>) -> bool {
        let all = iproduct!(0..size.rows, 0..size.cols)
            .map(|(row, col)| Pos::new(row, col))
            .collect_vec();
        let (mut ours, mut theirs) = (size.positions(), all.iter().copied());
        size.is_empty() == all.is_empty()
            && size.pos_at(all.len()).is_none()
            && all.iter().enumerate().all(|(index, &pos)| {
                size.index_of(pos) == Some(index) && size.pos_at(index) == Some(pos)
            })
            && from_back.into_iter().all(|back| {
                ours.len() == theirs.len()
                    && if back {
                        ours.next_back() == theirs.next_back()
                    } else {
                        ours.next() == theirs.next()
                    }
            })
    }
    holds(property as fn(_, _) -> _);
}

#[test]
fn messages_put_rows_first() {
    let error = Size::new(1, 3).check(Pos::new(0, 3)).unwrap_err();
    assert_eq!(error.to_string(), "row 0, column 3 is outside a grid of 1 row by 3 columns");
    assert_eq!(Size::new(1, 3).index_of(Pos::new(1, 0)), None);
}

#[test]
fn neighbors_come_clockwise_from_above() {
    let (size, middle) = (Size::new(3, 4), Pos::new(1, 1));
    let pairs = |positions: Vec<Pos>| positions.iter().map(|pos| (pos.row, pos.col)).collect_vec();
    assert_eq!(pairs(size.neighbors(middle).collect()), [(0, 1), (1, 2), (2, 1), (1, 0)]);
    assert_eq!(
        pairs(size.neighbors8(middle).collect()),
        [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]
    );
    assert_eq!(pairs(size.neighbors8(Pos::new(2, 3)).collect()), [(1, 3), (2, 2), (1, 2)]);
}

#[test]
fn rays_run_to_the_edge() {
    let size = Size::new(3, 7);
    assert!(size.ray(Pos::new(2, 0), Compass::NorthEast).eq([Pos::new(1, 1), Pos::new(0, 2)]));
    assert!(size.ray(Pos::new(0, 6), Offset::new(1, -3)).eq([Pos::new(1, 3), Pos::new(2, 0)]));
    assert_eq!(size.ray(Pos::ORIGIN, Offset::default()).next(), None);
}

#[test]
fn wrapping_takes_any_offset() {
    let size = Size::new(3, 5);
    assert_eq!(size.wrapping_step(Pos::new(2, 4), Compass::SouthEast), Pos::ORIGIN);
    assert_eq!(size.wrapping_step(Pos::new(1, 1), Offset::new(-8, 2)), Pos::new(2, 3));
    assert_eq!(
        Size::new(MAX, 1).wrapping_step(Pos::new(MAX - 1, 0), Offset::new(3, isize::MIN)),
        Pos::new(2, 0)
    );
    assert_eq!(
        panic_message(|| Size::new(0, 5).wrapping_step(Pos::new(0, 1), Direction::Up)),
        "cannot wrap from row 0, column 1 in a grid of 0 rows by 5 columns"
    );
}

#[test]
fn rectangles_are_their_sets_of_cells() {
    fn property(a: Rect, b: Rect, size: Size) -> bool {
        let everywhere = Size::new(20, 20).positions();
        let shared = a.positions().filter(|&pos| b.contains(pos)).collect_vec();
        let corners = shared.first().zip(shared.last());
        a.positions().eq(everywhere.filter(|&pos| a.contains(pos)))
            && a.intersection(b) == corners.map(|(&first, &last)| Rect::from_corners(last, first))
            && a.fits(size)
                == (a.origin.row + a.size.rows <= size.rows
                    && a.origin.col + a.size.cols <= size.cols)
    }
    holds(property as fn(_, _, _) -> _);
}

#[test]
fn a_rectangle_past_the_last_position_fits_nothing() {
    let rect = Rect::new(Pos::new(MAX, 0), Size::new(2, 2));
    assert!(!rect.fits(Size::new(MAX, MAX)) && rect.contains(Pos::new(MAX, 1)));
    assert!(panic_message(|| rect.positions()).contains("overflows"));
}
