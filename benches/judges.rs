//! `cargo bench --bench judges`
//!
//! Reading, solving and writing at 1000×1000, and all three together beside a contest solution.

use std::io::{self, BufWriter, Write};

use criterion::{Criterion, criterion_group, criterion_main};
use grid_benches::contest;
use grid_benches::race::Race;
use grid_core::{Grid, Size};
use grid_tools::random::{self, seeded};

const SIZE: Size = Size::new(1000, 1000);

/// Where answers go. Unlike [`io::sink`] by itself, it makes the formatting happen.
fn output() -> impl Write {
    BufWriter::with_capacity(1 << 16, Box::new(io::sink()) as Box<dyn Write>)
}

fn against_contest<R>(name: &str, ours: impl Fn() -> R, theirs: impl Fn() -> String) {
    let mut race = Race::new(&format!("{name}, from input text to answer text"));
    race.enter("ours", ours);
    race.enter("contest", theirs);
    race.run();
}

fn tour(criterion: &mut Criterion) {
    use random::tour::{Kind, text, weights};
    use zigzag_tour::{best_route, judge};

    let nine_digits = weights(Kind::Heavy, SIZE, &mut seeded(1)).map(|weight| weight * 1_000_003);
    let inputs: [(&str, Grid<u32>); 3] = [
        ("random", weights(Kind::Random, SIZE, &mut seeded(1))),
        ("heavy", weights(Kind::Heavy, SIZE, &mut seeded(1))),
        ("nine digits", nine_digits),
    ];
    for (name, weights) in inputs {
        let (input, route) = (text(&weights), best_route(&weights).unwrap());
        let ours = || judge::read_best_route(input.as_bytes()).unwrap();
        assert_eq!(format!("{}\n", ours()), contest::tour(&input));

        let name = format!("tour {name}");
        let mut group = criterion.benchmark_group(&name);
        group.bench_function("read", |b| b.iter(|| judge::read_input(input.as_bytes())));
        group.bench_function("solve", |b| b.iter(|| best_route(&weights)));
        group.bench_function("write", |b| b.iter(|| judge::write_answer(output(), &route)));
        against_contest(&name, || judge::write_answer(output(), &ours()), || contest::tour(&input));
    }
}

fn cross(criterion: &mut Criterion) {
    use cross_stamp::{cover, judge};
    use random::cross::{Kind, picture, text};

    for kind in [Kind::Stamps, Kind::Noise, Kind::Full, Kind::Impossible] {
        let picture = picture(kind, SIZE, &mut seeded(1));
        let (input, answer) = (text(&picture), cover(&picture).ok());
        let ours = |output: &mut dyn Write| {
            let picture = judge::read_input(input.as_bytes()).unwrap();
            judge::write_answer(output, cover(&picture).ok().as_ref()).unwrap();
        };
        let mut written = Vec::new();
        ours(&mut written);
        assert!(written == contest::cross(&input).as_bytes());

        let name = format!("cross {kind:?}").to_lowercase();
        let mut group = criterion.benchmark_group(&name);
        group.bench_function("read", |b| b.iter(|| judge::read_input(input.as_bytes())));
        group.bench_function("solve", |b| b.iter(|| cover(&picture)));
        group
            .bench_function("write", |b| b.iter(|| judge::write_answer(output(), answer.as_ref())));
        against_contest(&name, || ours(&mut output()), || contest::cross(&input));
    }
}

fn pizza(criterion: &mut Criterion) {
    use pizza_push::{judge, plan, verify};
    use random::pizza::{Kind, input, text};

    for kind in [Kind::Sparse, Kind::Random, Kind::Dense] {
        let problem = input(kind, SIZE.rows, &mut seeded(1));
        let (input, recipe, start) = (text(&problem), &problem.recipe, problem.start);
        let answer = plan(recipe, start).unwrap();
        verify(recipe, start, &answer).unwrap();
        let theirs = judge::read_answer(contest::pizza(&input).as_bytes()).unwrap().unwrap();
        verify(recipe, start, theirs).unwrap();
        let ours = || {
            let judge::Input { recipe, start } = judge::read_input(input.as_bytes()).unwrap();
            judge::write_answer(output(), &plan(&recipe, start).unwrap())
        };

        let name = format!("pizza {kind:?}").to_lowercase();
        let mut group = criterion.benchmark_group(&name);
        group.bench_function("read", |b| b.iter(|| judge::read_input(input.as_bytes())));
        group.bench_function("solve", |b| b.iter(|| plan(recipe, start)));
        group.bench_function("write", |b| b.iter(|| judge::write_answer(output(), &answer)));
        against_contest(&name, ours, || contest::pizza(&input));
    }
}

criterion_group!(name = benches; config = grid_benches::brief(); targets = tour, cross, pizza);
criterion_main!(benches);
