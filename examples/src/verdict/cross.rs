use cross_stamp::judge::max_crosses;
use cross_stamp::{Cross, VerifyError, cover, verify};
use grid_core::Grid;

use super::{Verdict, cell, length};

pub(super) fn judge(picture: &Grid<bool>, crosses: Option<&[Cross]>) -> Verdict {
    let Some(crosses) = crosses else {
        return match cover(picture) {
            Ok(_) => Err("the answer is -1, but the picture can be drawn".to_owned()),
            Err(none) => Ok(format!("-1, as no cross reaches the star at {}", cell(none.star()))),
        };
    };
    let score = length(crosses.len(), max_crosses(picture.size()), ["cross", "crosses"])?;
    verify(picture, crosses).map(|()| score).map_err(|error| match error {
        VerifyError::OffGrid { index, cross } => format!(
            "cross {}, with arms of {} at {}, leaves a grid of {}",
            index + 1,
            cross.arm(),
            cell(cross.center()),
            picture.size()
        ),
        VerifyError::Missing { pos } => format!("no cross covers the star at {}", cell(pos)),
        VerifyError::Extra { pos } => format!("a cross covers {}, which has no star", cell(pos)),
        other => other.to_string(),
    })
}
