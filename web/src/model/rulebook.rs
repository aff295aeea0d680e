//! The rules, in words.

use morris::{Game, Removal, Rules};

/// All that a sheet of paper needs.
pub fn in_five_lines(rules: Rules) -> [String; 5] {
    let men = rules.men();
    let game = rules.game();
    let turn = match game {
        Game::Lasker => "A turn places a man, or slides one along a line to the next empty point.",
        _ if rules.placing_only() => "A turn places a man on an empty point. Men never move.",
        _ => "Take turns to place them; then slide a man along a line to the next empty point.",
    };
    let mill = match game {
        Game::Three | Game::Morabaraba => "Three in a line, diagonals included, make a mill",
        Game::Four | Game::Five | Game::Six => "Three along a side of a square make a mill",
        _ => "Three in a line make a mill",
    };
    let removal = match rules.removal() {
        Removal::Any => "Any man may be taken, even from a mill.",
        Removal::Unmilled => "Men in mills are never taken; if all are, the mill takes nothing.",
        _ => "Men in mills are safe, unless all of that side's men are in mills.",
    };
    let end = if rules.placing_only() {
        "After the last placement, more men on the board wins, and a tie draws. A side that is \
         down to two men has lost already."
    } else if rules.flying() {
        "A side with just three men may fly: move to any empty point. You lose when you are down \
         to two men, or cannot move."
    } else {
        "You lose when you are down to two men, or cannot move."
    };
    [
        format!("Each side has {men} men, and White starts."),
        turn.into(),
        format!("{mill}. Closing one takes an enemy man."),
        if game == Game::Three { "That leaves two, so the first mill wins." } else { removal }
            .into(),
        end.into(),
    ]
}

/// The same, with the draws and what else there is to know.
pub fn in_full(rules: Rules) -> Vec<String> {
    let mut lines = Vec::from(in_five_lines(rules));
    let game = rules.game();
    if !rules.placing_only() {
        lines.push(
            "A game is drawn by agreement, at the third repetition, or after 50 moves each with no \
             placement or removal. The last two wait for as long as the table says that one side \
             can force a win."
                .into(),
        );
    }
    if rules.full_board_loses() {
        lines.push(
            "When the men fill the board, White cannot move, and has lost, as in Sanmill's twelve \
             men's morris."
                .into(),
        );
    } else if game == Game::Morabaraba {
        lines.push("A full board is a draw.".into());
    }
    if rules == Game::Morabaraba.into() {
        lines.push(
            "This is the game that the Malom project solved. South Africa's tournaments (Mind \
             Sports South Africa) add two rules that are not played here: a man that leaves one \
             mill to close another may not go back to close the first on its next move; and with \
             three men, ten moves with no removal draw."
                .into(),
        );
    }
    lines
}
