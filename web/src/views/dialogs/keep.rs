//! The offer to keep a game's results on this device, and how far that is.

use leptos::prelude::*;
use morris::Rules;

use crate::app::App;
use crate::language::say;
use crate::model::words;
use crate::tables::keeper::{CopyState, LocalCopy};
use crate::views::notices::{Alert, Progress};

#[component]
pub fn Keep(rules: Rules) -> impl IntoView {
    let app = App::get();
    let keeper = app.keeper;
    keeper.look(rules);
    let copy = Memo::new(move |_| keeper.copy.get().filter(|copy| copy.rules == rules));
    let state = Memo::new(move |_| Some(copy.get()?.state));
    let amount = move |of: fn(&LocalCopy) -> u64| copy.read().as_ref().map_or(0, of);
    let size = move || megabytes(amount(|copy| copy.bytes));
    let kept = move || megabytes(amount(|copy| copy.kept_bytes));
    let share = move || 100 * amount(|copy| copy.kept_bytes) / amount(|copy| copy.bytes).max(1);
    let game = move || words::short_name(rules);
    let button = move |name: String, is_primary: bool, act: fn(App, Rules)| {
        // The next button takes the place of this one, and a double click must not press both.
        let press = move |event: leptos::ev::MouseEvent| {
            if event.detail() < 2 {
                act(app, rules);
            }
        };
        view! { <button type="button" class:primary=is_primary on:click=press>{name}</button> }
    };
    let start = move |name| button(name, true, |app, rules| app.keeper.start(rules));
    let remove = move || button(say!("keep-remove"), false, |app, rules| app.keeper.remove(rules));
    let section = move || {
        Some(match state.get()? {
            CopyState::Whole => view! {
                <p>{say!("keep-whole", game = game(), size = size())}</p>
                <div class="row">{remove()}</div>
            }
            .into_any(),
            CopyState::Running => view! {
                <div class="notice standing">
                    <Progress label=Signal::derive(move || say!("keep-running", kept = kept(), size = size()))
                        share=Signal::derive(move || Some(share() as u8)) />
                    {button(say!("keep-stop"), false, |app, rules| app.keeper.stop(rules))}
                </div>
            }
            .into_any(),
            CopyState::Stopped(failure) => {
                let alert = failure.map(|cause| view! { <Alert text=app.connection.explain(cause) /> });
                let is_begun = kept() > 0;
                let text = if is_begun { say!("keep-part", kept = kept(), size = size()) } else { say!("keep-lead") };
                let name = if is_begun { say!("keep-resume") } else { say!("keep-start", game = game(), size = size()) };
                view! { <p>{text}</p>{alert}<div class="row">{start(name)}{is_begun.then(remove)}</div> }.into_any()
            }
        })
    };
    view! { <div class="form keep">{section}</div> }
}

/// Rounded up.
fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1_000_000)
}
