//! What the parts of the Play view know about the game.

use leptos::prelude::*;
use morris::Side;

use crate::app::App;
use crate::model::ending::Ending;
use crate::model::game_record::{GameRecord, Players};
use crate::model::known::Known;

#[derive(Clone, Copy)]
pub struct Game {
    pub app: App,
    pub players: Memo<Players>,
    pub ending: Memo<Option<Ending>>,
    /// Whether the board shows the position that the game has reached.
    pub is_current: Memo<bool>,
}

impl Game {
    pub fn new(app: App) -> Game {
        let value = move |position: &_| match app.library.analyse_quickly(position) {
            Known::Waiting if !app.is_overdue.get() => None,
            known => Some(known.ready().and_then(|analysis| analysis.value())),
        };
        let due = Memo::new(move |_| app.desk.read().due_ending(value));
        Effect::new(move || {
            due.get().into_iter().for_each(|ending| app.desk.write().conclude(ending))
        });
        Game {
            app,
            players: Memo::new(move |_| app.desk.read().players()),
            ending: Memo::new(move |_| due.get().or(app.desk.read().record().ending())),
            is_current: Memo::new(move |_| !app.desk.read().cursor().can_step(1)),
        }
    }

    pub fn is_computers(self, side: Side) -> bool {
        self.players.get().is_computer(side)
    }

    /// Whether the game goes on, from the position on the board.
    pub fn is_live(self) -> bool {
        self.ending.read().is_none() && self.is_current.get()
    }
}
