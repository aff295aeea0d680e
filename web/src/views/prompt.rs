//! The top of the panel, wherever the person is asked for a move.

use leptos::prelude::*;

use super::game_board::BoardState;
use super::notices::{Messages, TableNotices};
use super::verdict::VerdictCard;
use super::why::Reply;
use crate::app::App;

#[component]
pub fn Prompt(state: BoardState) -> impl IntoView {
    let app = App::get();
    view! {
        <VerdictCard verdict=move || state.verdict(app) />
        <Reply state />
        <Messages />
        <TableNotices rules=app.rules known=app.known />
    }
}
