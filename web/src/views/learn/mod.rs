//! The tutorial, and what the tables show about the game.

mod census;
mod findings;
mod openings;
mod trained;
mod tutorial;

use leptos::prelude::*;

use self::findings::Findings;
use self::openings::Openings;
use self::trained::TrainedTrees;
use self::tutorial::Tutorial;

#[component]
pub fn Learn() -> impl IntoView {
    view! { <main><Tutorial /><div class="findings"><TrainedTrees /><Openings /><Findings /></div></main> }
}
