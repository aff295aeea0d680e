//! The mined puzzles, and which of them comes next.

use leptos::prelude::*;
use morris::puzzle::{Puzzle, Theme};
use morris::{Position, Rules};

use crate::app::App;
use crate::model::view::View;
use crate::model::words;
use crate::views::controls::Select;

fn key(position: &Position) -> String {
    format!("puzzle.{} {position}", position.rules())
}

/// A way to narrow the puzzles. The choice is remembered under `key`.
#[derive(Clone, Copy)]
struct Filter {
    label: &'static str,
    key: &'static str,
    /// The choices that a puzzle fits.
    of: fn(&Puzzle) -> Vec<String>,
}

const FILTERS: [Filter; 3] = [
    Filter { label: "Game", key: "puzzles.game", of: |p| vec![p.position().rules().to_string()] },
    Filter {
        label: "Difficulty",
        key: "puzzles.difficulty",
        of: |p| vec![p.difficulty().to_string()],
    },
    Filter {
        label: "Theme",
        key: "puzzles.theme",
        of: |p| p.themes().iter().map(Theme::to_string).collect(),
    },
];

#[derive(Clone, Copy)]
pub struct Collection {
    app: App,
    pub rows: RwSignal<Vec<Puzzle>>,
    /// The easiest first.
    all: Memo<Vec<Puzzle>>,
    pub current: Memo<Option<Position>>,
}

impl Collection {
    pub fn new(app: App) -> Collection {
        let rows = RwSignal::new(Vec::<Puzzle>::new());
        let all = Memo::new(move |_| {
            let mut all = rows.get();
            all.sort_by_cached_key(|puzzle| puzzle.difficulty() as u32);
            all
        });
        let current = Memo::new(move |_| match app.desk.read().view() {
            View::Puzzles(position) => *position,
            _ => None,
        });
        Collection { app, rows, all, current }
    }

    fn is_solved(self, position: &Position) -> bool {
        self.app.desk.read().saved().get(&key(position)).is_some()
    }

    pub fn mark_solved(self, position: Position) {
        self.app.desk.write().remember(&key(&position), "solved");
    }

    /// What the person last chose for `filter`, as its text.
    fn choice(self, filter: Filter) -> Option<String> {
        self.app.desk.read().saved().get(filter.key).filter(|choice| !choice.is_empty())
    }

    fn chosen(self) -> Vec<Position> {
        let choices = FILTERS.map(|filter| (filter, self.choice(filter)));
        let fits = |puzzle: &&Puzzle| {
            choices.iter().all(|(filter, choice)| {
                choice.as_ref().is_none_or(|choice| (filter.of)(puzzle).contains(choice))
            })
        };
        self.all.read().iter().filter(fits).map(Puzzle::position).collect()
    }

    /// Shows the next unsolved puzzle of the chosen kind, or failing that the next of all.
    pub fn go_on(self) {
        let mut chosen = self.chosen();
        let here = chosen.iter().position(|&position| Some(position) == self.current.get());
        chosen.rotate_left(here.map_or(0, |here| here + 1));
        let unsolved = chosen.iter().find(|position| !self.is_solved(position));
        // Choices that leave no puzzle must not leave the board empty.
        let any =
            self.all.read().first().map(Puzzle::position).filter(|_| self.current.get().is_none());
        if let Some(next) = unsolved.or(chosen.first()).copied().or(any) {
            self.app.desk.write().show_puzzle(next);
        }
    }

    fn about(self, position: Position) -> String {
        let mut parts = vec![words::game_name(position.rules())];
        if let Some((nth, puzzle)) =
            (1..).zip(self.all.read().iter()).find(|(_, p)| p.position() == position)
        {
            parts.insert(0, format!("Puzzle {nth}"));
            parts.push(puzzle.difficulty().to_string());
            parts.extend(puzzle.themes().iter().map(Theme::to_string));
        }
        parts.extend(self.is_solved(&position).then(|| "solved".into()));
        parts.join(" · ")
    }

    fn progress(self) -> String {
        let chosen = self.chosen();
        match (chosen.iter().filter(|position| self.is_solved(position)).count(), chosen.len()) {
            _ if self.all.read().is_empty() => String::new(),
            (_, 0) => "There is no puzzle of that kind.".into(),
            (solved, all) => format!("{solved} of {all} solved"),
        }
    }
}

#[component]
pub fn Chooser(collection: Collection, start: Memo<Position>) -> impl IntoView {
    view! {
        <p class="quiet">{move || collection.about(start.get())}</p>
        <div class="row">{FILTERS.map(|filter| view! { <Choice collection filter /> })}</div>
        <p class="quiet">{move || collection.progress()}</p>
    }
}

#[component]
fn Choice(collection: Collection, filter: Filter) -> impl IntoView {
    let choices = Memo::new(move |_| {
        let mut choices = vec![String::new()];
        for choice in collection.all.read().iter().flat_map(filter.of) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        choices
    });
    let name = |choice: String| match choice.parse::<Rules>() {
        _ if choice.is_empty() => "any".into(),
        Ok(rules) => words::short_name(rules),
        Err(_) => choice,
    };
    let options = move || choices.get().into_iter().map(name).enumerate().collect();
    let chosen = move || {
        let choice = collection.choice(filter).unwrap_or_default();
        choices.read().iter().position(|one| *one == choice).unwrap_or(0)
    };
    let on_choose = move |nth: usize| {
        collection.app.desk.write().remember(filter.key, &choices.read()[nth]);
        collection.go_on();
    };
    view! { <Select label=filter.label options chosen on_choose /> }
}
