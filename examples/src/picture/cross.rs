//! Crosses over the stars. Each colour has a lane of its own within the cells, so crosses that
//! overlap lie side by side.

use std::cmp::Reverse;

use cross_stamp::judge::max_crosses;
use cross_stamp::{Cross, cover, stamp};
use grid_core::Grid;
use itertools::Itertools;
use svg::node::element::{Circle, Group, Path};

use super::canvas::{CELL, Canvas, PAPER, outlined};

const EMPTY: &str = "#efede7";
const STARRY: &str = "#fbeeb0";
const STAR: &str = "#b39f52";

/// A colour, and how far its crosses lie from the middle of a cell.
const LANES: [(&str, i32); 5] =
    [("#0072b2", 0), ("#d55e00", 5), ("#009e73", -5), ("#1b1f27", 10), ("#cc79a7", -10)];

pub(super) fn draw(picture: &Grid<bool>, crosses: Option<&[Cross]>) -> Canvas {
    let size = picture.size();
    let mut canvas = Canvas::new(&picture.map(|&star| if star { STARRY } else { EMPTY }), CELL);
    size.positions().filter(|&pos| picture[pos]).for_each(|pos| canvas.put(pos, star()));
    canvas.explain(star(), "star");

    let Some(crosses) = crosses else {
        canvas.cross_out(cover(picture).err().map(|none| none.star()), "out of reach");
        return canvas;
    };
    let crosses =
        crosses.iter().take(max_crosses(size)).filter(|cross| cross.fits(size)).collect_vec();

    // The longest crosses choose first. Each takes the lane with least traffic in its cells.
    let mut traffic = Grid::filled(size, [0_usize; LANES.len()]);
    for (turn, cross) in crosses.iter().sorted_by_key(|cross| Reverse(cross.arm())).enumerate() {
        let in_lane =
            |lane: &usize| cross.positions().map(|pos| traffic[pos][*lane]).sum::<usize>();
        let lanes = (0..LANES.len()).map(|lane| (turn + lane) % LANES.len());
        let lane = lanes.min_by_key(in_lane).unwrap_or_default();
        cross.positions().for_each(|pos| traffic[pos][lane] += 1);
        canvas.put(cross.center(), shape(cross.arm() * CELL, LANES[lane]));
    }
    canvas.explain(shape(11, LANES[0]), "cross");

    let drawn = stamp(size, crosses).expect("only crosses that fit were kept");
    canvas.cross_out(size.positions().filter(|&pos| drawn[pos] != picture[pos]), "differs");
    canvas
}

fn shape(reach: usize, (color, shift): (&str, i32)) -> Group {
    // The arms end in the middle of their last cells, whatever the lane.
    let bars = Path::new().set("d", format!("M-{reach} {shift}H{reach}M{shift} -{reach}V{reach}"));
    let hub = Circle::new().set("cx", shift).set("cy", shift).set("r", 6);
    outlined(&bars, color, 4).add(hub.set("fill", color).set("stroke", PAPER))
}

fn star() -> Path {
    let spokes = Path::new().set("d", "M0 -8V8M-7 -4L7 4M-7 4L7 -4").set("stroke-linecap", "round");
    spokes.set("stroke", STAR).set("stroke-width", 1.5)
}
