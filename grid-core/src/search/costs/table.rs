//! The cost and the parent of each state, in pages that are made when first touched.
//!
//! One flat table would make a short search pay for clearing the whole grid, and a hash map would
//! make a long one pay at every move. A page covers a tile of cells, so most moves stay inside
//! their own, where a slot is found by arithmetic. Only the rest look in the directory.

use std::iter;
use std::marker::PhantomData;

use itertools::Either;
use rustc_hash::FxHashMap;

use super::State;
use super::tiling::Tiling;
use crate::{Pos, Size};

/// No total is this large: a path has fewer than 2³² steps, each below 2³².
const UNREACHED: u64 = u64::MAX;

/// A state's place in the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PageKey {
    tile: Pos,
    layer: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Page {
    key: PageKey,
    first_slot: u32,
}

#[derive(Clone)]
pub(super) struct Table<S> {
    size: Size,
    tiling: Tiling,
    /// The first slot of each page.
    directory: FxHashMap<PageKey, u32>,
    pages: Vec<Page>,
    costs: Vec<u64>,
    /// A source is its own parent.
    parents: Vec<Slot>,
    state: PhantomData<fn() -> S>,
}

impl<S: State> Table<S> {
    /// A few tags share a page, so that turning on the spot stays inside it. Of many tags, such as
    /// sets of keys, most may never occur, so each has pages of its own.
    const IS_SHARED: bool = matches!(S::TAGS, 1..=8);
    const TAGS_PER_PAGE: usize = if Self::IS_SHARED { S::TAGS } else { 1 };
    const PAGE_LEN: usize = Tiling::AREA * Self::TAGS_PER_PAGE;

    pub(super) fn new(size: Size) -> Self {
        let (directory, pages, costs, parents) = Default::default();
        Self {
            size,
            tiling: Tiling::new(size),
            directory,
            pages,
            costs,
            parents,
            state: PhantomData,
        }
    }

    /// The slot of a state, whose page is made if need be. `likely` is a page to try first.
    #[inline]
    #[track_caller]
    pub(super) fn slot(&mut self, state: S, likely: Option<Page>) -> Slot {
        let (pos, tag) = state.into_parts();
        self.size.assert_contains(pos);
        assert!(tag < S::TAGS, "a state at {pos} has the tag {tag}, but `TAGS` is {}", S::TAGS);
        let (key, offset) = self.split(pos, tag);
        match likely {
            Some(page)
                if page.key.tile == key.tile
                    && (Self::IS_SHARED || page.key.layer == key.layer) =>
            {
                Slot(page.first_slot + offset)
            }
            _ => Slot(self.first_slot(key.tile, key.layer) + offset),
        }
    }

    /// The slot of a state that has been reached.
    #[inline]
    pub(super) fn find(&self, pos: Pos, tag: usize) -> Option<Slot> {
        let (key, offset) = self.split(pos, tag);
        let slot = Slot(self.directory.get(&key)? + offset);
        (self.cost(slot) != UNREACHED).then_some(slot)
    }

    /// The slots of the states that have been reached at a cell.
    pub(super) fn find_at(&self, pos: Pos) -> impl Iterator<Item = Slot> {
        let tags = if Self::IS_SHARED || S::TAGS <= self.pages.len() {
            Either::Left(0..S::TAGS)
        } else {
            Either::Right(self.pages.iter().map(|page| page.key.layer))
        };
        tags.filter_map(move |tag| self.find(pos, tag))
    }

    /// The slots of all states that have been reached.
    pub(super) fn reached(&self) -> impl DoubleEndedIterator<Item = Slot> + Clone {
        let len =
            self.pages.last().map_or(0, |page| page.first_slot + Self::narrow(Self::PAGE_LEN));
        (0..len).map(Slot).filter(|&slot| self.cost(slot) != UNREACHED)
    }

    #[inline]
    pub(super) fn page(&self, Slot(slot): Slot) -> Page {
        self.pages[slot as usize / Self::PAGE_LEN]
    }

    #[inline]
    pub(super) fn state(&self, slot: Slot) -> S {
        let PageKey { tile, layer } = self.page(slot).key;
        let (cell, tag) =
            (slot.0 as usize / Self::TAGS_PER_PAGE, slot.0 as usize % Self::TAGS_PER_PAGE);
        let pos = self.tiling.join(tile, cell % Tiling::AREA);
        S::from_parts(pos, layer * Self::TAGS_PER_PAGE + tag)
    }

    #[inline]
    pub(super) fn cost(&self, Slot(slot): Slot) -> u64 {
        self.costs[slot as usize]
    }

    /// Records a way to a state if it is the cheapest so far, and says whether it was.
    #[inline]
    pub(super) fn improve(&mut self, Slot(slot): Slot, cost: u64, parent: Slot) -> bool {
        let is_cheaper = cost < self.costs[slot as usize];
        if is_cheaper {
            self.costs[slot as usize] = cost;
            self.parents[slot as usize] = parent;
        }
        is_cheaper
    }

    /// The states from a source to this one, which has been reached.
    pub(super) fn path_to(&self, last: Slot) -> Vec<S> {
        let parent = |&slot: &Slot| Some(self.parents[slot.0 as usize]).filter(|&up| up != slot);
        let mut path: Vec<S> =
            iter::successors(Some(last), parent).map(|slot| self.state(slot)).collect();
        path.reverse();
        path
    }

    /// A state's page, and its place there.
    #[inline]
    fn split(&self, pos: Pos, tag: usize) -> (PageKey, u32) {
        let (tile, cell) = self.tiling.split(pos);
        let offset = cell * Self::TAGS_PER_PAGE + tag % Self::TAGS_PER_PAGE;
        (PageKey { tile, layer: tag / Self::TAGS_PER_PAGE }, Self::narrow(offset))
    }

    #[expect(clippy::cast_possible_truncation, reason = "a page has a few thousand slots at most")]
    #[inline]
    const fn narrow(within_page: usize) -> u32 {
        within_page as u32
    }

    /// Takes the key in parts, which travel in registers.
    #[inline(never)]
    fn first_slot(&mut self, tile: Pos, layer: usize) -> u32 {
        let key = PageKey { tile, layer };
        self.directory.get(&key).copied().unwrap_or_else(|| self.add_page(key))
    }

    #[cold]
    fn add_page(&mut self, key: PageKey) -> u32 {
        let len = self.costs.len() + Self::PAGE_LEN;
        let end = u32::try_from(len).expect("the search has reached too many states");
        let first_slot = end - Self::narrow(Self::PAGE_LEN);
        self.costs.resize(len, UNREACHED);
        self.parents.resize(len, Slot(0));
        self.pages.push(Page { key, first_slot });
        self.directory.insert(key, first_slot);
        first_slot
    }
}
