use super::tree::Record;
use crate::game::position::Position;
use crate::game::side::Side;
use crate::game::turn::Turn;

/// What makes two records the same game: their players, date, start and main line. Comments,
/// variations and all other tags may differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameKey {
    white: Option<String>,
    black: Option<String>,
    date: Option<String>,
    start: Position,
    turns: Vec<Turn>,
}

impl Record {
    /// Which game this is a record of.
    ///
    /// ```
    /// use morris::record::Record;
    ///
    /// let plain = Record::from_pgn("[White \"Ann\"]\n1. a5 c5 *")?;
    /// let studied = Record::from_pgn("[Event \"Club\"]\n[White \"Ann\"]\n1. a5 (1. e1) c5! *")?;
    /// assert_eq!(plain.key(), studied.key());
    /// assert_ne!(plain.key(), Record::from_pgn("[White \"Bo\"]\n1. a5 c5 *")?.key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key(&self) -> GameKey {
        // PGN fills what it does not know with question marks: `????.??.??`.
        let told = |tag| {
            let value = self.tag(tag)?.trim();
            let is_known = value.contains(|c| c != '?' && c != '.');
            if is_known { Some(value.to_lowercase()) } else { None }
        };
        GameKey {
            white: told(Side::White.tag()),
            black: told(Side::Black.tag()),
            date: told("Date"),
            start: self.start(),
            turns: self.main_line().map(|played| played.turn()).collect(),
        }
    }

    /// Whether this is the same game as `other`, with every variation, comment and mark of it.
    pub fn includes(&self, other: &Record) -> bool {
        if self.key() != other.key() {
            return false;
        }
        let mut open = vec![(self.root(), other.root())];
        while let Some((own, theirs)) = open.pop() {
            let has_words = own.comment().contains(theirs.comment().trim())
                && own.preface().contains(theirs.preface().trim())
                && own.annotations().contains(&theirs.annotations());
            if !has_words {
                return false;
            }
            for next in theirs.children() {
                match own.children().find(|child| child.turn() == next.turn()) {
                    Some(child) => open.push((child, next)),
                    None => return false,
                }
            }
        }
        true
    }
}
