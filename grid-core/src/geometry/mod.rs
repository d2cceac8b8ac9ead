//! Places, moves and shapes. All are `Copy`, and none knows about cells.

mod compass;
mod direction;
mod offset;
mod pos;
mod positions;
mod rect;
mod size;
mod transform;
mod walk;

pub use compass::Compass;
pub use direction::{Direction, ParseDirectionError};
pub use offset::Offset;
pub use pos::Pos;
pub use rect::Rect;
pub use size::{OutOfBounds, Size};
pub use transform::Transform;
