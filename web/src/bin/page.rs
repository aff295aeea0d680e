//! The window's module.

fn main() {
    #[cfg(target_family = "wasm")]
    morris_web::show_page();
}
