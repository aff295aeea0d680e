//! "Try again": back before each mistake, colours off, until a move does better.

use morris::words::Message;
use morris::{Analysis, Outcome, Turn, Value, message};

use super::context::Context;
use super::explaining::Subject;
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::scene::Shown;
use crate::model::verdict::Verdict;
use crate::model::view::{Drill, View};

#[derive(Default)]
pub struct Retrying {
    tried: Option<Turn>,
}

impl Retrying {
    pub(super) fn try_turn(&mut self, turn: Turn) {
        self.tried = Some(turn);
    }

    /// The turn that was tried, if it is known to beat the one that was played.
    fn mended(&self, analysis: Option<&Analysis>, desk: &Desk) -> Option<Turn> {
        let tried = self.tried?;
        let analysis = analysis?;
        let is_better = outcome(analysis, tried)? > outcome(analysis, desk.next_turn()?)?;
        if is_better { Some(tried) } else { None }
    }

    /// The turn that was tried, unless it mends the mistake.
    pub(super) fn wrong_turn(&self, analysis: Option<&Analysis>, desk: &Desk) -> Option<Subject> {
        match self.mended(analysis, desk) {
            Some(_) => None,
            None => Some((desk.position(), self.tried?)),
        }
    }

    pub(super) fn go_on(&self, cx: &mut Context) {
        self.keep_what_mended(cx);
        cx.desk.next_mistake();
    }

    pub(super) fn leave(&self, cx: &mut Context) {
        self.keep_what_mended(cx);
        cx.desk.leave_drill();
    }

    fn keep_what_mended(&self, cx: &mut Context) {
        if let Some(turn) = self.mended(cx.outlook.latest(), cx.desk) {
            cx.desk.add_variation(turn);
        }
    }

    pub(super) fn shown(&self, open: Shown, desk: &Desk) -> Shown {
        let mended = self.mended(open.analysis.as_ref(), desk);
        match mended.and_then(|turn| open.position.play(turn).ok()) {
            Some(position) => Shown::still(position, mended),
            None => Shown { analysis: None, ..open },
        }
    }

    pub(super) fn verdict(plain: Verdict, drill: &Drill, desk: &Desk) -> Verdict {
        let nth = drill.nth + 1;
        let side = desk.position().mover();
        let detail = message!("retry-task", nth, all = drill.mistakes.len(), side);
        Verdict { detail: Some(detail), ..plain }
    }

    pub(super) fn words(
        &self,
        known: &Known<Analysis>,
        reason: Option<Message>,
        desk: &Desk,
    ) -> Option<Message> {
        let turn = self.tried?;
        let Known::Ready(analysis) = known else { return Some(message!("try-waiting", turn)) };
        let Some(value) = analysis.value_of(turn) else {
            return Some(message!("try-unknown", turn));
        };
        if self.mended(Some(analysis), desk).is_none() {
            let refusal = message!("try-wrong", turn, ..value).then(reason);
            return Some(refusal.then(message!("try-another")));
        }
        Some(match analysis.best() {
            Some(best) if outcome(analysis, best) > Some(value.outcome()) => {
                message!("retry-better", turn, best, ..value)
            }
            _ => message!("retry-right", turn, ..value),
        })
    }

    /// The name of the way on.
    pub fn next_label(&self, known: &Known<Analysis>, desk: &Desk) -> Message {
        match desk.view() {
            _ if self.mended(known.as_ready(), desk).is_none() => message!("retry-skip"),
            View::Drill(drill) if drill.nth + 1 < drill.mistakes.len() => message!("retry-next"),
            _ => message!("retry-finish"),
        }
    }
}

fn outcome(analysis: &Analysis, turn: Turn) -> Option<Outcome> {
    analysis.value_of(turn).map(Value::outcome)
}
