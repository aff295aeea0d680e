//! What can be told about a host that refuses, or cannot be reached.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo_net::http::{Method, Request, Response};
use js_sys::{Date, Reflect};
use morris::message;
use morris::words::Message;
use web_sys::{RequestCache, RequestMode, Url};

thread_local! {
    /// The origins that have said that they are busy.
    static BUSY: RefCell<HashMap<String, Busy>> = RefCell::default();
    static ON_OWN_SILENCE: RefCell<Option<Listener>> = RefCell::default();
}

type Listener = Box<dyn Fn(String)>;

#[derive(Clone, Copy)]
struct Busy {
    status: u16,
    until: f64,
    /// Whether the host named that time itself.
    is_asked: bool,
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

/// The time until a busy host may be asked again.
pub struct Rest {
    pub milliseconds: u32,
    /// What it answered.
    pub status: u16,
}

pub fn rest(address: &str) -> Option<Rest> {
    let busy = BUSY.with_borrow(|busy| busy.get(&origin(address)).copied())?;
    let milliseconds = (busy.until - Date::now()) as u32;
    if milliseconds > 0 { Some(Rest { milliseconds, status: busy.status }) } else { None }
}

/// Notes a busy host's `Retry-After`, or else the `usual` milliseconds.
pub fn leave_alone(address: &str, response: &Response, usual: u32) {
    let asked =
        response.headers().get("Retry-After").map(|text| match text.trim().parse::<u32>() {
            Ok(seconds) => Date::now() + 1000.0 * f64::from(seconds),
            Err(_) => Date::parse(&text),
        });
    let asked = asked.filter(|until| until.is_finite());
    let until = asked.unwrap_or(Date::now() + f64::from(usual));
    let new = Busy { status: response.status(), until, is_asked: asked.is_some() };
    BUSY.with_borrow_mut(|busy| {
        let old = busy.entry(origin(address)).or_insert(new);
        if old.until < until {
            *old = new;
        }
    });
}

/// The person wants to try again now, and only a host's own word stands against that.
pub fn end_guessed_rests() {
    BUSY.with_borrow_mut(|busy| busy.retain(|_, busy| busy.is_asked));
}

/// Tells `listener` of each address on this site that gives no answer at all.
pub fn on_own_silence(listener: impl Fn(String) + 'static) {
    ON_OWN_SILENCE.set(Some(Box::new(listener)));
}

/// Whether anything answers at `address`, even what this page may not read.
pub async fn answers(address: &str) -> bool {
    let request = Request::get(address).method(Method::HEAD).mode(RequestMode::NoCors);
    let sent = super::timer::within(3000, request.cache(RequestCache::NoStore).send()).await;
    sent.is_some_and(|sent| sent.is_ok())
}

/// Why a request got no answer at all. Browsers say only that it failed.
pub async fn silence(address: &str) -> Message {
    let theirs = origin(address);
    let ours = origin("");
    if theirs == ours {
        ON_OWN_SILENCE.with_borrow(|listener| {
            if let Some(listener) = listener {
                listener(address.into());
            }
        });
    }
    if theirs != ours && answers(address).await {
        message!("server-lacks-cors")
    } else if ours.starts_with("https:") && theirs.starts_with("http:") {
        message!("server-insecure")
    } else {
        message!("server-unreachable")
    }
}
