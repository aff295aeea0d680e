//! What `solver stats` has counted.

use leptos::prelude::*;
use morris::words::Message;
use morris::{Rules, Value, message};
use serde::Deserialize;

use crate::language::say;

/// A narrower part of the bar, in per cent, has no room for its number.
const LEAST_LABELLED: u64 = 7;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Census {
    pub game: Rules,
    start: String,
    reachable: u64,
    wins: u64,
    pub draws: u64,
    losses: u64,
    pub longest_win: u16,
    pub longest_win_at: String,
}

impl Census {
    pub fn percent(&self, count: u64) -> u64 {
        (200 * count / self.reachable).div_ceil(2)
    }
}

#[component]
pub fn CensusTable(rows: RwSignal<Vec<Census>>) -> impl IntoView {
    let columns = [
        say!("label-game"),
        say!("census-start"),
        say!("census-positions"),
        say!("census-longest"),
        say!("census-shares"),
    ];
    view! {
        <table class="census">
            <thead><tr>{columns.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
            <tbody>{move || rows.get().into_iter().map(|census| view! { <Row census /> }).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn Row(census: Census) -> impl IntoView {
    let parts = [
        ("wins", census.wins, message!("census-wins", count = census.wins)),
        ("draws", census.draws, message!("census-draws", count = census.draws)),
        ("losses", census.losses, message!("census-losses", count = census.losses)),
    ];
    let spoken = parts.iter().map(|(.., name)| name.clone()).reduce(Message::comma).map(say);
    let part = |(class, count, name): (&'static str, u64, Message)| {
        let percent = census.percent(count);
        let label = if percent >= LEAST_LABELLED { Some(say!("percent", percent)) } else { None };
        view! { <span class=class style=format!("flex:{count}") title=say(name)>{label}</span> }
    };
    view! {
        <tr>
            <th scope="row">{say(census.game.name_message())}</th>
            <td>{say!("census-result", outcome = &census.start)}</td>
            <td>{say!("count", count = census.reachable)}</td>
            <td>{Value::Win(census.longest_win).moves()}</td>
            <td class="shares"><div role="img" aria-label=spoken>{parts.map(part)}</div></td>
        </tr>
    }
}
