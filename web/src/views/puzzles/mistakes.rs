//! The person's own mistakes, from their saved games.

use std::collections::HashSet;

use futures::StreamExt;
use leptos::prelude::*;
use morris::record::{Played, Record};
use morris::review::Report;
use morris::{Position, Side};

use super::Supply;
use crate::app::App;
use crate::browser::task;
use crate::model::players;
use crate::model::source::Source;
use crate::model::words::{self, counted};

/// A mistake, and the name of its game.
type Found = (Played, String);

#[component]
pub(super) fn Mistakes(supply: Supply) -> impl IntoView {
    let (app, found) = (supply.app, RwSignal::new(Vec::<Found>::new()));
    // How many games could not be reviewed, once all have been tried.
    let (failed, games_left) = (RwSignal::new(None), RwSignal::new(0));
    task::while_wanted(async move { failed.set(Some(gather(app, found, games_left).await)) });
    let open = Memo::new(move |_| {
        let (found, desk) = (found.read(), app.desk());
        let positions = found.iter().map(|(played, _)| played.position());
        positions.filter(|at| !desk.is_solved(Source::Mistakes, at)).collect::<Vec<Position>>()
    });
    Effect::new(move || {
        let others =
            || open.get().into_iter().filter(|&at| Some(at) != supply.solving.current.get());
        if supply.wanted().is_some_and(|count| failed.get().is_some() || others().count() >= count)
        {
            supply.deliver(supply.in_turn(open.get()));
        }
    });
    let about = move || {
        let (found, current) = (found.read(), supply.solving.current.get());
        let (played, game) = found.iter().find(|(played, _)| Some(played.position()) == current)?;
        Some(format!("In “{game}” you played {} {}.", played.number(), played.turn()))
    };
    let progress = move || {
        let (all, left) = (found.read().len(), open.read().len());
        let state = match failed.get() {
            None => return format!("Looking through your games: {} to go…", games_left.get()),
            Some(_) if all == 0 => "No mistake of yours is known. Play a game; or import yours, choose Review all under Games, and practise under your name there.".into(),
            Some(_) if left == 0 => format!("You have mended {}, and none is left.", counted(all, "mistake")),
            Some(_) => format!("{} of {} mended.", all - left, counted(all, "mistake")),
        };
        let failed = failed.get().filter(|&games| games > 0);
        state
            + &failed
                .map(|n| format!(" {} could not be reviewed.", counted(n, "game")))
                .unwrap_or_default()
    };
    view! { <p class="quiet">{about}</p><p class="quiet">{progress}</p> }
}

/// Reviews the games of the summary that led here, or else all the person's, and returns how many could not be.
async fn gather(app: App, found: RwSignal<Vec<Found>>, games_left: RwSignal<usize>) -> usize {
    let practised = app.practised.get_untracked().map(|(name, _)| Report::new(&name));
    let (games, chosen) = app.desk.with_untracked(|desk| {
        let all = || desk.saved().games().into_iter().map(|(_, game)| game).collect();
        (
            if practised.is_some() { app.studied.get_value() } else { all() },
            desk.saved().get(players::CHOSEN_KEY),
        )
    });
    games_left.set(games.len());
    let is_own = |record: &Record, side| match &practised {
        Some(player) => player.plays(record, side),
        None => players::is_own(record, side, chosen.as_deref()),
    };
    let wanted = |record: &Record| Side::BOTH.iter().any(|&side| is_own(record, side));
    let (mut all, mut seen, mut failed) =
        (app.library.review_all(games, &wanted), HashSet::new(), 0);
    while let Some(reviewed) = all.next().await {
        *games_left.write() -= 1;
        failed += usize::from(reviewed.is_err());
        let Ok(Some((game, record, review))) = reviewed else { continue };
        let made = review.judgements().iter();
        // A puzzle needs a result to keep.
        for mistake in made.filter(|j| j.is_mistake() && j.had().is_some()) {
            let (played, position) = (mistake.played(), mistake.played().position());
            if is_own(&record, position.mover()) && seen.insert(position.key()) {
                found.write().push((played, words::listing(&record, &game.title).0));
            }
        }
    }
    failed
}
