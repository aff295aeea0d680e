use crate::game::rules::Rules;
use crate::game::value::Value;

/// The byte of a draw. Losses lie below it and wins above, so a better value is a greater byte.
pub const DRAW: u8 = 128;
/// The byte of the slowest loss on the scale, and of any that is slower still.
pub const FAR_LOSS: u8 = DRAW - 1;
/// The same for a win.
pub const FAR_WIN: u8 = DRAW + 1;

/// How a value is written as one byte.
///
/// ```text
///   0   1   …  127 | 128  | 129  …  254 255
///   fast ← loss    | draw |     win → fast
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A step is two plies: for games where losses are even and wins are odd.
    Moves,
    /// A step is one ply: for games that the side to move may already have won.
    Plies,
}

impl Scale {
    /// The scale of a game's tables.
    #[inline]
    pub fn of(rules: Rules) -> Scale {
        if rules.placing_only() { Scale::Plies } else { Scale::Moves }
    }

    /// The value that `byte` stands for.
    #[inline]
    pub fn value(self, byte: u8) -> Value {
        match (self, byte) {
            (_, DRAW) => Value::Draw,
            (Scale::Moves, ..DRAW) => Value::Loss(2 * u16::from(byte)),
            (Scale::Plies, ..DRAW) => Value::Loss(u16::from(byte)),
            (Scale::Moves, _) => Value::Win(2 * u16::from(u8::MAX - byte) + 1),
            (Scale::Plies, _) => Value::Win(u16::from(u8::MAX - byte)),
        }
    }

    /// The byte for `value`, if the scale has one.
    #[inline]
    pub fn byte(self, value: Value) -> Option<u8> {
        let steps = |plies: u16| match self {
            Scale::Moves => u8::try_from(plies / 2).ok(),
            Scale::Plies => u8::try_from(plies).ok(),
        };
        let byte = match value {
            Value::Win(plies) => u8::MAX - steps(plies)?,
            Value::Draw => DRAW,
            Value::Loss(plies) => steps(plies)?,
            Value::WinWithoutDistance | Value::LossWithoutDistance => return None,
        };
        if self.value(byte) == value { Some(byte) } else { None }
    }

    /// The byte for `value`, or the far one if it is beyond the scale.
    #[inline]
    pub fn nearest(self, value: Value) -> u8 {
        self.byte(value).unwrap_or(if value > Value::Draw { FAR_WIN } else { FAR_LOSS })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_round_trip_and_sort_as_their_values() {
        for scale in [Scale::Moves, Scale::Plies] {
            assert!((0..=255).all(|byte| scale.byte(scale.value(byte)) == Some(byte)));
            assert!((0..255).all(|byte| scale.value(byte) < scale.value(byte + 1)));
        }
    }

    #[test]
    fn a_distance_that_does_not_fit_has_no_byte() {
        for value in [Value::Win(255), Value::Loss(256), Value::Win(513), Value::Win(0)] {
            assert_eq!(Scale::Moves.byte(value), None);
        }
        assert_eq!(Scale::Plies.byte(Value::Win(127)), None);
    }
}
