use morris::Side;
use morris::diagram::grid::{extent, lines, place};
use morris::game::Setup;

/// Only the lines and the men, large enough to see in a list.
pub fn of(setup: &Setup) -> String {
    let board = setup.rules().board();
    let men = Side::BOTH.map(|side| {
        let own = board.points().filter(|&point| setup.man_at(point) == Some(side));
        own.map(|point| place(board, point)).map(|(x, y)| format!("M{x} {y}h0")).collect::<String>()
    });
    let [white, black] = men;
    let size = extent(board);
    format!(
        r#"<svg viewBox="0 0 {size} {size}"><path d="{}"/><path class="rim" d="{white}{black}"/><path class="white" d="{white}"/><path class="black" d="{black}"/></svg>"#,
        lines(board)
    )
}
