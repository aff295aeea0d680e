//! Lists the shipped data with its checksums, so that the page takes only what it was built with.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../assets");
    let mut list = String::from("&[\n");
    for files in ["**/*.morris", "*.jsonl", "*.excerpt", "*.opening", "*.net"] {
        for path in glob::glob(&format!("../assets/{files}"))? {
            let path = path?;
            let name = path.strip_prefix("../assets")?.to_string_lossy().replace('\\', "/");
            let bytes = fs::read(&path)?;
            let length = bytes.len();
            let checksum = crc32fast::hash(&bytes);
            writeln!(
                list,
                "Shipped {{ name: {name:?}, length: {length}, checksum: {checksum} }},"
            )?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("shipped.rs"), list + "]")?)
}
