//! What the parts of the Play view know about the game.

use leptos::prelude::*;
use morris::Side;
use morris::play::Level;

use crate::app::App;
use crate::model::ending::Ending;
use crate::model::known::Known;
use crate::model::session::{Match, View};
use crate::model::words::level_name;

#[derive(Clone, Copy)]
pub struct Game {
    pub app: App,
    pub players: Memo<Match>,
    pub ending: Memo<Option<Ending>>,
}

impl Game {
    pub fn new(app: App) -> Game {
        let players = Memo::new(move |_| match app.session.read().view() {
            View::Play(players) => *players,
            _ => Match::new(None),
        });
        let value = move |position: &_| match app.library.analyse_quickly(position) {
            Known::Waiting => None,
            known => Some(known.ready().and_then(|analysis| analysis.value())),
        };
        Game {
            app,
            players,
            ending: Memo::new(move |_| Ending::of_match(&app.session.read(), value)),
        }
    }

    pub fn is_computers(self, side: Side) -> bool {
        self.players.get().person == Some(!side)
    }

    /// Whether the game goes on, and its last position is the one on the board.
    pub fn is_live(self) -> bool {
        self.ending.read().is_none() && !self.app.session.read().can_step(1)
    }

    pub fn level_name(self, level: Level) -> &'static str {
        level_name(level, self.app.library.is_complete(self.app.rules.get()))
    }
}
