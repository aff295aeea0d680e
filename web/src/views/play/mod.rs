//! A game against the computer, or between two people.

mod coach;
mod opponent;

use leptos::prelude::*;
use morris::internal::Level;
use morris::{Outcome, Side};

use self::coach::Coach;
use self::opponent::Opponent;
use super::stage::{Stage, layout};
use super::verdict::{self, Verdict};
use super::widgets::{button, checkbox, group, live, row, select, steps, when};
use super::{keys, line, notices, turn_list};
use crate::app::{App, Notice};
use crate::derived::{Derived, derived};
use crate::model::ending::Ending;
use crate::model::scene::Shown;
use crate::model::session::{Match, View};
use crate::model::words::level_name;
use crate::tables::library::Known;

#[derive(Clone, Copy)]
struct Game {
    app: App,
    players: Derived<Match>,
    ending: Derived<Option<Ending>>,
}

impl Game {
    fn is_computers(self, side: Side) -> bool {
        self.players.get().person == Some(!side)
    }

    /// Whether the game goes on, and its last position is the one on the board.
    fn is_live(self) -> bool {
        self.ending.read().is_none() && self.app.session.read().is_at_end()
    }

    fn level_name(self, level: Level) -> &'static str {
        level_name(level, self.app.library.is_complete(self.app.rules.get()))
    }

    fn start(self, person: Option<Side>) {
        self.app.session.update(|session| {
            session.view = View::Play(Match::new(person));
            session.restart(session.rules());
        });
    }

    fn resign(self) {
        let players = self.players.get();
        let resigned = players.person.or(Some(self.app.position.get().mover()));
        self.app.session.write().show(View::Play(Match { resigned, ..players }));
    }

    fn offer_draw(self) {
        let (players, session) = (self.players.get(), self.app.session.get_untracked());
        let line = session.positions();
        let known = line.last().and_then(|last| self.app.library.analyse_quickly(last).ready());
        let value = known.and_then(|analysis| analysis.value());
        if players.person.is_none_or(|person| session.level.accepts_draw(!person, &line, value)) {
            self.app.session.write().show(View::Play(Match { is_agreed: true, ..players }));
        } else {
            self.app.notify(Some(Notice::Note("The computer declines, and plays on.".into())));
        }
    }

    fn review(self) {
        let computer = format!("Computer ({})", self.level_name(self.app.session.read().level));
        let names =
            Side::BOTH.map(|side| if self.is_computers(side) { &computer } else { "Player" });
        let score = self.ending.get().map(|ending| ending.score());
        self.app.session.update(|session| {
            for (tag, value) in
                [("White", Some(names[0])), ("Black", Some(names[1])), ("Result", score)]
            {
                session.edit().set_tag(tag, value);
            }
            session.show(View::Explore);
        });
        self.app.ask_for_review();
    }

    fn verdict(self, stage: Stage) -> Verdict {
        let mut verdict = Verdict::of(stage);
        let position = self.app.position.get();
        match self.ending.get().filter(|_| self.app.session.read().is_at_end()) {
            Some(ending) if position.end().is_none() => {
                let result = ending.winner.is_none().then_some(Outcome::Draw);
                return Verdict::of_ending(ending, result);
            }
            _ if !verdict.detail.is_empty() => {}
            _ if !self.is_live() => verdict.detail = "An earlier position of this game".into(),
            _ if self.is_computers(position.mover()) => {
                verdict.detail = "The computer's move".into()
            }
            _ => verdict.detail = "Your move".into(),
        }
        verdict
    }

    fn options(self) -> AnyView {
        let session = self.app.session;
        let sides = || {
            let sides =
                [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Two people")];
            sides.map(|(side, name)| (side, name.into())).into()
        };
        let levels = move || Level::ALL.map(|level| (level, self.level_name(level).into())).into();
        let level = move || {
            select(
                "Level",
                levels,
                move || session.read().level,
                move |level| session.write().level = level,
            )
        };
        row([
            select(
                "Play as",
                sides,
                move || self.players.get().person,
                move |person| self.start(person),
            ),
            when(move || self.players.get().person.is_some(), level),
        ])
    }
}

pub fn view(app: App) -> AnyView {
    let session = app.session;
    let players = derived(move || match session.read().view {
        View::Play(players) => players,
        _ => Match::new(None),
    });
    let value = move |position: &_| match app.library.analyse_quickly(position) {
        Known::Waiting => None,
        known => Some(known.ready().and_then(|analysis| analysis.value())),
    };
    let game =
        Game { app, players, ending: derived(move || Ending::of_match(&session.read(), value)) };
    let (shows_colours, coach) = (RwSignal::new(false), Coach::new(game));
    let stage = Stage::new(
        move || Shown {
            position: app.position.get(),
            last: session.read().last_turn(),
            analysis: app.known.get().ready().filter(|_| shows_colours.get()),
            is_playable: game.ending.read().is_none()
                && !game.is_computers(app.position.get().mover()),
        },
        move |turn| session.write().play(turn),
    );
    let opponent = Opponent::start(game, live(move || coach.holds_up_the_game()));
    keys::listen_for_steps(session, move || {
        let best = stage.shown.get().analysis.and_then(|analysis| analysis.best());
        best.into_iter().for_each(|turn| stage.play(turn));
    });

    let is_over = move || game.ending.read().is_some();
    let take_back = button("Take back", move || session.write().take_back());
    layout(
        stage.main_view(),
        vec![
            verdict::view(live(move || game.verdict(stage))),
            steps(
                session,
                vec![take_back.enabled(move || session.read().take_back_to().is_some()).view()],
            ),
            when(is_over, move || {
                row([button("Review the game", move || game.review()).primary().view()])
            }),
            coach.view(stage),
            notices::view(app, app.rules, app.known),
            opponent.view(),
            row([
                button("New game", move || game.start(players.get().person)).view(),
                button("Resign", move || game.resign()).enabled(move || !is_over()).view(),
                button("Offer a draw", move || game.offer_draw())
                    .enabled(move || !is_over())
                    .view(),
                coach.hint_button(),
            ]),
            game.options(),
            group(
                "row",
                [
                    coach.switch(),
                    checkbox("Show colours", shows_colours.into(), move |on| shows_colours.set(on)),
                ],
            ),
            when(move || shows_colours.get(), move || notices::outside(app, app.known)),
            line::view(app, None),
            turn_list::view(stage),
        ],
    )
}
