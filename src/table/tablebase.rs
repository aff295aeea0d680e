use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::turn::Turn;
use crate::game::value::Value;
use crate::table::directory::{Encoding, Entry};
use crate::table::error::{Cause, TableError};
use crate::table::file::{TableFile, main_file};
use crate::table::reader::Reader;
use crate::table::slice::Slice;
use crate::table::storage::{InMemory, Storage};

/// The exact values that are known for one game.
///
/// ```
/// use morris::{Position, Rules, Tablebase, Value};
///
/// let six = Rules::default();
/// let table = Tablebase::from_bytes(six, include_bytes!("../../assets/six.morris").to_vec())?;
/// let position = Position::parse(six, "W../.../..../B../... w 5 5")?;
/// assert_eq!(table.value(&position)?, Some(Value::Win(27)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tablebase {
    rules: Rules,
    readers: Vec<Reader>,
    whole: bool,
}

impl Tablebase {
    /// A tablebase that knows only finished games.
    pub fn empty(rules: Rules) -> Tablebase {
        Tablebase { rules, readers: Vec::new(), whole: false }
    }

    /// Opens the whole table of a 9- or 16-point game, and checks every byte of it.
    ///
    /// # Errors
    ///
    /// The bytes are not a sound and complete table for `rules`.
    pub fn from_bytes(rules: Rules, bytes: Vec<u8>) -> Result<Tablebase, TableError> {
        Tablebase::open_whole(rules, InMemory(bytes))
    }

    /// Opens a table that is read block by block, as probes need it.
    ///
    /// # Errors
    ///
    /// The main file, like `nine.morris`, cannot be read or is not for `rules`.
    pub fn open(rules: Rules, storage: impl Storage + 'static) -> Result<Tablebase, TableError> {
        let directory = TableFile::new(&storage, rules, main_file(rules)).directory()?;
        let reader = Reader::new(rules.table_rules(), Box::new(storage), directory);
        Ok(Tablebase { rules, readers: vec![reader], whole: false })
    }

    pub(crate) fn open_whole(
        rules: Rules,
        storage: impl Storage + 'static,
    ) -> Result<Tablebase, TableError> {
        let directory = TableFile::new(&storage, rules, main_file(rules)).check()?;
        let here = directory.entries().iter().filter(|e| e.encoding != Encoding::OwnFile);
        if here.count() != Slice::all(rules).len() {
            return Err(Cause::Partial.in_file(storage.locate(&main_file(rules))));
        }
        let reader = Reader::new(rules, Box::new(storage), directory);
        Ok(Tablebase { rules, readers: vec![reader], whole: true })
    }

    /// This tablebase, with `other` to answer for the slices that it lacks.
    pub(crate) fn or(mut self, other: Tablebase) -> Tablebase {
        self.readers.extend(other.readers);
        self
    }

    /// The game that it answers for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether every position is covered and at hand, so that looking further ahead is cheap.
    pub(crate) fn is_whole(&self) -> bool {
        self.whole
    }

    /// Whether every position is covered, though perhaps by blocks that are far away.
    pub(crate) fn is_complete(&self) -> bool {
        Slice::all(self.rules).into_iter().all(|slice| self.find(slice).is_some())
    }

    /// The value of a finished game or of a position that a table covers; otherwise `None`.
    ///
    /// # Errors
    ///
    /// The block that holds the value cannot be read, or the position is of another game.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, TableError> {
        if position.rules() != self.rules {
            let (found, wanted) = (self.rules.to_string(), position.rules().to_string());
            return Err(Cause::WrongGame { found, wanted }.in_file(main_file(self.rules)));
        }
        if let Some(value) = position.final_value() {
            return Ok(Some(value));
        }
        match self.find(Slice::of(position)) {
            None => Ok(None),
            Some((_, entry)) if entry.encoding == Encoding::LookAhead => {
                let values = self.turn_values(position)?.into_iter().map(|(_, value)| value);
                Ok(values.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max()))
            }
            Some((reader, entry)) => reader.value(entry, position).map(Some),
        }
    }

    /// What the mover gets by each legal turn.
    pub(crate) fn turn_values(
        &self,
        position: &Position,
    ) -> Result<Vec<(Turn, Option<Value>)>, TableError> {
        // Every turn is tried even after an error, so that all missing blocks are asked for at once.
        let mut values = Vec::with_capacity(32);
        let mut failure: Option<TableError> = None;
        position.each_turn(|turn| match self.value(&position.after(turn)) {
            Ok(value) => values.push((turn, value.map(Value::before_move))),
            Err(error) if failure.as_ref().is_none_or(TableError::is_pending) => {
                failure = Some(error);
            }
            Err(_) => {}
        });
        failure.map_or(Ok(values), Err)
    }

    #[inline]
    fn find(&self, slice: Slice) -> Option<(&Reader, &Entry)> {
        if !slice.is_shared_with(self.rules) {
            return None;
        }
        self.readers.iter().find_map(|reader| Some((reader, reader.directory.entry(slice)?)))
    }
}
