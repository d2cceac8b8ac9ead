use cross_stamp::{Cross, VerifyError, stamp, verify};
use grid_core::{Pos, Size};
use itertools::Itertools;

use crate::{cross, holds, naive, picture};

#[test]
fn stamping_agrees_with_painting_each_cell() {
    fn property(size: Size, crosses: Vec<(Pos, u8)>) -> bool {
        let crosses = crosses
            .into_iter()
            .take(30)
            .filter_map(|(center, arm)| Cross::new(center, (arm % 9).into()));
        let is_whole = |cross: Cross| {
            naive::cells(size, cross).filter(|&pos| size.contains(pos)).count()
                == 4 * cross.arm() + 1
        };
        let (inside, outside): (Vec<_>, Vec<_>) = crosses.partition(|&cross| is_whole(cross));
        stamp(size, &inside) == Ok(naive::stamp(size, inside.iter().copied()))
            && outside
                .iter()
                .all(|&cross| stamp(size, [cross]) == Err(VerifyError::OffGrid { index: 0, cross }))
            && inside.iter().all(|&cross| {
                let cells = naive::cells(size, cross).sorted().collect_vec();
                cross.positions().sorted().collect_vec() == cells
                    && size.positions().filter(|&pos| cross.contains(pos)).eq(cells)
            })
    }
    holds(property as fn(_, _) -> _);
}

#[test]
fn wrong_answers_are_rejected() {
    let picture = picture(".**.. ****. .**..");
    let [left, right, beyond] = [1, 2, 3].map(|col| cross(1, col, 1));
    assert_eq!(verify(&picture, [right, left, left]), Ok(()));
    assert_eq!(verify(&picture, [right]), Err(VerifyError::Missing { pos: Pos::new(0, 1) }));
    assert_eq!(
        verify(&picture, [left, right, beyond]),
        Err(VerifyError::Extra { pos: Pos::new(0, 3) })
    );
    for cross in [cross(1, 2, 2), cross(1, 1, usize::MAX), cross(usize::MAX, 1, 1)] {
        assert_eq!(verify(&picture, [left, cross]), Err(VerifyError::OffGrid { index: 1, cross }));
    }
}

#[test]
fn a_cross_needs_arms_and_lists_the_cells_that_exist() {
    assert_eq!(Cross::new(Pos::new(1, 1), 0), None);
    assert!(cross(0, 0, 1).positions().eq([Pos::ORIGIN, Pos::new(0, 1), Pos::new(1, 0)]));
}
