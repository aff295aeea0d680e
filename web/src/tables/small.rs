//! Gets the one file of a 9- or 16-point game: it is shipped, or kept, or solved in a worker.

use futures::StreamExt;
use futures::channel::mpsc;
use morris::words::{Message, Worded};
use morris::{Rules, Tablebase};

use super::shipped::Shipped;
use crate::browser::{cache, timer};
use crate::model::opening::{self, Opening};
use crate::worker::{Job, Reply, Worker};

/// The first colours and the font have the line to themselves for so long.
const HEAD_START_MS: u32 = 400;

/// With the per cent that is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Downloading(u8),
    Solving(u8),
}

/// Dropping this future stops the download or the solve. Where a part of the table comes ahead of
/// the rest, `meanwhile` gets that.
pub async fn open(
    rules: Rules,
    report: impl Fn(Step),
    meanwhile: impl FnOnce(Tablebase),
) -> Result<Tablebase, Message> {
    let Some(file) = Shipped::table(rules) else { return kept_or_solved(rules, report).await };
    if let Some(bytes) = file.kept().await {
        return read(rules, bytes);
    }
    offer_opening(rules, meanwhile).await;
    let progress =
        |done: usize| report(Step::Downloading((100 * done / file.length).min(100) as u8));
    let bytes = file.load(&progress).await.map_err(|cause| file.blame(cause))?;
    read(rules, bytes)
}

fn read(rules: Rules, bytes: Vec<u8>) -> Result<Tablebase, Message> {
    Tablebase::from_bytes(rules, bytes).map_err(|error| error.message())
}

/// Gives the game's opening to `take`, and returns when it is time for the rest. If there is none,
/// that is at once.
async fn offer_opening(rules: Rules, take: impl FnOnce(Tablebase)) {
    let Some(file) = Shipped::named(&opening::file_name(rules)) else { return };
    let Ok(bytes) = file.load(&|_| {}).await else { return };
    let (miss, mut misses) = mpsc::unbounded();
    let on_miss = move || drop(miss.unbounded_send(()));
    let Some(pieces) = Opening::new(&bytes, on_miss) else { return };
    let Ok(table) = Tablebase::open(rules, pieces) else { return };
    take(table);
    timer::within(HEAD_START_MS, misses.next()).await;
}

async fn kept_or_solved(rules: Rules, report: impl Fn(Step)) -> Result<Tablebase, Message> {
    let url = format!("solved/{rules}.morris");
    if let Some(bytes) = cache::TABLES.get(&url).await
        && let Ok(table) = read(rules, bytes)
    {
        return Ok(table);
    }
    report(Step::Solving(0));
    let mut worker = Worker::start()?;
    worker.send(&Job::Solve(rules));
    loop {
        match worker.reply().await? {
            Reply::Progress(share) => report(Step::Solving(share)),
            Reply::Bytes(mut bytes) => {
                cache::TABLES.put(&url, &mut bytes).await;
                return read(rules, bytes);
            }
            _ => {}
        }
    }
}
