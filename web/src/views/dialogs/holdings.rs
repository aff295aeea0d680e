//! What the page has of a 24-point game.

use leptos::prelude::*;
use morris::Rules;

use crate::app::App;
use crate::language::say;
use crate::model::holding::Holding;
use crate::model::tables::{Hosts, Tables};

/// `with_commands`, it also says how to get the rest.
#[component]
pub fn Holdings(rules: Rules, with_commands: bool) -> impl IntoView {
    let library = App::get().library;
    let holdings = Memo::new(move |_| {
        let holdings = library.ask(rules, |table| Holding::of(table, library.is_hosted(rules)));
        holdings.ready().filter(|_| library.hosts(rules) != Hosts::Late)
    });
    move || {
        let Some(holding) = holdings.get() else {
            return view! { <p>{say!("settings-looking")}</p> }.into_any();
        };
        let text = holding.words(rules, library.address().is_some());
        let commands = view! {
            <p>{say!("settings-build")}</p>
            <pre>{format!("solver solve {rules}\nsolver serve")}</pre>
        };
        let shows_commands = with_commands && holding.has_gaps();
        view! { <p>{say(text)}</p>{shows_commands.then_some(commands)} }.into_any()
    }
}
