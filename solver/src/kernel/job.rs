use morris::table::Slice;

/// What is solved in one go: a placement slice, or an endgame with either side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job(Slice);

impl Job {
    /// The job that solves `slice`.
    pub fn of(slice: Slice) -> Job {
        Job(if slice.is_endgame() { slice.min(slice.after_quiet_turn()) } else { slice })
    }

    /// The jobs for `slices`, in their order.
    pub fn all(slices: &[Slice]) -> Vec<Job> {
        slices.iter().filter(|&&slice| Job::of(slice).0 == slice).copied().map(Job).collect()
    }

    pub fn first(self) -> Slice {
        self.0
    }

    pub fn slices(self) -> impl Iterator<Item = Slice> {
        let reply = self.0.after_quiet_turn();
        std::iter::once(self.0).chain((self.0.is_endgame() && reply != self.0).then_some(reply))
    }

    /// Jobs of the same tier are never each other's inputs.
    pub(crate) fn tier(self) -> (u8, u8) {
        (
            self.0.mover_hand() + self.0.other_hand(),
            if self.0.is_endgame() { self.0.men() } else { 0 },
        )
    }
}

/// For planning a solve that does not fit in memory.
#[cfg(feature = "fs")]
impl Job {
    /// The slices that must be solved first.
    pub fn inputs(self) -> impl Iterator<Item = Slice> {
        self.slices().flat_map(Slice::successors).filter(move |&slice| Job::of(slice) != self)
    }

    pub fn slots(self, rules: morris::Rules) -> u64 {
        self.slices().map(|slice| morris::internal::Layout::new(rules, slice).slots()).sum()
    }

    /// The most bytes that solving it, and then packing it, takes beside its inputs.
    pub fn memory(self, rules: morris::Rules) -> u64 {
        self.slots(rules) * if self.0.is_endgame() { 3 } else { 2 }
    }
}
