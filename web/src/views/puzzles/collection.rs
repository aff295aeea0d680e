//! The mined puzzles, and which of them comes next.

use leptos::prelude::*;
use morris::Position;
use morris::puzzle::{Difficulty, Puzzle, Theme};

use crate::app::App;
use crate::model::view::View;
use crate::model::words;
use crate::views::controls::Select;

fn key(position: &Position) -> String {
    format!("puzzle.{} {position}", position.rules())
}

#[derive(Clone, Copy)]
pub struct Collection {
    app: App,
    pub rows: RwSignal<Vec<Puzzle>>,
    /// The easiest first.
    all: Memo<Vec<Puzzle>>,
    difficulty: RwSignal<Option<Difficulty>>,
    theme: RwSignal<Option<Theme>>,
    pub current: Memo<Option<Position>>,
}

impl Collection {
    pub fn new(app: App) -> Collection {
        let (rows, difficulty, theme): (RwSignal<Vec<Puzzle>>, _, _) = Default::default();
        let all = Memo::new(move |_| {
            let mut all = rows.get();
            all.sort_by_key(Puzzle::difficulty);
            all
        });
        let current = Memo::new(move |_| match app.desk.read().view() {
            View::Puzzles(position) => *position,
            _ => None,
        });
        Collection { app, rows, all, difficulty, theme, current }
    }

    fn is_solved(self, position: &Position) -> bool {
        self.app.desk.read().saved().get(&key(position)).is_some()
    }

    pub fn mark_solved(self, position: Position) {
        self.app.desk.write().remember(&key(&position), "solved");
    }

    fn chosen(self) -> Vec<Position> {
        let (difficulty, theme) = (self.difficulty.get(), self.theme.get());
        let fits = |puzzle: &&Puzzle| {
            difficulty.is_none_or(|d| d == puzzle.difficulty())
                && theme.is_none_or(|t| puzzle.themes().contains(&t))
        };
        self.all.read().iter().filter(fits).map(Puzzle::position).collect()
    }

    /// Shows the next unsolved puzzle of the chosen kind, or failing that the next of all.
    pub fn go_on(self) {
        let mut chosen = self.chosen();
        let here = chosen.iter().position(|&position| Some(position) == self.current.get());
        chosen.rotate_left(here.map_or(0, |here| here + 1));
        if let Some(&next) =
            chosen.iter().find(|position| !self.is_solved(position)).or(chosen.first())
        {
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
        <div class="row">
            <Filter collection label="Difficulty" all=Difficulty::ALL chosen=collection.difficulty />
            <Filter collection label="Theme" all=Theme::ALL chosen=collection.theme />
        </div>
        <p class="quiet">{move || collection.progress()}</p>
    }
}

#[component]
fn Filter<T: Copy + PartialEq + ToString + Send + Sync + 'static>(
    collection: Collection,
    label: &'static str,
    all: &'static [T],
    chosen: RwSignal<Option<T>>,
) -> impl IntoView {
    let options = move || {
        let named = all.iter().map(|&one| (Some(one), one.to_string()));
        [(None, "any".into())].into_iter().chain(named).collect()
    };
    let on_choose = move |choice| {
        chosen.set(choice);
        collection.go_on();
    };
    view! { <Select label options chosen=move || chosen.get() on_choose /> }
}
