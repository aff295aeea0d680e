//! The browser's storage. Any of it may be blocked.

use js_sys::Object;
use leptos::prelude::window;

use crate::model::saved::{KeyStore, Refused};

const PREFIX: &str = "morris.v1.";

/// `localStorage`, which all tabs share.
pub struct Shared;

fn shared() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl KeyStore for Shared {
    fn get(&self, key: &str) -> Option<String> {
        shared()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        let storage = shared().ok_or(Refused)?;
        let key = format!("{PREFIX}{key}");
        let written = match value {
            Some(value) => storage.set_item(&key, value),
            None => storage.remove_item(&key),
        };
        written.map_err(|_| Refused)
    }

    fn keys(&self) -> Vec<String> {
        let keys = shared().map(|storage| Object::keys(&storage)).unwrap_or_default();
        keys.iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()))
            .collect()
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> String {
        let now = js_sys::Date::new_0();
        format!("{}.{:02}.{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * 1e9) as u32
    }
}

/// Takes everything, and keeps nothing.
pub struct Nowhere;

impl KeyStore for Nowhere {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn now(&self) -> u64 {
        Shared.now()
    }

    fn today(&self) -> String {
        Shared.today()
    }

    fn random(&self) -> u32 {
        Shared.random()
    }
}

/// What this tab alone kept for after a reload.
pub fn of_this_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub fn keep_for_this_tab(key: &str, value: &str) -> Option<()> {
    window().session_storage().ok()??.set_item(&format!("{PREFIX}{key}"), value).ok()
}

/// Asks the browser not to clear the site's storage when it runs short. Firefox asks the person.
pub fn ask_to_persist() {
    let storage = window().navigator().storage();
    if !storage.is_undefined() {
        let _ = storage.persist();
    }
}
