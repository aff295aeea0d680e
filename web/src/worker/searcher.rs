//! Questions for the search. One is worked on at a time, and the others are asked again when it
//! is done, so nothing queues up for positions that have left the screen.

use std::collections::HashMap;

use leptos::prelude::*;
use morris::play::{Basis, Guess, Guesses, Plan};
use morris::record::Played;
use morris::words::Message;
use morris::{Position, Turn, message};

use super::Worker;
use super::protocol::{Job, Reply};
use crate::browser::bell::Bell;
use crate::browser::task::Task;
use crate::model::known::Known;

#[derive(Default)]
struct State {
    /// The worker, while it has nothing to do.
    idle: Option<Worker>,
    asking: Option<Task>,
    answered: Bell,
    answers: HashMap<Job, Result<Reply, Message>>,
}

#[derive(Clone, Copy)]
pub struct Searcher {
    state: StoredValue<State, LocalStorage>,
    answered: Trigger,
}

impl Searcher {
    pub fn new() -> Searcher {
        Searcher { state: StoredValue::new_local(State::default()), answered: Trigger::new() }
    }

    pub async fn choose(self, plan: &Plan) -> Result<(Turn, Basis), Message> {
        let read = |reply: &Reply| match reply {
            Reply::Chosen(turn, basis) => Some((plan.position().parse_turn(turn).ok()?, *basis)),
            _ => None,
        };
        self.answer(Job::Choose(plan.clone()), read).await
    }

    pub async fn guess(self, position: Position) -> Result<Guesses, Message> {
        let read = |reply: &Reply| {
            let Reply::Guessed(scores, basis) = reply else { return None };
            let mut guesses = Vec::new();
            for (turn, score) in scores {
                guesses.push(Guess::new(position.parse_turn(turn).ok()?, *score));
            }
            Some(Guesses::new(guesses, *basis))
        };
        self.answer(Job::Guess(position), read).await
    }

    async fn answer<T>(self, job: Job, read: impl Fn(&Reply) -> Option<T>) -> Result<T, Message> {
        let answered = self.state.read_value().answered.clone();
        answered.until(|| self.ask(job.clone(), &read).settled()).await
    }

    /// A turn that looks clearly better than the one played, if there is one.
    pub fn improve(self, played: Played) -> Known<Option<Turn>> {
        self.answered.track();
        let position = played.position();
        self.ask(Job::Improve(position, played.turn().to_string()), |reply| match reply {
            Reply::Improved(turn) => {
                turn.as_ref().map(|turn| position.parse_turn(turn)).transpose().ok()
            }
            _ => None,
        })
    }

    /// Forgets the failures, so that those questions go to a new worker.
    pub fn retry(self) {
        self.state.write_value().answers.retain(|_, answer| answer.is_ok());
        self.answered.notify();
    }

    fn ask<T>(self, request: Job, read: impl FnOnce(&Reply) -> Option<T>) -> Known<T> {
        let mut state = self.state.write_value();
        match state.answers.get(&request).map(|answer| answer.as_ref().map(read)) {
            Some(Ok(Some(answer))) => return Known::Ready(answer),
            Some(Ok(None)) => return Known::Failed(message!("worker-nonsense")),
            Some(Err(error)) => return Known::Failed(error.clone()),
            None if state.asking.is_none() => {
                state.asking = Some(Task::spawn(self.work_on(request)))
            }
            None => {}
        }
        Known::Waiting
    }

    async fn work_on(self, request: Job) {
        let answer = async {
            let mut worker = self.state.write_value().idle.take().map_or_else(Worker::start, Ok)?;
            worker.send(&request);
            let reply = worker.reply().await?;
            self.state.write_value().idle = Some(worker);
            Ok(reply)
        };
        let answer = answer.await;
        self.state.update_value(|state| {
            state.answers.insert(request, answer);
            state.asking = None;
            state.answered.ring();
        });
        self.answered.notify();
    }
}
