//! The one shape that routes are made of.
//!
//! ```text
//! ●───────┐     first: Right    length: 4
//! ┌───────┘     advance: Down   turns: 2
//! └───────▶
//! ```
//!
//! A straight line is a zigzag without turns. However large a zigzag is, it takes the same memory.

use grid_core::{Direction, Offset, Transform};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Zigzag {
    /// The direction of the first lane. The lanes alternate.
    pub(crate) first: Direction,
    /// The steps in each lane.
    pub(crate) length: usize,
    /// The step from one lane to the next.
    pub(crate) advance: Direction,
    /// One fewer than the lanes.
    pub(crate) turns: usize,
}

impl Zigzag {
    pub(crate) const fn straight(direction: Direction, length: usize) -> Self {
        Self { first: direction, length, advance: direction, turns: 0 }
    }

    pub(crate) const fn steps(self) -> usize {
        self.length + self.turns * (1 + self.length)
    }

    /// From its first cell to its last.
    pub(crate) fn offset(self) -> Offset {
        let across = if self.turns.is_multiple_of(2) { self.length } else { 0 };
        Offset::from(self.first) * across.cast_signed()
            + Offset::from(self.advance) * self.turns.cast_signed()
    }

    /// Its straight pieces, each a direction and a number of steps that may be zero.
    pub(crate) fn runs(self) -> impl Iterator<Item = (Direction, usize)> + Clone {
        (0..=(2 * self.turns)).map(move |piece| match piece % 4 {
            0 => (self.first, self.length),
            2 => (self.first.opposite(), self.length),
            _ => (self.advance, 1),
        })
    }

    pub(crate) fn transformed(self, turn: Transform) -> Self {
        Self { first: turn.direction(self.first), advance: turn.direction(self.advance), ..self }
    }
}
