//! A few positions out of a large game's tables, each with the value of every turn.
//!
//! ```text
//! file:      signature | u32 length of the content | deflated content | u32 checksum
//! content:   for each tree: the root's text | line feed | its value | its positions, depth first
//! position:  a value for each turn, in order | u8 number of turns that are followed | their numbers
//! ```

use std::collections::{HashMap, HashSet};

use super::body::{deflate, inflate};
use super::cause::{Cause, FilePart};
use super::checksum::{checked, sealed, seed};
use super::error::TableError;
use super::scale::Scale;
use super::storage::{ReadError, Storage};
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::turn::Turn;
use crate::game::value::Value;

const SIGNATURE: &[u8] = b"\x89MORRIS excerpt 1\n";
/// What comes before the version in it.
const MAGIC: &[u8] = b"\x89MORRIS excerpt ";
const MOST_BYTES: usize = 1 << 22;

/// For each position: its byte, and that of the position after each of its turns, in order.
pub(super) struct Excerpt(HashMap<Position, (u8, Box<[u8]>)>);

impl Excerpt {
    pub fn value(&self, position: &Position) -> Option<Value> {
        self.0.get(position).map(|&(byte, _)| Scale::of(position.rules()).value(byte))
    }

    /// What the mover gets by each turn.
    pub fn turn_values(&self, position: &Position) -> Option<Vec<(Turn, Option<Value>)>> {
        let scale = Scale::of(position.rules());
        let (_, bytes) = self.0.get(position)?;
        let values = bytes.iter().map(|&byte| Some(scale.value(byte).before_move()));
        Some(position.turns().into_iter().zip(values).collect())
    }
}

/// The name of the file, beside a 24-point game's main file, with the values that its puzzles need.
pub fn excerpt_file(rules: Rules) -> String {
    format!("{rules}.excerpt")
}

/// An excerpt with `roots`, and those of `wanted` that can be reached from them through each other.
/// `None` if `value_of` lacks one of the distances.
pub(crate) fn write(
    rules: Rules,
    value_of: impl Fn(&Position) -> Result<Option<Value>, TableError>,
    roots: &[Position],
    mut wanted: HashSet<Position>,
) -> Result<Option<Vec<u8>>, TableError> {
    let byte = |position: &Position| -> Result<_, TableError> {
        Ok(value_of(position)?.and_then(|value| Scale::of(rules).byte(value)))
    };
    let mut content = Vec::new();
    for root in roots {
        content.extend(format!("{root}\n").bytes().map(Some).chain([byte(root)?]));
        let mut todo = vec![*root];
        while let Some(position) = todo.pop() {
            let mut followed = Vec::new();
            for (nth, turn) in position.turns().into_iter().enumerate() {
                let next = position.after(turn);
                content.push(byte(&next)?);
                if wanted.remove(&next) {
                    followed.push(u8::try_from(nth).ok());
                    todo.push(next);
                }
            }
            content.push(u8::try_from(followed.len()).ok());
            content.append(&mut followed);
        }
    }
    Ok(content.into_iter().collect::<Option<Vec<u8>>>().map(|content| {
        let length = (content.len() as u32).to_le_bytes();
        sealed([SIGNATURE, &length, &deflate(&content)].concat(), seed(rules))
    }))
}

/// The game's excerpt, if `storage` has one.
pub(super) fn load(rules: Rules, storage: &dyn Storage) -> Result<Option<Excerpt>, TableError> {
    let name = excerpt_file(rules);
    let excerpt = match storage.read(&name, 0..MOST_BYTES as u64) {
        Ok(bytes) => read(rules, &bytes),
        Err(ReadError::Missing) => return Ok(None),
        Err(ReadError::Pending) => Err(Cause::Pending),
        Err(ReadError::Failed(why)) => Err(Cause::Unreadable(why)),
    };
    excerpt.map(Some).map_err(|cause| cause.in_file(storage.locate(&name)))
}

fn version(bytes: &[u8]) -> Option<u16> {
    let digits = bytes.strip_prefix(MAGIC)?.split(|&byte| byte == b'\n').next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}

pub(super) fn read(rules: Rules, bytes: &[u8]) -> Result<Excerpt, Cause> {
    if !bytes.starts_with(SIGNATURE) {
        return Err(match version(bytes) {
            Some(newer @ 2..) => Cause::Newer(newer),
            _ => Cause::Foreign,
        });
    }
    let read = || {
        let rest = checked(bytes, seed(rules))?.get(SIGNATURE.len()..)?;
        let (length, deflated) = rest.split_first_chunk()?;
        let mut content = vec![0; MOST_BYTES.min(u32::from_le_bytes(*length) as usize)];
        inflate(deflated, &mut content)?;
        read_trees(rules, &content)
    };
    read().ok_or(Cause::Damaged(FilePart::Excerpt))
}

fn read_trees(rules: Rules, mut content: &[u8]) -> Option<Excerpt> {
    let mut values = HashMap::new();
    while !content.is_empty() {
        let text = content.split_off(..content.iter().position(|&byte| byte == b'\n')?)?;
        let root = Position::parse(rules, str::from_utf8(text).ok()?).ok()?;
        let mut todo = vec![(root, content.split_off(..2)?[1])];
        while let Some((position, byte)) = todo.pop() {
            let mut count = 0;
            position.each_turn(|_| count += 1);
            let bytes = content.split_off(..count)?;
            values.insert(position, (byte, bytes.into()));
            let followed = usize::from(*content.split_off_first()?);
            // Putting the turns in order takes most of the time, and most positions follow none.
            let turns = if followed > 0 { position.turns() } else { Vec::new() };
            for nth in content.split_off(..followed)?.iter().map(|&nth| usize::from(nth)) {
                todo.push((position.after(*turns.get(nth)?), bytes[nth]));
            }
        }
    }
    Some(Excerpt(values))
}
