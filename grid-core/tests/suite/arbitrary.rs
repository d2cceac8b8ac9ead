use std::collections::HashSet;
use std::hash::Hash;

use grid_core::{Compass, Direction, Grid, Offset, Pos, Rect, Size, Transform};
use quickcheck::{Arbitrary, Gen};

fn distinct<T: Arbitrary + Eq + Hash>() -> usize {
    let mut source = Gen::from_size_and_seed(9, 1);
    (0..5000).map(|_| T::arbitrary(&mut source)).collect::<HashSet<T>>().len()
}

/// Where shrinking ends for a property that fails while this test passes.
fn smallest<T: Arbitrary>(mut value: T, fails: impl Fn(&T) -> bool) -> T {
    while let Some(smaller) = value.shrink().find(&fails) {
        value = smaller;
    }
    value
}

#[test]
fn every_small_value_turns_up() {
    assert_eq!([distinct::<Pos>(), distinct::<Size>(), distinct::<Grid<()>>()], [16; 3]);
    assert_eq!([distinct::<Offset>(), distinct::<Rect>()], [49, 256]);
    assert_eq!(
        [distinct::<Direction>(), distinct::<Compass>(), distinct::<Transform>()],
        [4, 8, 8]
    );
}

#[test]
fn shrinking_finds_the_smallest_failure() {
    let grid = Grid::from_rows([[1_u8, 2, 3], [4, 50, 6]]).unwrap();
    assert_eq!(
        smallest(grid, |grid| grid.iter().any(|&cell| cell >= 20)),
        Grid::from_rows([[20]]).unwrap()
    );

    let rect = Rect::new(Pos::new(5, 6), Size::new(7, 8));
    let least = Rect::new(Pos::new(0, 2), Size::new(3, 0));
    assert_eq!(smallest(rect, |rect| rect.origin.col >= 2 && rect.size.rows >= 3), least);
    assert_eq!(smallest(Offset::new(9, 4), |offset| offset.rows > 1), Offset::new(2, 0));
    assert_eq!(smallest(Direction::Left, |&way| way != Direction::Up), Direction::Right);
}
