//! Random endgames, from whatever tables are at hand.

use std::ops::RangeInclusive;

use morris::Position;
use morris::puzzle::{Drills, Goal};
use morris::table::Slice;

use super::Order;
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::session::context::Context;

pub const MEN_KEY: &str = "drills.men";
pub const GOAL_KEY: &str = "drills.goal";
pub const LENGTH_KEY: &str = "drills.length";

pub const GOALS: [(&str, Goal); 2] = [("win", Goal::Win), ("hold", Goal::Draw)];
/// In moves, and in plies.
pub const LENGTHS: [(&str, RangeInclusive<u16>); 4] = [
    ("any", 0..=u16::MAX),
    ("up to 5", 0..=10),
    ("6 to 15", 11..=30),
    ("16 or more", 31..=u16::MAX),
];

pub struct Endgames {
    /// It changes with every search.
    luck: u64,
    /// The endgames of the game on the board.
    slices: Known<Vec<Slice>>,
    search: Option<Search>,
    note: &'static str,
    failure: Option<String>,
}

struct Search {
    /// Those that are still to be tried, the next one last.
    sources: Vec<Drills>,
    found: Vec<Position>,
}

/// Like "5 v 4".
pub fn name(slice: &Slice) -> String {
    format!("{} v {}", slice.mover_men(), slice.other_men())
}

/// Which of `choices` is kept under `key`, or else the first.
fn chosen<T>(choices: &[(&str, T)], key: &str, desk: &Desk) -> usize {
    let kept = desk.saved().get(key);
    choices.iter().position(|(name, _)| kept.as_deref() == Some(name)).unwrap_or(0)
}

impl Endgames {
    pub(super) fn new(luck: u64) -> Endgames {
        Endgames { luck, slices: Known::Waiting, search: None, note: "", failure: None }
    }

    pub fn slices(&self) -> &[Slice] {
        self.slices.as_ready().map_or(&[], Vec::as_slice)
    }

    pub fn note(&self) -> &'static str {
        self.note
    }

    /// Why the search cannot go on, if it cannot.
    pub fn failure(&self) -> Option<String> {
        self.failure.clone()
    }

    /// The men of the `current` endgame, or else of the next.
    pub fn men(&self, current: Option<Position>, desk: &Desk) -> Option<Slice> {
        let wanted = self.wanted(desk);
        let shown = current.map(|position| Slice::of(&position));
        shown.filter(|slice| wanted.contains(slice)).or(wanted.first().copied())
    }

    fn goal(desk: &Desk) -> Goal {
        GOALS[chosen(&GOALS, GOAL_KEY, desk)].1
    }

    /// The endgames to try: the chosen one, or else a usual one and then any other.
    fn wanted(&self, desk: &Desk) -> Vec<Slice> {
        let kept = desk.saved().get(MEN_KEY);
        if let Some(&slice) = self.slices().iter().find(|slice| Some(name(slice)) == kept) {
            return vec![slice];
        }
        // Most games have plenty of these.
        let usual = if Endgames::goal(desk) == Goal::Win { "5 v 4" } else { "3 v 4" };
        let (first, others): (Vec<Slice>, _) =
            self.slices().iter().partition(|slice| name(slice) == usual);
        [first, others].concat()
    }

    pub(super) fn list(&mut self, cx: &Context) {
        self.slices = cx.tables.table(cx.desk.rules()).map(|table| Drills::endgames(&table));
    }

    pub(super) fn stop(&mut self) {
        self.search = None;
        self.note = "";
        self.failure = None;
    }

    pub(super) fn find(&mut self, order: &Order, cx: &mut Context) -> Known<Vec<Position>> {
        if !self.slices.is_ready() {
            return Known::Waiting;
        }
        if self.slices().is_empty() {
            self.note = "The tables at hand have no endgame of this game.";
            return Known::Ready(Vec::new());
        }
        let mut search = self.search.take().unwrap_or_else(|| self.begin(cx.desk));
        self.failure = search.go_on(order, cx).failure();
        if search.found.len() < order.count && !search.sources.is_empty() {
            self.note = if self.failure.is_none() { "Looking for an endgame…" } else { "" };
            self.search = Some(search);
            return Known::Waiting;
        }
        self.note = if search.found.is_empty() {
            "No such endgame has turned up. Try other men, or another length."
        } else {
            ""
        };
        Known::Ready(search.found)
    }

    fn begin(&mut self, desk: &Desk) -> Search {
        self.luck = self.luck.wrapping_add(1);
        let goal = Endgames::goal(desk);
        let (_, plies) = &LENGTHS[chosen(&LENGTHS, LENGTH_KEY, desk)];
        let source = |men| Drills::new(men, goal, self.luck).plies(plies.clone());
        let sources = self.wanted(desk).into_iter().rev().map(source).collect();
        Search { sources, found: Vec::new() }
    }
}

impl Search {
    fn go_on(&mut self, order: &Order, cx: &mut Context) -> Known<()> {
        let Some(drills) = self.sources.last_mut() else { return Known::Ready(()) };
        let tables = cx.tables;
        let slice = || tables.ask(order.rules, |table| drills.find(table, tables.a_moment()));
        cx.errands.work(slice).map(|found| {
            self.found.extend(found);
            self.sources.pop_if(|drills| drills.is_exhausted());
        })
    }
}
