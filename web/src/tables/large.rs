//! Gathers the tables of a 24-point game: the shipped ones, and behind them those on hosts.

use std::pin::pin;

use morris::table::{TableErrorKind, excerpt_file};
use morris::{Game, Rules, TableError, Tablebase};

use super::decoder;
use super::hosted::{self, Listing};
use super::shipped::Shipped;
use super::source::Source;
use crate::browser::timer;

/// The shipped tables wait so long for a slow host, and then answer alone until it has.
const PATIENCE_MS: u32 = 2000;

pub struct Gathered {
    pub table: Tablebase,
    /// What this site says that it has.
    pub listing: Listing,
    /// Why a host's tables are not among them.
    pub warning: Option<String>,
}

/// Gives the tables to `publish`, perhaps twice. `typed` is the address that the person gave.
/// What a host later fails to deliver counts as unknown, and goes to `on_failure`.
pub async fn gather(
    rules: Rules,
    typed: Option<String>,
    for_puzzles: bool,
    on_arrival: impl Fn() + Copy + Send + Sync + 'static,
    on_failure: impl Fn(&TableError) + Send + Sync + 'static,
    publish: impl Fn(Gathered),
) -> Result<(), TableError> {
    let (source, excerpt) =
        (Source::new(rules, None, on_arrival), excerpt(rules, for_puzzles).await);
    let shipped = async || match &excerpt {
        Some(bytes) => source.open().await?.or(Tablebase::from_excerpt(rules, bytes)?),
        None => source.open().await,
    };
    let mut table = shipped().await?;
    let mut hosts = pin!(async {
        let (listing, mut opened) = (Listing::of("").await.unwrap_or_default(), Vec::new());
        if let Some(address) = typed {
            // Most hosts have only nine men's, and that is no fault in the other games.
            let is_expected = |error: &TableError| {
                error.kind() == TableErrorKind::Missing && rules != Game::Nine.into()
            };
            let found = hosted::open(rules, &address, on_arrival).await.transpose();
            opened.extend(
                found
                    .filter(|found| !found.as_ref().is_err_and(is_expected))
                    .map(|found| found.map(|(_, table)| table)),
            );
        }
        if let Some(folder) = listing.folder(rules) {
            opened.push(Source::new(rules, Some(folder), on_arrival).open().await);
        }
        (listing, opened)
    });
    let (listing, opened) = match timer::within(PATIENCE_MS, &mut hosts).await {
        Some(hosts) => hosts,
        None => {
            publish(Gathered {
                table: shipped().await?,
                listing: Listing::default(),
                warning: None,
            });
            hosts.await
        }
    };
    let mut warning = None;
    for hosted in opened {
        match hosted {
            Ok(hosted) => table = table.or(hosted)?,
            Err(error) => warning = Some(error.to_string()),
        }
    }
    if table.lacks_distances() {
        decoder::prepare();
    }
    let is_hosted =
        move |error: &TableError| error.file().contains("://").then(|| on_failure(error)).is_some();
    publish(Gathered { table: table.unknown_where(is_hosted), listing, warning });
    Ok(())
}

/// The values that the shipped puzzles need. Only those puzzles are the worse if they do not come.
async fn excerpt(rules: Rules, is_wanted: bool) -> Option<Vec<u8>> {
    Shipped::named(&excerpt_file(rules)).filter(|_| is_wanted)?.load(&|_| {}).await.ok()
}
