//! A route over a heat map of the weights.

use grid_core::{Direction, Grid, Pos};
use itertools::Itertools;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use super::canvas::{Canvas, INK, PAPER, center, outlined};

const ROUTE: &str = "#00446b";
/// Red, green and blue. Lightness falls steadily from one to the other.
const LIGHTEST: [u8; 3] = [255, 247, 224];
const HEAVIEST: [u8; 3] = [232, 131, 30];
/// Larger than other pictures' cells, to make the weights legible.
const PIXELS: usize = 43;
/// Weights are written in their cells if the grid is no larger, and they have three digits at most.
const LABELLED_SIDE: usize = 24;

pub(super) fn draw(weights: &Grid<u32>, steps: &[Direction]) -> Canvas {
    let size = weights.size();
    let (least, most) = weights.iter().copied().minmax().into_option().unwrap_or_default();
    let mut canvas = Canvas::new(&weights.map(|weight| heat(weight - least, most - least)), PIXELS);

    let mut cells = vec![Pos::ORIGIN];
    for &step in steps.iter().take(size.area()) {
        let Some(next) = size.step(cells[cells.len() - 1], step) else { break };
        cells.push(next);
    }
    let points = cells.iter().copied().map(center).map(|(x, y)| format!("{x} {y}")).join("L");
    canvas.add(outlined(&Path::new().set("d", format!("M{points}")), ROUTE, 4));
    canvas.put(Pos::ORIGIN, Circle::new().set("r", 6).set("fill", ROUTE).set("stroke", PAPER));
    if let Some(last) = (cells.len() - 1).checked_sub(1) {
        canvas.put(cells[last + 1], arrowhead(steps[last]));
    }

    if size.rows.max(size.cols) <= LABELLED_SIDE && most < 1000 {
        canvas.add(labels(weights).set("font-size", if most < 100 { 8 } else { 6 }));
    }
    canvas.explain(swatch(LIGHTEST), "light");
    canvas.explain(swatch(HEAVIEST), "heavy");
    let mut skipped = Grid::filled(size, true);
    for &pos in &cells {
        skipped[pos] = false;
    }
    canvas.cross_out(size.positions().filter(|&pos| skipped[pos]), "skipped");
    canvas
}

fn heat(above_least: u32, range: u32) -> String {
    let fall = |channel: usize| {
        u64::from(LIGHTEST[channel] - HEAVIEST[channel]) * u64::from(above_least)
            / u64::from(range.max(1))
    };
    color([0, 1, 2].map(|channel| u64::from(LIGHTEST[channel]) - fall(channel)))
}

fn color([red, green, blue]: [impl std::fmt::LowerHex; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Each weight stands in the top-left corner of its cell, clear of the route.
fn labels(weights: &Grid<u32>) -> Group {
    let group = Group::new().set("fill", INK).set("font-family", "sans-serif");
    weights.indexed_iter().fold(group, |group, (pos, &weight)| {
        let (x, y) = center(pos);
        group.add(Text::new(weight.to_string()).set("x", x - 14).set("y", y - 7))
    })
}

fn arrowhead(direction: Direction) -> Path {
    let head = Path::new().set("d", "M0 -8L8 5H-8Z").set("fill", ROUTE).set("stroke", PAPER);
    head.set("transform", format!("rotate({})", 90 * direction as usize))
}

fn swatch(channels: [u8; 3]) -> Rectangle {
    let square = Rectangle::new().set("x", -11).set("y", -11).set("width", 22).set("height", 22);
    square.set("rx", 4).set("fill", color(channels)).set("stroke", "#b9b6ae")
}
