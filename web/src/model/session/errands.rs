//! What the model is waiting for from outside.
//!
//! After each event the model looks at its state afresh, and asks here for all that it needs. What
//! it no longer asks for is called off, and an answer to that is dropped.

use std::time::Duration;

use morris::play::{Basis, Guesses, Plan};
use morris::puzzle::Puzzle;
use morris::record::Record;
use morris::review::Review;
use morris::theory::Theory;
use morris::words::Message;
use morris::{Position, Turn};

use crate::model::known::Known;
use crate::model::saved::SavedGame;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// With the number of the moment that it began in.
    Pause(Pause, u32),
    Search(Plan),
    /// A guess at every turn.
    Guess(Position),
    /// The shipped puzzles.
    Collection,
    /// The shipped theory.
    Theory,
    Review(SavedGame),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Elapsed,
    Chosen(Turn, Basis),
    Guessed(Guesses),
    Collection(Vec<Puzzle>),
    Theory(Vec<Theory>),
    Reviewed(Box<(Record, Review)>),
    Failed(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The page draws between two slices of long work, which are numbered.
    Breath(u32),
    /// Someone who steps through a game faster than this downloads only its colours.
    Dwell,
    /// An instant answer would hide the person's own move from them.
    Reply,
    /// A wait that is over sooner needs no word.
    Mention,
    /// Between the turns of a puzzle or a lesson.
    Beat,
    /// Someone who has stayed so long is thinking, and the next colours can be fetched meanwhile.
    Thought,
    /// After so long, the distances that have come, and the draws that have been ranked, must do.
    Ranking,
    /// After so long, a table is late.
    Patience,
}

impl Pause {
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Pause::Breath(_) => 0,
            Pause::Dwell => 150,
            Pause::Reply => 250,
            Pause::Mention => 400,
            Pause::Beat => 550,
            Pause::Thought => 700,
            Pause::Ranking => 3000,
            Pause::Patience => 4000,
        })
    }
}

#[derive(Default)]
pub struct Errands {
    errands: Vec<Errand>,
    moment: u32,
    breaths: u32,
}

struct Errand {
    request: Request,
    answer: Option<Answer>,
    is_wanted: bool,
}

impl Errands {
    /// The requests that have no answer yet.
    pub fn open(&self) -> impl Iterator<Item = &Request> {
        self.errands.iter().filter(|errand| errand.answer.is_none()).map(|errand| &errand.request)
    }

    /// Takes in an answer, unless it is stale.
    pub fn answer(&mut self, request: &Request, answer: Answer) {
        if let Some(errand) = self.errands.iter_mut().find(|errand| errand.request == *request) {
            errand.answer = Some(answer);
        }
    }

    pub fn forget_failures(&mut self) {
        self.errands.retain(|errand| !matches!(errand.answer, Some(Answer::Failed(_))));
    }

    /// Every pause begins anew.
    pub fn next_moment(&mut self) {
        self.moment += 1;
    }

    /// Calls off all that has not been asked for since the last call.
    pub fn sweep(&mut self) {
        self.errands.retain_mut(|errand| std::mem::take(&mut errand.is_wanted));
    }

    /// The answer to `request`, as `read` takes it.
    fn ask<T>(&mut self, request: Request, read: impl FnOnce(&Answer) -> Option<T>) -> Known<T> {
        let Some(errand) = self.errands.iter_mut().find(|errand| errand.request == request) else {
            self.errands.push(Errand { request, answer: None, is_wanted: true });
            return Known::Waiting;
        };
        errand.is_wanted = true;
        match &errand.answer {
            Some(Answer::Failed(cause)) => Known::Failed(cause.clone()),
            Some(answer) => read(answer).map_or(Known::Waiting, Known::Ready),
            None => Known::Waiting,
        }
    }

    /// Whether `pause` is over. It begins when it is first asked about in this moment.
    pub fn has_passed(&mut self, pause: Pause) -> bool {
        self.ask(Request::Pause(pause, self.moment), |_| Some(())).is_ready()
    }

    /// Does a slice of long work, once the page has drawn. One that waits for a table is tried
    /// again at the next event.
    pub fn work<T>(&mut self, slice: impl FnOnce() -> Known<T>) -> Known<T> {
        if !self.has_passed(Pause::Breath(self.breaths)) {
            return Known::Waiting;
        }
        let done = slice();
        if done.is_ready() {
            self.breaths += 1;
            self.has_passed(Pause::Breath(self.breaths));
        }
        done
    }

    /// The turn that `plan` comes to.
    pub fn choose(&mut self, plan: Plan) -> Known<(Turn, Basis)> {
        if let Some(choice) = plan.settled() {
            return Known::Ready((choice.turn(), choice.basis()));
        }
        self.ask(Request::Search(plan), |answer| match answer {
            Answer::Chosen(turn, basis) => Some((*turn, *basis)),
            _ => None,
        })
    }

    pub fn guess(&mut self, position: Position) -> Known<Guesses> {
        self.ask(Request::Guess(position), |answer| match answer {
            Answer::Guessed(guesses) => Some(guesses.clone()),
            _ => None,
        })
    }

    pub fn collection(&mut self) -> Known<Vec<Puzzle>> {
        self.ask(Request::Collection, |answer| match answer {
            Answer::Collection(puzzles) => Some(puzzles.clone()),
            _ => None,
        })
    }

    pub fn theory(&mut self) -> Known<Vec<Theory>> {
        self.ask(Request::Theory, |answer| match answer {
            Answer::Theory(theory) => Some(theory.clone()),
            _ => None,
        })
    }

    /// What `read` makes of the review of `game`.
    pub fn review<T>(
        &mut self,
        game: &SavedGame,
        read: impl FnOnce(&Record, &Review) -> T,
    ) -> Known<T> {
        self.ask(Request::Review(game.clone()), |answer| match answer {
            Answer::Reviewed(reviewed) => Some(read(&reviewed.0, &reviewed.1)),
            _ => None,
        })
    }
}
