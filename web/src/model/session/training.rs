//! Training a tree: each move of one side that is due is asked for, until it has been found.

use std::collections::VecDeque;

use morris::review::Why;
use morris::words::Message;
use morris::{Analysis, Side, Turn, Value, message};

use super::context::Context;
use super::errands::Pause;
use super::explaining::Subject;
use crate::model::cards::{self, Card};
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::scene::Shown;
use crate::model::verdict::Verdict;
use crate::model::view::View;

#[derive(Default)]
pub struct Training {
    /// The side, and the count of edits, that `cards` are for.
    begun: Option<(Side, u32)>,
    cards: Vec<Card>,
    /// Those that are left, with the one on the board first. A new one is there twice.
    queue: VecDeque<Card>,
    state: State,
    /// The person's turn, until the table is there to judge it.
    unjudged: Option<Turn>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Asked,
    /// The move is marked on the board, since it is new.
    Taught,
    /// The same, since the person has asked for it.
    Told,
    /// The same, after this other turn.
    Missed(Turn),
    Played(Turn),
}

/// Whether `turn` is known to get less than the position has.
fn is_mistake(turn: Turn, analysis: Option<&Analysis>) -> bool {
    let had = analysis.and_then(Analysis::value).map(Value::outcome);
    let got = analysis.and_then(|analysis| analysis.value_of(turn)).map(Value::outcome);
    got.is_some() && got < had
}

fn is_sound(turn: Turn, analysis: Option<&Analysis>) -> bool {
    let is_known = analysis.is_some_and(|known| known.value().and(known.value_of(turn)).is_some());
    is_known && !is_mistake(turn, analysis)
}

/// The move to teach. A mistake of the tree's is not taught.
fn wanted(card: &Card, analysis: Option<&Analysis>) -> Turn {
    let cure = analysis.and_then(Analysis::best).filter(|_| is_mistake(card.turn, analysis));
    cure.unwrap_or(card.turn)
}

impl Training {
    pub fn is_done(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn has_cards(&self) -> bool {
        !self.cards.is_empty()
    }

    pub fn can_tell(&self) -> bool {
        !self.is_done() && self.state == State::Asked
    }

    pub(super) fn follow(&mut self, desk: &Desk) {
        let View::Train(side) = *desk.view() else { return *self = Training::default() };
        let begun = Some((side, desk.counters().edits));
        if begun != self.begun {
            let cards = cards::of(desk.record(), side);
            let due = cards.iter().filter(|card| card.is_due(desk.saved()));
            let new = cards.iter().filter(|card| card.standing(desk.saved()).is_none());
            let queue = due.chain(new).copied().collect();
            *self = Training { begun, cards, queue, ..Training::default() };
            self.pose(desk);
        }
    }

    /// Asks for all the moves, due or not.
    pub(super) fn go_through_all(&mut self, desk: &Desk) {
        self.queue = self.cards.iter().copied().collect();
        self.pose(desk);
    }

    /// After the last card, its move stays on the board.
    fn pose(&mut self, desk: &Desk) {
        if let Some(card) = self.queue.front() {
            let is_new = card.standing(desk.saved()).is_none();
            self.state = if is_new { State::Taught } else { State::Asked };
        }
    }

    pub(super) fn tell(&mut self) {
        if self.can_tell() {
            self.state = State::Told;
        }
    }

    pub(super) fn answer(&mut self, turn: Turn) {
        if self.is_open() {
            self.unjudged = Some(turn);
        }
    }

    fn is_open(&self) -> bool {
        !self.is_done() && !matches!(self.state, State::Played(_))
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        let Some(&card) = self.queue.front() else { return };
        if cx.desk.cursor().id() != card.node {
            return cx.desk.go(card.node);
        }
        let known = cx.outlook.known().clone();
        let known = cx.or_without_tables(known);
        if known != Known::Waiting
            && let Some(turn) = self.unjudged.take()
        {
            self.judge(card, turn, known.as_ready(), cx.desk);
        }
        if matches!(self.state, State::Played(_)) && cx.errands.has_passed(Pause::Beat) {
            self.queue.pop_front();
            self.pose(cx.desk);
            cx.errands.next_moment();
            self.advance(cx);
        }
    }

    fn judge(&mut self, card: Card, turn: Turn, analysis: Option<&Analysis>, desk: &mut Desk) {
        let is_in_tree = cards::choices(desk.node()).any(|choice| choice.turn() == Some(turn));
        let mends_the_tree = is_mistake(card.turn, analysis) && is_sound(turn, analysis);
        let is_right = is_in_tree && !is_mistake(turn, analysis) || mends_the_tree;
        let was_found = is_right && self.state == State::Asked;
        desk.grade(&card, was_found);
        self.state = if is_right { State::Played(turn) } else { State::Missed(turn) };
        if !was_found && !self.queue.iter().skip(1).any(|later| *later == card) {
            self.queue.push_back(card);
        }
    }

    pub(super) fn wrong_turn(&self) -> Option<Subject> {
        let State::Missed(turn) = self.state else { return None };
        Some((self.queue.front()?.position, turn))
    }

    pub(super) fn hint(&self, known: &Known<Analysis>) -> Option<Turn> {
        let is_told = matches!(self.state, State::Taught | State::Told | State::Missed(_));
        let card = self.queue.front().filter(|_| is_told && *known != Known::Waiting)?;
        Some(wanted(card, known.as_ready()))
    }

    pub(super) fn shown(&self, open: Shown) -> Shown {
        match self.state {
            State::Played(turn) => {
                Shown::still(open.position.play(turn).unwrap_or(open.position), Some(turn))
            }
            _ => Shown { analysis: None, is_playable: self.is_open(), ..open },
        }
    }

    pub(super) fn verdict(&self, plain: Verdict, side: Side) -> Verdict {
        let left = message!("train-left", count = self.queue.len());
        let detail = if self.is_done() { None } else { plain.detail.or(Some(left)) };
        Verdict { detail, ..Verdict::of_headline(message!("train-title", side)) }
    }

    pub(super) fn words(
        &self,
        known: &Known<Analysis>,
        why: Option<&Why>,
        desk: &Desk,
    ) -> Option<Message> {
        let Some(card) = self.queue.front() else {
            let days = cards::days_to_next(&self.cards, desk.saved());
            return Some(message!("train-done", count = self.cards.len(), days));
        };
        if let Some(turn) = self.unjudged {
            return Some(message!("try-waiting", turn));
        }
        let analysis = known.as_ready();
        let order = self.hint(known).map(|turn| message!("train-play", turn));
        Some(match (self.state, why) {
            (State::Played(turn), _) => message!("train-right", turn),
            (State::Missed(_), Some(why)) => why.deed().then(why.reason()).then(order),
            (State::Missed(turn), None) => {
                message!("train-other", turn, is_sound = is_sound(turn, analysis)).then(order)
            }
            _ if is_mistake(card.turn, analysis) => {
                message!("train-mend", turn = card.turn).then(order)
            }
            (State::Taught, _) => message!("train-new").then(order),
            (State::Told, _) => order?,
            (State::Asked, _) => message!("train-ask"),
        })
    }
}
