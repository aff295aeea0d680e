//! Carries out the model's requests, and brings it the answers.

use gloo_timers::future::sleep;
use morris::record::Record;
use morris::words::{Message, Worded};

use crate::app::App;
use crate::browser::task::Task;
use crate::model::session::{Answer, Event, Request};
use crate::tables::shipped;

#[derive(Default)]
pub struct Runner {
    running: Vec<(Request, Task)>,
}

impl Runner {
    /// Starts those of `requests` that are new, and stops all that are no longer among them.
    pub fn follow<'a>(&mut self, app: App, requests: impl Iterator<Item = &'a Request>) {
        let mut before = std::mem::take(&mut self.running);
        for request in requests {
            self.running.push(match before.iter().position(|(running, _)| running == request) {
                Some(nth) => before.swap_remove(nth),
                None => (request.clone(), Task::spawn(run(app, request.clone()))),
            });
        }
    }
}

async fn run(app: App, request: Request) {
    let answer = carry_out(app, &request).await.unwrap_or_else(Answer::Failed);
    app.send(Event::Answered(request, answer));
}

async fn carry_out(app: App, request: &Request) -> Result<Answer, Message> {
    Ok(match request {
        Request::Pause(pause, _) => {
            sleep(pause.duration()).await;
            Answer::Elapsed
        }
        Request::Search(plan) => {
            let (turn, basis) = app.searcher.choose(plan).await?;
            Answer::Chosen(turn, basis)
        }
        Request::Guess(position) => Answer::Guessed(app.searcher.guess(*position).await?),
        Request::Collection => Answer::Collection(shipped::rows("puzzles.jsonl").await?),
        Request::Theory => Answer::Theory(shipped::rows("theory.jsonl").await?),
        Request::Review(game) => {
            let record = Record::from_pgn(&game.pgn).map_err(|error| error.message())?;
            let review = app.library.review(&record).await?;
            Answer::Reviewed(Box::new((record, review)))
        }
    })
}
