use leptos::prelude::*;
use morris::internal::RulesExt;
use morris::{Game, Removal, Rules};

use super::check;
use crate::app::App;
use crate::model::words;
use crate::tables::shipped::Shipped;
use crate::views::header::change_game;
use crate::views::widgets::{checkbox, dynamic, group, live, paragraph, row, select, when};

pub fn view(app: App) -> AnyView {
    let rules = app.rules;
    let change = move |changed: Rules| app.session.write().restart(changed);
    let games = || Game::ALL.iter().map(|&game| (game, game.name().into())).collect();
    let removals = || {
        vec![
            (Removal::Standard, "safe, unless all are in mills".into()),
            (Removal::Any, "not protected".into()),
            (Removal::Unmilled, "never taken".into()),
        ]
    };
    let placing_only = move || {
        checkbox("Placing only", live(move || rules.get().placing_only()), move |on| {
            rules.get().with_placing_only(on).into_iter().for_each(change);
        })
    };
    let full_board = move || {
        checkbox("A full board loses", live(move || rules.get().full_board_loses()), move |on| {
            rules.get().with_full_board_loses(on).into_iter().for_each(change);
        })
    };
    let lines = move || {
        words::rules(rules.get()).into_iter().map(|line| view! { <li>{line}</li> }).collect_view()
    };
    let source = move || {
        let rules = rules.get();
        Some(match (rules.is_small(), Shipped::table(rules).is_some()) {
            (true, true) => untrack(|| check::view(rules)),
            (true, false) => {
                paragraph("quiet", "This game is solved in your browser, and kept for next time.")
            }
            (false, true) => paragraph(
                "quiet",
                "Only a part of this game's tables comes with the page. Elsewhere the computer estimates.",
            ),
            (false, false) => paragraph(
                "quiet",
                "No table for these rules comes with the page, so the computer estimates.",
            ),
        })
    };
    group(
        "form",
        [
            row([
                select(
                    "Game",
                    games,
                    move || rules.get().game(),
                    move |game| change_game(app, game),
                ),
                select(
                    "Men in mills are",
                    removals,
                    move || rules.get().removal(),
                    move |removal| {
                        change(rules.get().with_removal(removal));
                    },
                ),
            ]),
            row([
                checkbox("Flying", live(move || rules.get().flying()), move |on| {
                    change(rules.get().with_flying(on))
                }),
                when(move || rules.get().with_placing_only(true).is_ok(), placing_only),
                when(move || rules.get().with_full_board_loses(true).is_ok(), full_board),
            ]),
            view! { <ul class="rules">{lines}</ul> }.into_any(),
            dynamic(source),
        ],
    )
}
