//! The workers' module. It has the solver and the search, which the first colours do not wait for.

#![cfg(target_family = "wasm")]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    morris_web::serve_jobs();
}
