use morris::Rules;
use morris::internal::{Layout, PointSet, Scale};
use morris::table::Slice;

/// What is solved in one go: a placement slice, or one where men slide with either side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    rules: Rules,
    first: Slice,
}

impl Job {
    /// The job that solves `slice`.
    pub fn of(rules: Rules, slice: Slice) -> Job {
        Job { rules, first: if slice.slides(rules) { slice.min(slice.turned()) } else { slice } }
    }

    /// The jobs for `slices`, in their order.
    pub fn all(rules: Rules, slices: &[Slice]) -> Vec<Job> {
        let job = |&slice: &Slice| Some(Job::of(rules, slice)).filter(|job| job.first == slice);
        slices.iter().filter_map(job).collect()
    }

    pub fn first(self) -> Slice {
        self.first
    }

    pub fn slices(self) -> impl Iterator<Item = Slice> {
        let Job { rules, first } = self;
        let reply = Some(first.turned()).filter(|&reply| first.slides(rules) && reply != first);
        std::iter::once(first).chain(reply)
    }

    /// The byte of every position in each slice, if the numbers of men alone end the game.
    pub fn final_bytes(self) -> Option<impl Iterator<Item = (Slice, u8)>> {
        let Job { rules, first } = self;
        let is_full = first.men() == PointSet::all(rules).len();
        let byte = move |slice| {
            let value = Layout::new(rules, slice).position_in(0).final_value();
            (slice, Scale::of(rules).nearest(value.expect("a finished game has a value")))
        };
        (first.is_endgame() && (is_full || rules.placing_only())).then(|| self.slices().map(byte))
    }

    /// The slices that must be solved first.
    #[cfg(feature = "fs")]
    pub fn inputs(self) -> impl Iterator<Item = Slice> {
        let successors = self.slices().flat_map(move |slice| slice.successors(self.rules));
        successors.filter(move |&slice| Job::of(self.rules, slice) != self)
    }
}
