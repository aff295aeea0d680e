//! The board as SVG text: under the page's men, as a file to save, and blank for printing.

use std::fmt::Write;

use morris::game::Setup;
use morris::{Board, Point, Side};

/// The distance between neighbouring rows and columns of the grid.
pub const CELL: i32 = 100;
pub const MAN_RADIUS: i32 = 35;
/// Room for the coordinates, left of the grid and below it.
const MARGIN: i32 = 22;

/// Where `point` is drawn.
pub fn place(board: &Board, point: Point) -> (i32, i32) {
    let row = board.width() - 1 - point.rank();
    (MARGIN + CELL / 2 + CELL * i32::from(point.file()), MARGIN + CELL / 2 + CELL * i32::from(row))
}

/// The width and height of the picture.
pub fn extent(board: &Board) -> i32 {
    CELL * i32::from(board.width()) + 2 * MARGIN
}

fn lines(board: &Board) -> String {
    let mut path = String::new();
    for line in board.lines() {
        let ((x1, y1), (x2, y2)) = (place(board, line[0]), place(board, line[line.len() - 1]));
        let _ = write!(path, "M{x1} {y1}L{x2} {y2}");
    }
    path
}

/// Only the lines and the men, large enough to see in a list.
pub fn thumbnail(setup: &Setup) -> String {
    let board = setup.rules().board();
    let men = Side::BOTH.map(|side| {
        let own = board.points().filter(|&point| setup.man_at(point) == Some(side));
        own.map(|point| place(board, point)).map(|(x, y)| format!("M{x} {y}h0")).collect::<String>()
    });
    let ([white, black], size) = (men, extent(board));
    format!(
        r#"<svg viewBox="0 0 {size} {size}"><path d="{}"/><path class="rim" d="{white}{black}"/><path class="white" d="{white}"/><path class="black" d="{black}"/></svg>"#,
        lines(board)
    )
}

/// The lines, the points and the coordinates, in the current colour.
pub fn grid(board: &Board) -> String {
    let (path, mut dots, mut labels) = (lines(board), String::new(), String::new());
    for (x, y) in board.points().map(|point| place(board, point)) {
        let _ = write!(dots, r#"<circle cx="{x}" cy="{y}" r="8"/>"#);
    }
    let size = 11 + board.width();
    for nth in 0..board.width() {
        let (along, edge) = (MARGIN + CELL / 2 + CELL * i32::from(nth), extent(board) - 10);
        let (file, rank) = (char::from(b'a' + nth), board.width() - nth);
        let _ = write!(labels, r#"<text x="{along}" y="{edge}">{file}</text>"#);
        let _ = write!(labels, r#"<text x="16" y="{}">{rank}</text>"#, along + 6);
    }
    format!(
        r#"<path d="{path}" stroke="currentColor" stroke-width="4" stroke-linecap="round"/><g fill="currentColor" font-family="sans-serif" font-size="{size}" text-anchor="middle">{dots}{labels}</g>"#
    )
}

/// A picture that stands alone.
pub fn file(setup: &Setup) -> String {
    let board = setup.rules().board();
    let mut men = String::new();
    for point in board.points() {
        let Some(side) = setup.man_at(point) else { continue };
        let ((x, y), fill) =
            (place(board, point), if side == Side::White { "#fff" } else { "#222" });
        let _ = write!(men, r#"<circle cx="{x}" cy="{y}" r="{MAN_RADIUS}" fill="{fill}"/>"#);
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" width="{0}" height="{0}" color="#222"><title>{1}: {setup}</title><rect width="{0}" height="{0}" fill="#fff"/>{2}<g stroke="#222" stroke-width="3">{men}</g></svg>"##,
        extent(board),
        setup.rules(),
        grid(board),
    )
}
