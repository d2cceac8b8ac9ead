use std::collections::HashSet;

use grid_tools::problem::{Input, Problem};
use grid_tools::verdict::judge;

use crate::Desk;

fn generated(problem: Problem, options: &str) -> Input {
    let outcome =
        Desk::with(&[]).run(&format!("generate {problem:?} {options}").to_lowercase(), "");
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    problem.read_input(outcome.stdout.as_bytes()).unwrap()
}

#[test]
fn seeds_give_varied_inputs_within_the_judges_limits_that_we_solve() {
    for (problem, least) in [(Problem::Pizza, 3), (Problem::Cross, 3), (Problem::Tour, 2)] {
        let mut sides = HashSet::new();
        for seed in 0..40 {
            let input = generated(problem, &format!("--seed {seed}"));
            sides.extend([input.size().rows, input.size().cols]);
            judge(&input.solved().unwrap()).unwrap();
        }
        assert_eq!(sides, (least..=10).collect());
    }
}

#[test]
fn a_seed_always_gives_the_same_input() {
    let text = |line| Desk::with(&[]).run(line, "").stdout;
    assert_eq!(text("generate tour --seed 7 --size 2 --kind random"), "2 2\n168 270\n704 37\n");
    assert_eq!(text("generate --seed 7 cross"), text("generate cross --seed 7"));
}

#[test]
fn each_kind_is_what_it_says() {
    let score =
        |problem, options: &str| judge(&generated(problem, options).solved().unwrap()).unwrap();
    assert_eq!(score(Problem::Pizza, "--kind empty"), "1 move");
    assert_eq!(score(Problem::Pizza, "--kind full --size 5"), "24 moves");
    assert_eq!(score(Problem::Cross, "--kind empty"), "0 crosses");
    assert_eq!(score(Problem::Cross, "--kind full --rows 3 --cols 9"), "7 crosses");
    assert_eq!(score(Problem::Tour, "--kind equal --rows 2 --cols 4"), "a total of 6993");
    for size in ["--size 1", "--rows 2", "--size 25"] {
        for kind in ["stamps", "sparse", "noise", "dense", "full", "impossible"] {
            let score = score(Problem::Cross, &format!("--kind {kind} {size}"));
            assert_eq!(score.starts_with("-1"), kind == "impossible");
        }
    }
}

#[test]
fn each_parity_is_kept() {
    for (parity, expected) in
        [("even-even", (0, 0)), ("even-odd", (0, 1)), ("odd-even", (1, 0)), ("odd-odd", (1, 1))]
    {
        let size = generated(Problem::Tour, &format!("--parity {parity}")).size();
        assert_eq!((size.rows % 2, size.cols % 2), expected);
    }
}

#[test]
fn impossible_requests_are_refused() {
    for (line, status, message) in [
        ("generate tour --rows 16385 --cols 16384", 1, "more than the limit of 268435456 cells"),
        ("generate pizza --size 0", 2, "1..=16384"),
        ("generate tour --kind impossible", 2, "possible values"),
        ("generate tour --rows 3 --parity even-even", 2, "cannot be used with"),
        ("generate", 2, "Usage"),
    ] {
        Desk::with(&[]).run(line, "").only_says(status, message);
    }
}
