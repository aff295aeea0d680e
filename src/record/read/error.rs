//! What can be wrong with a record, and what a reader may want to know about a sound one.

use std::fmt;

use crate::game::error::{PositionError, RulesError, TurnError};
use crate::game::rules::Rules;
use crate::record::number::MoveNumber;

/// The most bytes that a text may have: more than a browser can keep.
pub const MAX_BYTES: usize = 32_000_000;
const MAX_TURNS: usize = 10_000;
const MAX_NESTING: isize = 100;
/// Of one game: moves, numbers, brackets, comments and the prose around them.
pub(super) const MAX_WORDS: usize = 500_000;

/// `depths` says by how much each piece of a game changes the depth of variations.
pub(super) fn check_limits(
    turns: usize,
    mut depths: impl Iterator<Item = isize>,
) -> Result<(), Fault> {
    let deepen = |depth: isize, change: isize| {
        Some((depth + change).max(0)).filter(|&depth| depth <= MAX_NESTING)
    };
    depths.try_fold(0, deepen).ok_or(Fault::TooDeep)?;
    if turns > MAX_TURNS { Err(Fault::TooLong) } else { Ok(()) }
}

/// Why a text, or one game of it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    pub(super) fault: Box<Fault>,
    /// How the variation that has the fault starts.
    pub(super) variation: Option<String>,
    pub(super) fits: Vec<Rules>,
    pub(super) is_garbled: bool,
}

/// The cause of a [`RecordError`]. Any text in it is a short excerpt of the record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is no text.
    #[error("the record is empty")]
    Empty,
    /// There is only prose.
    #[error("found no moves and no position in \"{0}\"")]
    NoGame(String),
    /// The text has more than [`MAX_BYTES`].
    #[error("the record is larger than the limit of {} MB", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// A game has more than 10,000 turns.
    #[error("the record has more than the limit of 10,000 turns")]
    TooLong,
    /// A game has more than 500,000 words.
    #[error("the record has more than the limit of 500,000 words for one game")]
    TooWordy,
    /// Variations are nested more than 100 deep.
    #[error("variations are nested deeper than the limit of {}", MAX_NESTING)]
    TooDeep,
    /// A tag never ends.
    #[error("the tag {0} does not end in \"]")]
    OpenTag(String),
    /// The record names a game that we do not know.
    #[error("the Variant tag or the link: {0}")]
    Variant(RulesError),
    /// Words name a game or a rule that is not in force, and may not be meant to set it.
    #[error("\"{0}\" may name other rules than {1}: choose them, or put the words in {{braces}}")]
    OtherRules(String, Rules),
    /// The start is in a layout that we read, but is not sound.
    #[error(transparent)]
    Position(PositionError),
    /// The start is given twice, and the two differ.
    #[error("the record gives two different positions as its start")]
    TwoStarts,
    /// The `SetUp` tag promises a start, and there is none.
    #[error("the SetUp tag says that the game starts from a position, but none is given")]
    MissingStart,
    /// Something looks like a start, in a layout that we do not read.
    #[error(
        "\"{0}\" looks like a position, in a layout that we do not read: \
         give it as our text, as Sanmill's FEN or as Malom's line, or else leave it out"
    )]
    UnknownPosition(String),
    /// The start is a picture.
    #[error(
        "the moves come with a drawn board, which we do not read: \
         give the position as text, or else leave the board out"
    )]
    DrawnBoard,
    /// A title says that Black moves first, and there is no position where it does.
    #[error("the title says that Black moves first: give the position that it moves in")]
    BlackStarts,
    /// The first move's number is this one, though no position is given.
    #[error("the list starts at move {0}, with no position")]
    LateStart(u32),
    /// The numbers show that this turn is lost.
    #[error("{} is missing", turn_name(*.0))]
    MissingTurn(MoveNumber),
    /// The numbers show that this turn comes twice.
    #[error("{} is given twice", turn_name(*.0))]
    RepeatedTurn(MoveNumber),
    /// A number is out of order.
    #[error("move number {found} stands where {due} is due, so a move is missing or given twice")]
    WrongNumber {
        /// The number in the text.
        found: u32,
        /// The one that would fit.
        due: u32,
    },
    /// Something else stands where a move should.
    #[error("{0:#} \"{1}\" is not a move")]
    NotAMove(MoveNumber, String),
    /// Something may be the next move, or else a remark.
    #[error(
        "{0:#} \"{1}\" may be moves of the game, or a title or a remark: \
         put other words in {{braces}}, and leave no move without its number"
    )]
    Doubtful(MoveNumber, String),
    /// A move names a point that the board does not have.
    #[error("{0:#} {1} is no point of this board")]
    NoSuchPoint(MoveNumber, String),
    /// A turn is illegal. The text is the turn as it was written, where its points had other names.
    #[error("{0:#} {written}{2}", written = .1.as_ref().map_or(String::new(), |text| format!("{text}, that is ")))]
    Illegal(MoveNumber, Option<String>, TurnError),
    /// One turn takes two men.
    #[error("{0:#} {1} takes two men for a double mill, which is a rule that we do not play")]
    DoubleRemoval(MoveNumber, String),
    /// A removal belongs to no turn.
    #[error("{0:#} {1} follows no mill")]
    StrayRemoval(MoveNumber, String),
    /// A comment never ends.
    #[error("the {{ before {0:#} is never closed")]
    OpenComment(MoveNumber),
    /// A variation never ends.
    #[error("a variation is opened with ( and never closed")]
    OpenVariation,
    /// A variation replaces no turn.
    #[error("a variation comes before any move")]
    EarlyVariation,
    /// A bracket closes nothing.
    #[error("the ) before {0:#} closes no variation")]
    StrayBracket(MoveNumber),
}

