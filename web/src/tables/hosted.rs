//! Opens a 24-point game: the tables on some host, with the shipped ones behind them.

use morris::{Rules, TableError, Tablebase};
use serde::Deserialize;

use super::source::Source;
use crate::browser::fetch;

/// The tables, and why those on the host could not be opened, if so.
/// With no `address`, the site itself may name one.
pub async fn open(
    rules: Rules,
    address: Option<String>,
    on_arrival: impl Fn() + Copy + Send + Sync + 'static,
) -> Result<(Tablebase, Option<TableError>), TableError> {
    let shipped = Source::new(rules, None, on_arrival).open().await?;
    let address = if address.is_some() { address } else { served_address(rules).await };
    if address.is_none() {
        return Ok((shipped, None));
    }
    match Source::new(rules, address, on_arrival).open().await {
        Ok(remote) => Ok((remote.or(shipped)?, None)),
        Err(warning) => Ok((shipped, Some(warning))),
    }
}

/// Where the site says that it has tables for `rules`, as `solver serve` does.
async fn served_address(rules: Rules) -> Option<String> {
    #[derive(Deserialize)]
    struct Listing {
        address: String,
        games: Vec<String>,
    }
    let bytes = fetch::whole("tables.json", 1 << 16, &|_| {}).await.ok()?;
    let Listing { address, games } = serde_json::from_slice(&bytes).ok()?;
    games.contains(&rules.table_rules().to_string()).then_some(address)
}
