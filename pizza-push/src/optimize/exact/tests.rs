//! The exact search alone. Through `optimize`, the local search mostly gets to the optimum first.

use std::collections::HashMap;
use std::ops::ControlFlow;

use fastrand::Rng;
use grid_core::{Effort, Grid, Size};

use super::bitboard::{Bitboard, cells};
use super::{Search, settle};
use crate::optimize::{Best, seed};
use crate::task::Task;
use crate::verify_from;

fn picture(rows: &str) -> Grid<bool> {
    Grid::parse_with(&rows.replace(' ', "\n"), |symbol| Some(symbol == '#')).unwrap()
}

#[test]
fn from_a_poor_plan_and_a_poor_bound_it_meets_the_whole_solver() {
    let (mut rng, mut shortened) = (Rng::with_seed(1), 0);
    for _ in 0..40 {
        let [layout, recipe] = [(); 2].map(|()| Grid::from_fn(Size::new(4, 4), |_| rng.bool()));
        let task = Task::new(layout.as_view(), recipe.as_view()).unwrap();
        let (plan, bound) = (seed::first_plan(&task), task.count(|before, after| before != after));
        let (first, mut effort) = (plan.len(), Effort::DEFAULT);
        let mut best = Best { plan, bound, effort: &mut effort, stage: 0.0..1.0 };
        settle(&task, &mut best);

        assert_eq!(verify_from(&layout, &recipe, &best.plan), Ok(()));
        let fewest = crate::optimize(&layout, &recipe, Effort::DEFAULT).unwrap().score();
        assert_eq!([best.plan.len(), best.bound], [fewest; 2]);
        shortened += usize::from(fewest < first);
    }
    assert!(shortened >= 20, "{shortened}");
}

#[test]
fn the_quick_bound_counts_scaffolding_and_tunnels() {
    for (layout, recipe, pairs) in [
        ("#....", "###..", 0),
        ("#....", "#...#", 3),
        ("#....", "....#", 3),
        ("#.....", "#..##.", 2),
        ("#.... ..... .....", "#.... ..... ....#", 5),
        ("### ### ###", "### #.# ###", 1),
        ("### #.# ###", "### ### ###", 1),
        ("### ### ###", "#.# #.# ###", 0),
        ("##### ##### ##### ##### #####", "##### ##### ##.## ##### #####", 2),
        ("###... ###... ###...", "###... #.#..# ###...", 3),
    ] {
        let (layout, recipe) = (picture(layout), picture(recipe));
        let found = Bitboard::new(layout.size()).fewest_pairs(cells(&layout), cells(&recipe));
        assert_eq!(found, pairs, "{layout:?} to {recipe:?}");
    }
}

#[test]
fn a_board_that_was_explored_in_vain_is_not_explored_again() {
    let (layout, recipe) = (picture("#.... ..... ....."), picture("#.#.# .#.#. #.#.#"));
    let board = Bitboard::new(layout.size());
    let (layout, recipe) = (cells(&layout), cells(&recipe));
    let pairs = board.fewest_pairs(layout, recipe);
    let mut search =
        Search { board: &board, recipe, too_few: HashMap::new(), path: Vec::new(), visits: 0 };
    let mut visits = |pairs| {
        search.visits = 0;
        assert!(matches!(search.explore(layout, pairs, &mut |_| true), ControlFlow::Continue(())));
        search.visits
    };
    assert_eq!(visits(pairs - 1), 1, "the bound cuts it off");
    assert!(visits(pairs) > 1);
    assert_eq!(visits(pairs), 1);
}
