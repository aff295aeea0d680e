//! Random endgames, from whatever tables are at hand.

use std::ops::RangeInclusive;

use morris::puzzle::{Drills, Goal};
use morris::table::Slice;
use morris::words::Message;
use morris::{Position, message};

use super::{ListItem, Order};
use crate::model::desk::Desk;
use crate::model::known::Known;
use crate::model::session::context::Context;

pub const MEN_KEY: &str = "drills.men";
pub const GOAL_KEY: &str = "drills.goal";
pub const LENGTH_KEY: &str = "drills.length";

/// A way to narrow the endgames. The first of a list holds until the person chooses.
struct Setting<T> {
    id: &'static str,
    name: Message,
    value: T,
}

static GOALS: [Setting<Goal>; 2] = [
    Setting { id: "win", name: message!("endgames-win"), value: Goal::Win },
    Setting { id: "hold", name: message!("endgames-hold"), value: Goal::Draw },
];

/// In plies.
static LENGTHS: [Setting<RangeInclusive<u16>>; 4] = [
    Setting { id: "any", name: message!("choice-any"), value: 0..=u16::MAX },
    Setting { id: "short", name: message!("endgames-short"), value: 0..=10 },
    Setting { id: "medium", name: message!("endgames-medium"), value: 11..=30 },
    Setting { id: "long", name: message!("endgames-long"), value: 31..=u16::MAX },
];

pub struct Endgames {
    /// It changes with every search.
    luck: u64,
    /// The endgames of the game on the board.
    slices: Known<Vec<Slice>>,
    search: Option<Hunt>,
    note: Option<Message>,
    failure: Option<Message>,
}

struct Hunt {
    /// Those that are still to be tried, the next one last.
    sources: Vec<Drills>,
    found: Vec<Position>,
}

pub fn goals() -> Vec<ListItem> {
    GOALS.iter().map(Setting::choice).collect()
}

pub fn lengths() -> Vec<ListItem> {
    LENGTHS.iter().map(Setting::choice).collect()
}

impl<T> Setting<T> {
    fn choice(&self) -> ListItem {
        ListItem { id: self.id.into(), name: self.name.clone() }
    }
}

/// The value of the setting that is kept under `key`.
fn chosen<'a, T>(settings: &'a [Setting<T>], key: &str, desk: &Desk) -> &'a T {
    let kept = desk.saved().get(key);
    let found = settings.iter().find(|setting| kept.as_deref() == Some(setting.id));
    &found.unwrap_or(&settings[0]).value
}

impl Endgames {
    pub(super) fn new(luck: u64) -> Endgames {
        Endgames { luck, slices: Known::Waiting, search: None, note: None, failure: None }
    }

    pub fn slices(&self) -> &[Slice] {
        self.slices.as_ready().map_or(&[], Vec::as_slice)
    }

    pub fn note(&self) -> Option<Message> {
        self.note.clone()
    }

    /// Why the search cannot go on, if it cannot.
    pub fn failure(&self) -> Option<Message> {
        self.failure.clone()
    }

    /// The men of the `current` endgame, or else of the next.
    pub fn men(&self, current: Option<Position>, desk: &Desk) -> Option<Slice> {
        let wanted = self.wanted(desk);
        let shown = current.map(|position| Slice::of(&position));
        shown.filter(|slice| wanted.contains(slice)).or(wanted.first().copied())
    }

    fn goal(desk: &Desk) -> Goal {
        *chosen(&GOALS, GOAL_KEY, desk)
    }

    /// The endgames to try: the chosen one, or else a usual one and then any other.
    fn wanted(&self, desk: &Desk) -> Vec<Slice> {
        if let Some(kept) = desk.saved().get(MEN_KEY)
            && let Ok(slice) = kept.parse()
            && self.slices().contains(&slice)
        {
            return vec![slice];
        }
        // Most games have plenty of these.
        let usual = if Endgames::goal(desk) == Goal::Win { (5, 4) } else { (3, 4) };
        let mut slices = self.slices().to_vec();
        slices.sort_by_key(|slice| (slice.mover_men(), slice.other_men()) != usual);
        slices
    }

    pub(super) fn list(&mut self, cx: &Context) {
        self.slices = cx.tables.table(cx.desk.rules()).map(|table| Drills::endgames(&table));
    }

    pub(super) fn stop(&mut self) {
        self.search = None;
        self.note = None;
        self.failure = None;
    }

    pub(super) fn find(&mut self, order: &Order, cx: &mut Context) -> Known<Vec<Position>> {
        if !self.slices.is_ready() {
            return Known::Waiting;
        }
        if self.slices().is_empty() {
            self.note = Some(message!("endgames-none"));
            return Known::Ready(Vec::new());
        }
        let mut search = self.search.take().unwrap_or_else(|| self.begin(cx.desk));
        self.failure = search.go_on(order, cx).failure();
        if search.found.len() < order.count && !search.sources.is_empty() {
            self.note =
                if self.failure.is_none() { Some(message!("endgames-looking")) } else { None };
            self.search = Some(search);
            return Known::Waiting;
        }
        self.note =
            if search.found.is_empty() { Some(message!("endgames-not-found")) } else { None };
        Known::Ready(search.found)
    }

    fn begin(&mut self, desk: &Desk) -> Hunt {
        self.luck = self.luck.wrapping_add(1);
        let goal = Endgames::goal(desk);
        let plies = chosen(&LENGTHS, LENGTH_KEY, desk);
        let source = |men| Drills::new(men, goal, self.luck).plies(plies.clone());
        let sources = self.wanted(desk).into_iter().rev().map(source).collect();
        Hunt { sources, found: Vec::new() }
    }
}

impl Hunt {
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
