//! `solver serve`

use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::get;
use serde_json::json;
use tokio::net::TcpListener;
use tower_http::cors::CorsLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::output::Output;
use crate::progress::say;

#[derive(clap::Args)]
pub struct Args {
    /// The port; 0 takes any free one
    #[arg(long, default_value_t = 8080, value_name = "N")]
    port: u16,
    /// The address to listen on
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// The built page [default: site, beside this program; or else dist]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

pub fn run(args: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let is_site = |site: &PathBuf| site.join("index.html").is_file();
    if let Some(site) = &args.site {
        ensure!(is_site(site), "{} holds no index.html", site.display());
    }
    let usual = [std::env::current_exe()?.with_file_name("site"), "dist".into()];
    let site = args.site.or_else(|| usual.into_iter().find(is_site));
    if site.is_none() {
        say("note: serving only the tables; name a built page with --site to serve it too");
    }
    let routes = routes(folder, site.as_deref());

    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((args.host, args.port)).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {}:{}", args.host, args.port))?;
        let url = format!("http://{}/", listener.local_addr()?);
        output.report(&json!({ "url": url }), |out| {
            writeln!(out, "Serving {url} with the tables in {}", folder.display())
        })?;
        Ok(axum::serve(listener, routes).await?)
    })
}

fn routes(tables: &Path, site: Option<&Path>) -> Router {
    let files = Router::new()
        .fallback_service(ServeDir::new(tables))
        .layer(middleware::from_fn(only_tables))
        .layer(CorsLayer::permissive());
    let tables = tables.to_owned();
    let router = Router::new()
        .route("/tables.json", get(async move || listing(&tables)))
        .nest_service("/tables", files);
    let router = match site {
        Some(site) => router.fallback_service(ServeDir::new(site)),
        None => router,
    };
    let revalidate = HeaderValue::from_static("no-cache");
    router.layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, revalidate))
}

/// The folder of tables may hold other things, which are nobody's business.
async fn only_tables(request: Request, next: Next) -> Result<Response, StatusCode> {
    if request.uri().path().ends_with(".morris") {
        Ok(next.run(request).await)
    } else {
        Err(StatusCode::NOT_FOUND)
    }
}

/// Tells the page which games have tables here, in place of the site's own empty list.
fn listing(tables: &Path) -> ([(header::HeaderName, &'static str); 1], String) {
    let names = tables.read_dir().into_iter().flatten().flatten().map(|file| file.file_name());
    let games = names.filter_map(|name| Some(name.to_str()?.strip_suffix(".morris")?.to_owned()));
    let list = json!({ "address": "tables/", "games": games.collect::<Vec<_>>() });
    ([(header::CONTENT_TYPE, "application/json")], list.to_string())
}
