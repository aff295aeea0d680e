//! A side's men in hand, from where they can be dragged to the board, and those that it has lost.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use morris::Side;

use crate::model::partial::Gesture;
use crate::model::scene::{Role, Scene};

#[component]
pub fn Hand(scene: Memo<Scene>, side: Side, on_gesture: Callback<Gesture>) -> impl IntoView {
    let counts = Memo::new(move |_| {
        let setup = scene.read().setup;
        let men = setup.rules().men();
        (setup.hand(side).min(men), men.saturating_sub(setup.men_left(side)))
    });
    let is_to_move = move || scene.read().setup.mover() == side;
    let can_place = move || is_to_move() && scene.read().spots.iter().any(|s| s.role == Role::Open);
    let held = NodeRef::<Div>::new();
    let carried = RwSignal::new(None::<(i32, i32)>);
    let place = |event: &PointerEvent| (event.client_x(), event.client_y());
    let lift = move |event: PointerEvent| {
        if can_place() && event.button() == 0 {
            held.get().map(|held| held.set_pointer_capture(event.pointer_id()));
            carried.set(Some(place(&event)));
        }
    };
    let put_down = move |_| {
        let Some((x, y)) = carried.write().take() else { return };
        let name = document()
            .element_from_point(x as f32, y as f32)
            .and_then(|below| below.closest("[data-point]").ok()??.get_attribute("data-point"));
        let spot = scene.read().spots.iter().copied().find(|s| Some(s.point.to_string()) == name);
        if let Some(spot) = spot.filter(|spot| spot.role == Role::Open) {
            on_gesture.run(Gesture::Click(spot.point));
        }
    };
    let discs = |count: u8| (0..count).map(|_| view! { <i /> }).collect_view();
    let label = move || counts.with(|(held, lost)| format!("{side}: {held} in hand, {lost} taken"));
    view! {
        <div class=format!("hand {side}").to_ascii_lowercase() class:to-move=is_to_move role="img" aria-label=label title=label>
            <b>{side.to_string()}</b>
            <div node_ref=held class="held" class:ready=can_place on:pointerdown=lift on:pointerup=put_down
                on:pointermove=move |event| carried.update(|at| *at = at.map(|_| place(&event)))
                on:pointercancel=move |_| carried.set(None)>
                {move || discs(counts.get().0)}
            </div>
            <div class="lost">{move || discs(counts.get().1)}</div>
            {move || carried.get().map(|(x, y)| view! { <i class="carried" style=format!("left:{x}px;top:{y}px") /> })}
        </div>
    }
}
