//! "Try again": back before each mistake, colours off, until a move does better.

use morris::{Analysis, Outcome, Turn, Value};

use super::context::Context;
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
        is_better.then_some(tried)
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
            Some(position) => Shown { position, last: mended, analysis: None, is_playable: false },
            None => Shown { analysis: None, ..open },
        }
    }

    pub(super) fn verdict(plain: Verdict, drill: &Drill, desk: &Desk) -> Verdict {
        let detail = format!(
            "Mistake {} of {}: find a better move for {}.",
            drill.nth + 1,
            drill.mistakes.len(),
            desk.position().mover()
        );
        Verdict { detail, ..plain }
    }

    pub(super) fn words(&self, known: &Known<Analysis>, desk: &Desk) -> String {
        let Some(turn) = self.tried else { return String::new() };
        let Known::Ready(analysis) = known else {
            return format!("{turn} is judged as soon as the table has come.");
        };
        let Some(value) = analysis.value_of(turn) else {
            return format!("The tables cannot judge {turn}. Try another.");
        };
        if self.mended(Some(analysis), desk).is_none() {
            return format!("No: {turn} {value}. Try another.");
        }
        match analysis.best() {
            Some(best) if outcome(analysis, best) > Some(value.outcome()) => {
                format!("Better: {turn} {value}. But {best} wins.")
            }
            _ => format!("Yes! {turn} {value}."),
        }
    }

    /// The name of the way on.
    pub fn next_label(&self, known: &Known<Analysis>, desk: &Desk) -> &'static str {
        match desk.view() {
            _ if self.mended(known.as_ready(), desk).is_none() => "Skip",
            View::Drill(drill) if drill.nth + 1 < drill.mistakes.len() => "Next mistake",
            _ => "Finish",
        }
    }
}

fn outcome(analysis: &Analysis, turn: Turn) -> Option<Outcome> {
    analysis.value_of(turn).map(Value::outcome)
}
