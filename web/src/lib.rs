//! The page. One WebAssembly module serves both the window and its workers.

#![forbid(unsafe_code)]

mod app;
mod browser;
mod derived;
mod model;
mod tables;
mod views;
mod worker;

#[cfg_attr(not(test), wasm_bindgen::prelude::wasm_bindgen(start))]
pub fn start() {
    if web_sys::window().is_some() {
        leptos::mount::mount_to_body(|| views::page(app::App::start()));
    } else {
        worker::serve();
    }
}

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
