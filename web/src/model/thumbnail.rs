use morris::Side;
use morris::diagram::grid::{extent, lines, place};
use morris::game::Setup;

/// Only the lines and the men, large enough to see in a list.
pub fn of(setup: &Setup) -> String {
    let board = setup.rules().board();
    let dots = |side| {
        let mut path = String::new();
        for point in board.points().filter(|&point| setup.man_at(point) == Some(side)) {
            let (x, y) = place(board, point);
            path += &format!("M{x} {y}h0");
        }
        path
    };
    let white = dots(Side::White);
    let black = dots(Side::Black);
    let size = extent(board);
    format!(
        r#"<svg viewBox="0 0 {size} {size}"><path d="{}"/><path class="rim" d="{white}{black}"/><path class="white" d="{white}"/><path class="black" d="{black}"/></svg>"#,
        lines(board)
    )
}
