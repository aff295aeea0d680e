//! What the solver and the page need beyond the public API. Nothing here is a promise:
//! it may change in any release.

pub use crate::game::point::PointSet;
pub use crate::game::position::LEAST_MEN;
pub use crate::game::setup::Setup;
pub use crate::game::symmetry::{Symmetries, Symmetry};
pub use crate::play::draws::DrawRule;
pub use crate::play::level::{Level, Shortlist};
pub use crate::play::search::{Estimate, REVIEW_DEPTH, Search};
pub use crate::puzzle::{Difficulty, Goal, Puzzle, Theme};
pub use crate::record::read::{
    Fault, MAX_BYTES, Note, Reading, Readings, RecordError, check_size, read_moves, read_position,
    read_records,
};
pub use crate::record::{MoveNumber, Node, NodeId, Record, Score, ScoreError, Step};
pub use crate::review::{Judgement, summary};
pub use crate::table::body::{BLOCK_SLOTS, deflate};
pub use crate::table::checksum::checksum;
pub use crate::table::directory::{Counts, Directory, Encoding, Entry};
pub use crate::table::error::Cause;
pub use crate::table::file::{TableFile, main_file, slice_file};
pub use crate::table::layout::{Layout, Row, binomial};
pub use crate::table::scale::{DRAW, Scale};
pub use crate::table::slice::Slice;
pub use crate::table::storage::{InMemory, bytes_in};
pub use crate::table::write::{Packed, write_table};
pub use crate::text::excerpt;

use crate::{Analysis, Position, Rules, Side, Storage, TableError, Tablebase, Turn, Value};

/// The rules in terms of sets of points.
pub trait RulesExt: Copy {
    fn all_points(self) -> PointSet;
    fn mills(self) -> &'static [PointSet];
    fn symmetries(self) -> &'static Symmetries;
    /// Those of `men` that an enemy mill may take.
    fn removable(self, men: PointSet) -> PointSet;
    /// The game whose tables hold this one's values.
    fn table_rules(self) -> Rules;
    /// Whether the game is solved in a moment, and its table is one small file.
    fn is_small(self) -> bool;
}

impl RulesExt for Rules {
    #[inline]
    fn all_points(self) -> PointSet {
        self.board().all()
    }

    fn mills(self) -> &'static [PointSet] {
        self.board().mills()
    }

    fn symmetries(self) -> &'static Symmetries {
        self.board().symmetries()
    }

    fn removable(self, men: PointSet) -> PointSet {
        Rules::removable(self, men)
    }

    fn table_rules(self) -> Rules {
        Rules::table_rules(self)
    }

    fn is_small(self) -> bool {
        self.board().size() <= 16
    }
}

/// Moving with no check that the turn is legal.
pub trait PositionExt {
    fn men(&self, side: Side) -> PointSet;
    fn each_turn(&self, visit: impl FnMut(Turn));
    fn after(&self, turn: Turn) -> Position;
    /// The value of a finished game.
    fn final_value(&self) -> Option<Value>;
}

impl PositionExt for Position {
    #[inline]
    fn men(&self, side: Side) -> PointSet {
        Position::men(self, side)
    }

    #[inline]
    fn each_turn(&self, visit: impl FnMut(Turn)) {
        Position::each_turn(self, visit);
    }

    #[inline]
    fn after(&self, turn: Turn) -> Position {
        Position::after(self, turn)
    }

    #[inline]
    fn final_value(&self) -> Option<Value> {
        Position::final_value(self)
    }
}

/// Opens a small game's table from any storage, and checks every byte of it.
pub fn open_whole(rules: Rules, storage: impl Storage + 'static) -> Result<Tablebase, TableError> {
    Tablebase::open_whole(rules, storage)
}

/// `first`, with `second` to answer for the slices that it lacks.
pub fn layered(first: Tablebase, second: Tablebase) -> Tablebase {
    first.or(second)
}

/// As [`Tablebase::analyse`], but much faster, since it does not rank the draws.
pub fn analyse_without_traps(
    table: &Tablebase,
    position: &Position,
) -> Result<Analysis, TableError> {
    table.analyse_without_traps(position)
}

/// Whether `table` covers every position of its game.
pub fn is_complete(table: &Tablebase) -> bool {
    table.is_complete()
}
