//! The rules, in words.

use morris::words::Message;
use morris::{Game, Removal, Rules, message};

/// All that a sheet of paper needs.
pub fn in_five_lines(rules: Rules) -> [Message; 5] {
    let game = rules.game();
    let turn = match game {
        Game::Lasker => message!("rule-turn-lasker"),
        _ if rules.placing_only() => message!("rule-turn-placing-only"),
        _ => message!("rule-turn"),
    };
    let mill = match game {
        Game::Three | Game::Morabaraba => message!("rule-mill-diagonals"),
        Game::Four | Game::Five | Game::Six => message!("rule-mill-squares"),
        _ => message!("rule-mill"),
    };
    let removal = match rules.removal() {
        _ if game == Game::Three => message!("rule-first-mill-wins"),
        Removal::Any => message!("rule-take-any"),
        Removal::Unmilled => message!("rule-take-unmilled"),
        _ => message!("rule-take"),
    };
    let end = if rules.placing_only() {
        message!("rule-end-placing-only")
    } else if rules.flying() {
        message!("rule-flying").then(message!("rule-end"))
    } else {
        message!("rule-end")
    };
    let men = message!("rule-men", men = rules.men());
    [men, turn, mill.then(message!("rule-mill-takes")), removal, end]
}

/// The same, with the draws and what else there is to know.
pub fn in_full(rules: Rules) -> Vec<Message> {
    let mut lines = Vec::from(in_five_lines(rules));
    if !rules.placing_only() {
        lines.push(message!("rule-draws"));
    }
    if rules.full_board_loses() {
        lines.push(message!("rule-full-board-loses"));
    } else if rules.game() == Game::Morabaraba {
        lines.push(message!("rule-full-board-draws"));
    }
    if rules == Game::Morabaraba.into() {
        lines.push(message!("rule-tournaments"));
    }
    lines
}
