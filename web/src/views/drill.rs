//! "Try again": back before each mistake, colours off, until a move holds.

use leptos::prelude::*;
use morris::Turn;
use morris::internal::{Judgement, PositionExt};

use super::stage::{Stage, layout};
use super::verdict::{self, Verdict};
use super::widgets::{button, feedback, live, row};
use super::{notices, turn_list};
use crate::app::App;
use crate::derived::derived;
use crate::model::scene::Shown;
use crate::model::session::{Drill, View};

pub fn view(app: App) -> AnyView {
    let session = app.session;
    let drill = derived(move || match &session.read().view {
        View::Drill(drill) => drill.clone(),
        _ => Drill { spots: Vec::new(), total: 0 },
    });
    let tried = RwSignal::new(None::<Judgement>);
    let judge = move |turn: Turn| {
        let number = session.with_untracked(|s| s.record().number_at(s.at()));
        app.known.get().ready().map(|known| Judgement::new(number, turn, &known))
    };
    let judge_played = move || judge(session.read().next_turn()?);
    let held = move || {
        tried.get().filter(|tried| judge_played().is_some_and(|played| tried.beats(&played)))
    };
    let attempt = move |turn: Turn| tried.set(judge(turn));
    let stage = Stage::new(
        move || {
            let (position, turn) = (app.position.get(), held().map(|judgement| judgement.turn));
            Shown {
                position: turn.map_or(position, |turn| position.after(turn)),
                last: turn.or(session.read().last_turn()),
                analysis: None,
                is_playable: turn.is_none(),
            }
        },
        attempt,
    );
    let leave = move |spots_done: usize| {
        let Drill { spots, total } = drill.get();
        session.update(|session| {
            // The move that held is worth keeping, as a variation.
            if let Some(judgement) = untrack(held) {
                let at = session.at();
                session.edit().add(at, judgement.turn);
            }
            session.drill(spots.into_iter().skip(spots_done).collect(), total);
        });
        tried.set(None);
    };

    let verdict = live(move || {
        let Drill { spots, total } = drill.get();
        let (nth, side) = (total + 1 - spots.len(), app.position.get().mover());
        let detail = format!("Mistake {nth} of {total}: find a better move for {side}.");
        Verdict { detail, ..Verdict::of(stage) }
    });
    let comment = live(move || match tried.get() {
        Some(Judgement { turn, value: Some(value), better, .. }) => match (held(), better) {
            (None, _) => format!("No: {turn} {value}. Try another."),
            (Some(_), None) => format!("Yes! {turn} {value}."),
            (Some(_), Some((best, _))) => format!("Better: {turn} {value}. But {best} wins."),
        },
        Some(Judgement { turn, .. }) => format!("The tables cannot judge {turn}. Try another."),
        None => String::new(),
    });
    let next = live(move || match (held(), drill.read().spots.len()) {
        (None, _) => "Skip".into(),
        (Some(_), 1) => "Finish".into(),
        (Some(_), _) => String::from("Next mistake"),
    });
    layout(
        stage.main_view(),
        vec![
            verdict::view(verdict),
            feedback(comment),
            row([
                button(next, move || leave(1)).primary().view(),
                button("Back to the review", move || leave(usize::MAX)).view(),
            ]),
            notices::view(app, app.rules, app.known),
            turn_list::view(stage),
        ],
    )
}
