use std::path::Path;

use morris::Rules;
use morris::internal::Packed;
use morris::table::{Folder, Slice};

use super::destination::write_small_table;
use super::event::Event;
use super::loader::Loader;
use super::store::{SliceStore, Solved};
use super::tables::Tables;
use crate::compressed::Compressed;
use crate::error::SolveError;

/// Which slices to copy with their distances. By default, none.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Packing {
    plies: Option<u8>,
    max_men: Option<u8>,
}

impl Packing {
    /// The slices whose distances take little room: in nine men's morris, the first 8 plies and
    /// the endgames of up to 9 men.
    pub fn cheap(rules: Rules) -> Packing {
        Packing { plies: Some(rules.men() - 1), max_men: Some(rules.men()) }
    }

    /// Also the positions after up to so many plies.
    pub fn opening(self, plies: u8) -> Packing {
        Packing { plies: Some(plies), ..self }
    }

    /// Also the endgames of up to so many men in all.
    pub fn endgames(self, max_men: u8) -> Packing {
        Packing { max_men: Some(max_men), ..self }
    }

    pub(super) fn takes(self, rules: Rules, slice: Slice) -> bool {
        let [own, other] = [slice.mover_hand(), slice.other_hand()].map(|hand| rules.men() - hand);
        // Under Lasker's rule a side may have slid instead, and so have placed fewer men.
        let plies = (2 * own).max((2 * other).saturating_sub(1));
        let turns = self.plies.map_or(0, |plies| plies.div_ceil(2));
        // Its slices are so many that those are passed over which have lost men too soon.
        let is_reached = |placed: u8, men: u8, by: u8| {
            !rules.slides_while_placing() || placed == men || by >= 3 && placed - men + 2 <= turns
        };
        let is_reached =
            is_reached(own, slice.mover_men(), other) && is_reached(other, slice.other_men(), own);
        Some(plies) <= self.plies && is_reached
            || slice.is_endgame() && Some(slice.men()) <= self.max_men
    }
}

impl Tables {
    /// Adds some of the slices to the folder `out`, in place of any that it has. Of a 9- or
    /// 16-point game all that is solved is copied, slowly, into a file up to a quarter smaller,
    /// unless `out` has more of it.
    ///
    /// # Errors
    ///
    /// One of the slices is not solved, `out` holds results or a newer format, the memory is too
    /// small, or a file cannot be read or written.
    pub fn pack(
        &self,
        packing: Packing,
        out: impl AsRef<Path>,
        mut report: impl FnMut(Event),
    ) -> Result<Solved, SolveError> {
        let rules = self.rules();
        let out = Folder::new(out.as_ref());
        if rules.is_small() {
            let slices = self.entries.len();
            return write_small_table(&out, rules, slices, &mut report, |_| self.squeeze());
        }
        let mut slices = Slice::all(rules);
        slices.retain(|&slice| packing.takes(rules, slice));
        let entries = slices.iter().map(|&slice| self.entry_with_distances(slice));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let stored = slices.iter().copied().filter(|slice| !slice.is_last_placement(rules));
        self.check_room(self.room_to_pack(stored))?;

        let mut store = SliceStore::open(&out, rules, &slices, &mut report)?;
        let mut loader = Loader::new(self)?;
        for entry in entries {
            let packed = if entry.slice.is_last_placement(rules) {
                Packed::look_ahead(entry.slice, entry.counts)
            } else {
                Compressed::pack(&loader.load(entry.slice)?)
            };
            store.store(packed)?;
            store.list(&[])?;
            loader.keep_only(|_| false);
        }
        Ok(Solved { slices: slices.len(), written: slices.len(), bytes: store.bytes() })
    }
}
