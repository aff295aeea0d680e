//! Who stood to win after each turn, and how soon: White's bars rise, and Black's fall.

use std::fmt::Write as _;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg::Svg;
use morris::record::Played;
use morris::review::Judgement;
use morris::{Side, Value};

use crate::app::App;

/// A short game keeps narrow bars.
const LEAST_BARS: usize = 24;
/// Each turn is this wide, and the graph is twice as high as the tallest bar.
const WIDTH: usize = 10;
const TALLEST: u16 = 50;

/// The side that stands to win after a turn, and the height of its bar: taller is nearer.
fn bar(judgement: &Judgement) -> Option<(Side, u16)> {
    let (mover, value) = (judgement.played().number().side(), judgement.value()?);
    let winner = if matches!(value, Value::Win(_)) { mover } else { !mover };
    Some((winner, 10 + (TALLEST - 10) * 16 / (15 + value.plies()?.max(1))))
}

#[component]
pub fn Graph(played: Memo<Vec<Played>>, judgements: Signal<Vec<Judgement>>) -> impl IntoView {
    let (app, svg) = (App::get(), NodeRef::<Svg>::new());
    let bars = move || played.read().len().max(LEAST_BARS);
    // Each shape is a column from `top`, `height` high.
    let shapes = move |class: &'static str, shape: fn(&Judgement) -> Option<(u16, u16)>| {
        let path = move || {
            let mut path = String::new();
            for (nth, judgement) in judgements.read().iter().enumerate() {
                if let Some((top, height)) = shape(judgement) {
                    let _ = write!(path, "M{} {top}h{WIDTH}v{height}h-{WIDTH}z", nth * WIDTH);
                }
            }
            path
        };
        view! { <path class=class d=path /> }
    };
    let cursor = move || {
        let at = app.session.read().node().id();
        let nth = played.read().iter().position(|played| played.node() == at);
        format!("M{} 0v{}", nth.map_or(0, |nth| nth * WIDTH + WIDTH / 2), 2 * TALLEST)
    };
    let click = move |event: MouseEvent| {
        let Some(frame) = svg.get_untracked().map(|svg| svg.get_bounding_client_rect()) else {
            return;
        };
        let nth =
            ((f64::from(event.client_x()) - frame.left()) / frame.width() * bars() as f64) as usize;
        if let Some(played) = played.with(|played| played.get(nth).or(played.last()).copied()) {
            app.session.write().go(played.node());
        }
    };
    let layers = vec![
        shapes("unknown", |j| j.value().is_none().then_some((0, 2 * TALLEST))),
        shapes("mistake", |j| j.is_mistake().then_some((0, 2 * TALLEST))),
        shapes("drawn", |j| (j.value() == Some(Value::Draw)).then_some((TALLEST - 2, 4))),
        shapes("white", |j| {
            bar(j).filter(|bar| bar.0 == Side::White).map(|(_, h)| (TALLEST - h, h))
        }),
        shapes("black", |j| bar(j).filter(|bar| bar.0 == Side::Black).map(|(_, h)| (TALLEST, h))),
    ];
    let legend = "Value graph: White's bars rise and Black's fall, taller as the win nears. \
                  Mistakes are red, and unknown stretches are striped.";
    view! {
        <svg node_ref=svg class="graph" role="img" aria-label=legend preserveAspectRatio="none"
            viewBox=move || format!("0 0 {} {}", bars() * WIDTH, 2 * TALLEST) on:click=click>
            <pattern id="stripes" width="10" height="14" patternUnits="userSpaceOnUse">
                <rect width="10" height="5" />
            </pattern>
            {layers}
            <path class="cursor" d=cursor />
        </svg>
    }
}
