//! Keeps a host's results on this device at the person's request, and says how far that is.

use leptos::prelude::*;
use morris::words::Message;
use morris::{Rules, message};

use super::kept::{self, Contents};
use super::library::Library;
use crate::browser::store;
use crate::browser::task::Task;

/// A copy that there is, or could be.
#[derive(Clone, PartialEq)]
pub struct LocalCopy {
    pub rules: Rules,
    pub bytes: u64,
    pub kept_bytes: u64,
    pub state: CopyState,
}

#[derive(Clone, PartialEq)]
pub enum CopyState {
    /// With the reason, if it has failed.
    Stopped(Option<Message>),
    Running,
    Whole,
}

#[derive(Clone, Copy)]
pub struct Keeper {
    library: Library,
    /// That of the game that was last looked at.
    pub copy: RwSignal<Option<LocalCopy>>,
    work: StoredValue<Option<Task>>,
}

impl Keeper {
    pub fn new(library: Library) -> Keeper {
        Keeper { library, copy: RwSignal::new(None), work: StoredValue::new(None) }
    }

    /// Finds out about the copy of `rules`, unless one is being made.
    pub fn look(self, rules: Rules) {
        let is_running = |copy: &LocalCopy| copy.state == CopyState::Running;
        if !self.copy.read_untracked().as_ref().is_some_and(is_running) {
            self.spawn(self.take_stock(rules, None));
        }
    }

    /// Begins the copy, or goes on with it.
    pub fn start(self, rules: Rules) {
        store::ask_to_persist();
        self.change(|copy| copy.state = CopyState::Running);
        self.spawn(async move {
            let failure = self.keep(rules).await.err();
            self.take_stock(rules, failure).await;
            self.library.reopen_large();
        });
    }

    pub fn stop(self, rules: Rules) {
        self.spawn(self.take_stock(rules, None));
    }

    pub fn remove(self, rules: Rules) {
        self.spawn(async move {
            if let Some(contents) = Contents::of_copy(rules).await {
                contents.remove().await;
            }
            self.library.reopen_large();
            self.take_stock(rules, None).await;
        });
    }

    /// What was under way stops.
    fn spawn(self, work: impl Future<Output = ()> + 'static) {
        self.work.set_value(Some(Task::spawn(work)));
    }

    fn change(self, change: impl FnOnce(&mut LocalCopy)) {
        if let Some(copy) = &mut *self.copy.write() {
            change(copy);
        }
    }

    async fn keep(self, rules: Rules) -> Result<(), Message> {
        let offer = self.offer(rules).await?;
        let (folder, contents) = offer.ok_or(message!("keep-no-host"))?;
        self.change(|copy| copy.bytes = contents.bytes());
        let report = |done: u64| self.change(|copy| copy.kept_bytes = copy.kept_bytes.max(done));
        contents.keep(&folder, report).await
    }

    /// The first host's folder that can be kept, and what it holds.
    async fn offer(self, rules: Rules) -> Result<Option<(String, Contents)>, Message> {
        for folder in self.library.folders(rules).await {
            if let Some(contents) = Contents::of_host(rules, &folder).await? {
                return Ok(Some((folder, contents)));
            }
        }
        Ok(None)
    }

    async fn take_stock(self, rules: Rules, failure: Option<Message>) {
        let contents = match Contents::of_copy(rules).await {
            Some(begun) => Some(begun),
            None => self.offer(rules).await.unwrap_or(None).map(|(_, contents)| contents),
        };
        let Some(contents) = contents else { return self.copy.set(None) };
        let is_whole = kept::is_whole(rules).await;
        let state = if is_whole { CopyState::Whole } else { CopyState::Stopped(failure) };
        let kept_bytes = contents.kept_bytes().await;
        self.copy.set(Some(LocalCopy { rules, bytes: contents.bytes(), kept_bytes, state }));
    }
}
