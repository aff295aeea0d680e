//! The order of the jobs that are left, and where each slice is kept between them.

use std::collections::{BTreeMap, BTreeSet};

use morris::Rules;
use morris::internal::Layout;
use morris::table::Slice;

use crate::kernel::{Job, Tiled};

pub struct Schedule {
    pub stages: Vec<Stage>,
    /// The most bytes of slices that are in memory at once. Smaller jobs fill them with slices that
    /// later ones need.
    pub memory: u64,
    /// The most slots that its files have at once.
    pub disk: u64,
}

/// How much of the game a folder has once a solve is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Every slice keeps its file.
    Part,
    /// The slices for which a probe may look ahead are left out.
    WholeGame,
}

pub struct Stage {
    pub job: Job,
    /// What leaves the memory before the job.
    pub forgotten: Vec<Slice>,
    /// The job's slices that get a file. The others are only counted.
    pub written: Vec<Slice>,
    /// What loses its file after the job, since probes look ahead and no later job needs it.
    pub left_out: Vec<Slice>,
}

/// When a slice is solved, unless one that needs it comes sooner. The fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Precedence {
    /// Such a slice comes last, so that it is solved just before its use.
    is_fleeting: bool,
    /// Under Lasker's rule, the slices where the sides have the same men left lead mostly to each
    /// other.
    men_left: Option<MenLeft>,
}

/// The stronger side has more men on the board and in hand, or as many with more in hand.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MenLeft {
    stronger: u8,
    weaker: u8,
    weaker_hand: u8,
    stronger_hand: u8,
}

impl Precedence {
    fn of(rules: Rules, slice: Slice) -> Precedence {
        let men_left = if rules.slides_while_placing() { Some(MenLeft::of(slice)) } else { None };
        Precedence { is_fleeting: is_fleeting(rules, slice), men_left }
    }
}

impl MenLeft {
    fn of(slice: Slice) -> MenLeft {
        let mover = (slice.mover_men() + slice.mover_hand(), slice.mover_hand());
        let other = (slice.other_men() + slice.other_hand(), slice.other_hand());
        let (weaker, weaker_hand) = mover.min(other);
        let (stronger, stronger_hand) = mover.max(other);
        MenLeft { stronger, weaker, weaker_hand, stronger_hand }
    }
}

/// The jobs for `wanted`, each after those for the inputs that have no file.
pub fn order(rules: Rules, wanted: &[Slice], has_file: &dyn Fn(Slice) -> bool) -> Vec<Job> {
    let mut wanted = wanted.to_vec();
    wanted.sort_by_key(|&slice| Precedence::of(rules, slice));
    let mut jobs = Vec::new();
    let mut planned = BTreeSet::new();
    let mut todo: Vec<Job> = wanted.into_iter().rev().map(|slice| Job::of(rules, slice)).collect();
    while let Some(job) = todo.pop() {
        if planned.contains(&job.first()) {
            continue;
        }
        match job.inputs().find(|input| !has_file(*input) && !planned.contains(input)) {
            Some(input) => todo.extend([job, Job::of(rules, input)]),
            None => {
                planned.extend(job.slices());
                jobs.push(job);
            }
        }
    }
    jobs
}

/// Whether a slice never gets a file: it is left out, and one sweep makes it again.
fn is_fleeting(rules: Rules, slice: Slice) -> bool {
    slice.may_look_ahead(rules) && !slice.slides(rules)
}

impl Schedule {
    /// Solves `missing`, which is in the order of [`Slice::all`].
    pub fn new(
        rules: Rules,
        missing: &[Slice],
        has_file: &dyn Fn(Slice) -> bool,
        extent: Extent,
    ) -> Schedule {
        let jobs = order(rules, missing, has_file);
        let mut stages = stages(rules, &jobs, has_file, extent);
        let disk = most_slots_in_files(rules, &stages, has_file);
        // With no budget, each stage forgets all that it may, which shows the least that will do.
        let memory = Cache::new(rules, &jobs).run(&mut stages, 0);
        Cache::new(rules, &jobs).run(&mut stages, memory);
        Schedule { stages, memory, disk }
    }
}

/// A stage for each job, with the files that it writes and removes. It forgets nothing yet.
fn stages(
    rules: Rules,
    jobs: &[Job],
    has_file: &dyn Fn(Slice) -> bool,
    extent: Extent,
) -> Vec<Stage> {
    let is_left_out = |slice: Slice| extent == Extent::WholeGame && slice.may_look_ahead(rules);
    let needed_until = needed_until(rules, jobs);
    let is_written = |&slice: &Slice| {
        !is_left_out(slice) || slice.slides(rules) && needed_until.contains_key(&slice)
    };
    let mut stages = Vec::new();
    for &job in jobs {
        let written = job.slices().filter(is_written).collect();
        stages.push(Stage { job, forgotten: Vec::new(), written, left_out: Vec::new() });
    }
    for (&slice, &number) in &needed_until {
        if is_left_out(slice) && (slice.slides(rules) || has_file(slice)) {
            stages[number].left_out.push(slice);
        }
    }
    stages
}

