use leptos::prelude::*;
use morris::Rules;

use crate::browser::task::Task;
use crate::model::words::grouped;
use crate::views::notices::{Failure, Feedback, Progress};
use crate::worker::{Reply, Request, Worker};

/// Solves a shipped game again in a worker, and compares every value.
#[component]
pub fn CheckIt(rules: Rules) -> impl IntoView {
    let task = StoredValue::new(None);
    let share = RwSignal::new(None);
    let agreed = RwSignal::new(None::<Result<u64, String>>);
    let check = move || async move {
        let mut worker = Worker::start()?;
        worker.send(&Request::Check(rules));
        loop {
            match worker.reply().await? {
                Reply::Progress(done) => share.set(Some(done)),
                Reply::Agreed(count) => return Ok(count),
                _ => {}
            }
        }
    };
    let start = move || {
        agreed.set(None);
        share.set(Some(0));
        task.set_value(Some(Task::spawn(async move {
            agreed.set(Some(check().await));
            share.set(None);
        })));
    };
    let cancel = move |_| {
        task.set_value(None);
        share.set(None);
    };
    let text = move || match agreed.get() {
        Some(Ok(count)) => {
            format!("Solved again here: all {} stored values agree.", grouped(count))
        }
        _ => String::new(),
    };
    view! {
        <div class="form">
            <div class="row">
                <button disabled=move || share.get().is_some() on:click=move |_| start()>"Check it yourself"</button>
            </div>
            <Show when=move || share.get().is_some()>
                <div class="notice">
                    <Progress label="Solving again" share=share.into() />
                    <button on:click=cancel>"Cancel"</button>
                </div>
            </Show>
            <Feedback text />
            <Failure error=move || agreed.get()?.err() on_retry=start />
        </div>
    }
}
