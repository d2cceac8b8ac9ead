//! The exact minimum cover of a small picture, by branch and bound. It does not use `cross-stamp`.

use grid_core::{Direction, Grid, Pos};
use itertools::Itertools;

/// For each star still to cover: the centres of the crosses that may cover it.
type Needs = Vec<Vec<Pos>>;

/// The picture must have a cover.
pub fn fewest_crosses(picture: &Grid<bool>) -> usize {
    let size = picture.size();
    let mut centers = Grid::filled(size, Vec::new());
    for center in size.positions().filter(|&pos| picture[pos]) {
        let rays = Direction::ALL.map(|direction| size.ray(center, direction));
        let runs = rays.clone().map(|ray| ray.take_while(|&pos| picture[pos]).count());
        if let Some(arm @ 1..) = runs.into_iter().min() {
            let cells = rays.into_iter().flat_map(|ray| ray.take(arm)).chain([center]);
            cells.for_each(|pos| centers[pos].push(center));
        }
    }
    let needs = centers.into_iter().filter(|centers| !centers.is_empty()).collect_vec();
    let limit = needs.len();
    fewest_below(needs, limit)
}

/// The fewest crosses that meet all needs, or `limit` if that is less.
fn fewest_below(mut needs: Needs, mut limit: usize) -> usize {
    needs.sort_by_key(Vec::len);
    let Some(scarcest) = needs.first().cloned() else { return 0 };
    for center in scarcest {
        if disjoint_needs(&needs) >= limit {
            break;
        }
        let unmet = needs.iter().filter(|centers| !centers.contains(&center)).cloned().collect();
        limit = 1 + fewest_below(unmet, limit - 1);
        // Every cover with this cross has now been seen.
        for centers in &mut needs {
            centers.retain(|&other| other != center);
        }
    }
    limit
}

/// A lower bound: needs that share no cross take one each.
fn disjoint_needs(needs: &Needs) -> usize {
    let mut used = Vec::new();
    let mut count = 0;
    for centers in needs {
        if centers.iter().all(|center| !used.contains(center)) {
            used.extend(centers.iter().copied());
            count += 1;
        }
    }
    count
}
