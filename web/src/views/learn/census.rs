//! What `solver stats` has counted.

use leptos::prelude::*;
use morris::{Rules, Value};
use serde::Deserialize;

use crate::model::words::grouped;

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
        "Game",
        "Start",
        "Positions",
        "Longest win, in moves",
        "Won, drawn and lost for the side to move",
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
    let part = |(name, count): (&'static str, u64)| {
        let percent = census.percent(count);
        let title = format!("{} {name}", grouped(count));
        view! { <span class=name style=format!("flex:{count}") title=title>{(percent >= 7).then(|| format!("{percent}%"))}</span> }
    };
    let parts = [("wins", census.wins), ("draws", census.draws), ("losses", census.losses)];
    let spoken = parts.map(|(name, count)| format!("{} {name}", grouped(count))).join(", ");
    view! {
        <tr>
            <th scope="row">{census.game.name()}</th>
            <td>{census.start.clone()}</td>
            <td>{grouped(census.reachable)}</td>
            <td>{Value::Win(census.longest_win).moves()}</td>
            <td class="shares"><div role="img" aria-label=spoken>{parts.map(part)}</div></td>
        </tr>
    }
}
