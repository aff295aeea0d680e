//! The opponents. The weaker ones differ from the perfect one only in how far they see.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use super::draws::DrawRule;
use crate::game::position::Position;
use crate::game::side::Side;
use crate::game::turn::Turn;
use crate::game::value::{Outcome, Value};
use crate::table::analysis::{Analysis, RankedTurn};
use crate::text::excerpt;

/// Where the tables do the seeing, a search only gives the play some purpose, and its depth is
/// drawn from 0 up to this. A steady deep one would play every game alike, and fall for no trap.
const GLANCE: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Casual,
    Club,
    Expert,
    #[default]
    Perfect,
}

/// The turns that a level would consider, and how to choose among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortlist {
    /// In random order.
    pub turns: Vec<Turn>,
    /// How many plies to search; with 0, the first turn is as good as any.
    pub depth: u8,
    /// Whether the search should take values from the tables.
    pub probes: bool,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Beginner, Level::Casual, Level::Club, Level::Expert, Level::Perfect];

    /// Within how many plies it sees a win or loss in the tables, and how deep it searches.
    fn sight(self) -> (u16, u8) {
        match self {
            Level::Beginner => (1, 0),
            Level::Casual => (4, 1),
            Level::Club => (8, 3),
            Level::Expert => (16, 6),
            Level::Perfect => (u16::MAX, 64),
        }
    }

    /// Whether this level, playing `side`, takes a draw in the game whose positions are `line`.
    /// `value` is the last one's.
    pub fn accepts_draw(self, side: Side, line: &[Position], value: Option<Value>) -> bool {
        let Some(last) = line.last() else { return false };
        let is_ahead = match value.map(Value::outcome) {
            Some(outcome) => {
                outcome == if last.mover() == side { Outcome::Win } else { Outcome::Loss }
            }
            None => last.men_left(side) > last.men_left(!side),
        };
        // A weak level may never find its win, and must not keep the game going for ever.
        !is_ahead || self != Level::Perfect && DrawRule::ending(line, None).is_some()
    }

    /// Narrows the turns of `position` to those that look best at this level.
    pub fn shortlist(self, position: &Position, analysis: &Analysis, rng: &mut Rng) -> Shortlist {
        let (horizon, mut depth) = self.sight();
        if self != Level::Perfect && analysis.best().is_some() {
            depth = rng.u8(..=depth.min(GLANCE));
        }
        let mut ranked = analysis.turns().to_vec();
        let seen = |ranked: &RankedTurn| {
            let near = ranked.value.filter(|value| value.plies() <= Some(horizon));
            near.unwrap_or(Value::Draw)
        };
        keep_best(&mut ranked, seen);
        let is_decided = ranked.first().is_some_and(|first| seen(first) != Value::Draw);
        let mut is_settled = is_decided;
        match self {
            Level::Perfect if analysis.best().is_some() => {
                keep_best(&mut ranked, RankedTurn::rank);
                is_settled |= ranked.iter().all(|ranked| ranked.trap.is_some());
            }
            Level::Perfect => {}
            _ if is_decided => {}
            Level::Beginner => keep_best(&mut ranked, |ranked| ranked.turn.takes()),
            _ => keep_best(&mut ranked, |ranked| {
                let is_safe = !position.after(ranked.turn).can_take();
                (ranked.turn.takes(), is_safe)
            }),
        }
        let probes = self == Level::Perfect && ranked.iter().any(|ranked| ranked.value.is_none());
        let mut turns: Vec<Turn> = ranked.iter().map(|ranked| ranked.turn).collect();
        rng.shuffle(&mut turns);
        Shortlist { depth: if is_settled || turns.len() < 2 { 0 } else { depth }, turns, probes }
    }
}

fn keep_best<K: Ord>(turns: &mut Vec<RankedTurn>, key: impl Fn(&RankedTurn) -> K) {
    let best = turns.iter().map(&key).max();
    turns.retain(|ranked| Some(key(ranked)) == best);
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["beginner", "casual", "club", "expert", "perfect"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        let named = |level: &Level| level.to_string().eq_ignore_ascii_case(text.trim());
        Level::ALL.into_iter().find(named).ok_or_else(|| {
            let levels = Level::ALL.map(|level| level.to_string()).join(", ");
            format!("unknown level \"{}\": the levels are {levels}", excerpt(text))
        })
    }
}
