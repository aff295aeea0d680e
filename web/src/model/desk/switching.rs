//! Going to another game of the family, or to other house rules.

use morris::game::Setup;
use morris::record::Record;
use morris::{Game, Position, Rules};

use super::{Desk, Notice, Place, Sequel};
use crate::model::cursor::Cursor;
use crate::model::game_record::GameRecord;
use crate::model::view::View;

impl Desk {
    /// The rules that switching to `game` gives. House rules stay with the board: flying on 16
    /// points says nothing about 24.
    pub fn rules_for(&self, game: Game) -> Rules {
        let old = self.rules();
        let plain = Rules::from(game);
        if old.game() == game {
            return old;
        }
        if old.board().width() != plain.board().width() {
            return plain;
        }
        let kept = plain.with_flying(old.flying()).with_removal(old.removal());
        kept.with_placing_only(old.placing_only()).unwrap_or(kept)
    }

    /// Goes to where the person left `game`, or else starts it.
    pub fn change_game(&mut self, game: Game) {
        let rules = self.rules_for(game);
        if self.rules().game() == game {
            return;
        }
        if let View::Edit(_) = self.view {
            return self.set_up(Setup::new(rules));
        }
        self.command(Sequel::Switch, |desk| {
            desk.memory.left.remove(desk.position().rules().game().name());
            desk.note_where_left();
            let left = desk.memory.left.get(game.name()).cloned();
            match left.filter(|place| desk.is_kept(place)) {
                Some(place) => {
                    desk.turn_page();
                    desk.go_to(&place, false);
                }
                None => desk.begin_afresh(rules),
            }
        });
    }

    fn is_kept(&self, place: &Place) -> bool {
        self.saved.game(&place.game).is_some()
    }

    /// Makes this the place that switching to the open document's game returns to.
    pub(super) fn note_where_left(&mut self) {
        if !self.record().is_blank() {
            let name = self.position().rules().game().name();
            self.memory.left.insert(name.into(), self.place_in_game());
        }
    }

    /// An empty board, for the same players if this is Play.
    fn begin_afresh(&mut self, rules: Rules) {
        match self.record().players().filter(|_| self.view == View::Play) {
            Some(players) => self.begin_game(rules, players),
            None => self.begin(Record::new(Position::start(rules)), View::Explore),
        }
    }

    /// Keeps the moves under other house rules. Where that would lose any, or falsify the account
    /// of a game, a copy is changed instead.
    pub fn change_rules(&mut self, rules: Rules) {
        if let View::Edit(setup) = self.view {
            return self
                .set_up(Setup::parse(rules, &setup.to_string()).unwrap_or(Setup::new(rules)));
        }
        let is_shown = matches!(self.view, View::Explore | View::Play | View::Drill(_));
        let Some((mut record, dropped)) = self.record().with_rules(rules).ok().filter(|_| is_shown)
        else {
            return self.command(Sequel::Separate, |desk| desk.begin_afresh(rules));
        };
        let (players, (at, tip), plies) =
            (record.players(), self.cursor.marks(), self.cursor.plies());
        let view = if self.view == View::Play { View::Play } else { View::Explore };
        self.command(Sequel::Separate, |desk| {
            if dropped > 0 || record.is_history() {
                let last = record.end().id();
                record.clear_game();
                if let Some(players) = players {
                    record.seat(players, last);
                }
                desk.begin(record, View::Explore);
            } else {
                desk.annotate(|old| *old = record);
            }
            let end =
                tip.find(desk.record()).or(at.find(desk.record())).unwrap_or(desk.record().end());
            desk.cursor = Cursor::new(end, plies);
            desk.set_view(view, plies);
        });
        if dropped > 0 {
            let text = format!(
                "These rules do not allow {dropped} of the moves. The whole game is still among your saved ones."
            );
            self.notice = Some(Notice::Done(text));
        }
    }
}
