//! A race whose entrants must agree.

use grid_benches::race::Race;

use crate::peers::Cells;

pub struct Task<'a, T> {
    race: Race<'a>,
    /// The result of the first entrant.
    expected: Option<Vec<T>>,
}

impl<'a, T: Clone + PartialEq> Task<'a, T> {
    pub fn new(name: &str) -> Self {
        Self { race: Race::new(name), expected: None }
    }

    pub fn enter<R: Cells<T>>(&mut self, name: &'a str, run: impl Fn() -> R + 'a) {
        let cells = run().cells();
        assert!(*self.expected.get_or_insert_with(|| cells.clone()) == cells, "{name} differs");
        self.race.enter(name, run);
    }

    pub fn run(self) {
        self.race.run();
    }
}
