//! The commands of the list of saved games.

use morris::record::Record;
use morris::{Position, message};

use super::arriving::read;
use super::undo::Write;
use super::{Desk, Notice, Sequel};
use crate::model::caption::Caption;
use crate::model::document::Document;
use crate::model::game_record::{self, GameRecord};
use crate::model::saved::{SavedGame, may_be_unfinished};
use crate::model::view::View;

impl Desk {
    /// The latest game in which a person has moved, and that is not over.
    pub fn unfinished(&self) -> Option<Document> {
        let mut documents = self
            .saved
            .games_that(may_be_unfinished)
            .into_iter()
            .filter_map(|(id, game)| read(id, game).ok());
        documents.find(|Document { record, .. }| {
            let Some(players) = record.players() else { return false };
            let mut earlier = record.end().backwards().skip(1);
            record.score().is_none()
                && record.end().position().end().is_none()
                && earlier.any(|node| !players.is_computer(node.position().mover()))
        })
    }

    /// A game that is not over opens in Play, and any other in Explore.
    pub fn open_saved(&mut self, id: &str) {
        match self.load(id) {
            Err(error) => self.notice = Some(Notice::Error(error)),
            Ok(document) => self.command(Sequel::Separate, |desk| {
                let goes_on =
                    document.record.players().is_some() && document.record.score().is_none();
                desk.turn_page();
                desk.replace(document, if goes_on { View::Play } else { View::Explore });
            }),
        }
    }

    pub fn forget(&mut self, id: &str) {
        let Some(game) = self.saved.game(id) else { return };
        let caption = match Record::from_pgn(&game.pgn) {
            Ok(record) => Caption::of(&record, &game.title),
            Err(_) => Caption::of_title(&game.title),
        };
        let done = Notice::Done(message!("game-deleted", name = caption.name));
        self.command(Sequel::Separate, |desk| {
            desk.write(Write { id: id.into(), before: Some(game), after: None });
            if id == desk.id() {
                let id = desk.saved.new_id();
                let record = Record::new(Position::start(desk.position().rules()));
                desk.replace(Document { id, record, stored: None }, View::Explore);
            }
        });
        self.notice = Some(done);
    }

    /// A name is no change to the game, which keeps its date.
    pub fn rename(&mut self, id: &str, name: &str) {
        let Ok(Document { id, mut record, stored: Some(before) }) = self.load(id) else { return };
        game_record::rename(&mut record, name);
        let after = SavedGame::of(&record, before.saved);
        if after.pgn == before.pgn {
            return;
        }
        self.command(Sequel::Separate, |desk| {
            // Where another tab has changed the game, this one still shows its own version.
            if id == desk.id() && desk.document.stored.as_ref() == Some(&before) {
                game_record::rename(&mut desk.document.record, name);
                desk.document.stored = Some(after.clone());
                desk.counters.edits += 1;
            }
            desk.write(Write { id, before: Some(before), after: Some(after) });
        });
    }

    /// Saves games without opening them, and says how many there was room for. One Undo takes out
    /// these and all `more` that follow.
    pub fn add_games(&mut self, games: &[SavedGame], is_more: bool) -> usize {
        let mut added = 0;
        self.command(if is_more { Sequel::Consequence } else { Sequel::Separate }, |desk| {
            for game in games {
                let id = desk.saved.new_id();
                desk.write(Write { id: id.clone(), before: None, after: Some(game.clone()) });
                if desk.saved.is_refused(&id) {
                    // It is still in its file, so it need not wait here for room.
                    desk.writes.pop();
                    return desk.saved.put_game(&id, None);
                }
                added += 1;
            }
        });
        added
    }
}