impl RecordError {
    /// The first thing that is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// Other games in which the whole record is legal, where it names none itself.
    pub fn fits(&self) -> &[Rules] {
        &self.fits
    }
}

impl From<Fault> for RecordError {
    fn from(fault: Fault) -> RecordError {
        RecordError { fault: Box::new(fault), variation: None, fits: Vec::new(), is_garbled: false }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = &self.variation {
            write!(f, "in the variation that starts {start}: ")?;
        }
        write!(f, "{}", self.fault)?;
        for (nth, rules) in self.fits.iter().enumerate() {
            write!(f, "{}{rules}", if nth == 0 { "; the record fits " } else { ", " })?;
        }
        if self.is_garbled {
            f.write_str("; the text is not in the encoding UTF-8, so save it as that")?;
        }
        Ok(())
    }
}

/// What was assumed or left out in reading a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Prose was skipped: excerpts of the first few parts, and how many more there are.
    Ignored(Vec<String>, usize),
    /// Some bytes were not text.
    Garbled,
    /// The `Variant` tag names no rules, so these were taken.
    Assumed(Rules),
    /// Words of the text name these rules, and not the selected ones.
    Named(Rules),
    /// The tag is Sanmill's for a Morabaraba that has a rule which ours lacks.
    NoReturnRule,
    /// Bare numbers were read as PlayOK's points.
    PlayOkNumbers,
    /// The points were read by South Africa's names.
    SouthAfricanNames,
    /// The text puts Black's turn first under each number, and the record does not.
    Renumbered,
    /// One of our own records is numbered from here, though it starts from the empty board.
    NumberedFrom(u32),
    /// A last turn names no man to take, and is left out.
    Unfinished(MoveNumber, TurnError),
    /// A last turn names no man to take, but any would end the game; this one was taken.
    AnyMan(MoveNumber, crate::Turn),
    /// Unnumbered moves are set apart, from these on, and were read as more of the same game.
    Joined(String),
    /// So many more notes are not listed.
    More(usize),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::Ignored(parts, 0) => write!(f, "ignored: \"{}\"", parts.join("\", \"")),
            Note::Ignored(parts, more) => write!(f, "ignored: \"{}\" and {more} more", parts.join("\", \"")),
            Note::Garbled => f.write_str("the text is not in the encoding UTF-8, so names and comments may be garbled"),
            Note::Assumed(rules) => write!(f, "the record does not say its rules, so it is read as {rules}"),
            Note::Named(rules) => write!(f, "read as {rules}, which the text names"),
            Note::NoReturnRule => f.write_str(
                "in Sanmill's Morabaraba a man that has left one mill to close another may not go \
                 straight back; we do not play that rule, so our values may not hold for this game",
            ),
            Note::PlayOkNumbers => f.write_str(
                "the points are read as PlayOK numbers them, from 1 to 24 in reading order; \
                 other programs count them otherwise",
            ),
            Note::SouthAfricanNames => f.write_str("the points are read by South Africa's names: E, A and R, from the outer ring in"),
            Note::Renumbered => f.write_str("the record has Black's turn first under each number; here a number starts with White's"),
            Note::NumberedFrom(number) => write!(f, "the moves are numbered from {number}, but start from the empty board"),
            Note::Unfinished(number, error) => write!(f, "{number:#} {error}, so that unfinished turn is left out"),
            Note::AnyMan(number, turn) => write!(f, "the last mill names no man to take, but any ends the game, so it is read as {number:#} {turn}"),
            Note::Joined(moves) => write!(f, "the moves from \"{moves}\" stand apart, and are joined to those above; if they are another game, number each from 1"),
            Note::More(count) => write!(f, "there are {count} more notes"),
        }
    }
}

/// Like "Black's second turn", or "White's turn 21".
fn turn_name(MoveNumber { number, side }: MoveNumber) -> String {
    let ordinals = "first second third fourth fifth sixth seventh eighth ninth tenth".split(' ');
    match (1..).zip(ordinals).find(|(nth, _)| *nth == number) {
        Some((_, ordinal)) => format!("{side}'s {ordinal} turn"),
        None => format!("{side}'s turn {number}"),
    }
}
