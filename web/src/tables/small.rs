//! Gets the one file of a 9- or 16-point game: it is shipped, or kept, or solved in a worker.

use morris::words::{Message, Worded};
use morris::{Rules, Tablebase};

use super::shipped::Shipped;
use crate::browser::cache;
use crate::worker::{Reply, Request, Worker};

/// With the per cent that is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Downloading(u8),
    Solving(u8),
}

/// Dropping this future stops the download or the solve.
pub async fn open(rules: Rules, report: impl Fn(Step)) -> Result<Tablebase, Message> {
    let table = |bytes| Tablebase::from_bytes(rules, bytes).map_err(|error| error.message());
    if let Some(file) = Shipped::table(rules) {
        let progress =
            |done: usize| report(Step::Downloading((100 * done / file.length).min(100) as u8));
        let bytes = file.load(&progress).await;
        return table(bytes.map_err(|cause| file.blame(cause))?);
    }
    let url = format!("solved/{rules}.morris");
    if let Some(Ok(kept)) = cache::TABLES.get(&url).await.map(table) {
        return Ok(kept);
    }
    report(Step::Solving(0));
    let mut worker = Worker::start()?;
    worker.send(&Request::Solve(rules));
    loop {
        match worker.reply().await? {
            Reply::Progress(share) => report(Step::Solving(share)),
            Reply::Bytes(mut bytes) => {
                cache::TABLES.put(&url, &mut bytes).await;
                return table(bytes);
            }
            _ => {}
        }
    }
}
