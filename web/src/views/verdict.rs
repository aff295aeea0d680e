//! The position in words.

use leptos::prelude::*;
use morris::internal::PositionExt;
use morris::{Outcome, Value};

use super::stage::Stage;
use crate::derived::derived;
use crate::model::ending::Ending;
use crate::model::half::Half;
use crate::model::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub detail: String,
    /// For the side to move.
    pub result: Option<Outcome>,
}

impl Verdict {
    /// As much as the stage shows: with no colours, only whose turn it is.
    pub fn of(stage: Stage) -> Verdict {
        let (shown, half) = (stage.shown.get(), stage.half.get());
        let task = words::task(&shown.position, half);
        let mut verdict = Verdict::of_position(&shown.position, shown.analysis.as_ref(), task);
        if let Half::Closed(..) = half {
            verdict.detail = "Mill! Choose the man to take.".into();
        }
        verdict
    }

    pub fn of_position(
        position: &morris::Position,
        analysis: Option<&morris::Analysis>,
        task: String,
    ) -> Verdict {
        match (Ending::of(position), analysis) {
            (Some(ending), _) => {
                Verdict::of_ending(ending, position.final_value().map(Value::outcome))
            }
            (None, Some(analysis)) => Verdict {
                headline: format!("{task} · {}", words::outlook(position, analysis)),
                detail: words::tally(analysis),
                result: analysis.value().map(Value::outcome),
            },
            (None, None) => Verdict { headline: task, ..Verdict::default() },
        }
    }

    pub fn of_ending(ending: Ending, result: Option<Outcome>) -> Verdict {
        Verdict { headline: ending.headline(), detail: ending.reason, result }
    }
}

pub fn view(verdict: Signal<Verdict>) -> AnyView {
    let verdict = derived(move || verdict.get());
    view! {
        <div class="verdict" role="status" data-result=move || verdict.read().result.map(|r| r.to_string())>
            <strong>{move || verdict.get().headline}</strong>
            " "
            <span>{move || verdict.get().detail}</span>
        </div>
    }
    .into_any()
}
