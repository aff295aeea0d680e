//! Where the page comes from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::Router;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use tower_http::services::ServeDir;

use crate::progress::say;

const NO_PAGE: &str = "This program was built without the page, so it serves only the tables. To get \
                       the page, run scripts/serve in the source's folder, or build it there with \
                       scripts/release, or name a built one with --site.";

/// The page, if it was built before this program. A debug build reads it from the checkout.
#[derive(Embed)]
#[folder = "../dist"]
#[allow_missing = true]
struct BuiltIn;

/// The page in the folder `named`, or else the built-in one, or else one that lies nearby.
pub fn routes(named: Option<PathBuf>) -> Result<Router> {
    if let Some(site) = named {
        ensure!(site.join("index.html").is_file(), "{} holds no index.html", site.display());
        return Ok(Router::new().fallback_service(ServeDir::new(site)));
    }
    if BuiltIn::get("index.html").is_some() {
        return Ok(Router::new().fallback(built_in));
    }
    let nearby = [std::env::current_exe()?.with_file_name("site"), "dist".into()];
    if let Some(site) = nearby.into_iter().find(|site| is_our_page(site)) {
        return Ok(Router::new().fallback_service(ServeDir::new(site)));
    }
    say(format_args!("note: {NO_PAGE}"));
    Ok(Router::new().fallback((StatusCode::NOT_FOUND, NO_PAGE)))
}

async fn built_in(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    match BuiltIn::get(if path.is_empty() { "index.html" } else { path }) {
        Some(file) => ([(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data)
            .into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Many projects have a `dist`, and what is in theirs is not ours to serve.
fn is_our_page(site: &Path) -> bool {
    let index = fs::read_to_string(site.join("index.html")).unwrap_or_default();
    index.contains("<title>Morris</title>") && site.join("assets/six.morris").is_file()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_project_s_folder_is_not_the_page() {
        let site = tempfile::tempdir().unwrap();
        fs::write(site.path().join("index.html"), "<title>A shop</title>").unwrap();
        assert!(!is_our_page(site.path()));
        assert!(is_our_page(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")));
    }
}
