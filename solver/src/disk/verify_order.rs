//! The order in which a whole check takes its slices.

use std::collections::BTreeMap;

use morris::Rules;
use morris::internal::Entry;
use morris::table::Slice;

use super::job_order;
use crate::kernel::Job;

pub struct Order<'a> {
    entries: Vec<&'a Entry>,
    /// The last place among those at which each slice is read.
    needed_until: BTreeMap<Slice, usize>,
}

impl<'a> Order<'a> {
    /// That of a solve, in which a slice that is left out is soon done with.
    pub fn new(rules: Rules, chosen: &[&'a Entry]) -> Order<'a> {
        let by_slice: BTreeMap<Slice, &Entry> = chosen.iter().map(|&e| (e.slice, e)).collect();
        let slices: Vec<Slice> = chosen.iter().map(|entry| entry.slice).collect();
        let jobs = job_order::order(rules, &slices, &|slice| !by_slice.contains_key(&slice));
        let slices = jobs.into_iter().flat_map(Job::slices);
        let entries: Vec<&Entry> =
            slices.filter_map(|slice| by_slice.get(&slice).copied()).collect();
        let mut needed_until = BTreeMap::new();
        for (number, Entry { slice, .. }) in entries.iter().enumerate() {
            let needed = slice.successors(rules).chain([*slice]);
            needed_until.extend(needed.map(|next| (next, number)));
        }
        Order { entries, needed_until }
    }

    pub fn entries(&self) -> &[&'a Entry] {
        &self.entries
    }

    /// Whether `slice` is read again once the entry of this `number` is checked.
    pub fn is_needed_after(&self, number: usize, slice: Slice) -> bool {
        self.needed_until.get(&slice).is_some_and(|&last| last > number)
    }
}
