use std::ops::ControlFlow;

use fastrand::Rng;
use grid_core::{Grid, GridView, Optimized, Pos, Progress, Size, Transform};
use pizza_push::{Effort, Plan, SolveError, lower_bound_from, optimize, plan, verify_from};

use crate::{holds, one_ball, optimum, recipe, scatter};

/// Optimizes, and checks all that is promised of any result.
fn checked(layout: &Grid<bool>, recipe: &Grid<bool>, effort: Effort) -> Optimized<Plan> {
    let best = optimize(layout, recipe, effort).unwrap();
    assert_eq!(verify_from(layout, recipe, best.answer()), Ok(()), "{layout:?} to {recipe:?}");
    assert_eq!(best.score(), best.answer().len());
    let most = layout.iter().filter(|&&ball| ball).count() + 2 * layout.size().area();
    let least = lower_bound_from(layout, recipe).unwrap();
    assert!([least, best.bound(), best.score(), most].is_sorted(), "{layout:?} to {recipe:?}");
    best
}

#[test]
fn small_boards_get_the_optimum_and_its_proof() {
    let mut rng = Rng::with_seed(1);
    for (rows, cols) in [(1, 1), (1, 7), (6, 1), (2, 5), (3, 3), (4, 3), (3, 5), (4, 4)] {
        let size = Size::new(rows, cols);
        let masks = 1 << size.area();
        for from in [1, 1 << rng.usize(..size.area()), rng.usize(1..masks), masks - 1] {
            let (layout, fewest) =
                (optimum::recipe(size, from), optimum::fewest_moves_from(size, from));
            for mask in (0..25).map(|_| rng.usize(..masks)).chain([0, from]) {
                let recipe = optimum::recipe(size, mask);
                let best = checked(&layout, &recipe, Effort::DEFAULT);
                assert_eq!(
                    [best.score(), best.bound()],
                    [fewest[mask]; 2],
                    "{layout:?} to {recipe:?}"
                );
            }
        }
    }
}

#[test]
fn a_line_of_64_cells_fills_the_exact_searchs_word() {
    for size in [Size::new(1, 64), Size::new(64, 1)] {
        let layout = Grid::from_fn(size, |pos| pos.row + pos.col != 61);
        let best = checked(&layout, &Grid::filled(size, true), Effort::DEFAULT);
        assert_eq!([best.score(), best.bound()], [5; 2]);
    }
}

#[test]
fn any_layout_becomes_any_recipe() {
    fn property(noise: Grid<(u8, u8)>, shares: (u8, u8), is_edit: bool, effort: u8) -> bool {
        let layout = noise.map(|cell| cell.0 < shares.0);
        let recipe = noise.map(|cell| {
            if is_edit { (cell.0 < shares.0) != (cell.1 % 16 == 5) } else { cell.1 < shares.1 }
        });
        if layout.iter().any(|&ball| ball) || layout == recipe {
            let best = checked(&layout, &recipe, Effort::percent(u32::from(effort % 8 == 1)));
            best.answer().is_empty() == (layout == recipe)
        } else {
            matches!(optimize(&layout, &recipe, Effort::NONE), Err(SolveError::EmptyLayout { wanted }) if recipe[wanted])
        }
    }
    holds(property as fn(_, _, _, _) -> _);
}

#[test]
fn from_one_ball_no_effort_is_longer_than_plan() {
    fn property(recipe: Grid<bool>, start: Pos) -> bool {
        let recipe = recipe.padded(1, false);
        let size = recipe.size();
        let start = Pos::new(start.row % size.rows, start.col % size.cols);
        checked(&one_ball(size, start), &recipe, Effort::NONE).score()
            <= plan(&recipe, start).unwrap().len()
    }
    holds(property as fn(_, _) -> _);
}

#[test]
fn the_search_shortens_sparse_plans() {
    let (size, start, mut rng) = (Size::new(24, 30), Pos::new(9, 17), Rng::with_seed(1));
    let (mut quick, mut searched) = (0, 0);
    for _ in 0..8 {
        let recipe = scatter(size, 10, &mut rng);
        quick += plan(&recipe, start).unwrap().len();
        searched += checked(&one_ball(size, start), &recipe, Effort::percent(4)).score();
    }
    assert!(100 * searched <= 94 * quick, "{searched} against {quick}");
}

#[test]
fn bent_towers_shorten_large_sparse_plans_without_a_search() {
    let (size, start) = (Size::new(300, 280), Pos::new(100, 150));
    let recipe = scatter(size, 2, &mut Rng::with_seed(1));
    let bent = checked(&one_ball(size, start), &recipe, Effort::NONE).score();
    assert!(100 * bent <= 95 * plan(&recipe, start).unwrap().len(), "{bent}");
}

#[test]
fn a_small_edit_leaves_most_of_the_board_standing() {
    let (size, mut rng) = (Size::new(50, 50), Rng::with_seed(1));
    let (mut first, mut searched) = (0, 0);
    for _ in 0..30 {
        let layout = scatter(size, 50, &mut rng);
        let mut recipe = layout.clone();
        recipe[Pos::new(rng.usize(..50), rng.usize(..50))] ^= true;
        first += checked(&layout, &recipe, Effort::NONE).score();
        searched += checked(&layout, &recipe, Effort::percent(1)).score();
    }
    assert!(searched < first && first <= 30 * 450, "{first}, then {searched}");
}

