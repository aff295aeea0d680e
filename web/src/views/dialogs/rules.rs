use leptos::prelude::*;
use morris::words::Message;
use morris::{Game, Removal, Rules, message};

use super::check::CheckIt;
use super::holdings::Holdings;
use crate::app::App;
use crate::language::say;
use crate::model::rulebook;
use crate::model::session::Event;
use crate::tables::shipped::Shipped;
use crate::views::controls::{Checkbox, Select};

#[component]
pub fn RulesForm() -> impl IntoView {
    let app = App::get();
    let rules = app.rules;
    let change = move |changed: Rules| app.send(Event::ChooseRules(changed));
    let games = || Game::ALL.iter().map(|&game| (game, game.name_message())).collect();
    let removals = || {
        vec![
            (Removal::Standard, message!("removal-standard")),
            (Removal::Any, message!("removal-any")),
            (Removal::Unmilled, message!("removal-unmilled")),
        ]
    };
    // A switch is there only where the game has both forms.
    let switch = move |label: Message,
                       is_on: fn(Rules) -> bool,
                       with: fn(Rules, bool) -> Option<Rules>| {
        view! {
            <Show when=move || with(rules.get(), true).is_some()>
                <Checkbox label=say(&label) checked=Signal::derive(move || is_on(rules.get()))
                    on_change=move |on| if let Some(changed) = with(rules.get(), on) { change(changed) } />
            </Show>
        }
    };
    let source = move || {
        let rules = rules.get();
        if !rules.is_small() {
            view! { <div class="quiet"><Holdings rules with_commands=false /></div> }.into_any()
        } else if Shipped::table(rules).is_some() {
            view! { <CheckIt rules /> }.into_any()
        } else {
            view! { <p class="quiet">{say!("source-solved")}</p> }.into_any()
        }
    };
    view! {
        <div class="form">
            <div class="row">
                <Select label=say!("label-game") options=games chosen=move || rules.get().game()
                    on_choose=move |game| app.send(Event::ChooseGame(game)) />
                <Select label=say!("label-removal") options=removals chosen=move || rules.get().removal()
                    on_choose=move |removal| change(rules.get().with_removal(removal)) />
            </div>
            <div class="row">
                {switch(message!("switch-flying"), Rules::flying, |rules, on| Some(rules.with_flying(on)))}
                {switch(message!("switch-placing-only"), Rules::placing_only, |rules, on| rules.with_placing_only(on).ok())}
                {switch(message!("switch-full-board"), Rules::full_board_loses, |rules, on| rules.with_full_board_loses(on).ok())}
            </div>
            <ul class="rules">
                {move || rulebook::in_full(rules.get()).into_iter().map(|line| view! { <li>{say(line)}</li> }).collect_view()}
            </ul>
            {source}
        </div>
    }
}
