//! A solve that `solver serve` runs on this computer, at the page's request.

use gloo_net::http::{Method, RequestBuilder};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use morris::Rules;
use serde::Deserialize;

use super::library::Library;
use crate::browser::task::Task;
use crate::language::say;
use crate::signals::depend_on;

const POLL_MS: u32 = 1000;

/// What the server says about one game's solve.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SolveStatus {
    pub running: bool,
    pub share: Option<f32>,
    /// In the server's own words.
    pub error: Option<String>,
    pub slices_left: usize,
    pub seconds: u64,
    pub memory: u64,
    pub disk: u64,
}

#[derive(Clone, Copy)]
pub struct LocalSolve {
    library: Library,
    rules: Memo<Rules>,
    /// For the game that is shown, if the server can solve it.
    pub report: RwSignal<Option<SolveStatus>>,
    asking: StoredValue<Option<Task>>,
}

impl LocalSolve {
    pub fn new(library: Library, rules: Memo<Rules>) -> LocalSolve {
        let solve = LocalSolve {
            library,
            rules,
            report: RwSignal::new(None),
            asking: StoredValue::new(None),
        };
        let is_solvable = Memo::new(move |_| library.has_solver(rules.get()));
        Effect::new(move || {
            depend_on(rules);
            solve.report.set(None);
            solve.asking.set_value(None);
            if is_solvable.get() {
                solve.ask(Method::GET);
            }
        });
        solve
    }

    pub fn start(self) {
        self.ask(Method::POST);
    }

    pub fn cancel(self) {
        self.ask(Method::DELETE);
    }

    /// Sends one request, and then follows the solve for as long as it runs.
    fn ask(self, mut method: Method) {
        let rules = self.rules.get_untracked();
        self.asking.set_value(Some(Task::spawn(async move {
            loop {
                let before = self.report.get_untracked();
                let report = match send(rules, std::mem::replace(&mut method, Method::GET)).await {
                    Ok(report) => report,
                    Err(_) if before.is_none() => return,
                    Err(error) => SolveStatus {
                        running: false,
                        error: Some(error),
                        ..before.clone().unwrap_or_default()
                    },
                };
                if before.is_some_and(|before| before.slices_left != report.slices_left) {
                    self.library.refresh(rules);
                }
                let is_running = report.running;
                self.report.set(Some(report));
                if !is_running {
                    return;
                }
                TimeoutFuture::new(POLL_MS).await;
            }
        })));
    }
}

async fn send(rules: Rules, method: Method) -> Result<SolveStatus, String> {
    let silent = |_| say!("solver-silent");
    let answer = RequestBuilder::new(&format!("solve/{rules}"))
        .method(method)
        .send()
        .await
        .map_err(silent)?;
    let report: SolveStatus =
        serde_json::from_slice(&answer.binary().await.map_err(silent)?).unwrap_or_default();
    if answer.ok() { Ok(report) } else { Err(report.error.unwrap_or(answer.status_text())) }
}
