//! The workers' module. It has the solver and the search, which the first colours do not wait for.

fn main() {
    #[cfg(target_family = "wasm")]
    morris_web::serve_jobs();
}
