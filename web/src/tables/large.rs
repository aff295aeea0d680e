//! Gathers the tables of a 24-point game: the shipped ones, and behind them those on hosts.

use std::pin::pin;

use morris::table::{TableErrorKind, excerpt_file};
use morris::words::{Message, Worded};
use morris::{Game, Rules, TableError, Tablebase};

use super::decoder;
use super::hosted::{self, Listing};
use super::shipped::Shipped;
use super::source::TableSource;
use crate::browser::timer;
use crate::model::tables::Hosts;

/// The shipped tables wait so long for a slow host, and then answer alone until it has.
const PATIENCE_MS: u32 = 2000;

pub struct Gathered {
    pub table: Tablebase,
    /// What this site says that it has; `None` while that is not known.
    pub listing: Option<Listing>,
    pub hosts: Hosts,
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
    let source = TableSource::new(rules, None, on_arrival);
    let excerpt = if for_puzzles { excerpt(rules).await } else { Ok(None) };
    let shipped = async || match &excerpt {
        Ok(Some(bytes)) => source.open().await?.or(Tablebase::from_excerpt(rules, bytes)?),
        _ => source.open().await,
    };
    let mut table = shipped().await?;
    let mut hosted = pin!(open_hosted(rules, typed, on_arrival));
    let (listing, opened) = match timer::within(PATIENCE_MS, &mut hosted).await {
        Some(hosted) => hosted,
        None => {
            publish(Gathered { table: shipped().await?, listing: None, hosts: Hosts::Late });
            hosted.await
        }
    };
    let mut failure = listing.clone().err().or(excerpt.clone().err());
    for hosted in opened {
        match hosted {
            Ok(hosted) => table = table.or(hosted)?,
            Err(error) => failure = Some(error.message()),
        }
    }
    if table.lacks_distances() {
        decoder::prepare();
    }
    let forgives = move |error: &TableError| {
        let is_hosted = error.file().contains("://");
        if is_hosted {
            on_failure(error);
        }
        is_hosted
    };
    let hosts = failure.map_or(Hosts::Answered, Hosts::Failed);
    publish(Gathered { table: table.unknown_where(forgives), listing: listing.ok(), hosts });
    Ok(())
}

/// This site's listing, and the tables at the `typed` address and in that listing.
async fn open_hosted(
    rules: Rules,
    typed: Option<String>,
    on_arrival: impl Fn() + Copy + Send + Sync + 'static,
) -> (Result<Listing, Message>, Vec<Result<Tablebase, TableError>>) {
    let listing = Listing::of("").await.map(Option::unwrap_or_default);
    let mut opened = Vec::new();
    if let Some(address) = typed {
        match hosted::open(rules, &address, on_arrival).await {
            Ok(Some((_, table))) => opened.push(Ok(table)),
            Ok(None) => {}
            // Most hosts have only nine men's, and that is no fault in the other games.
            Err(error) if error.kind() == TableErrorKind::Missing && rules != Game::Nine.into() => {
            }
            Err(error) => opened.push(Err(error)),
        }
    }
    if let Some(folder) = listing.as_ref().ok().and_then(|listing| listing.folder(rules)) {
        opened.push(TableSource::new(rules, Some(folder), on_arrival).open().await);
    }
    (listing, opened)
}

/// The values that the shipped puzzles need, where the game has any.
async fn excerpt(rules: Rules) -> Result<Option<Vec<u8>>, Message> {
    let Some(file) = Shipped::named(&excerpt_file(rules)) else { return Ok(None) };
    let bytes = file.load(&|_| {}).await;
    bytes.map(Some).map_err(|cause| file.blame(cause))
}
