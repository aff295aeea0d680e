//! Looking around in a document, and the commands of Explore and the editor.

use morris::game::Setup;
use morris::record::{Node, NodeId, Record};
use morris::review::Refutation;
use morris::{Turn, message};

use super::{Desk, Landing, Notice, Sequel};
use crate::model::cursor::Cursor;
use crate::model::game_record::GameRecord;
use crate::model::view::View;

impl Desk {
    pub fn step(&mut self, plies: isize) {
        self.cursor.step(plies);
    }

    /// A position that the game did not pass is shown in Explore.
    pub fn go(&mut self, id: NodeId) {
        if self.view == View::Play && !self.cursor.passes(self.find(id)) {
            self.show(View::Explore);
        }
        if let Some(node) = self.document.record.node(id) {
            self.cursor.go(node);
        }
    }

    /// A frame has no score sheet, so a step back onto its author's line is the way back to that.
    pub fn step_in_frame(&mut self, plies: isize) {
        self.step(plies);
        if plies < 0 && self.node().variation_start().is_none() {
            self.cursor = Cursor::at(self.node());
        }
    }

    /// Moves to the next or the previous variation of the nearest turn that has any.
    pub fn change_variation(&mut self, by: isize) -> bool {
        if self.view != View::Explore {
            return false;
        }
        let Some(other) = self.node().backwards().find_map(|node| sibling(node, by)) else {
            return false;
        };
        self.go(other);
        true
    }

    /// Plays a turn that the person has chosen. From an earlier position it adds a variation.
    pub fn play(&mut self, turn: Turn) {
        let known = self.node().children().find(|child| child.turn() == Some(turn)).map(Node::id);
        match known {
            _ if self.view == View::Play => self.play_in_game(turn, None),
            Some(known) => {
                self.turn_page();
                self.go(known);
            }
            None => self.command(Sequel::Separate, |desk| {
                let at = desk.cursor.id();
                if desk.study(|record| record.add(at, turn).ok().map(Landing::at)) {
                    desk.turn_page();
                }
            }),
        }
    }

    /// Makes `turns` follow the current position, without moving on.
    pub fn extend(&mut self, turns: impl IntoIterator<Item = Turn>) {
        let at = self.cursor.id();
        self.command(Sequel::Separate, |desk| {
            desk.study(|record| {
                let tip = turns.into_iter().try_fold(at, |at, turn| record.add(at, turn)).ok()?;
                Some(Landing { at, tip })
            });
        });
    }

    /// Goes so many `plies` into the `win` that the turn which led here allows or misses.
    pub fn explore_win(&mut self, win: &Refutation, plies: usize) {
        if win.is_missed() {
            self.step(-1);
        }
        self.extend(win.line().iter().copied());
        self.step(plies as isize);
    }

    /// Deletes the variation that the current position is in, or the main line from here on.
    pub fn delete(&mut self) {
        let first = self.node().variation_start().unwrap_or(self.node());
        let Some((played, before)) = first.played().zip(first.parent().map(Node::id)) else {
            return;
        };
        let game = self.id().to_owned();
        let is_played = self.record().is_game() && self.node().variation_start().is_none();
        self.command(Sequel::Separate, |desk| {
            if is_played {
                desk.begin_copy();
            }
            desk.study(|record| record.delete(played.node()).ok().map(|()| Landing::at(before)));
        });
        let mut text = message!("line-deleted", at = played.number(), turn = played.turn());
        if self.id() != game {
            text = text.then(message!("game-copied"));
        }
        self.notice = Some(Notice::Done(text));
    }

    pub fn promote(&mut self) {
        if self.node().variation_start().is_none() {
            return;
        }
        let at = self.cursor.id();
        let tip = self.cursor.tip();
        self.command(Sequel::Separate, |desk| {
            if desk.record().is_game() {
                desk.begin_copy();
            }
            desk.study(|record| record.promote(at).ok().map(|()| Landing { at, tip }));
        });
    }

    pub fn comment(&mut self, text: &str) {
        let at = self.cursor.id();
        let (mark, _) = self.cursor.marks();
        self.command(Sequel::Typing(mark), |desk| {
            desk.annotate(|record| drop(record.set_comment(at, text)))
        });
    }

    /// Reviewing a 24-point game costs downloads and searches, so it waits to be asked for.
    pub fn wants_review(&self) -> bool {
        self.wants_review || self.position().rules().is_small()
    }

    pub fn review(&mut self) {
        self.show(View::Explore);
        self.wants_review = true;
    }

    /// Opens `record` with its review, after the turn that leads to `node` on its main line.
    pub fn review_at(&mut self, record: Record, node: NodeId) {
        let plies = record.node(node).map_or(0, Node::plies);
        self.open(record, View::Explore);
        self.review();
        self.cursor = Cursor::new(self.record().end(), plies);
    }

    /// Opens `record` at its `node`. A copy of it that is saved already may number them otherwise.
    pub fn open_at(&mut self, record: Record, node: NodeId, view: View) {
        let place = record.node(node).map(|node| Cursor::at(node).marks().0);
        self.open(record, view);
        if let Some(found) = place.and_then(|place| place.find(self.record())) {
            self.go(found.id());
        }
    }

    pub fn set_up(&mut self, setup: Setup) {
        self.command(Sequel::Separate, |desk| desk.view = View::Edit(setup));
    }
}

/// The choice that stands `by` places from `node`, going round, if there is any other.
fn sibling(node: Node, by: isize) -> Option<NodeId> {
    let choices: Vec<NodeId> = node.parent()?.children().map(Node::id).collect();
    if choices.len() < 2 {
        return None;
    }
    let here = choices.iter().position(|&choice| choice == node.id())? as isize;
    Some(choices[(here + by).rem_euclid(choices.len() as isize) as usize])
}
