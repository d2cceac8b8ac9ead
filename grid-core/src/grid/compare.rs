use std::hash::{Hash, Hasher};

use crate::{Grid, Storage};

impl<T: PartialEq, S: Storage<T>, Other: Storage<T>> PartialEq<Grid<T, Other>> for Grid<T, S> {
    fn eq(&self, other: &Grid<T, Other>) -> bool {
        self.as_array() == other.as_array()
    }
}

impl<T: Eq, S: Storage<T>> Eq for Grid<T, S> {}

impl<T: Hash, S: Storage<T>> Hash for Grid<T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Cell by cell, so that a hasher sees the same calls for every layout.
        self.size().hash(state);
        self.iter().for_each(|cell| cell.hash(state));
    }
}
