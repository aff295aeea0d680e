//! The trees that the person trains, and what is due in each.

use leptos::prelude::*;

use crate::app::App;
use crate::language::say;
use crate::model::desk::training::Trained;

#[component]
pub fn TrainedTrees() -> impl IntoView {
    let app = App::get();
    let all = RwSignal::new(app.desk_untracked().trained());
    let row = move |trained: Trained| {
        let name = say(trained.name.clone());
        let due = say!("trained-due", count = trained.due);
        let trained = StoredValue::new(trained);
        let stop = move |_| {
            app.command(|desk| desk.stop_training(&trained.read_value()));
            all.set(app.desk_untracked().trained());
        };
        view! {
            <li class="row minor">
                <button class="tree" on:click=move |_| app.command(|desk| desk.train_saved(&trained.read_value()))>{name}" "<b>{due}</b></button>
                <button on:click=stop>{say!("trained-stop")}</button>
            </li>
        }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <h2>{say!("trained")}</h2>
            <ul class="trained">{move || all.get().into_iter().map(row).collect_view()}</ul>
        </Show>
    }
}
