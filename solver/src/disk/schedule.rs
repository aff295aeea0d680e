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

/// The jobs for `wanted`, each after those for the inputs that have no file.
pub fn order(rules: Rules, wanted: &[Slice], has_file: &dyn Fn(Slice) -> bool) -> Vec<Job> {
    let mut wanted = wanted.to_vec();
    // A fleeting slice is solved just before its use. Under Lasker's rule, the slices where the
    // sides have the same men left lead mostly to each other.
    wanted.sort_by_key(|&slice| {
        let sides =
            [slice, slice.turned()].map(|s| (s.mover_men() + s.mover_hand(), s.mover_hand()));
        let [(fewer, a), (more, b)] = [sides[0].min(sides[1]), sides[0].max(sides[1])];
        (is_fleeting(rules, slice), rules.slides_while_placing().then_some((more, fewer, a, b)))
    });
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
        let is_left_out = |slice: Slice| extent == Extent::WholeGame && slice.may_look_ahead(rules);
        // A solve that was stopped must find the inputs of the fleeting slices that it has lost.
        let mut needed_until = BTreeMap::new();
        for (number, job) in jobs.iter().enumerate().rev() {
            let is_lost = is_fleeting(rules, job.first());
            let until = needed_until.get(&job.first()).filter(|_| is_lost).map_or(number, |&n| n);
            for input in job.inputs() {
                needed_until.entry(input).and_modify(|n| *n = until.max(*n)).or_insert(until);
            }
        }
        let stage = |&job: &Job| {
            let is_written = |&slice: &Slice| {
                !is_left_out(slice) || slice.slides(rules) && needed_until.contains_key(&slice)
            };
            let written = job.slices().filter(is_written).collect();
            Stage { job, forgotten: Vec::new(), written, left_out: Vec::new() }
        };
        let mut stages: Vec<Stage> = jobs.iter().map(stage).collect();
        for (&slice, &number) in &needed_until {
            if is_left_out(slice) && (slice.slides(rules) || has_file(slice)) {
                stages[number].left_out.push(slice);
            }
        }

        let slots = |slice: &Slice| Layout::new(rules, *slice).slots();
        let mut disk = 0;
        let mut files = 0;
        for stage in &stages {
            files +=
                stage.written.iter().filter(|&&slice| !has_file(slice)).map(slots).sum::<u64>();
            disk = disk.max(files);
            files = files.saturating_sub(stage.left_out.iter().map(slots).sum());
        }
        let memory = Cache::new(rules, &jobs).run(&mut stages, 0);
        Cache::new(rules, &jobs).run(&mut stages, memory);
        Schedule { stages, memory, disk }
    }
}

/// Plays through what is in memory. To make room, the slice that is needed last goes first.
struct Cache {
    rules: Rules,
    /// The numbers of the jobs that have yet to read a slice, the last first.
    readers: BTreeMap<Slice, Vec<usize>>,
    bytes: BTreeMap<(u8, u8), u64>,
}

impl Cache {
    fn new(rules: Rules, jobs: &[Job]) -> Cache {
        let mut cache = Cache { rules, readers: BTreeMap::new(), bytes: BTreeMap::new() };
        for (number, job) in jobs.iter().enumerate().rev() {
            job.inputs().for_each(|input| cache.readers.entry(input).or_default().push(number));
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
        let solving = match job.first() {
            first if first.slides(self.rules) => {
                tiled + self.bytes(first) + self.bytes(first.turned())
            }
            _ => tiled,
        };
        let writing = job.slices().map(|slice| tiled + slots(slice) * 3 / 2);
        job.inputs().map(slots).chain(writing).fold(solving, u64::max)
    }

    /// Says what each stage forgets so as to stay within `budget`, and returns the peak.
    fn run(mut self, stages: &mut [Stage], budget: u64) -> u64 {
        let mut held = BTreeSet::new();
        let mut peak = 0;
        for (number, stage) in stages.iter_mut().enumerate() {
            held.extend(stage.job.inputs());
            let next_reader = |slice: &Slice| self.readers.get(slice)?.last().copied();
            let mut spare: Vec<(usize, Slice)> = held
                .iter()
                .map(|slice| (next_reader(slice).unwrap_or(usize::MAX), *slice))
                .collect();
            spare.retain(|&(next, slice)| {
                next == usize::MAX || next > number && !is_fleeting(self.rules, slice)
            });
            spare.sort();
            let mut bytes =
                self.room_for(stage.job) + held.iter().map(|&slice| self.bytes(slice)).sum::<u64>();
            stage.forgotten.clear();
            while let Some((_, slice)) =
                spare.pop_if(|(next, _)| *next == usize::MAX || bytes > budget)
            {
                bytes -= self.bytes(slice);
                held.remove(&slice);
                stage.forgotten.push(slice);
            }
            peak = peak.max(bytes);
            held.extend(stage.job.slices());
            for input in stage.job.inputs() {
                self.readers.get_mut(&input).map(Vec::pop);
            }
        }
        peak
    }
}
