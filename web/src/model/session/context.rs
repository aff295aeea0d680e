use morris::play::{Basis, Plan};
use morris::{Analysis, Tablebase, Turn};

use super::errands::{Errands, Pause};
use super::outlook::Outlook;
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::tables::Tables;
use crate::model::view::Dialog;

/// The best turn that was found, and what it rests on; `None` once the game is over.
pub type Advice = Known<Option<(Turn, Basis)>>;

/// What each view's decisions have to work with.
pub struct Context<'a> {
    pub desk: &'a mut Desk,
    pub dialog: &'a mut Option<Dialog>,
    pub outlook: &'a mut Outlook,
    pub errands: &'a mut Errands,
    pub tables: &'a dyn Tables,
}

impl Context<'_> {
    /// The analysis of the position in hand, once its draws are ranked.
    pub fn ranked(&mut self) -> Known<Analysis> {
        self.outlook.rank(self.tables, self.errands)
    }

    /// The same as soon as its wins and losses have their distances.
    pub fn measured(&mut self) -> Known<Analysis> {
        self.outlook.measure(self.tables, self.errands)
    }

    pub fn fetch_ahead(&mut self) {
        self.outlook.fetch_ahead(self.tables, self.errands);
    }

    /// What the position itself shows, for a search that goes without tables.
    pub fn blind(&self) -> Known<Analysis> {
        let position = self.outlook.position();
        Tablebase::empty(position.rules()).analyse(&position).into()
    }

    /// `analysis`, unless its table has failed or is overdue: then what there is without it.
    /// A small game's table has a bar that shows it coming, and is waited for.
    pub fn or_without_tables(&mut self, analysis: Known<Analysis>) -> Known<Analysis> {
        let may_give_up = !self.outlook.position().rules().is_small();
        match self.outlook.known() {
            Known::Failed(_) => self.blind(),
            Known::Waiting if may_give_up && self.errands.has_passed(Pause::Patience) => {
                self.blind()
            }
            _ => analysis,
        }
    }

    /// The best turn in the position in hand: that of `analysis`, or else a search's.
    pub fn advise(&mut self, analysis: Known<Analysis>) -> Advice {
        let position = self.outlook.position();
        analysis.and_then(|analysis| match Plan::for_best_of(&position, &analysis) {
            Some(plan) => self.errands.choose(plan).map(Some),
            None => Known::Ready(None),
        })
    }
}
