//! A card with a grid on it, a caption and a legend.

use grid_core::{Grid, Pos, Size};
use svg::node::element::{Group, Path, Rectangle, Text, Title};
use svg::{Document, Node};

/// The side of a cell, in the picture's units.
pub(super) const CELL: usize = 32;
pub(super) const INK: &str = "#1b1f27";
pub(super) const PAPER: &str = "#fbfaf7";

const MARGIN: usize = 16;
const LINE: usize = 22;
const FONT: usize = 13;
/// A generous width for one character of that font.
const LETTER: usize = 7;
/// The most pixels that a picture asks for. A larger one scales down, except for its text.
const MAX_WIDTH: usize = 1000;

/// Shapes are drawn around the point (0, 0), and the canvas moves them to their cells.
pub(super) struct Canvas {
    size: Size,
    /// The pixels that a cell takes, where there is room.
    pixels: usize,
    grid: Group,
    legend: Vec<(Box<dyn Node>, &'static str)>,
}

impl Canvas {
    /// A grid whose cells have these colours.
    pub(super) fn new(colors: &Grid<impl AsRef<str>>, pixels: usize) -> Self {
        let mut canvas =
            Self { size: colors.size(), pixels, grid: Group::new(), legend: Vec::new() };
        for (pos, color) in colors.indexed_iter() {
            let tile = Rectangle::new().set("x", pos.col * CELL + 1).set("y", pos.row * CELL + 1);
            canvas.add(
                tile.set("width", CELL - 2)
                    .set("height", CELL - 2)
                    .set("rx", 4)
                    .set("fill", color.as_ref()),
            );
        }
        canvas
    }

    /// Adds a shape in the grid's own coordinates; see [`center`].
    pub(super) fn add(&mut self, shape: impl Into<Box<dyn Node>>) {
        self.grid.append(shape);
    }

    pub(super) fn put(&mut self, pos: Pos, shape: impl Into<Box<dyn Node>>) {
        self.add(moved(center(pos), shape));
    }

    pub(super) fn explain(&mut self, shape: impl Into<Box<dyn Node>>, meaning: &'static str) {
        self.legend.push((shape.into(), meaning));
    }

    /// Crosses out some cells and, if there are any, explains why.
    pub(super) fn cross_out(
        &mut self,
        cells: impl IntoIterator<Item = Pos>,
        meaning: &'static str,
    ) {
        let mark = || outlined(&Path::new().set("d", "M-5 -5L5 5M-5 5L5 -5"), INK, 3);
        let mut cells = cells.into_iter().peekable();
        if cells.peek().is_some() {
            self.explain(mark(), meaning);
        }
        cells.for_each(|pos| self.put(pos, mark()));
    }

    pub(super) fn finish(self, caption: &str) -> String {
        let text =
            |x: usize, y: usize, text: &str| Text::new(text).set("x", x).set("y", y + FONT / 3);
        let pixels = self.pixels.min(MAX_WIDTH / self.size.rows.max(self.size.cols));
        let (grid_width, grid_height) = (self.size.cols * pixels, self.size.rows * pixels);

        let top = MARGIN + grid_height + LINE * 3 / 4;
        let mut words =
            Group::new().set("fill", INK).set("font-family", "sans-serif").set("font-size", FONT);
        words.append(text(MARGIN, top, caption));
        let mut x = MARGIN;
        for (shape, meaning) in self.legend {
            words.append(moved(
                (x + 8, top + LINE),
                Group::new().set("transform", "scale(0.7)").add(shape),
            ));
            words.append(text(x + LINE, top + LINE, meaning));
            x += LINE + (meaning.len() + 1) * LETTER;
        }

        let width = (x - MARGIN).max(caption.len() * LETTER).max(grid_width) + 2 * MARGIN;
        let height = top + LINE + MARGIN + 2;
        #[expect(clippy::cast_precision_loss, reason = "both are small")]
        let zoom = pixels as f64 / CELL as f64;
        let grid = self.grid.set("transform", format!("scale({zoom})"));
        let card = Rectangle::new()
            .set("x", 0.5)
            .set("y", 0.5)
            .set("width", width - 1)
            .set("height", height - 1);
        let picture = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("role", "img")
            .add(Title::new(caption))
            .add(card.set("rx", 10).set("fill", PAPER).set("stroke", "#b9b6ae"))
            .add(moved(((width - grid_width) / 2, MARGIN), grid))
            .add(words);
        format!("{picture}\n")
    }
}

/// The middle of a cell, as x and y.
pub(super) const fn center(pos: Pos) -> (usize, usize) {
    (pos.col * CELL + CELL / 2, pos.row * CELL + CELL / 2)
}

/// A line with a pale edge, which sets it off from any background.
pub(super) fn outlined(path: &Path, color: &str, width: usize) -> Group {
    let stroke =
        |color: &str, width: usize| path.clone().set("stroke", color).set("stroke-width", width);
    let group = Group::new()
        .set("fill", "none")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round");
    group.add(stroke(PAPER, width + 2)).add(stroke(color, width))
}

fn moved((x, y): (usize, usize), shape: impl Into<Box<dyn Node>>) -> Group {
    Group::new().set("transform", format!("translate({x} {y})")).add(shape)
}
