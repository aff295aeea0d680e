//! Every figure here is read from a table, or from the census that `solver stats` computed.

use leptos::prelude::*;
use morris::internal::{Counts, Record, read_moves};
use morris::{Outcome, Position, Rules, Value};
use serde::Deserialize;

use crate::app::App;
use crate::derived::derived;
use crate::model::scene::Shown;
use crate::model::session::{Session, View};
use crate::model::words::{game_name, grouped};
use crate::tables::library::Known;
use crate::views::dialogs::check;
use crate::views::notices;
use crate::views::stage::Stage;
use crate::views::verdict::Verdict;
use crate::views::widgets::{button, dynamic, group, heading, live, paragraph, row, steps};

#[derive(Clone, PartialEq, Deserialize)]
struct Census {
    game: String,
    start: String,
    wins: u64,
    draws: u64,
    losses: u64,
    longest_win: u16,
    longest_win_at: String,
}

impl Census {
    fn counts(&self) -> Counts {
        Counts {
            wins: self.wins,
            draws: self.draws,
            losses: self.losses,
            longest_win: self.longest_win,
        }
    }

    fn percent(&self, count: u64) -> u64 {
        (200 * count / self.counts().total()).div_ceil(2)
    }
}

pub fn view(app: App) -> AnyView {
    let six = Rules::default();
    let (census, failure) = notices::shipped_rows::<Census>("census.jsonl");
    let of = move |rules: Rules| census.get().into_iter().find(|row| row.game == rules.to_string());
    let start = Position::start(six);
    let opening = |title, moves: &'static str, lead: &'static str, noun: &'static str| {
        let mut session =
            Session::new(read_moves(start, moves).into_record().unwrap_or(Record::new(start)));
        session.step(isize::MAX);
        let position = session.position();
        let finding = live(move || {
            let Known::Ready(analysis) = app.library.analyse_quickly(&position) else {
                return String::new();
            };
            let count = |outcome| {
                analysis
                    .turns()
                    .iter()
                    .filter(|r| r.value.map(Value::outcome) == Some(outcome))
                    .count()
            };
            match (analysis.turns().len(), count(Outcome::Draw), count(Outcome::Loss)) {
                (all, draws, _) if draws == all => format!("{lead} all {all} {noun} draw."),
                (all, _, losses) => format!("{lead} {losses} of the {all} {noun} lose."),
            }
        });
        study(app, title, finding, session)
    };
    let longest = move || {
        let census = of(six)?;
        let position = Position::parse(six, &census.longest_win_at).ok()?;
        let session = Session::new(Record::new(position));
        let line = derived(move || app.library.best_line(position).ready());
        let (side, plies) = (position.mover(), census.longest_win);
        let finding = format!(
            "From here {side} {}: {plies} plies against the best defence. Step through it.",
            Value::Win(plies)
        );
        Some(dynamic(move || {
            let mut session = session.clone();
            session.extend(&line.get()?);
            Some(untrack(|| study(app, "The longest forced win", finding.clone().into(), session)))
        }))
    };
    let drawn = live(move || {
        let share = |rules| of(rules).map(|census| census.percent(census.draws));
        share(six).zip(share(six.with_flying(true))).map_or(String::new(), |(plain, flying)| {
            format!("Of the positions of six men's morris, {plain}% are drawn. With flying, {flying}% are.")
        })
    });
    let start_known = derived(move || app.library.analyse_quickly(&start));
    let sources = view! {
        <p>
            "Brian Liou solved six men's morris before this project did, and our counts equal his. "
            <a href="docs/solver.md">"Read how the solver works, and how to run it"</a>
            ", or run it here."
        </p>
    };
    group(
        "findings",
        [
            heading("What perfect play shows"),
            paragraph(
                "",
                "These boards are live, and show six men's morris. Green moves win, grey ones draw, and red ones lose.",
            ),
            notices::table(app, derived(move || six), start_known),
            failure,
            group(
                "studies",
                [
                    opening("The first man", "", "From the empty board,", "openings"),
                    opening("A midpoint", "c5", "After a midpoint,", "replies"),
                    opening("A corner", "a5", "After a corner,", "replies"),
                    dynamic(longest),
                ],
            ),
            heading("Every position, counted"),
            paragraph("", drawn),
            chart(census),
            heading("Check it yourself"),
            sources.into_any(),
            check::view(six),
        ],
    )
}

/// A small board of its own to play on.
fn study(app: App, title: &'static str, finding: Signal<String>, session: Session) -> AnyView {
    let session = RwSignal::new(session);
    let position = derived(move || session.read().position());
    let stage = Stage::new(
        move || Shown {
            position: position.get(),
            last: session.read().last_turn(),
            analysis: app.library.analyse_quickly(&position.get()).ready(),
            is_playable: true,
        },
        move |turn| session.write().play(turn),
    );
    let explore = move || {
        let here = session.get_untracked();
        app.session.update(|session| {
            session.open(here.record().clone(), View::Explore);
            session.go(here.at());
        });
    };
    view! {
        <section class="finding" aria-label=title>
            <h3>{title}</h3>
            {paragraph("", finding)}
            {stage.view()}
            {paragraph("quiet", live(move || Verdict::of(stage).headline))}
            {row([steps(session, vec![button("Explore", explore).view()])])}
        </section>
    }
    .into_any()
}

fn chart(census: RwSignal<Vec<Census>>) -> AnyView {
    let line = |census: Census| {
        let part = |(name, count): (&'static str, u64)| {
            let (percent, title) = (census.percent(count), format!("{} {name}", grouped(count)));
            view! { <span class=name style=format!("flex:{count}") title=title>{(percent >= 7).then(|| format!("{percent}%"))}</span> }
        };
        let parts = [("wins", census.wins), ("draws", census.draws), ("losses", census.losses)];
        let spoken = parts.map(|(name, count)| format!("{} {name}", grouped(count))).join(", ");
        view! {
            <tr>
                <th scope="row">{census.game.parse().map(game_name).ok()}</th>
                <td>{census.start.clone()}</td>
                <td>{grouped(census.counts().total())}</td>
                <td>{Value::Win(census.longest_win).moves().map(u64::from).map(grouped)}</td>
                <td class="shares"><div role="img" aria-label=spoken>{Vec::from(parts.map(part))}</div></td>
            </tr>
        }
    };
    let columns = [
        "Game",
        "Start",
        "Positions",
        "Longest win, in moves",
        "Won, drawn and lost for the side to move",
    ];
    view! {
        <table class="census">
            <thead><tr>{Vec::from(columns.map(|name| view! { <th scope="col">{name}</th> }))}</tr></thead>
            <tbody>{move || census.get().into_iter().map(line).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
