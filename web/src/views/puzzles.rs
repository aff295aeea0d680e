//! Puzzles: a mined list to choose from, and the table to judge.

use std::time::Duration;

use leptos::prelude::*;
use morris::internal::{Difficulty, Puzzle, Record, Theme};
use morris::{Position, Value};

use super::stage::{Stage, layout};
use super::verdict::{self, Verdict};
use super::widgets::{button, feedback, live, paragraph, row, select};
use super::{dialogs, notices, turn_list};
use crate::app::App;
use crate::browser::{history, store};
use crate::derived::{Derived, derived, effect};
use crate::model::attempt::{Attempt, State};
use crate::model::half::Half;
use crate::model::scene::Shown;
use crate::model::session::View;
use crate::model::words;
use crate::tables::library::Known;

const PAUSE: Duration = Duration::from_millis(550);

fn key(position: &Position) -> String {
    format!("puzzle.{} {position}", position.rules())
}

#[derive(Clone, Copy)]
struct Collection {
    app: App,
    all: Derived<Vec<(Position, Puzzle)>>,
    /// Kept here as well as in storage, which may be blocked.
    solved: RwSignal<Vec<Position>>,
    difficulty: RwSignal<Option<Difficulty>>,
    theme: RwSignal<Option<Theme>>,
    current: Derived<Option<Position>>,
}

impl Collection {
    fn is_solved(self, position: &Position) -> bool {
        self.solved.read().contains(position) || store::get(&key(position)).is_some()
    }

    fn chosen(self) -> Vec<Position> {
        let (difficulty, theme) = (self.difficulty.get(), self.theme.get());
        let fits = |puzzle: &Puzzle| {
            difficulty.is_none_or(|d| d == puzzle.difficulty)
                && theme.is_none_or(|t| puzzle.themes.contains(&t))
        };
        self.all
            .read()
            .iter()
            .filter(|(_, puzzle)| fits(puzzle))
            .map(|(position, _)| *position)
            .collect()
    }

    /// The next unsolved puzzle of the chosen kind, or failing that the next of all.
    fn next(self) -> Option<Position> {
        let mut chosen = self.chosen();
        let here = chosen.iter().position(|&position| Some(position) == self.current.get());
        chosen.rotate_left(here.map_or(0, |here| here + 1));
        chosen.iter().find(|position| !self.is_solved(position)).or(chosen.first()).copied()
    }

    fn go_on(self) {
        if let Some(next) = self.next() {
            self.app.session.write().show(View::Puzzles(Some(next)));
        }
    }

    fn about(self, position: Position) -> String {
        let mut parts = vec![words::game_name(position.rules())];
        if let Some((nth, (_, puzzle))) =
            (1..).zip(self.all.read().iter()).find(|(_, (at, _))| *at == position)
        {
            parts.insert(0, format!("Puzzle {nth}"));
            parts.push(puzzle.difficulty.name().into());
            parts.extend(puzzle.themes.iter().map(|theme| theme.name().into()));
        }
        parts.extend(self.is_solved(&position).then(|| "solved".into()));
        parts.join(" · ")
    }

