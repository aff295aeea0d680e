//! Whether the site can be reached, and when it can again.

use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::ev;
use leptos::prelude::*;
use morris::message;
use morris::words::Message;

use crate::browser::host;
use crate::browser::task::Task;

/// A site that does not answer is asked again after so long, and then ever more rarely.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Online,
    Offline,
    /// The browser has a network, but the site does not answer.
    Unanswered,
}

#[derive(Clone, Copy)]
pub struct Connection {
    state: RwSignal<State>,
    knocking: StoredValue<Option<Task>>,
}

impl Connection {
    pub fn new() -> Connection {
        let state = if window().navigator().on_line() { State::Online } else { State::Offline };
        Connection { state: RwSignal::new(state), knocking: StoredValue::new(None) }
    }

    /// Calls `on_return` whenever the network is back.
    pub fn watch(self, on_return: impl Fn() + Copy + 'static) {
        let restore = move || {
            self.knocking.set_value(None);
            self.state.set(State::Online);
            on_return();
        };
        window_event_listener(ev::online, move |_| restore());
        window_event_listener(ev::offline, move |_| {
            self.knocking.set_value(None);
            self.state.set(State::Offline);
        });
        host::on_own_silence(move |address| {
            if self.state.get_untracked() == State::Online {
                self.state.set(State::Unanswered);
                self.knocking.set_value(Some(Task::spawn(async move {
                    until_answered(&address).await;
                    restore();
                })));
            }
        });
    }

    /// What to tell the person of a failure. With no network, its file is of no interest.
    pub fn explain(self, cause: Message) -> Message {
        match self.state.get() {
            State::Online => cause,
            State::Offline => message!("offline").then(message!("offline-works")),
            State::Unanswered => message!("offline-or-site").then(message!("offline-works")),
        }
    }
}

async fn until_answered(address: &str) {
    let mut wait = FIRST_WAIT;
    loop {
        sleep(wait).await;
        if host::answers(address).await {
            return;
        }
        wait = LONGEST_WAIT.min(2 * wait);
    }
}
