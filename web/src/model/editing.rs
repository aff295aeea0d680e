//! What a click in the editor does.

use morris::game::Setup;
use morris::{Point, Position, Side};

/// Puts `man` on `point`. While men are being placed, the hands and the side to move follow the
/// board, so that a sound position stays sound wherever it can.
pub fn put_from_hand(setup: &mut Setup, point: Point, man: Option<Side>) {
    let is_placing = Side::BOTH.into_iter().any(|side| setup.hand(side) > 0);
    let (old, was_earliest) = (setup.man_at(point), earliest(*setup) == *setup);
    if setup.put(point, man).is_err() || !is_placing {
        return;
    } else if was_earliest {
        *setup = earliest(*setup);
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

/// The same men, as early in the placing as a game could have them.
fn earliest(mut setup: Setup) -> Setup {
    let men = || setup.rules().board().points().filter_map(|point| setup.man_at(point));
    let [white, black] = Side::BOTH.map(|side| men().filter(|&man| man == side).count() as u8);
    let (mover, placed) =
        if white > black { (Side::Black, [white, white - 1]) } else { (Side::White, [black; 2]) };
    for (side, placed) in Side::BOTH.into_iter().zip(placed) {
        setup.set_hand(side, setup.rules().men().saturating_sub(placed));
    }
    setup.set_mover(mover);
    setup
}
