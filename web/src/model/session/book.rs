//! The theory that has been mined for some of the games.

use morris::Rules;
use morris::theory::Theory;
use morris::words::Message;

use super::errands::Errands;
use crate::model::known::Known;

#[derive(Default)]
pub struct Book {
    all: Known<Vec<Theory>>,
}

impl Book {
    pub(super) fn load(&mut self, errands: &mut Errands) {
        if !self.all.is_ready() {
            self.all = errands.theory();
        }
    }

    pub fn has_come(&self) -> bool {
        self.all.is_ready()
    }

    pub fn failure(&self) -> Option<Message> {
        self.all.failure()
    }

    pub fn of(&self, rules: Rules) -> Option<&Theory> {
        self.all.as_ready()?.iter().find(|theory| theory.rules() == rules)
    }
}
