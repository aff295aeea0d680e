//! The distances that outgrow their byte. A block has them after its slots, two bytes each.

use super::scale::{FAR_LOSS, FAR_WIN};
use crate::game::value::Value;

/// What follows the slots of a block that has these far values.
pub fn far_tail(values: impl Iterator<Item = Value>) -> impl Iterator<Item = u8> {
    values.filter_map(Value::plies).flat_map(u16::to_le_bytes)
}

/// The place and the value of each far byte of `slots`, unless `tail` does not fit them.
pub fn far_values(slots: &[u8], tail: &[u8]) -> Option<Vec<(usize, Value)>> {
    let is_far = |byte: u8| (byte == FAR_LOSS) | (byte == FAR_WIN);
    // Most blocks have none, and a scan that never stops early can use vector instructions.
    let has_far = slots.iter().fold(false, |any, &byte| any | is_far(byte));
    let mut places = Vec::new();
    if has_far {
        places.extend((0..slots.len()).filter(|&place| is_far(slots[place])));
    }
    if tail.len() != 2 * places.len() {
        return None;
    }
    let mut values = Vec::with_capacity(places.len());
    for (place, &plies) in places.into_iter().zip(tail.as_chunks().0) {
        let plies = u16::from_le_bytes(plies);
        let value = if slots[place] == FAR_WIN { Value::Win(plies) } else { Value::Loss(plies) };
        values.push((place, value));
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_has_one_distance_for_each_far_byte() {
        let slots = [0, FAR_WIN, 128, FAR_LOSS];
        let far = [Value::Win(301), Value::Loss(254)];
        let tail: Vec<u8> = far_tail(far.into_iter()).collect();
        assert_eq!(tail, [45, 1, 254, 0]);
        assert_eq!(far_values(&slots, &tail), Some(vec![(1, far[0]), (3, far[1])]));
        assert_eq!(far_values(&slots, &tail[..3]), None);
        assert_eq!(far_values(&slots[..1], &tail), None);
    }
}
