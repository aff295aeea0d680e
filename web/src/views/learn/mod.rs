//! The tutorial, and what the tables show about the game.

mod census;
mod findings;
mod tutorial;

use leptos::prelude::*;

use self::findings::Findings;
use self::tutorial::Tutorial;

#[component]
pub fn Learn() -> impl IntoView {
    view! { <main><Tutorial /><Findings /></main> }
}
