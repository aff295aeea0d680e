//! What the tables say about the position in hand: its colours at once, and then, on 24 points,
//! the distances that a results folder has apart, and the ranking of its draws.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use morris::play::Ranking;
use morris::words::Message;
use morris::{Analysis, Position, RankedTurn, Tablebase, Value};

use super::errands::{Errands, Pause};
use crate::model::known::Known;
use crate::model::tables::{Hosts, Tables, has_unknown_turn};

/// So many rankings are kept, for stepping back and forth.
const KEPT: usize = 100;

pub struct Outlook {
    position: Position,
    /// Where `known` came from.
    table: Weak<Tablebase>,
    known: Known<Analysis>,
    /// Whether `known` has all the distances that it will get.
    is_measured: bool,
    /// Of how many turns the next colours have been fetched.
    fetched: usize,
    /// The ranking, while it is under way.
    ranking: Option<Ranking>,
    /// The ranked analysis, once that is done or must do.
    ranked: Option<Analysis>,
    /// Why the ranking has stopped short, if it has.
    failure: Option<Message>,
    kept: VecDeque<(Position, Analysis)>,
}

impl Outlook {
    pub fn new(position: Position) -> Outlook {
        Outlook {
            position,
            table: Weak::new(),
            known: Known::Waiting,
            is_measured: false,
            fetched: 0,
            ranking: None,
            ranked: None,
            failure: None,
            kept: VecDeque::new(),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn known(&self) -> &Known<Analysis> {
        &self.known
    }

    /// The colours, with the ranking if that has come.
    pub fn latest(&self) -> Option<&Analysis> {
        self.ranked.as_ref().or(self.known.as_ready())
    }

    /// Whether the draws have been ranked, as far as they will be.
    pub(super) fn is_ranked(&self) -> bool {
        self.ranked.is_some() && self.ranking.is_none()
    }

    pub fn ranking_failure(&self) -> Option<Message> {
        self.failure.clone()
    }

    /// Turns to `position`, and takes in what has come for it. Says whether another table has.
    pub(super) fn look(&mut self, position: Position, tables: &dyn Tables) -> bool {
        let table = tables.table(position.rules());
        let source = table.as_ready().map_or_else(Weak::new, Arc::downgrade);
        let is_same_table = source.ptr_eq(&self.table);
        if is_same_table && position == self.position && self.known.is_ready() {
            return false;
        }
        let mut kept = std::mem::take(&mut self.kept);
        if !is_same_table {
            kept.clear();
        }
        let mut known = table.and_then(|table| table.analyse(&position).into());
        // A move is not called unknown while a host may yet have it.
        if tables.hosts(position.rules()) == Hosts::Late
            && known.as_ready().is_some_and(has_unknown_turn)
        {
            known = Known::Waiting;
        }
        *self = Outlook { table: source, known, kept, ..Outlook::new(position) };
        !is_same_table
    }

    /// Adds the distances to the colours, and gives the analysis once they have come or are late.
    pub(super) fn measure(
        &mut self,
        tables: &dyn Tables,
        errands: &mut Errands,
    ) -> Known<Analysis> {
        let Known::Ready(analysis) = &self.known else { return self.known.clone() };
        self.is_measured |= analysis.is_measured();
        if !self.is_measured && errands.has_passed(Pause::Dwell) {
            let measure = |table: &Tablebase| table.measure(&self.position, analysis.clone());
            let measured = tables.ask(self.position.rules(), measure);
            self.is_measured = measured != Known::Waiting;
            if measured.is_ready() {
                self.known = measured;
            }
        }
        let must_do = self.is_measured || errands.has_passed(Pause::Ranking);
        if must_do { self.known.clone() } else { Known::Waiting }
    }

    /// While the person thinks, reads the colours after each turn, the best first. That is worth
    /// it only where they are slow to come: from bare results.
    pub(super) fn fetch_ahead(&mut self, tables: &dyn Tables, errands: &mut Errands) {
        let Some(analysis) = self.latest() else { return };
        let Some(ranked) = analysis.turns().get(self.fetched) else { return };
        let Ok(next) = self.position.play(ranked.turn) else { return };
        let is_slow = self.table.upgrade().is_some_and(|table| table.lacks_distances());
        if !is_slow || !errands.has_passed(Pause::Thought) || !self.is_measured {
            return;
        }
        match errands.work(|| tables.ask(next.rules(), |table| table.analyse_without_traps(&next)))
        {
            Known::Ready(_) => self.fetched += 1,
            Known::Failed(_) => self.fetched = usize::MAX,
            Known::Waiting => {}
        }
    }

    /// Goes on with the ranking, and gives the analysis once that is done or must do.
    pub(super) fn rank(&mut self, tables: &dyn Tables, errands: &mut Errands) -> Known<Analysis> {
        let measured = self.measure(tables, errands);
        let Known::Ready(analysis) = &measured else { return measured };
        if self.ranking.is_none() && self.ranked.is_none() {
            let kept = self.kept.iter().find(|(position, _)| *position == self.position);
            let start = kept.map_or(analysis, |(_, ranked)| ranked);
            self.ranking = Some(Ranking::new(self.position, start.clone()));
        }
        if let Some(ranking) = self.ranking.take() {
            self.go_on(ranking, tables, errands);
        }
        self.ranked.clone().map_or(Known::Waiting, Known::Ready)
    }

    fn go_on(&mut self, mut ranking: Ranking, tables: &dyn Tables, errands: &mut Errands) {
        if !ranking.is_done() && errands.has_passed(Pause::Dwell) {
            let rules = self.position.rules();
            let slice = || tables.ask(rules, |table| ranking.go_on(table, tables.a_moment()));
            self.failure = errands.work(slice).failure();
        }
        if ranking.is_done() || self.failure.is_some() {
            return self.finish(ranking.analysis().clone());
        }
        if self.ranked.is_none() && errands.has_passed(Pause::Ranking) {
            self.ranked = Some(ranking.analysis().clone());
        }
        self.ranking = Some(ranking);
    }

    fn finish(&mut self, analysis: Analysis) {
        // What a failure or a lack of tables has left unranked may fare better next time.
        let is_ranked = |turn: &RankedTurn| turn.value != Some(Value::Draw) || turn.trap.is_some();
        if analysis.is_measured() && analysis.turns().iter().all(is_ranked) {
            self.kept.retain(|(position, _)| *position != self.position);
            self.kept.push_front((self.position, analysis.clone()));
            self.kept.truncate(KEPT);
        }
        self.ranked = Some(analysis);
    }
}
