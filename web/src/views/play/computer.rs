//! What the computer has to say for itself.

use leptos::prelude::*;

use crate::app::App;
use crate::model::desk::Desk;
use crate::model::session::play::computer::Thought;
use crate::views::notices::Failure;

#[component]
pub fn ComputerWords() -> impl IntoView {
    let app = App::get();
    let thought = Memo::new(move |_| app.session().playing().computer().thought().clone());
    let failure =
        move || if let Thought::Failed(cause) = thought.get() { Some(cause) } else { None };
    let remark = Memo::new(move |_| app.session().playing().computer().remark(&app.desk()));
    view! {
        <Show when=move || thought.get() == Thought::WaitsForTable>
            <div class="notice waiting" aria-live="polite">
                <p>"Perfect is waiting for its table. Without it the computer estimates, and the game is saved as one against Strongest."</p>
                <button on:click=move |_| app.command(Desk::go_on_without_tables)>"Play without it"</button>
            </div>
        </Show>
        <Failure error=failure />
        {move || remark.get().map(|text| view! { <p class="estimate">{text}</p> })}
    }
}
