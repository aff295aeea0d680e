//! What the computer has to say for itself.

use leptos::prelude::*;

use crate::app::App;
use crate::language::say;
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
                <p>{say!("computer-waiting")}</p>
                <button on:click=move |_| app.command(Desk::go_on_without_tables)>{say!("computer-go-on")}</button>
            </div>
        </Show>
        <Failure error=failure />
        {move || remark.get().map(|text| view! { <p class="estimate">{say(text)}</p> })}
    }
}
