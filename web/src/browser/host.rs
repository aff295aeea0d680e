//! What can be told about a host that refuses, or cannot be reached.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo_net::http::Request;
use js_sys::{Date, Reflect};
use web_sys::{RequestMode, Url};

thread_local! {
    /// Until when each origin has asked to be left alone.
    static BUSY: RefCell<HashMap<String, f64>> = RefCell::default();
}

/// The address of the page, or of the worker.
fn here() -> String {
    let get = |of, key: &str| Reflect::get(&of, &key.into()).unwrap_or_default();
    get(get(js_sys::global().into(), "location"), "href").as_string().unwrap_or_default()
}

/// `address` in full, taken from `base` or else from here.
pub fn resolve(address: &str, base: Option<&str>) -> Option<Url> {
    Url::new_with_base(address, &base.map_or_else(here, String::from)).ok()
}

fn origin(address: &str) -> String {
    resolve(address, None).map(|url| url.origin()).unwrap_or_default()
}

/// Milliseconds until the host of `address` may be asked again.
pub fn rest(address: &str) -> u32 {
    BUSY.with_borrow(|busy| busy.get(&origin(address)).map_or(0.0, |until| until - Date::now()))
        as u32
}

/// Notes a host's `Retry-After`, or else the `usual` milliseconds.
pub fn leave_alone(address: &str, retry_after: Option<String>, usual: u32) {
    let asked = retry_after.map(|text| match text.trim().parse::<u32>() {
        Ok(seconds) => Date::now() + 1000.0 * f64::from(seconds),
        Err(_) => Date::parse(&text),
    });
    let until = asked.filter(|until| until.is_finite()).unwrap_or(Date::now() + f64::from(usual));
    BUSY.with_borrow_mut(|busy| {
        busy.entry(origin(address)).and_modify(|old| *old = old.max(until)).or_insert(until);
    });
}

/// Why a request got no answer at all. Browsers say only that it failed.
pub async fn silence(address: &str) -> &'static str {
    let (theirs, ours) = (origin(address), origin(""));
    let blind =
        || Request::get(address).method(gloo_net::http::Method::HEAD).mode(RequestMode::NoCors);
    if theirs != ours
        && super::timer::within(3000, blind().send()).await.is_some_and(|sent| sent.is_ok())
    {
        "the server answers, but does not let this page read it: it must send the CORS header \
         Access-Control-Allow-Origin"
    } else if ours.starts_with("https:") && theirs.starts_with("http:") {
        "the server cannot be reached, and a secure page may be kept from a plain http:// address; \
         for tables on this computer, open the page that solver serve gives"
    } else {
        "the server cannot be reached"
    }
}
