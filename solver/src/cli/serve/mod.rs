//! `solver serve`

mod connections;
mod probing;
mod ranges;
mod site;
mod solving;

use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{any_service, get};
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;
use tower_http::cors::CorsLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The port; 0 takes any free one
    #[arg(long, default_value_t = 8080, value_name = "N")]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// The built page [default: the one inside this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let routes = routes(folder, site::routes(args.site)?);
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((args.host, args.port)).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {}:{}", args.host, args.port))?;
        let url = format!("http://{}/", listener.local_addr()?);
        output.report(&json!({ "url": url }), |out| {
            writeln!(out, "Serving {url} with the tables in {}", folder.display())
        })?;
        connections::serve(listener, routes).await
    })
}

fn routes(tables: &Path, site: Router) -> Router {
    let files = Router::new()
        .fallback_service(ServeDir::new(tables))
        .layer(middleware::from_fn(only_tables))
        .layer(CorsLayer::permissive());
    let folder = tables.to_owned();
    let list = get(async move |request: Request| listing(&folder, solving::is_local(&request)));
    let assets = any_service(site.clone()).layer(CorsLayer::permissive());
    let router = site
        .route("/assets/{*file}", assets)
        .route("/tables.json", list.layer(CorsLayer::permissive()))
        .nest_service("/tables", files)
        .merge(probing::routes(tables.into()))
        .merge(solving::routes(tables.into()))
        .layer(middleware::from_fn(ranges::clamp_suffix));
    let revalidate = HeaderValue::from_static("no-cache");
    router.layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, revalidate))
}

type Refusal = (StatusCode, Json<serde_json::Value>);

fn refusal(status: StatusCode, cause: impl ToString) -> Refusal {
    (status, Json(json!({ "error": cause.to_string() })))
}

/// The folder of tables may hold other things, which are nobody's business.
async fn only_tables(request: Request, next: Next) -> Result<Response, StatusCode> {
    let ends = [".morris", ".morris.png", ".progress", ".progress.png", ".contents"];
    if ends.iter().any(|end| request.uri().path().ends_with(end)) {
        Ok(next.run(request).await)
    } else {
        Err(StatusCode::NOT_FOUND)
    }
}

/// Tells the page which games have tables here, in place of the site's own empty list.
fn listing(tables: &Path, solves: bool) -> Json<serde_json::Value> {
    let mut games = Vec::new();
    if let Ok(files) = tables.read_dir() {
        for file in files.flatten() {
            let name = file.file_name();
            if let Some(game) = name.to_str().and_then(|name| name.strip_suffix(".morris")) {
                games.push(game.to_owned());
            }
        }
    }
    Json(json!({ "address": "tables/", "games": games, "solves": solves }))
}
