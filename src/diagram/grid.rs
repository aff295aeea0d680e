//! Where the points of a board are drawn, for a program that draws its own in SVG.
//! Lengths are in the units of a square `viewBox` whose side is the [`extent`].

use std::fmt::Write;

use crate::game::{Board, Point};

/// The distance between neighbouring rows and columns of the grid.
pub const CELL: i32 = 100;
/// The size of a man.
pub const MAN_RADIUS: i32 = 35;
/// Room for the coordinates, left of the grid and below it.
const MARGIN: i32 = 22;

/// Where `point` is drawn: from the left, and from the top.
pub fn place(board: &Board, point: Point) -> (i32, i32) {
    let row = board.width() - 1 - point.rank();
    (centre_of(point.file()), centre_of(row))
}

/// Where the `nth` column is drawn from the left, or the `nth` row from the top.
fn centre_of(nth: u8) -> i32 {
    MARGIN + CELL / 2 + CELL * i32::from(nth)
}

/// The width and height of the picture.
pub fn extent(board: &Board) -> i32 {
    CELL * i32::from(board.width()) + 2 * MARGIN
}

/// The board's lines, as the data of a path.
pub fn lines(board: &Board) -> String {
    let mut path = String::new();
    for line in board.lines() {
        let (x1, y1) = place(board, line[0]);
        let (x2, y2) = place(board, line[line.len() - 1]);
        let _ = write!(path, "M{x1} {y1}L{x2} {y2}");
    }
    path
}

/// The lines, the points and the coordinates, in the current colour.
pub fn grid(board: &Board) -> String {
    grid_with_labels(board, label_size(board))
}

/// The same for a small picture, where the coordinates must be larger to be read.
pub(super) fn small_grid(board: &Board) -> String {
    grid_with_labels(board, label_size(board) * 3 / 2)
}

fn label_size(board: &Board) -> i32 {
    i32::from(11 + board.width())
}

fn grid_with_labels(board: &Board, size: i32) -> String {
    let path = lines(board);
    let mut dots = String::new();
    let mut labels = String::new();
    for (x, y) in board.points().map(|point| place(board, point)) {
        let _ = write!(dots, r#"<circle cx="{x}" cy="{y}" r="8"/>"#);
    }
    for nth in 0..board.width() {
        let along = centre_of(nth);
        let edge = extent(board) - 10;
        let file = char::from(b'a' + nth);
        let rank = board.width() - nth;
        let _ = write!(labels, r#"<text x="{along}" y="{edge}">{file}</text>"#);
        let _ = write!(labels, r#"<text x="16" y="{}">{rank}</text>"#, along + size / 3);
    }
    format!(
        r#"<path d="{path}" stroke="currentColor" stroke-width="4" stroke-linecap="round"/><g fill="currentColor" font-family="sans-serif" font-size="{size}" text-anchor="middle">{dots}{labels}</g>"#
    )
}

/// The path of a slide's arrow, from its man's centre. It points to the right until it is turned.
pub const ARROW: &str = "M39 -19h30l18 19l-18 19h-30z";

/// Which way a slide goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    right: i32,
    down: i32,
}

impl Heading {
    /// From one point to the next.
    pub fn of(from: Point, to: Point) -> Heading {
        let right = (i32::from(to.file()) - i32::from(from.file())).signum();
        let down = (i32::from(from.rank()) - i32::from(to.rank())).signum();
        Heading { right, down }
    }

    /// By how many degrees the [`ARROW`] is turned, clockwise.
    pub fn angle(self) -> i32 {
        match (self.right, self.down) {
            (1, 1) => 45,
            (0, 1) => 90,
            (-1, 1) => 135,
            (-1, 0) => 180,
            (-1, -1) => 225,
            (0, -1) => 270,
            (1, -1) => 315,
            _ => 0,
        }
    }

    /// Where the sign on it stands, from the man's centre.
    pub fn label_place(self) -> (i32, i32) {
        let is_diagonal = self.right != 0 && self.down != 0;
        let reach = if is_diagonal { 40 } else { 57 };
        (self.right * reach, self.down * reach)
    }
}
