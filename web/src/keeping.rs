//! Keeps the address, the Back button and the saved games in step with the session.

use leptos::ev;
use leptos::prelude::*;
use morris::Position;
use morris::record::Record;
use serde::{Deserialize, Serialize};

use crate::app::{App, Notice};
use crate::browser::history;
use crate::browser::store::SavedGame;
use crate::model::address::{self, LINK_TURNS};
use crate::model::session::{Changes, Session};

/// What an entry of the history holds beyond its address.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// The query with every turn, however many.
    query: String,
    /// The key of the saved game that has its variations and comments.
    saved: Option<String>,
}

/// What has been written out so far.
struct Written {
    changes: Changes,
    saved: Option<SavedGame>,
    /// An address that was typed stays as it is, mistakes included, until something happens.
    is_untouched: bool,
}

/// Loads the session from the address, now and after each Back, and writes out every change.
pub fn connect(app: App) {
    let written = StoredValue::new(arrive(app, None));
    // A game that comes by a link joins the recent ones too.
    written.update_value(|written| written.changes.edits = written.changes.edits.wrapping_sub(1));
    window_event_listener(ev::popstate, move |_| {
        written.update_value(|written| *written = arrive(app, written.saved.as_ref()));
    });
    Effect::new(move || {
        app.session.with(|session| written.update_value(|w| write(app, session, w)))
    });
}

fn arrive(app: App, current: Option<&SavedGame>) -> Written {
    let bare = || Entry { query: history::query(), saved: None };
    let Entry { query, saved } = history::state().unwrap_or_else(bare);
    let before = app.session.get_untracked();
    let saved = saved.and_then(|key| SavedGame::load(&key));
    // With nothing stored, the record in memory is the only one that has the variations.
    let known = match &saved {
        Some(saved) => Record::from_pgn(&saved.pgn).ok(),
        None => current.is_none().then(|| before.record().clone()),
    };
    let (mut session, faults) = address::read(&query, known.clone());
    let Changes { records, edits, pages } = before.changes;
    session.changes = Changes { records: records + 1, edits: edits + 1, pages };
    // A game that was read from the address alone must not replace a fuller one.
    let saved = saved.filter(|_| known.as_ref() == Some(session.record()));
    let written = Written { changes: session.changes, saved, is_untouched: true };
    app.session.set(session);
    app.notify((!faults.is_empty()).then(|| Notice::Error(faults.join(". "))));
    written
}

fn write(app: App, session: &Session, written: &mut Written) {
    let (now, before) = (session.changes, written.changes);
    if now.records != before.records {
        written.saved = None;
    }
    let is_blank = *session.record() == Record::new(Position::start(session.position().rules()));
    if now.edits != before.edits && !is_blank {
        let saved = SavedGame::save(session.record(), written.saved.as_ref());
        app.is_unsaved.set(saved.is_none());
        written.saved = saved.or(written.saved.take());
    }

    let saved = written.saved.as_ref().map(|saved| saved.key.clone());
    let entry = Entry { query: address::write(session, usize::MAX), saved };
    let (query, is_new) = (address::write(session, LINK_TURNS), now.pages != before.pages);
    let query = Some(query.as_str()).filter(|_| is_new || !written.is_untouched);
    history::write(Some(&entry).filter(|_| !app.has_error()), query, is_new);
    (written.changes, written.is_untouched) = (now, false);
}
