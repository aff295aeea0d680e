//! Games and positions travel as their text, and are checked when they arrive.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::Position;
use super::rules::Rules;

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct PositionText {
    game: Rules,
    position: String,
}

/// As `{"game": "six", "position": "W../.../..../.../... b 5 6"}`.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionText { game: self.rules(), position: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let PositionText { game, position } = PositionText::deserialize(deserializer)?;
        Position::parse(game, &position).map_err(Error::custom)
    }
}
