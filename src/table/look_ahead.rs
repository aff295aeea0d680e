//! How a position's value follows from those of its turns.

use crate::game::rules::Rules;
use crate::game::value::{Outcome, Value};

/// A turn that ends the game is always known, so no other wins faster than this.
pub(super) fn fastest_unknown(rules: Rules) -> u16 {
    if rules.placing_only() { 2 } else { 3 }
}

/// The value of a position whose turns have `values`, unless one of those is unknown.
pub(super) fn best_of(
    rules: Rules,
    values: &mut dyn Iterator<Item = Option<Value>>,
) -> Option<Value> {
    let bare = Value::from(Outcome::Win);
    let mut best = None;
    let mut may_be_faster = false;
    for value in values {
        best = best.max(Some(value?));
        may_be_faster |= value == Some(bare);
    }
    if may_be_faster && best < Some(Value::Win(fastest_unknown(rules))) { Some(bare) } else { best }
}
