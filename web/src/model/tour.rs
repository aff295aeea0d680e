//! "Show me": the positions of a winning line that matter, and the turns between them.

use morris::review::{Highlight, Refutation, Why};
use morris::words::Message;
use morris::{Turn, message};

use super::scene::Shown;
use super::words;

#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    win: Refutation,
    highlights: Vec<Highlight>,
    /// How far along the line the board is.
    plies: usize,
}

impl Tour {
    /// Begins the tour of `why`, or goes to the next highlight of `tour`. After the last it ends.
    pub fn go_on(tour: Option<Tour>, why: Option<&Why>) -> Option<Tour> {
        if let Some(tour) = tour {
            let mut stops = tour.highlights.iter().map(Highlight::plies);
            let plies = stops.find(|&at| at > tour.plies)?;
            return Some(Tour { plies, ..tour });
        }
        let win = why?.refutation()?.clone();
        let highlights = win.highlights();
        let plies = highlights.first()?.plies();
        Some(Tour { win, highlights, plies })
    }

    pub fn win(&self) -> &Refutation {
        &self.win
    }

    pub fn plies(&self) -> usize {
        self.plies
    }

    fn is_at_end(&self) -> bool {
        self.plies == self.win.line().len()
    }

    pub fn can_step(&self, plies: isize) -> bool {
        plies < 0 || !self.is_at_end()
    }

    /// So many `plies` on; `None` for a step back from the first highlight.
    pub fn step(self, plies: isize) -> Option<Tour> {
        let plies = self.plies.checked_add_signed(plies)?.min(self.win.line().len());
        if plies < self.highlights.first()?.plies() { None } else { Some(Tour { plies, ..self }) }
    }

    /// The name of the button that begins a tour, or goes on with this one.
    pub fn way_on(tour: Option<&Tour>) -> Message {
        match tour {
            None => message!("show-me"),
            Some(tour) if tour.is_at_end() => message!("tour-done"),
            Some(_) => message!("tour-next"),
        }
    }

    fn last_turn(&self) -> Option<Turn> {
        self.win.line()[..self.plies].last().copied()
    }

    pub fn shown(&self) -> Shown {
        Shown { has_signs: true, ..Shown::still(self.win.after(self.plies), self.last_turn()) }
    }

    pub fn headline(&self) -> Message {
        message!("tour-title", is_missed = self.win.is_missed())
    }

    /// Like "2 of 3", at a highlight.
    pub fn place(&self) -> Option<Message> {
        let nth = self.highlights.iter().position(|stop| stop.plies() == self.plies)?;
        Some(message!("tour-place", nth = nth + 1, all = self.highlights.len()))
    }

    pub fn words(&self) -> Option<Message> {
        match self.highlights.iter().find(|stop| stop.plies() == self.plies) {
            Some(stop) => Some(stop.words().clone()),
            None => Some(words::announcement(&self.win.after(self.plies), self.last_turn()?)),
        }
    }
}