#[test]
fn a_ball_in_plain_sight_is_pulled_at_once() {
    let size = Size::new(12, 15);
    for pos in [Pos::new(0, 5), Pos::new(11, 9), Pos::new(4, 0), Pos::new(7, 14)] {
        let recipe = Grid::from_fn(size, |other| other != pos);
        assert_eq!(checked(&Grid::filled(size, true), &recipe, Effort::NONE).score(), 1);
    }
}

#[test]
fn a_view_gives_what_its_copy_gives() {
    let mut rng = Rng::with_seed(1);
    let grids = [(); 2].map(|()| scatter(Size::new(7, 11), 50, &mut rng));
    let [layout, recipe] = grids.each_ref().map(|grid| grid.transformed_view(Transform::ALL[1]));
    let effort = Effort::percent(1);
    assert_eq!(
        optimize(layout, recipe, effort),
        Ok(checked(&layout.to_grid(), &recipe.to_grid(), effort))
    );
}

/// A hard case for the local search alone, and one for the exact search too.
fn hard_cases() -> [[Grid<bool>; 2]; 2] {
    let mut rng = Rng::with_seed(1);
    [Size::new(20, 25), Size::new(8, 8)].map(|size| [(); 2].map(|()| scatter(size, 60, &mut rng)))
}

#[test]
fn a_watcher_sees_the_gap_close_and_changes_nothing() {
    for [layout, recipe] in hard_cases() {
        let (effort, mut seen) = (Effort::percent(5), Vec::new());
        let watcher = |now: Progress| {
            seen.push(now);
            ControlFlow::Continue(())
        };
        let best = optimize(&layout, &recipe, effort.watched_by(watcher)).unwrap();
        assert_eq!(best, checked(&layout, &recipe, effort));
        assert!(
            seen.is_sorted_by(|a, b| a.done <= b.done && a.score >= b.score && a.bound <= b.bound)
        );
        assert!(best.is_optimal() || seen.iter().any(|now| (0.3..0.9).contains(&now.done)));
        assert!(seen.last().is_some_and(
            |last| last.done >= 1.0 && (last.score, last.bound) == (best.score(), best.bound())
        ));
    }
}

#[test]
fn a_watcher_stops_an_endless_search() {
    for [layout, recipe] in hard_cases() {
        for last_call in [1, 2, 3, 4, 5, 7] {
            let mut calls = 0;
            let watcher = |_: Progress| {
                calls += 1;
                if calls < last_call { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let best =
                optimize(&layout, &recipe, Effort::percent(u32::MAX).watched_by(watcher)).unwrap();
            assert_eq!(verify_from(&layout, &recipe, best.answer()), Ok(()));
            assert!(calls == last_call && best.bound() <= best.score());
        }
    }
}

#[test]
fn a_watcher_stops_each_search_and_gets_the_plan_that_it_was_told_of() {
    for ([layout, recipe], enough) in hard_cases().into_iter().zip([0.21, 0.31]) {
        let mut told: Vec<Progress> = Vec::new();
        let watcher = |now: Progress| {
            told.push(now);
            if now.done < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let best = optimize(&layout, &recipe, Effort::DEFAULT.watched_by(watcher)).unwrap();
        assert_eq!(verify_from(&layout, &recipe, best.answer()), Ok(()));
        let last = told.pop().unwrap();
        assert_eq!((last.score, last.bound), (best.score(), best.bound()));
        assert!(last.done < 0.5 || best.is_optimal());
    }
}

#[test]
fn what_cannot_be_done_says_why() {
    let refusal = |layout: GridView<'_, bool>, recipe: GridView<'_, bool>| {
        let error = optimize(layout, recipe, Effort::DEFAULT).unwrap_err();
        assert_eq!(lower_bound_from(layout, recipe), Err(error));
        error.to_string()
    };
    assert_eq!(
        refusal(recipe("#.").as_view(), recipe("# .").as_view()),
        "the layout has 1 row by 2 columns, but the recipe has 2 rows by 1 column"
    );
    assert_eq!(
        refusal(recipe("..").as_view(), recipe(".#").as_view()),
        "the layout has no ball to push against, so it cannot become a recipe that has one"
    );
    let cell = grid_core::ndarray::arr0(false);
    let huge = GridView::from(cell.broadcast((1, (1 << 29) + 1)).unwrap());
    assert_eq!(
        refusal(huge, huge),
        "a board of 1 row by 536870913 columns has more than 2^29 cells"
    );
}

#[test]
fn an_empty_layout_reaches_itself() {
    let most = usize::MAX / 2;
    for (rows, cols) in [(0, 0), (0, 3), (2, 0), (2, 3), (0, most), (most, 0)] {
        let empty = Grid::filled(Size::new(rows, cols), false);
        assert!(checked(&empty, &empty, Effort::DEFAULT).answer().is_empty());
    }
}

#[test]
fn a_watcher_that_stops_the_bound_keeps_what_it_was_told() {
    let size = Size::new(300, 280);
    let layout = one_ball(size, Pos::ORIGIN);
    let recipe = scatter(size, 2, &mut Rng::with_seed(1));
    let (mut calls, mut told) = (0, 0);
    let watcher = |now: Progress| {
        (calls, told) = (calls + 1, now.bound);
        if calls < 4 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let best = optimize(&layout, &recipe, Effort::DEFAULT.watched_by(watcher)).unwrap();
    assert_eq!(best.bound(), told);
    assert!(told < lower_bound_from(&layout, &recipe).unwrap(), "it stopped at once");
}
