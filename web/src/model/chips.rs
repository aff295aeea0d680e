//! The legal turns as the list shows them: by result, with those that are alike side by side.

use std::cmp::Reverse;

use morris::play::Guess;
use morris::{Analysis, Outcome, Position, RankedTurn, Trap, Turn, Value};

use super::mark::Mark;
use super::partial::PartialTurn;
use super::scene::Shown;

/// A group of more than so many turns is folded.
const LONG: usize = 24;
/// It then shows about so many.
const FOLDED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chip {
    pub turn: Turn,
    /// `None` while colours are off, and `Some(None)` for an unknown turn.
    pub value: Option<Option<Value>>,
    pub trap: Option<Trap>,
    /// For an unknown turn.
    pub guess: Option<Guess>,
    /// It is folded away, or a half-made turn can no longer become it.
    pub is_hidden: bool,
    /// It is the first of its result that is shown.
    pub opens_group: bool,
    /// The next one that is shown is like it by symmetry.
    pub is_joined: bool,
    /// How many turns are folded away behind it.
    pub folded: usize,
}

impl Chip {
    pub fn outcome(&self) -> Option<Outcome> {
        self.value.flatten().map(Value::outcome)
    }
}

pub fn of(shown: &Shown, partial: PartialTurn, may_fold: bool) -> Vec<Chip> {
    let chip = |turn, value, trap| {
        let is_hidden = partial.next_click(turn).is_none();
        let guess =
            if let Some(Mark::Guess(guess)) = shown.mark(turn) { Some(guess) } else { None };
        Chip {
            turn,
            value,
            trap,
            guess,
            is_hidden,
            opens_group: false,
            is_joined: false,
            folded: 0,
        }
    };
    let analysis = match &shown.analysis {
        _ if !shown.is_playable => return Vec::new(),
        Some(analysis) => analysis,
        None => return shown.position.turns().into_iter().map(|t| chip(t, None, None)).collect(),
    };
    let mut chips = Vec::new();
    for alike in classes(&shown.position, analysis) {
        let mut alike: Vec<Chip> =
            alike.iter().map(|ranked| chip(ranked.turn, Some(ranked.value), ranked.trap)).collect();
        for chip in visible(&mut alike).into_iter().rev().skip(1) {
            chip.is_joined = true;
        }
        chips.extend(alike);
    }
    for group in chips.chunk_by_mut(|a, b| a.outcome() == b.outcome()) {
        // Those that are alike have the same guess, and so stay together.
        group.sort_by_key(|chip| Reverse(chip.guess.map(Guess::score)));
        let mut group = visible(group);
        if let Some(first) = group.first_mut() {
            first.opens_group = true;
        }
        if may_fold && group.len() > LONG {
            fold(&mut group);
        }
    }
    chips
}

fn visible(chips: &mut [Chip]) -> Vec<&mut Chip> {
    chips.iter_mut().filter(|chip| !chip.is_hidden).collect()
}

/// Hides the later chips of a group. Those that are alike stay together.
fn fold(group: &mut [&mut Chip]) {
    let Some(last) = (FOLDED - 1..group.len()).find(|&nth| !group[nth].is_joined) else { return };
    let rest = group.len() - last - 1;
    // The button that unfolds them takes the room of one.
    if rest < 2 {
        return;
    }
    group[last].folded = rest;
    for chip in &mut group[last + 1..] {
        chip.is_hidden = true;
    }
}

/// The ranked turns, with each that leads to a like position moved up to the first of its kind.
fn classes<'a>(position: &Position, analysis: &'a Analysis) -> Vec<Vec<&'a RankedTurn>> {
    let mut keys = Vec::new();
    let mut classes = Vec::<Vec<_>>::new();
    for ranked in analysis.turns() {
        let key = position.play(ranked.turn).ok().map(|next| next.key());
        match keys.iter().position(|known| *known == key) {
            Some(nth) => classes[nth].push(ranked),
            None => {
                keys.push(key);
                classes.push(vec![ranked]);
            }
        }
    }
    classes
}
