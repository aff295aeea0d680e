use leptos::prelude::*;
use morris::words::Message;
use morris::{Rules, message};

use crate::browser::task::Task;
use crate::language::say;
use crate::views::notices::{Failure, Feedback, Progress};
use crate::worker::{Job, Reply, Worker};

/// Solves a shipped game again in a worker, and compares every value.
#[component]
pub fn CheckIt(rules: Rules) -> impl IntoView {
    let task = StoredValue::new(None);
    let share = RwSignal::new(None);
    let agreed = RwSignal::new(None::<Result<u64, Message>>);
    let check = move || async move {
        let mut worker = Worker::start()?;
        worker.send(&Job::Check(rules));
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
    let text = move || Some(message!("check-agrees", count = agreed.get()?.ok()?));
    view! {
        <div class="form">
            <div class="row">
                <button disabled=move || share.get().is_some() on:click=move |_| start()>{say!("check-it")}</button>
            </div>
            <Show when=move || share.get().is_some()>
                <div class="notice">
                    <Progress label=say!("check-running") share=share.into() />
                    <button on:click=cancel>{say!("cancel")}</button>
                </div>
            </Show>
            <Feedback text />
            <Failure error=move || agreed.get()?.err() on_retry=start />
        </div>
    }
}
