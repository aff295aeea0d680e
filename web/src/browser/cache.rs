//! Tables and reviews, kept for next time and for use offline. Where the browser keeps nothing,
//! they are simply downloaded or worked out again.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, CacheQueryOptions, Response};

#[wasm_bindgen]
extern "C" {
    /// Not `async`: where there is no `caches`, as over plain HTTP, it throws before any promise.
    #[wasm_bindgen(catch, js_namespace = caches, js_name = open)]
    fn open_cache(name: &str) -> Result<js_sys::Promise, JsValue>;
}

static IS_USED: AtomicBool = AtomicBool::new(true);

/// From now on nothing is kept. Nor is anything looked for, since that alone would make the cache.
pub fn do_without() {
    IS_USED.store(false, Ordering::Relaxed);
}

pub fn is_used() -> bool {
    IS_USED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub struct Shelf(&'static str);

pub const TABLES: Shelf = Shelf("morris-tables-v1");
/// What the person has asked to have kept, which only they remove.
pub const KEPT: Shelf = Shelf("morris-kept-v1");
pub const REVIEWS: Shelf = Shelf("morris-reviews-v1");

impl Shelf {
    async fn open(self) -> Option<Cache> {
        if !is_used() {
            return None;
        }
        Some(JsFuture::from(open_cache(self.0).ok()?).await.ok()?.unchecked_into())
    }

    async fn find(self, url: &str) -> Option<Response> {
        JsFuture::from(self.open().await?.match_with_str(url)).await.ok()?.dyn_into().ok()
    }

    pub async fn has(self, url: &str) -> bool {
        self.find(url).await.is_some()
    }

    pub async fn get(self, url: &str) -> Option<Vec<u8>> {
        gloo_net::http::Response::from(self.find(url).await?).binary().await.ok()
    }

    /// The bytes in `range`, or as many of them as there are. The rest stay on the disk.
    pub async fn part(self, url: &str, range: Range<u64>) -> Option<Vec<u8>> {
        let whole = JsFuture::from(self.find(url).await?.blob().ok()?).await.ok()?;
        let whole = gloo_file::Blob::from(whole.unchecked_into::<web_sys::Blob>());
        let part = whole.slice(range.start.min(whole.size()), range.end.min(whole.size()));
        gloo_file::futures::read_as_bytes(&part).await.ok()
    }

    pub async fn remove(self, url: &str) -> Option<()> {
        JsFuture::from(self.open().await?.delete_with_str(url)).await.ok().map(drop)
    }

    /// Keeps `bytes`, in place of any other version of the same file.
    pub async fn put(self, url: &str, bytes: &mut [u8]) -> Option<()> {
        let cache = self.open().await?;
        let any_version = CacheQueryOptions::new();
        any_version.set_ignore_search(true);
        let response = Response::new_with_opt_u8_array(Some(bytes)).ok()?;
        JsFuture::from(cache.delete_with_str_and_options(url, &any_version)).await.ok()?;
        JsFuture::from(cache.put_with_str(url, &response)).await.ok().map(drop)
    }

    /// Drops all but the `most` that were put in last.
    pub async fn trim(self, most: u32) -> Option<()> {
        let cache = self.open().await?;
        let keys: js_sys::Array = JsFuture::from(cache.keys()).await.ok()?.unchecked_into();
        for key in keys.slice(0, keys.length().saturating_sub(most)) {
            JsFuture::from(cache.delete_with_request(key.unchecked_ref())).await.ok()?;
        }
        Some(())
    }
}
