//! How a game has ended.

use morris::play::DrawRule;
use morris::record::Score;
use morris::{End, Position, Rules, Side};

/// How three men's is won.
const ROW_TAG: &str = "three in a row";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub score: Score,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Board(End),
    Rule(DrawRule),
    Resignation,
    Agreement,
}

impl Reason {
    /// Each with its text in a record's `Termination` tag.
    const TAGS: [(Reason, &str); 8] = [
        (Reason::Board(End::TwoMen), "two men"),
        (Reason::Board(End::Blocked), "blocked"),
        (Reason::Board(End::FullBoard), "full board"),
        (Reason::Board(End::Count), "count"),
        (Reason::Rule(DrawRule::Repetition), "repetition"),
        (Reason::Rule(DrawRule::FiftyMoves), "50 moves"),
        (Reason::Resignation, "resignation"),
        (Reason::Agreement, "agreement"),
    ];

    pub fn tag(self, rules: Rules) -> &'static str {
        if self == Reason::Board(End::TwoMen) && rules.men() == 3 {
            return ROW_TAG;
        }
        Reason::TAGS.iter().find(|(reason, _)| *reason == self).map_or("normal", |(_, tag)| tag)
    }

    pub fn from_tag(text: &str) -> Option<Reason> {
        let mut tags = Reason::TAGS.into_iter().chain([(Reason::Board(End::TwoMen), ROW_TAG)]);
        tags.find(|(_, tag)| *tag == text).map(|(reason, _)| reason)
    }

    /// Whether the players chose it, where the rules would have let the game go on.
    pub fn is_chosen(self) -> bool {
        matches!(self, Reason::Resignation | Reason::Agreement)
    }
}

impl Ending {
    /// The ending that the position itself holds.
    pub fn of(position: &Position) -> Option<Ending> {
        Some(Ending { score: Score::of(position)?, reason: Reason::Board(position.end()?) })
    }

    pub fn resigned(loser: Side) -> Ending {
        Ending { score: Score::Won(!loser), reason: Reason::Resignation }
    }

    pub fn drawn(reason: Reason) -> Ending {
        Ending { score: Score::Drawn, reason }
    }

    pub fn headline(self) -> String {
        match self.score {
            Score::Won(winner) => format!("{winner} wins"),
            Score::Drawn => "Draw".into(),
        }
    }

    /// Why, given the game's `last` position.
    pub fn explanation(self, last: &Position) -> String {
        let mover = last.mover();
        let [white, black] = Side::BOTH.map(|side| last.men_left(side));
        match (self.reason, self.score) {
            (Reason::Board(End::TwoMen), _) if last.rules().men() == 3 => {
                format!("{} has three in a row", !mover)
            }
            (Reason::Board(End::TwoMen), _) if last.men_left(mover) == 2 => {
                format!("{mover} has two men left")
            }
            (Reason::Board(End::TwoMen), _) => format!("{mover} has fewer than three men"),
            (Reason::Board(End::Blocked), _) => format!("{mover} is blocked, and cannot move"),
            (Reason::Board(End::FullBoard), _) => "The board is full".into(),
            (Reason::Board(_), _) => {
                format!("All men are placed: White has {white}, and Black {black}")
            }
            (Reason::Rule(DrawRule::Repetition), _) => {
                "Third repetition of the same position".into()
            }
            (Reason::Rule(_), _) => "50 moves each with no placement or removal".into(),
            (Reason::Resignation, Score::Won(winner)) => format!("{} resigned", !winner),
            (Reason::Resignation | Reason::Agreement, _) => "Agreed by both sides".into(),
        }
    }
}
