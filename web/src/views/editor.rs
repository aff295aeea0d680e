//! Sets up any position.

use leptos::prelude::*;
use morris::Side;
use morris::internal::{Record, Setup};

use super::stage::{layout, table};
use super::verdict::{self, Verdict};
use super::widgets::{alert, button, dynamic, live, paragraph, row, select, toggle, toggles};
use super::{keys, notices};
use crate::app::App;
use crate::derived::derived;
use crate::model::half::Gesture;
use crate::model::scene::Scene;
use crate::model::session::View;
use crate::tables::library::Known;

pub fn view(app: App) -> AnyView {
    let setup = derived(move || match app.session.read().view {
        View::Edit(setup) => setup,
        _ => app.position.get().into(),
    });
    let change = move |change: &dyn Fn(&mut Setup)| {
        let mut changed = setup.get();
        change(&mut changed);
        app.session.write().view = View::Edit(changed);
    };
    let brush = RwSignal::new(Some(Side::White));
    let paint = Callback::new(move |gesture| {
        if let Gesture::Click(point) = gesture {
            change(&|setup| {
                setup.put(point, brush.get_untracked().filter(|&s| setup.man_at(point) != Some(s)))
            });
        }
    });
    keys::listen_for_points(app.rules, paint);

    let position = derived(move || setup.get().validate());
    let known = derived(move || position.get().ok().map(|position| app.library.analyse(&position)));
    let verdict = live(move || match position.get() {
        Ok(position) => {
            let analysis = known.get().and_then(Known::ready);
            Verdict::of_position(&position, analysis.as_ref())
        }
        Err(_) => Verdict { headline: "Not a valid position".into(), ..Verdict::default() },
    });
    let is_valid = derived(move || position.read().is_ok());
    let table_notices = move || {
        let known = derived(move || known.get().unwrap_or(Known::Waiting));
        is_valid.get().then(|| untrack(|| notices::table(app, app.rules, known)))
    };

    let brushes = [(Some(Side::White), "White"), (Some(Side::Black), "Black"), (None, "Empty")];
    let brushes = brushes.map(|(man, name)| {
        toggle(name.into(), live(move || brush.get() == man), move || brush.set(man))
    });
    let hand = |side: Side, label| {
        let counts =
            move || (0..=app.rules.get().men()).map(|count| (count, count.to_string())).collect();
        select(
            label,
            counts,
            move || setup.get().hands[side],
            move |count| change(&|s| s.hands[side] = count),
        )
    };
    let sides = || Side::BOTH.map(|side| (side, side.to_string())).into();
    let clear = move || {
        change(&|setup| *setup = Setup::new(setup.rules()));
        change(&|setup| setup.hands = Default::default());
    };
    let finish = move |label, then_play: bool| {
        let open = move || {
            let Ok(position) = position.get() else { return };
            let mut session = app.session.write();
            session.open(Record::new(position), View::Explore);
            if then_play {
                session.play_from_here();
            }
        };
        button(label, open).enabled(move || is_valid.get())
    };
    let scene = derived(move || Scene::of_setup(setup.get()));
    layout(
        table(scene, RwSignal::new(None), paint, None),
        vec![
            verdict::view(verdict),
            row([toggles("Put on the board", brushes.into())]),
            dynamic(move || Some(alert(position.get().err()?.to_string(), Vec::new()))),
            paragraph("quiet", "Click a point to put a man on it, and again to take it off."),
            row([
                select(
                    "To move",
                    sides,
                    move || setup.get().mover,
                    move |side| change(&|s| s.mover = side),
                ),
                hand(Side::White, "White's hand"),
                hand(Side::Black, "Black's hand"),
            ]),
            row([
                button("Clear", clear).view(),
                button("Start position", move || {
                    change(&|setup| *setup = Setup::new(setup.rules()))
                })
                .view(),
            ]),
            row([
                finish("Explore this position", false).primary().view(),
                finish("Play from here", true).view(),
                button("Cancel", move || app.session.write().show(View::Explore)).view(),
            ]),
            notices::messages(app),
            dynamic(table_notices),
        ],
    )
}