/// For each input, the number of the last job that may need it.
fn needed_until(rules: Rules, jobs: &[Job]) -> BTreeMap<Slice, usize> {
    let mut needed_until = BTreeMap::new();
    for (number, job) in jobs.iter().enumerate().rev() {
        // A solve that was stopped must find the inputs of the fleeting slices that it has lost.
        let until = match needed_until.get(&job.first()) {
            Some(&last_reader) if is_fleeting(rules, job.first()) => last_reader,
            _ => number,
        };
        for input in job.inputs() {
            let last = needed_until.entry(input).or_insert(until);
            *last = until.max(*last);
        }
    }
    needed_until
}

fn most_slots_in_files(rules: Rules, stages: &[Stage], has_file: &dyn Fn(Slice) -> bool) -> u64 {
    let slots = |slice: &Slice| Layout::new(rules, *slice).slots();
    let mut most = 0;
    let mut in_files = 0;
    for stage in stages {
        let added: u64 = stage.written.iter().filter(|&&slice| !has_file(slice)).map(slots).sum();
        let removed: u64 = stage.left_out.iter().map(slots).sum();
        in_files += added;
        most = most.max(in_files);
        in_files = in_files.saturating_sub(removed);
    }
    most
}

/// When a slice in memory is read next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NextRead {
    ByJob(usize),
    Never,
}

/// Plays through what is in memory. To make room, the slice that is needed last goes first.
struct Cache {
    rules: Rules,
    /// The numbers of the jobs that have yet to read a slice, the last first.
    readers: BTreeMap<Slice, Vec<usize>>,
    /// What a slice takes, by the mover's men and the other side's.
    bytes: BTreeMap<(u8, u8), u64>,
}

impl Cache {
    fn new(rules: Rules, jobs: &[Job]) -> Cache {
        let mut cache = Cache { rules, readers: BTreeMap::new(), bytes: BTreeMap::new() };
        for (number, job) in jobs.iter().enumerate().rev() {
            for input in job.inputs() {
                cache.readers.entry(input).or_default().push(number);
            }
            for slice in job.inputs().chain(job.slices()) {
                let men = (slice.mover_men(), slice.other_men());
                cache.bytes.entry(men).or_insert_with(|| Tiled::bytes(rules, slice));
            }
        }
        cache
    }

    fn bytes(&self, slice: Slice) -> u64 {
        self.bytes[&(slice.mover_men(), slice.other_men())]
    }

    /// What a job takes beside its inputs: to read them, to solve it, or to write it.
    fn room_for(&self, job: Job) -> u64 {
        let slots = |slice| Layout::new(self.rules, slice).slots();
        let tiled: u64 = job.slices().map(|slice| self.bytes(slice)).sum();
        let first = job.first();
        let floors = if first.slides(self.rules) {
            self.bytes(first) + self.bytes(first.turned())
        } else {
            0
        };
        let reading = job.inputs().map(slots).max().unwrap_or(0);
        let solving = tiled + floors;
        let writing = tiled + job.slices().map(slots).max().unwrap_or(0) * 3 / 2;
        reading.max(solving).max(writing)
    }

    /// Those of `held` that may be forgotten before the job of this `number`, the least needed last.
    fn spare(&self, held: &BTreeSet<Slice>, number: usize) -> Vec<(NextRead, Slice)> {
        let mut spare = Vec::new();
        for &slice in held {
            match self.readers.get(&slice).and_then(|readers| readers.last()) {
                None => spare.push((NextRead::Never, slice)),
                // A fleeting slice has no file to be read from again.
                Some(&next) if next > number && !is_fleeting(self.rules, slice) => {
                    spare.push((NextRead::ByJob(next), slice))
                }
                Some(_) => {}
            }
        }
        spare.sort();
        spare
    }

    /// Says what each stage forgets so as to stay within `budget`, and returns the peak.
    fn run(mut self, stages: &mut [Stage], budget: u64) -> u64 {
        let mut held = BTreeSet::new();
        let mut peak = 0;
        for (number, stage) in stages.iter_mut().enumerate() {
            held.extend(stage.job.inputs());
            let held_bytes: u64 = held.iter().map(|&slice| self.bytes(slice)).sum();
            let mut bytes = self.room_for(stage.job) + held_bytes;
            stage.forgotten.clear();
            for (next_read, slice) in self.spare(&held, number).into_iter().rev() {
                if next_read != NextRead::Never && bytes <= budget {
                    break;
                }
                bytes -= self.bytes(slice);
                held.remove(&slice);
                stage.forgotten.push(slice);
            }
            peak = peak.max(bytes);
            held.extend(stage.job.slices());
            for input in stage.job.inputs() {
                if let Some(readers) = self.readers.get_mut(&input) {
                    readers.pop();
                }
            }
        }
        peak
    }
}
