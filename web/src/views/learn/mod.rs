//! The tutorial, and what the tables show about the game.

mod findings;
mod tutorial;

use leptos::prelude::*;

use super::notices;
use crate::app::App;

pub fn view(app: App) -> AnyView {
    view! { <main class="learn">{notices::messages(app)}{tutorial::view(app)}{findings::view(app)}</main> }.into_any()
}
