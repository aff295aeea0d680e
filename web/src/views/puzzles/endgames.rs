//! The course of endgames: its chapters and drills, and the boards that teach each.

use leptos::prelude::*;
use morris::game::Setup;
use morris::theory::{Chapter, Grade, Task};
use morris::words::Worded;
use morris::{Rules, Side};

use super::send;
use crate::app::App;
use crate::language::say;
use crate::model::course::Exercise;
use crate::model::scene::Scene;
use crate::model::session::puzzles::PuzzleEvent;
use crate::model::study::Study;
use crate::views::board::BoardView;
use crate::views::notices::Failure;
use crate::views::scroll;
use crate::views::study::StudyBoard;

const TEACHING: &str = "teaching";

fn open_chapter(app: App) -> Memo<Option<Chapter>> {
    Memo::new(move |_| {
        let session = app.session();
        let puzzles = session.puzzles();
        puzzles.endgames().chapter(puzzles.current(), session.desk()).cloned()
    })
}

#[component]
pub(super) fn Endgames() -> impl IntoView {
    let app = App::get();
    let chapters = Memo::new(move |_| app.session().puzzles().endgames().chapters().to_vec());
    let open = open_chapter(app);
    let toggle = move |chapter: Chapter| {
        let first = Exercise::first_of(&chapter)?;
        let title = say(chapter.title());
        let is_open = move || (open.read().as_ref() == Some(&chapter)).to_string();
        Some(
            view! { <button aria-pressed=is_open on:click=move |_| send(app, PuzzleEvent::Choose(first))>{title}</button> },
        )
    };
    let note = move || {
        let session = app.session();
        session.puzzles().endgames().note(session.puzzles().current()).map(say)
    };
    let tasks =
        move || Some(open.get()?.tasks().into_iter().map(|task| drills(app, task)).collect_view());
    view! {
        <div class="toggles sources" role="group" aria-label=say!("endgames")>
            {move || chapters.get().into_iter().map(toggle).collect_view()}
        </div>
        <p class="chapter">
            {move || open.get().map(|chapter| say(chapter.lesson()))}" "
            <Show when=move || open.get().is_some_and(|chapter| chapter.formation().is_some())>
                <button class="link" on:click=|_| scroll::to(TEACHING)>{say!("endgames-how")}</button>
            </Show>
        </p>
        {tasks}
        <Failure error=move || app.session().book().failure().or(app.session().puzzles().endgames().failure()) />
        <p class="quiet" aria-live="polite">{note}</p>
    }
}

/// A button for each grade of `task`.
fn drills(app: App, task: Task) -> impl IntoView {
    let button = |&grade: &Grade| {
        let exercise = Exercise::new(&task, grade);
        let is_chosen = move || {
            let session = app.session();
            let puzzles = session.puzzles();
            (puzzles.endgames().exercise(puzzles.current(), session.desk()) == Some(exercise))
                .to_string()
        };
        let choose = move |_| {
            send(app, PuzzleEvent::Choose(exercise));
            scroll::to_top();
        };
        view! {
            <button aria-pressed=is_chosen on:click=choose>
                {say!("endgames-grade", grade = grade.id())}
            </button>
        }
    };
    let buttons = task.grades().iter().map(button).collect_view();
    view! {
        <div class="drills" role="group" aria-label=say(task.message())>
            <span aria-hidden="true">{say(task.message())}</span>
            <div class="toggles sources">{buttons}</div>
        </div>
    }
}

/// The formation and the method of the open chapter.
#[component]
pub(super) fn Teaching() -> impl IntoView {
    let app = App::get();
    let open = open_chapter(app);
    move || {
        let chapter = open.get()?;
        let method = chapter.method().map(Study::of_example);
        let formation = formation(&chapter, app.rules.get())?;
        Some(view! {
            <div class="findings" id=TEACHING>
                <h2>{say(chapter.title())}</h2>
                {formation}
                {method.map(|study| view! { <StudyBoard title=say!("endgames-method") study /> })}
            </div>
        })
    }
}

fn formation(chapter: &Chapter, rules: Rules) -> Option<impl IntoView + use<>> {
    let mut setup = Setup::new(rules);
    for point in chapter.formation()?.points(rules) {
        setup.put(point, Some(Side::White)).ok()?;
    }
    let scene = Memo::new(move |_| Scene::of_setup(setup));
    let words = say(chapter.formation_words()?);
    Some(view! {
        <section class="finding" aria-label=say!("endgames-formation")>
            <h3>{say!("endgames-formation")}</h3>
            <div class="table" inert>
                <div class="wood">
                    <BoardView scene pointing=RwSignal::default() hint=Signal::default() on_gesture=Callback::new(drop) />
                </div>
            </div>
            <p>{words}</p>
        </section>
    })
}
