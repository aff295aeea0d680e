use leptos::prelude::*;
use morris::{Game, Removal, Rules};

use super::check::CheckIt;
use crate::app::App;
use crate::model::rulebook;
use crate::model::session::Event;
use crate::tables::shipped::Shipped;
use crate::views::controls::{Checkbox, Select};

#[component]
pub fn RulesForm() -> impl IntoView {
    let app = App::get();
    let rules = app.rules;
    let change = move |changed: Rules| app.send(Event::ChooseRules(changed));
    let games = || Game::ALL.iter().map(|&game| (game, game.name().into())).collect();
    let removals = || {
        vec![
            (Removal::Standard, "safe, unless all are in mills".into()),
            (Removal::Any, "not protected".into()),
            (Removal::Unmilled, "never taken".into()),
        ]
    };
    // A switch is there only where the game has both forms.
    let switch = move |label, is_on: fn(Rules) -> bool, with: fn(Rules, bool) -> Option<Rules>| {
        view! {
            <Show when=move || with(rules.get(), true).is_some()>
                <Checkbox label checked=Signal::derive(move || is_on(rules.get()))
                    on_change=move |on| with(rules.get(), on).into_iter().for_each(change) />
            </Show>
        }
    };
    let source = move || {
        let rules = rules.get();
        let text = match (rules.is_small(), Shipped::table(rules).is_some()) {
            (true, true) => return view! { <CheckIt rules /> }.into_any(),
            (true, false) => "This game is solved in your browser, and kept for next time.",
            (false, true) => {
                "Only a part of this game's tables comes with the page. Elsewhere the computer estimates."
            }
            (false, false) => {
                "No table for these rules comes with the page, so the computer estimates."
            }
        };
        view! { <p class="quiet">{text}</p> }.into_any()
    };
    view! {
        <div class="form">
            <div class="row">
                <Select label="Game" options=games chosen=move || rules.get().game()
                    on_choose=move |game| app.send(Event::ChooseGame(game)) />
                <Select label="Men in mills are" options=removals chosen=move || rules.get().removal()
                    on_choose=move |removal| change(rules.get().with_removal(removal)) />
            </div>
            <div class="row">
                {switch("Flying", Rules::flying, |rules, on| Some(rules.with_flying(on)))}
                {switch("Placing only", Rules::placing_only, |rules, on| rules.with_placing_only(on).ok())}
                {switch("A full board loses", Rules::full_board_loses, |rules, on| rules.with_full_board_loses(on).ok())}
            </div>
            <ul class="rules">
                {move || rulebook::in_full(rules.get()).into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
            </ul>
            {source}
        </div>
    }
}
