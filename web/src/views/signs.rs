//! A teacher's marks on the board, and their key.

use leptos::prelude::*;
use morris::Board;
use morris::diagram::grid::place;

use crate::language::say;
use crate::model::signs::{Kind, Sign};

/// It points to the right, from the edge of a man at the origin.
const FREE_STEP: &str = "M39 -11l19 11l-19 11z";
/// The ring round a threatened point.
const RING: f64 = 22.0;

pub fn arrow(board: &Board, Sign { kind, side, from, to }: Sign) -> impl IntoView + use<> {
    let (x, y) = place(board, from);
    let (goal_x, goal_y) = place(board, to);
    let right = f64::from(goal_x - x);
    let down = f64::from(goal_y - y);
    let angle = down.atan2(right).to_degrees() as i32;
    let tip = (right.hypot(down) - RING) as i32;
    let (name, path) = match kind {
        Kind::FreeStep => ("step", FREE_STEP.to_owned()),
        Kind::Threat => {
            ("threat", format!("M36 0H{tip}m-18 -15l18 15l-18 15m18 -15a22 22 0 1 0 0 -.1"))
        }
    };
    view! {
        <path class=format!("teaching {name} {}", side.id()) d=path transform=format!("translate({x} {y}) rotate({angle})") />
    }
}

#[component]
pub fn SignsKey() -> impl IntoView {
    view! {
        <p class="legend signs" data-legend>
            <i class="threat">"→"</i>" "{say!("key-threat")}" "
            <i class="step">"▸"</i>" "{say!("key-step")}" "
            <i class="stuck"></i>" "{say!("key-stuck")}
        </p>
    }
}
