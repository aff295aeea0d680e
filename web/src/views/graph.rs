//! Who stood to win after each turn, and how soon: White's bars rise, and Black's fall.

use std::fmt::Write as _;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg::Svg;
use morris::record::Played;
use morris::review::Judgement;
use morris::{Side, Value};

use crate::app::App;
use crate::language::say;

/// A short game keeps narrow bars.
const LEAST_BARS: usize = 16;
const MOST_BARS: usize = 300;
/// Each turn is this wide, and the graph is twice as high as the tallest bar.
const WIDTH: usize = 10;
const TALLEST: u16 = 50;
/// A result with no distance is drawn as if it were this far off.
const USUAL_PLIES: u16 = 35;

/// The side that stands to win after a turn, and the height of its bar: taller is nearer.
fn bar(judgement: &Judgement) -> Option<(Side, u16)> {
    let mover = judgement.played().number().side();
    let value = judgement.value()?;
    let winner = if value > Value::Draw { mover } else { !mover };
    let plies = value.plies().or(value.lacks_distance().then_some(USUAL_PLIES))?;
    Some((winner, 10 + (TALLEST - 10) * 16 / (15 + plies.max(1))))
}

#[component]
pub fn Graph(played: Memo<Vec<Played>>, judgements: Signal<Vec<Judgement>>) -> impl IntoView {
    let app = App::get();
    let svg = NodeRef::<Svg>::new();
    let bars = move || played.read().len().max(LEAST_BARS);
    // In a long game one bar stands for several turns: a mistake, if there is one among them.
    let drawn = Memo::new(move |_| {
        let span = played.read().len().div_ceil(MOST_BARS).max(1);
        let pick = |turns: &[Judgement]| {
            turns.iter().find(|j| j.is_mistake()).unwrap_or(&turns[0]).to_owned()
        };
        (span, judgements.read().chunks(span).map(pick).collect::<Vec<_>>())
    });
    // Each shape is a column from `top`, `height` high.
    let shapes = move |class: &'static str, shape: fn(&Judgement) -> Option<(u16, u16)>| {
        let path = move || {
            let (span, judgements) = &*drawn.read();
            let mut path = String::new();
            let width = span * WIDTH;
            for (nth, judgement) in judgements.iter().enumerate() {
                if let Some((top, height)) = shape(judgement) {
                    let _ = write!(path, "M{} {top}h{width}v{height}h-{width}z", nth * width);
                }
            }
            path
        };
        view! { <path class=class d=path /> }
    };
    let cursor = move || {
        let plies = app.desk().cursor().plies();
        format!("M{} 0v{}", (plies * WIDTH).saturating_sub(WIDTH / 2), 2 * TALLEST)
    };
    let click = move |event: MouseEvent| {
        let Some(frame) = svg.get_untracked().map(|svg| svg.get_bounding_client_rect()) else {
            return;
        };
        let nth =
            ((f64::from(event.client_x()) - frame.left()) / frame.width() * bars() as f64) as usize;
        if let Some(played) = played.with(|played| played.get(nth).or(played.last()).copied()) {
            app.command(|desk| desk.go(played.node()));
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
    view! {
        <svg node_ref=svg class="graph" role="img" aria-label=say!("graph") preserveAspectRatio="none"
            viewBox=move || format!("0 0 {} {}", bars() * WIDTH, 2 * TALLEST) on:click=click>
            <pattern id="stripes" width="10" height="14" patternUnits="userSpaceOnUse">
                <rect width="10" height="5" />
            </pattern>
            {layers}
            <path class="cursor" d=cursor />
        </svg>
    }
}
