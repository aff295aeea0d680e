//! The traps of the chosen game, and how far players' sayings hold in it.

use leptos::prelude::*;
use morris::Side;
use morris::theory::{Example, Finding, Theory};
use morris::words::Worded;

use crate::app::App;
use crate::language::say;
use crate::model::study::Study;
use crate::model::words;
use crate::views::notices::Failure;
use crate::views::scroll;
use crate::views::study::StudyBoard;

const TRAP: &str = "trap";

#[component]
pub fn Openings() -> impl IntoView {
    let app = App::get();
    let theory = Memo::new(move |_| app.session().book().of(app.rules.get()).cloned());
    let has_come = Memo::new(move |_| app.session().book().has_come());
    let content = move || match theory.get().filter(|theory| !theory.traps().is_empty()) {
        Some(theory) => {
            view! { <Traps traps=theory.traps().to_vec() /><Sayings theory /> }.into_any()
        }
        None if has_come.get() => {
            view! { <p>{say!("traps-none", game = words::short_name(app.rules.get()))}</p> }
                .into_any()
        }
        None => ().into_any(),
    };
    view! {
        <h2>{say!("traps")}</h2>
        <Failure error=move || app.session().book().failure() />
        {content}
    }
}

#[component]
fn Traps(traps: Vec<Example>) -> impl IntoView {
    let app = App::get();
    let chosen = RwSignal::new(0);
    let entry = |(nth, trap): (usize, &Example)| {
        let choose = move |_| {
            chosen.set(nth);
            scroll::to(TRAP);
        };
        view! {
            <li><button aria-current=move || (chosen.get() == nth).then_some("true") on:click=choose>{words::trap_line(trap)}</button></li>
        }
    };
    let entries = traps.iter().enumerate().map(entry).collect_view();
    let board = move || {
        let trap = StoredValue::new(traps[chosen.get()].clone());
        let train = move |side| {
            let start = move |_| app.command(|desk| desk.train_trap(&trap.read_value(), side));
            view! { <button on:click=start>{say!("train-as", side)}</button> }
        };
        let title = words::trap_line(&trap.read_value());
        let study = Study::of_example(&trap.read_value());
        view! { <StudyBoard title study>{Side::BOTH.map(train)}</StudyBoard> }
    };
    view! {
        <p>{say!("traps-lead")}</p>
        <ul class="traps" aria-label=say!("traps")>{entries}</ul>
        <div id=TRAP>{board}</div>
    }
}

#[component]
fn Sayings(theory: Theory) -> impl IntoView {
    let heading = (!theory.findings().is_empty()).then(|| view! { <h2>{say!("sayings")}</h2> });
    (heading, theory.findings().iter().cloned().map(saying).collect_view())
}

fn saying(finding: Finding) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let example = finding.example().cloned();
    let has_example = example.is_some();
    let board = move || {
        let example = example.as_ref().filter(|_| is_open.get())?;
        Some(view! { <StudyBoard title=say!("sayings-case") study=Study::of_example(example) /> })
    };
    view! {
        <div class="saying">
            <h3>{say(finding.saying().message())}</h3>
            <p>
                {say(finding.message())}" "
                <button class="link" hidden=!has_example aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| is_open.set(!is_open.get())>{say!("sayings-example")}</button>
            </p>
            {board}
        </div>
    }
}
