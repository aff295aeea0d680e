//! What a click in the editor does.

use morris::game::Setup;
use morris::{Point, Position, Side};

/// Puts `man` on `point`. While men are being placed, the hands and the side to move follow the
/// board, so that a sound position stays sound wherever it can.
pub fn put_from_hand(setup: &mut Setup, point: Point, man: Option<Side>) {
    let is_placing = Side::BOTH.into_iter().any(|side| setup.hand(side) > 0);
    let old = setup.man_at(point);
    if setup.put(point, man).is_err() || !is_placing {
        return;
    }
    if let Some(side) = old {
        setup.set_hand(side, (setup.hand(side) + 1).min(setup.rules().men()));
    }
    if let Some(side) = man {
        setup.set_hand(side, setup.hand(side).saturating_sub(1));
    }
    let mut turned = *setup;
    turned.set_mover(!setup.mover());
    if Position::new(*setup).is_err() && Position::new(turned).is_ok() {
        *setup = turned;
    }
}
