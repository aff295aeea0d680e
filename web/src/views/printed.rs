//! All that shows on paper: a blank board, its rules, and men to cut out.

use leptos::prelude::*;
use morris::game::Setup;

use crate::app::App;
use crate::model::{picture, rulebook, words};

#[component]
pub fn PrintedSheet() -> impl IntoView {
    let rules = App::get().rules;
    move || {
        let rules = rules.get();
        let picture = js_sys::encode_uri_component(&picture::file(&Setup::new(rules)));
        let lines = rulebook::in_five_lines(rules).map(|line| view! { <li>{line}</li> });
        let men = |side| view! { <p class=side inner_html="<i></i>".repeat(rules.men().into()) /> };
        view! {
            <div class="sheet">
                <b>{words::game_name(rules)}</b>
                <img src=format!("data:image/svg+xml,{picture}") alt="A blank board" />
                <ol>{lines}</ol>
                {["white", "black"].map(men)}
            </div>
        }
    }
}
