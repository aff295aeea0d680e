//! Solves a shipped game again in a worker, and compares every value.

use leptos::prelude::*;
use morris::Rules;

use crate::model::words::grouped;
use crate::views::notices::progress;
use crate::views::widgets::{alert, button, dynamic, feedback, group, live, row, when};
use crate::worker::{Reply, Request, Worker};

pub fn view(rules: Rules) -> AnyView {
    let (worker, reply) = (StoredValue::new_local(None), RwSignal::new(None));
    let start = move || match Worker::start(move |new| reply.set(Some(new))) {
        Ok(started) => {
            started.send(&Request::Check { game: rules.to_string() });
            worker.set_value(Some(started));
            reply.set(Some(Reply::Progress(0)));
        }
        Err(error) => reply.set(Some(Reply::Failed(error))),
    };
    let cancel = move || {
        worker.set_value(None);
        reply.set(None);
    };
    let share =
        live(
            move || if let Some(Reply::Progress(share)) = reply.get() { Some(share) } else { None },
        );
    let running = move || {
        group("notice", [progress("Solving again".into(), share), button("Cancel", cancel).view()])
    };
    let agreed = live(move || match reply.get() {
        Some(Reply::Agreed(count)) => {
            format!("Solved again here: all {} stored values agree.", grouped(count))
        }
        _ => String::new(),
    });
    let failure = move || match reply.get()? {
        Reply::Failed(error) => Some(alert(error, Vec::new())),
        _ => None,
    };
    group(
        "form",
        [
            row([button("Check it yourself", start).enabled(move || share.get().is_none()).view()]),
            when(move || share.get().is_some(), running),
            feedback(agreed),
            dynamic(failure),
        ],
    )
}
