//! The position in words.

use leptos::prelude::*;
use morris::internal::PositionExt;
use morris::{Analysis, Outcome, Position, Value};

use super::stage::Stage;
use crate::derived::derived;
use crate::model::ending::Ending;
use crate::model::half::Half;
use crate::model::scene::better;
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
        let Half::Closed(..) = half else {
            return Verdict::of_position(&shown.position, shown.analysis.as_ref());
        };
        // The step has been made, so what is left to get is the value of its best removal.
        let removals = shown.analysis.iter().flat_map(Analysis::turns);
        let removals = removals.filter(|ranked| half.next_click(ranked.turn).is_some());
        let value = removals.map(|ranked| ranked.value).reduce(better).flatten();
        let mover = shown.position.mover();
        let outlook = value.map(|value| format!(" · {}", words::prospect(mover, value)));
        Verdict {
            headline: format!("{mover} to take{}", outlook.unwrap_or_default()),
            detail: "Mill! Choose the man to take.".into(),
            result: value.map(Value::outcome),
        }
    }

    pub fn of_position(position: &Position, analysis: Option<&Analysis>) -> Verdict {
        let task = words::task(position);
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