    fn filters(self) -> AnyView {
        fn with_any<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<(Option<T>, String)> {
            let named = all.iter().map(|&one| (Some(one), name(one).into()));
            [(None, "any".into())].into_iter().chain(named).collect()
        }
        let Collection { difficulty, theme, .. } = self;
        let (difficulties, themes) = (
            || with_any(&Difficulty::ALL, Difficulty::name),
            || with_any(&Theme::ALL, Theme::name),
        );
        row([
            select(
                "Difficulty",
                difficulties,
                move || difficulty.get(),
                move |chosen| {
                    difficulty.set(chosen);
                    self.go_on();
                },
            ),
            select(
                "Theme",
                themes,
                move || theme.get(),
                move |chosen| {
                    theme.set(chosen);
                    self.go_on();
                },
            ),
        ])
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

pub fn view(app: App) -> AnyView {
    let (rows, failure) = notices::shipped_rows::<Puzzle>("puzzles.jsonl");
    let placed = |puzzle: Puzzle| {
        Some((Position::parse(puzzle.game.parse().ok()?, &puzzle.position).ok()?, puzzle))
    };
    let collection = Collection {
        app,
        all: derived(move || {
            let mut all: Vec<_> = rows.get().into_iter().filter_map(placed).collect();
            all.sort_by_key(|(_, puzzle)| puzzle.difficulty);
            all
        }),
        solved: RwSignal::default(),
        difficulty: RwSignal::default(),
        theme: RwSignal::default(),
        current: derived(move || match app.session.read().view {
            View::Puzzles(position) => position,
            _ => None,
        }),
    };
    effect(move || {
        if app.session.read().view == View::Puzzles(None)
            && let Some(first) = collection.next()
        {
            app.session.write().view = View::Puzzles(Some(first));
        }
    });
    let start =
        derived(move || collection.current.get().unwrap_or(Position::start(app.rules.get())));
    let (table, mut panel) = solving(collection, start);
    panel.extend([
        failure,
        paragraph("quiet", live(move || collection.about(start.get()))),
        collection.filters(),
        paragraph("quiet", live(move || collection.progress())),
    ]);
    layout(table, panel)
}

/// Whether every turn but one is known to be worse than the position.
fn has_one_answer(analysis: &morris::Analysis) -> bool {
    let may_be_right =
        |ranked: &&morris::RankedTurn| ranked.value.is_none() || ranked.value == analysis.value();
    analysis.turns().iter().filter(may_be_right).count() == 1
}

fn solving(collection: Collection, start: Derived<Position>) -> (AnyView, Vec<AnyView>) {
    let (app, tried) = (collection.app, RwSignal::new(None::<Attempt>));
    let attempt = derived(move || {
        tried.get().filter(|a| a.start == start.get()).unwrap_or(Attempt::new(start.get()))
    });
    let known = derived(move || app.library.analyse(&attempt.read().position));
    let goal = derived(move || app.library.analyse(&collection.current.get()?).ready());
    let is_puzzle = move || {
        goal.get().is_some_and(|goal| goal.best().is_some() && goal.value() >= Some(Value::Draw))
    };
    let update = move |change: &dyn Fn(&mut Attempt, &morris::Analysis)| {
        let (mut changed, Known::Ready(analysis)) = (attempt.get(), known.get()) else {
            return;
        };
        change(&mut changed, &analysis);
        if changed.state == State::Solved {
            store::set(&key(&changed.start), "solved");
            collection.solved.write().push(changed.start);
        }
        tried.set(Some(changed));
    };
    let stage = Stage::new(
        move || {
            let Attempt { position, last, state, .. } = attempt.get();
            Shown {
                position,
                last,
                analysis: None,
                is_playable: state == State::Thinking && is_puzzle(),
            }
        },
        move |turn| update(&|attempt, analysis| attempt.answer(turn, analysis)),
    );
    effect(move || {
        let (now, Known::Ready(analysis)) = (attempt.get(), known.get()) else { return };
        if now.goes_on(&analysis) {
            let go_on = move || {
                if attempt.is_still(&now) {
                    update(&Attempt::go_on);
                }
            };
            set_timeout(go_on, PAUSE);
        }
    });

    let verdict = live(move || {
        let side = start.get().mover();
        let headline = match goal.get().map(|goal| (goal.value(), has_one_answer(&goal))) {
            None => "Puzzles".into(),
            Some(_) if !is_puzzle() => "This position is no puzzle".into(),
            Some((Some(Value::Draw), true)) => format!("{side}: find the only move that draws"),
            Some((Some(Value::Draw), false)) => format!("{side}: find a move that draws"),
            Some((value, _)) => {
                format!("{side} to win in {}", value.and_then(Value::moves).unwrap_or(0))
            }
        };
        let now = Verdict::of(stage);
        let detail = if stage.half.get() == Half::None && now.result.is_none() {
            now.headline
        } else {
            now.detail
        };
        Verdict { headline, detail, result: None }
    });
    let comment = live(move || match attempt.get() {
        Attempt { state: State::Thinking, last: None, .. } => String::new(),
        Attempt { state: State::Thinking | State::Right, .. } => "Right. Go on.".into(),
        Attempt { state: State::Solved, .. } => "Solved!".into(),
        Attempt { state: State::Shown, .. } => "This is the solution.".into(),
        Attempt { state: State::Wrong { turn, value: Value::Win(_), .. }, .. } => {
            format!("{turn} wins too, but more slowly.")
        }
        Attempt { state: State::Wrong { turn, value, .. }, .. } => {
            format!("No: {turn} {value}. Watch the reply.")
        }
    });
    let reveal =
        move || tried.set(Some(Attempt { state: State::Shown, ..Attempt::new(start.get()) }));
    let explore = move || {
        let record = Record::new(start.get());
        app.session.write().open(record, View::Explore);
    };
    let panel = vec![
        verdict::view(verdict),
        row([
            button("Next puzzle", move || collection.go_on()).primary().view(),
            button("Try again", move || tried.set(None))
                .enabled(move || attempt.read().last.is_some())
                .view(),
            button("Solution", reveal).enabled(is_puzzle).view(),
        ]),
        feedback(comment),
        notices::view(app, app.rules, known),
        row([
            dialogs::share::copy_button("Copy the link", move || {
                history::link(&app.session.read_untracked())
            }),
            button("Explore it", explore).view(),
        ]),
        turn_list::view(stage),
    ];
    effect(move || {
        start.follow();
        tried.set(None);
    });
    (stage.main_view(), panel)
}
