//! The page. One WebAssembly module serves both the window and its workers.

#![forbid(unsafe_code)]
// A native build has only the model, for its tests.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

#[cfg(target_family = "wasm")]
mod app;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(target_family = "wasm")]
mod jobs;
#[cfg(target_family = "wasm")]
mod keeping;
mod model;
#[cfg(target_family = "wasm")]
mod tables;
#[cfg(target_family = "wasm")]
mod views;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(target_family = "wasm")]
#[cfg_attr(not(test), wasm_bindgen::prelude::wasm_bindgen(start))]
pub fn start() {
    if web_sys::window().is_some() {
        leptos::mount::mount_to_body(|| {
            keeping::connect(app::App::start());
            views::Page()
        });
    } else {
        jobs::serve();
    }
}

#[cfg(all(test, target_family = "wasm"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
