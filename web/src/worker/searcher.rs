//! Questions for the search. One is worked on at a time, and the others are asked again when it
//! is done, so nothing queues up for positions that have left the screen.

use std::collections::HashMap;

use leptos::prelude::*;
use morris::internal::Shortlist;
use morris::{Position, Turn, Value};

use super::{Reply, Request, Worker};
use crate::tables::library::Known;

/// Repetitions further back than this are not avoided.
const REMEMBERED_PLIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub turn: Option<Turn>,
    pub depth: u8,
    pub exact: bool,
    /// What the tables say that the turn gets, where an unknown one may be faster or slower.
    pub keeps: Option<Value>,
}

impl Found {
    /// The turn, and how far to trust it.
    pub fn describe(&self) -> String {
        let turn = self.turn.map(|turn| turn.to_string()).unwrap_or_default();
        if let Some(value) = self.keeps {
            return format!("{turn} {value}, which is the best that the tables know.");
        }
        match (self.exact, self.depth) {
            (true, 0) => format!("{turn} is best."),
            (true, _) => format!("{turn} is best: the search sees to the end of the game."),
            (false, 0) => format!("Estimate: {turn} is the only move to consider."),
            (false, depth) => format!("Estimate: {turn} looks best, searching {depth} plies."),
        }
    }
}

#[derive(Default)]
struct Desk {
    worker: Option<Worker>,
    asked: Option<Request>,
    answers: HashMap<Request, Reply>,
}

#[derive(Clone, Copy)]
pub struct Searcher {
    desk: StoredValue<Desk, LocalStorage>,
    answered: Trigger,
}

impl Searcher {
    pub fn new() -> Searcher {
        Searcher { desk: StoredValue::new_local(Desk::default()), answered: Trigger::new() }
    }

    /// The turn to play in `position`, which the positions of `before` led to.
    pub fn choose(
        self,
        before: &[Position],
        position: &Position,
        shortlist: &Shortlist,
    ) -> Known<Found> {
        if shortlist.depth == 0 {
            return Known::Ready(Found {
                turn: shortlist.turns.first().copied(),
                depth: 0,
                exact: false,
                keeps: None,
            });
        }
        let recent = &before[before.len().saturating_sub(REMEMBERED_PLIES)..];
        let request = Request::Choose {
            game: position.rules().to_string(),
            line: recent.iter().chain([position]).map(Position::to_string).collect(),
            turns: shortlist.turns.iter().map(Turn::to_string).collect(),
            depth: shortlist.depth,
            probes: shortlist.probes,
        };
        self.ask(position, request)
    }

    /// A turn that looks clearly better than `played`, if there is one.
    pub fn improve(self, position: &Position, played: Turn) -> Known<Found> {
        let (game, played) = (position.rules().to_string(), played.to_string());
        self.ask(position, Request::Improve { game, position: position.to_string(), played })
    }

    /// Starts a new worker, and forgets the failures of the last.
    pub fn retry(self) {
        self.desk.set_value(Desk::default());
        self.answered.notify();
    }

    fn ask(self, position: &Position, request: Request) -> Known<Found> {
        self.answered.track();
        let mut desk = self.desk.write_value();
        match desk.answers.get(&request) {
            Some(Reply::Failed(error)) => return Known::Failed(error.clone()),
            Some(&Reply::Turn { ref turn, depth, exact }) => {
                let turn = turn.as_ref().and_then(|text| position.parse_turn(text).ok());
                return Known::Ready(Found { turn, depth, exact, keeps: None });
            }
            _ if desk.asked.is_some() => return Known::Waiting,
            _ => {}
        }
        match desk.worker.take().map_or_else(|| Worker::start(move |reply| self.file(reply)), Ok) {
            Ok(worker) => {
                worker.send(&request);
                (desk.worker, desk.asked) = (Some(worker), Some(request));
                Known::Waiting
            }
            Err(error) => Known::Failed(error),
        }
    }

    fn file(self, reply: Reply) {
        self.desk.update_value(|desk| {
            desk.worker.take_if(|_| matches!(reply, Reply::Failed(_)));
            desk.answers.extend(desk.asked.take().map(|request| (request, reply)));
        });
        self.answered.notify();
    }
}
