//! Who stood to win after each turn, and how soon: White's bars rise, and Black's fall. Below them
//! a line for each side shows its free steps.

use std::fmt::Write as _;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg::Svg;
use morris::record::Played;
use morris::review::Judgement;
use morris::{Outcome, Side, Value};

use crate::app::App;
use crate::language::say;
use crate::model::signs;

/// A short game keeps narrow bars.
const LEAST_BARS: usize = 16;
const MOST_BARS: usize = 300;
/// Each turn is this wide, and the graph is twice as high as the tallest bar.
const WIDTH: usize = 10;
const TALLEST: u16 = 50;
/// A result with no distance is drawn as if it were this far off.
const USUAL_PLIES: u16 = 35;
/// The height of the whole, with the part for the free steps.
const HEIGHT: usize = 180;
/// The lines of the free steps span so much of it, for at least so many steps.
const ROOM: usize = 68;
const LEAST_STEPS: usize = 8;

/// A part of a turn's column.
struct Span {
    top: u16,
    height: u16,
}

/// What is drawn, from the back to the front.
#[derive(Clone, Copy)]
enum Layer {
    Unknown,
    Mistake,
    Drawn,
    Won(Side),
}

const LAYERS: [Layer; 5] = [
    Layer::Unknown,
    Layer::Mistake,
    Layer::Drawn,
    Layer::Won(Side::White),
    Layer::Won(Side::Black),
];

impl Layer {
    fn class(self) -> &'static str {
        match self {
            Layer::Unknown => "unknown",
            Layer::Mistake => "mistake",
            Layer::Drawn => "drawn",
            Layer::Won(side) => side.id(),
        }
    }

    fn span(self, judgement: &Judgement) -> Option<Span> {
        let whole = Span { top: 0, height: 2 * TALLEST };
        match self {
            Layer::Unknown if judgement.value().is_none() => Some(whole),
            Layer::Mistake if judgement.is_mistake() => Some(whole),
            Layer::Drawn if judgement.value() == Some(Value::Draw) => {
                Some(Span { top: TALLEST - 2, height: 4 })
            }
            Layer::Won(side) => bar(judgement, side),
            _ => None,
        }
    }
}

/// The bar of `side`, if it stands to win after the turn: taller is nearer.
fn bar(judgement: &Judgement, side: Side) -> Option<Span> {
    let value = judgement.value()?;
    let is_mover = judgement.played().number().side() == side;
    let wanted = if is_mover { Outcome::Win } else { Outcome::Loss };
    if value.outcome() != wanted {
        return None;
    }
    let plies = value.plies().unwrap_or(USUAL_PLIES);
    let height = 10 + (TALLEST - 10) * 16 / (15 + plies.max(1));
    let top = if side == Side::White { TALLEST - height } else { TALLEST };
    Some(Span { top, height })
}

/// The free steps of `side` after each turn, until it flies.
fn steps(played: &[Played], side: Side) -> Vec<usize> {
    let after = |played: &Played| played.position().play(played.turn()).ok();
    played.iter().map_while(|played| signs::free_steps(&after(played)?, side)).collect()
}

/// Each side's line, through every `stride`th turn.
fn room_lines(played: &[Played], stride: usize) -> [String; 2] {
    let both = Side::BOTH.map(|side| steps(played, side));
    let most = both.iter().flatten().copied().fold(LEAST_STEPS, usize::max);
    both.map(|steps| {
        let mut points = String::new();
        for (nth, steps) in steps.iter().enumerate().step_by(stride) {
            let y = HEIGHT - 6 - ROOM * steps / most;
            let _ = write!(points, "{},{y} ", nth * WIDTH + WIDTH / 2);
        }
        points
    })
}

#[component]
pub fn Graph(played: Memo<Vec<Played>>, judgements: Signal<Vec<Judgement>>) -> impl IntoView {
    let app = App::get();
    let svg = NodeRef::<Svg>::new();
    let bars = move || played.read().len().max(LEAST_BARS);
    // In a long game one bar stands for several turns: a mistake, if there is one among them.
    let turns_per_bar = Memo::new(move |_| played.read().len().div_ceil(MOST_BARS).max(1));
    let drawn = Memo::new(move |_| {
        let pick =
            |turns: &[Judgement]| *turns.iter().find(|turn| turn.is_mistake()).unwrap_or(&turns[0]);
        judgements.read().chunks(turns_per_bar.get()).map(pick).collect::<Vec<_>>()
    });
    let draw = move |layer: Layer| {
        let path = move || {
            let width = turns_per_bar.get() * WIDTH;
            let mut path = String::new();
            for (nth, judgement) in drawn.read().iter().enumerate() {
                if let Some(Span { top, height }) = layer.span(judgement) {
                    let _ = write!(path, "M{} {top}h{width}v{height}h-{width}z", nth * width);
                }
            }
            path
        };
        view! { <path class=layer.class() d=path /> }
    };
    let room = move || {
        let [white, black] = room_lines(&played.read(), turns_per_bar.get());
        view! { <polyline class="white-steps" points=white /><polyline points=black /> }
    };
    let position = Memo::new(move |_| app.session().shown().position);
    let cursor = move || {
        let plies = app.desk().cursor().plies();
        format!("M{} 0v{HEIGHT}", (plies * WIDTH).saturating_sub(WIDTH / 2))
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
    view! {
        <svg node_ref=svg class="graph" role="img" aria-label=say!("graph") preserveAspectRatio="none"
            viewBox=move || format!("0 0 {} {HEIGHT}", bars() * WIDTH) on:click=click>
            <pattern id="stripes" width="10" height="14" patternUnits="userSpaceOnUse">
                <rect width="10" height="5" />
            </pattern>
            <rect class="room" y=2 * TALLEST width="100%" height="100%" />
            {LAYERS.map(draw)}
            {room}
            <path class="cursor" d=cursor />
        </svg>
        <p class="room">{move || signs::room(&position.get()).map(say)}</p>
    }
}
