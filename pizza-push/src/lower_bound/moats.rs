//! Counts rings of empty cells that part balls from the start, no two with a common cell.
//!
//! The regions of the recipe, with the start, are *islands*. Again and again, the island with the
//! shortest rim, other than the start's, takes in that rim and merges with whatever it then
//! touches. Each rim taken is a moat. Short ones go first because they leave the most room for
//! others.
//!
//! ```text
//! S . . . . #      S . . 2 1 #
//! . . . . . .      . . . . 2 1     the first two moats around the ball in the corner
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use grid_core::{Grid, GridView, Pos};
use itertools::Itertools;

pub(super) fn count(recipe: GridView<'_, bool>, start: Pos) -> usize {
    let mut map = Map::new(recipe, start);
    let mut queue: BinaryHeap<_> = (0..map.rims.len()).map(|island| map.entry(island)).collect();
    let mut moats = 0;
    while let Some(entry @ Reverse((_, island))) = queue.pop() {
        // An island that has merged since, or whose rim has changed, has a newer entry.
        if map.root(island) == island
            && map.entry(island) == entry
            && map.island_at(start) != Some(island)
        {
            let grown = map.take_in_rim(island);
            queue.push(map.entry(grown));
            moats += 1;
        }
    }
    moats
}

type Island = usize;

struct Map {
    /// For each cell that is taken: its island, or one that has merged with it.
    owners: Grid<Option<Island>>,
    /// A forest of the islands that have merged.
    parents: Vec<Island>,
    /// The free cells next to each root. Some may be listed twice, or have been taken since.
    rims: Vec<Vec<Pos>>,
}

impl Map {
    fn new(recipe: GridView<'_, bool>, start: Pos) -> Self {
        let mut land = recipe.to_grid();
        land[start] = true;
        let islands = land.regions(|&is_land| is_land);
        let owners = Grid::from_fn(land.size(), |pos| islands.label(pos));
        let rims = islands.iter().map(|cells| free_neighbors(&owners, cells)).collect_vec();
        Self { owners, parents: (0..rims.len()).collect(), rims }
    }

    fn entry(&self, island: Island) -> Reverse<(usize, Island)> {
        Reverse((self.rims[island].len(), island))
    }

    /// Returns the island that results.
    fn take_in_rim(&mut self, mut island: Island) -> Island {
        let mut moat = mem::take(&mut self.rims[island]);
        moat.retain(|&pos| self.owners[pos].replace(island).is_none());
        self.rims[island] = free_neighbors(&self.owners, &moat);

        let size = self.owners.size();
        for next in moat.into_iter().flat_map(|pos| size.neighbors(pos)) {
            if let Some(other) = self.island_at(next).filter(|&other| other != island) {
                island = self.merge(island, other);
            }
        }
        island
    }

    /// Moves the shorter rim into the longer, so that no cell moves more than log cells times.
    fn merge(&mut self, a: Island, b: Island) -> Island {
        let (small, large) = if self.rims[a].len() < self.rims[b].len() { (a, b) } else { (b, a) };
        let rim = mem::take(&mut self.rims[small]);
        self.rims[large].extend(rim.into_iter().filter(|&pos| self.owners[pos].is_none()));
        self.parents[small] = large;
        large
    }

    fn island_at(&mut self, pos: Pos) -> Option<Island> {
        Some(self.root(self.owners[pos]?))
    }

    fn root(&mut self, mut island: Island) -> Island {
        while self.parents[island] != island {
            self.parents[island] = self.parents[self.parents[island]];
            island = self.parents[island];
        }
        island
    }
}

fn free_neighbors(owners: &Grid<Option<Island>>, cells: &[Pos]) -> Vec<Pos> {
    let neighbors = cells.iter().flat_map(|&pos| owners.size().neighbors(pos));
    neighbors.filter(|&pos| owners[pos].is_none()).sorted_unstable().dedup().collect()
}
