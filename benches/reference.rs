//! Checks whole tables of the largest games against the Malom project's values, and against the
//! counts of our own solves: `MORRIS_TABLES=DIR cargo bench --bench reference`.

#[path = "../tests/common/mod.rs"]
mod common;

use common::{compare_with_counts, compare_with_malom, rules};
use morris::Tablebase;

fn main() {
    let Some(folder) = std::env::var_os("MORRIS_TABLES") else {
        return println!("skipped: MORRIS_TABLES must name a folder of full tables");
    };
    for game in ["lasker", "morabaraba"] {
        match Tablebase::open_folder(rules(game), &folder) {
            Ok(table) if table.is_complete() => {
                let ((known, all), slices) =
                    (compare_with_malom(&table), compare_with_counts(&table));
                assert_eq!(known, all);
                println!("{game}: all {all} values and the counts of {slices} slices agree");
            }
            Ok(_) => println!("{game}: skipped, since it is not solved whole"),
            Err(error) => println!("{game}: skipped: {error}"),
        }
    }
}
