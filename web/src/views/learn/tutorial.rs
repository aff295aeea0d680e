use leptos::prelude::*;
use morris::internal::{Level, PositionExt};
use morris::{Position, Rules, Side, Turn};

use crate::app::App;
use crate::model::lessons::LESSONS;
use crate::model::scene::Shown;
use crate::model::session::{Match, View};
use crate::views::stage::Stage;
use crate::views::widgets::{button, feedback, group, heading, live, paragraph, row};

pub fn view(app: App) -> AnyView {
    // The lesson, and the turn that was last tried in it.
    let state = RwSignal::new((0, None::<Turn>));
    let lesson = move || &LESSONS[state.get().0];
    let start = move || lesson().position().unwrap_or(Position::start(Rules::default()));
    let done_by = move || state.get().1.filter(|&turn| (lesson().is_done_by)(&start(), turn));
    let stage = Stage::new(
        move || Shown {
            position: done_by().map_or(start(), |turn| start().after(turn)),
            last: done_by(),
            analysis: None,
            is_playable: done_by().is_none(),
        },
        move |turn| state.write().1 = Some(turn),
    );
    let comment = live(move || match (state.get().1, done_by()) {
        (_, Some(_)) => format!("Well done. {}", lesson().praise),
        (Some(turn), None) => format!("{turn} does not do it. Try another move."),
        (None, None) => String::new(),
    });
    let is_last = move || state.get().0 + 1 == LESSONS.len();
    let next = move || {
        if !is_last() {
            return state.update(|state| *state = (state.0 + 1, None));
        }
        let mut session = app.session.write();
        (session.view, session.level) =
            (View::Play(Match::new(Some(Side::White))), Level::Beginner);
        session.restart(Rules::default());
    };
    let next_label =
        live(move || String::from(if is_last() { "Play a game" } else { "Next lesson" }));
    let previous = button("Previous", move || {
        state.update(|state| *state = (state.0.saturating_sub(1), None))
    });
    group(
        "study tutorial",
        [
            stage.main_view(),
            group(
                "text",
                [
                    paragraph(
                        "quiet",
                        live(move || format!("Lesson {} of {}", state.get().0 + 1, LESSONS.len())),
                    ),
                    heading(live(move || lesson().title.to_owned())),
                    paragraph("", live(move || lesson().task.to_owned())),
                    feedback(comment),
                    row([
                        previous.enabled(move || state.get().0 > 0).view(),
                        button(next_label, next).primary().view(),
                    ]),
                ],
            ),
        ],
    )
}
