//! What a search makes of a position that no table covers.

use leptos::prelude::*;
use morris::play::Basis;

use super::notices::Failure;
use crate::app::App;
use crate::language::say;
use crate::model::known::Known;
use crate::model::words;

#[component]
pub fn Estimate() -> impl IntoView {
    let app = App::get();
    let estimate = Memo::new(move |_| app.session().estimate().cloned());
    let text = move || match estimate.get() {
        Some(Known::Ready(Some((turn, basis @ (Basis::Estimate(_) | Basis::FullSearch))))) => {
            Some(say(words::advice(turn, basis)))
        }
        Some(Known::Failed(_)) => None,
        _ => Some(say!("estimate-waiting")),
    };
    view! {
        <Show when=move || estimate.read().is_some()>
            <p class="estimate">{text}</p>
            <Failure error=move || estimate.get()?.failure() />
        </Show>
    }
}
